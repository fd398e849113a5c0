#pragma once

#include <cstddef>

namespace railhead::results {

// The largest results file. It leaves room in a message for the rest of the request.
inline constexpr std::size_t kMaxImportBytes = std::size_t{15} << 20;
inline constexpr char kImportTooLarge[] =
    "A results file has at most 15 MiB. Split it, and import the oldest part first.";

}  // namespace railhead::results
