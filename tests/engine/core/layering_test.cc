// Reads the includes of the source tree.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <set>

namespace railhead {
namespace {

namespace fs = std::filesystem;
using Allowed = std::map<std::string, std::set<std::string>>;

std::vector<std::pair<fs::path, std::string>> IncludesUnder(const fs::path& folder) {
  std::vector<std::pair<fs::path, std::string>> includes;
  for (fs::recursive_directory_iterator walk(folder); walk != fs::end(walk); ++walk) {
    const fs::directory_entry& entry = *walk;
    if (entry.path().filename() == "node_modules") walk.disable_recursion_pending();
    if (entry.path().extension() != ".h" && entry.path().extension() != ".cc") continue;
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) {
      if (line.starts_with("#include ")) includes.emplace_back(entry.path(), line.substr(9));
    }
  }
  return includes;
}

std::string Part(const fs::path& path, int index) { return *std::next(path.begin(), index); }

TEST(Layers, EachEngineFolderUsesOnlyThoseBelowItAndNoLibraryButFmt) {
  const Allowed allowed{
      {"base", {}},
      {"routing", {"base"}},
      {"model", {"base"}},
      {"mechanics", {"base", "routing", "model"}},
      {"flow", {"base", "model", "mechanics"}},
      {"advice", {"base", "routing", "model", "mechanics", "flow"}},
      {"bots", {"base", "routing", "model", "mechanics", "flow"}},
      {"text", {"base", "model", "mechanics", "flow"}},
      {"steps", {"base", "model", "mechanics", "flow"}},
      {"titles", {"base", "model", "mechanics", "flow", "steps"}},
  };
  const auto includes = IncludesUnder("engine");
  ASSERT_GT(includes.size(), 100U);
  for (const auto& [file, include] : includes) {
    if (include.starts_with("<fmt/")) continue;
    if (include.starts_with('<')) {
      EXPECT_EQ(include.find_first_of("./"), std::string::npos) << file << " includes " << include;
      continue;
    }
    const std::string own = Part(file, 1);
    const std::string used = Part(include, 1);
    EXPECT_TRUE(include.starts_with("\"engine/") && (used == own || allowed.at(own).contains(used)))
        << file << " includes " << include;
  }
}

TEST(Layers, ServicesShareOnlyTheLibrariesAndOnlyAMainKnowsTheTitles) {
  const std::set<std::string> libraries{"balance", "interchange", "league",    "report",
                                        "results", "runtime",     "simulator", "wire"};
  for (const auto& [file, include] : IncludesUnder("services")) {
    if (include.starts_with("\"services/")) {
      EXPECT_TRUE(Part(include, 1) == Part(file, 1) || libraries.contains(Part(include, 1)))
          << file << " includes " << include;
    }
    if (include.starts_with("\"engine/titles/")) {
      EXPECT_EQ(file.filename(), "main.cc") << file << " includes " << include;
    }
  }
}

}  // namespace
}  // namespace railhead
