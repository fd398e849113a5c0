#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// All text is UTF-8. Titles and ids of games go by the same rules as players' names.

namespace railhead::results {

inline constexpr std::size_t kMaxNameBytes = 256;

// The name to show: without outer blank space, and with one plain space between its words.
std::string TidyName(std::string_view name);

// Equal for two spellings of one name, which differ only in case, blank space, invisible
// characters or Unicode form. Accents count: "Jose" is not "José". Empty for a blank name.
std::string NameKey(std::string_view name);

// Why this cannot be a name, in words that follow "the name": "is empty".
std::optional<std::string> NameFault(std::string_view name);

}  // namespace railhead::results
