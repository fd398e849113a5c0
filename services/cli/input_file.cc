#include "services/cli/input_file.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "services/interchange/game_file.h"

namespace railhead::cli {

std::string ReadInputFile(const std::string& path) {
  return ReadInputFile(path, interchange::CheckFileSize);
}

std::string ReadInputFile(const std::string& path, void (*check_size)(std::size_t)) {
  const auto fail = [] {
    return std::system_error(errno, std::generic_category(), "cannot read it");
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      std::fopen(path == "-" ? "/dev/stdin" : path.c_str(), "rb"), std::fclose);
  if (!file) throw fail();
  std::string content;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    content.append(block.data(), count);
    check_size(content.size());
  }
  if (std::ferror(file.get()) != 0) throw fail();
  return content;
}

}  // namespace railhead::cli
