#pragma once

#include <stdexcept>
#include <string>

#include "services/interchange/game_file.h"

namespace railhead::cli {

// Runs `work`, and puts the file's name before any error: "game.json, action 212: ...".
template <typename Work>
auto NamingFile(const std::string& path, Work work) {
  try {
    return work();
  } catch (const interchange::FileError& error) {
    throw std::runtime_error(path + (error.action() ? ", " : ": ") + error.what());
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ": " + error.what());
  }
}

}  // namespace railhead::cli
