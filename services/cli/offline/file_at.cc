#include "services/cli/offline/file_at.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "services/cli/input_file.h"
#include "services/interchange/json_text.h"

namespace railhead::cli {
namespace {

// The file as it stood after an action, which may be chat, an undo, or one that was later undone.
// An id that the file skips stands for the action before it. ReadSiteFile must have passed the
// text.
std::string CutAfter(std::string_view text, std::int64_t id) {
  interchange::Json file = interchange::ParseJson(text);
  auto& actions = file["actions"].get_ref<interchange::Json::array_t&>();
  const auto id_of = [](const interchange::Json& action) {
    return action["id"].get<std::int64_t>();
  };
  auto end = std::ranges::find(actions.rbegin(), actions.rend(), id, id_of).base();
  if (end == actions.begin()) {
    end = std::ranges::find_if(actions, [&](const auto& action) { return id_of(action) > id; });
    if (end == actions.end() && id > 0) {
      throw std::runtime_error(fmt::format("there is no action {}; the last one is {}", id,
                                           actions.empty() ? 0 : id_of(actions.back())));
    }
  }
  actions.erase(end, actions.end());
  return file.dump();
}

}  // namespace

interchange::SiteFile ReadFileAt(const std::string& path, std::optional<std::int64_t> at,
                                 const TitleRegistry& titles) {
  const std::string text = ReadInputFile(path);
  interchange::SiteFile whole = interchange::ReadSiteFile(text, titles);
  if (!at) return whole;
  return interchange::ReadSiteFile(CutAfter(text, *at), titles);
}

}  // namespace railhead::cli
