#pragma once

#include <stdexcept>
#include <string>

namespace railhead::runtime {

// Nothing was changed, except perhaps after kOutcomeUnknown.
enum class DatabaseFault {
  kUnavailable,     // Down, out of connections or disk, or too slow. Worth another try.
  kOutcomeUnknown,  // The connection was lost while a commit was under way.
  kUniqueViolation,
  kConflict,   // A deadlock or a serialisation failure. Worth another try.
  kNulInText,  // PostgreSQL's text cannot hold a NUL; the statement was not sent.
  kOther,
};

class DatabaseError : public std::runtime_error {
 public:
  DatabaseError(DatabaseFault fault, const std::string& message)
      : std::runtime_error(message), fault_(fault) {}

  DatabaseFault fault() const { return fault_; }

 private:
  DatabaseFault fault_;
};

}  // namespace railhead::runtime
