#pragma once

#include <string_view>

// Each throws a StatusError, which ends the call and its transaction.

namespace railhead::statistics {

// INVALID_ARGUMENT.
[[noreturn]] void RefuseField(std::string_view field, std::string_view message);
// NOT_FOUND.
[[noreturn]] void RefuseUnknown(std::string_view reason, std::string_view field,
                                std::string_view message);
// FAILED_PRECONDITION.
[[noreturn]] void RefuseChange(std::string_view reason, std::string_view message);

}  // namespace railhead::statistics
