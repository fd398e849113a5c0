#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace railhead::interchange {

using Json = nlohmann::json;

// The text as UTF-8, without a byte order mark. Windows tools often save UTF-16.
std::string ToUtf8(std::string_view bytes);

// Throws FileError for text that is too large, too deeply nested, cut off or no JSON. Where the
// fault lies in a list called "actions", the error has that action's id.
Json ParseJson(std::string_view bytes);

}  // namespace railhead::interchange
