#pragma once

#include <iostream>

#include "railhead/v1/report.pb.h"
#include "services/cli/report_output.h"

namespace railhead::cli {

// Prints up to `limit` rows of a report that has one sheet and comes in pages.
template <typename Peer, typename Method, typename Request>
void PrintPages(Peer& peer, Method method, Request request, int limit,
                const OutputOptions& output) {
  v1::Report whole;
  for (int rows = 0; rows < limit; rows = whole.sheets(0).rows_size()) {
    request.set_page_size(limit - rows);
    const auto page = peer.Call(method, request);
    if (whole.sheets().empty()) {
      whole = page.report();
    } else {
      whole.mutable_sheets(0)->mutable_rows()->MergeFrom(page.report().sheets(0).rows());
    }
    request.set_page_token(page.next_page_token());
    if (request.page_token().empty()) break;
  }
  PrintReport(whole, output, std::cout);
  if (!request.page_token().empty()) std::cerr << "There are more; raise --limit.\n";
}

}  // namespace railhead::cli
