#pragma once

#include <string>
#include <string_view>

namespace railhead::results {

// The file as UTF-8, without a byte-order mark. A mark decides the encoding, then `encoding` if it
// is not empty, and else the bytes: UTF-8, UTF-16 or Windows-1252. Throws Unreadable.
std::string DecodeText(std::string_view bytes, const std::string& encoding);

}  // namespace railhead::results
