#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace railhead::test {

// A new temporary folder, removed with all that it holds.
class ScratchDirectory {
 public:
  ScratchDirectory();
  ScratchDirectory(const ScratchDirectory&) = delete;
  ScratchDirectory& operator=(const ScratchDirectory&) = delete;
  ~ScratchDirectory();

  std::string PathOf(std::string_view name) const { return path_ / name; }
  // Returns the file's path.
  std::string Write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

// Empty if there is no such file.
std::string FileContent(const std::filesystem::path& path);

}  // namespace railhead::test
