#pragma once

#include "services/cli/online/client.h"

namespace railhead::cli {

// The first `limit` items of a listing, as one response. `count` gives the items in a response.
template <typename Request, typename Count>
auto FetchPages(Client& client, Request request, int limit, Count count) {
  decltype(client.Call(request)) all;
  do {
    request.set_page_size(limit - count(all));
    request.set_page_token(all.next_page_token());
    all.clear_next_page_token();
    all.MergeFrom(client.Call(request));
  } while (count(all) < limit && !all.next_page_token().empty());
  return all;
}

}  // namespace railhead::cli
