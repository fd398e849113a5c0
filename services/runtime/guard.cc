#include "services/runtime/guard.h"

#include "services/runtime/database_error.h"
#include "services/runtime/log.h"
#include "services/runtime/status.h"

namespace railhead::runtime {
namespace {

grpc::Status Internal(const std::exception& error) {
  LogError("a call failed", {{"cause", error.what()}});
  return ErrorStatus(grpc::INTERNAL, "INTERNAL", "The service failed; its log has the cause.");
}

grpc::Status StatusOf(const DatabaseError& error) {
  switch (error.fault()) {
    case DatabaseFault::kUnavailable:
      LogWarning("the database is unavailable", {{"cause", error.what()}});
      return ErrorStatus(grpc::UNAVAILABLE, "DATABASE_UNAVAILABLE",
                         "The database is unavailable, and nothing was changed. Try again.");
    case DatabaseFault::kOutcomeUnknown:
      LogWarning("a commit was not confirmed", {{"cause", error.what()}});
      return ErrorStatus(grpc::UNAVAILABLE, "OUTCOME_UNKNOWN",
                         "The database did not confirm the change. Send the same request again.");
    case DatabaseFault::kUniqueViolation:
    case DatabaseFault::kConflict:
      return ErrorStatus(grpc::ABORTED, "CONFLICT", "Another request got there first. Try again.");
    case DatabaseFault::kNulInText:
      return ErrorStatus(grpc::INVALID_ARGUMENT, "NUL_IN_TEXT",
                         "Text cannot contain the NUL character.");
    case DatabaseFault::kOther:
      break;
  }
  return Internal(error);
}

}  // namespace

grpc::Status Guard(const std::function<grpc::Status()>& handler) {
  try {
    return handler();
  } catch (const StatusError& error) {
    return error.status();
  } catch (const DatabaseError& error) {
    return StatusOf(error);
  } catch (const std::exception& error) {
    return Internal(error);
  }
}

}  // namespace railhead::runtime
