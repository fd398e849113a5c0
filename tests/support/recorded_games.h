#pragma once

// The reference material beside the project, which is not part of it and may be absent.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#define SKIP_WITHOUT_SHARED()                                \
  if (!std::filesystem::exists(railhead::test::kSharedPath)) \
  GTEST_SKIP() << "needs the reference material in ../shared, which is absent"

namespace railhead::test {

inline constexpr const char* kSharedPath = "../shared";

inline std::filesystem::path Shared(const std::string& path) {
  return std::filesystem::path(kSharedPath) / path;
}

inline std::string ReadWhole(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

// The exports in a folder such as "games/18mex", by name.
inline std::vector<std::filesystem::path> GameFiles(const std::string& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(Shared(folder))) {
    if (entry.path().extension() == ".json") files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

// The rows of a table with the given separator, each as its cells.
inline std::vector<std::vector<std::string>> ReadRows(const std::filesystem::path& path,
                                                      char separator) {
  std::vector<std::vector<std::string>> rows;
  std::istringstream lines(ReadWhole(path));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, separator);) rows.back().push_back(cell);
  }
  return rows;
}

}  // namespace railhead::test
