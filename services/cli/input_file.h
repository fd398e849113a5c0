#pragma once

#include <cstddef>
#include <string>

namespace railhead::cli {

// The content of a game's file; "-" is standard input. Throws, with the cause but not the path, if
// it cannot be read or is past the limit of an import.
std::string ReadInputFile(const std::string& path);

// The same with another limit: `check_size` throws once too many bytes have come.
std::string ReadInputFile(const std::string& path, void (*check_size)(std::size_t));

}  // namespace railhead::cli
