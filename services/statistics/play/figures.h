#pragma once

#include "services/runtime/database.h"

namespace railhead::v1 {
class GetFiguresRequest;
class GetFiguresResponse;
}  // namespace railhead::v1

namespace railhead::statistics {

// Throws a StatusError for a bad request.
void ReportFigures(runtime::Transaction& transaction, const v1::GetFiguresRequest& request,
                   v1::GetFiguresResponse& response);

}  // namespace railhead::statistics
