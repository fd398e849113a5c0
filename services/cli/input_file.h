#pragma once

#include <string>

namespace railhead::cli {

// The content of a game's file; "-" is standard input. Throws, with the cause but not the path, if
// it cannot be read or is past the limit of an import.
std::string ReadInputFile(const std::string& path);

}  // namespace railhead::cli
