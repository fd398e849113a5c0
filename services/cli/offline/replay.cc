#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "engine/mechanics/worth.h"
#include "services/cli/input_file.h"
#include "services/cli/offline/commands.h"
#include "services/cli/offline/cpu_timer.h"
#include "services/cli/offline/naming_file.h"
#include "services/cli/offline/position_report.h"
#include "services/interchange/checkpoints.h"
#include "services/interchange/json_text.h"

namespace railhead::cli {
namespace {

using interchange::Difference;
using interchange::Replay;
using interchange::SiteFile;
using Json = nlohmann::ordered_json;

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

SiteFile ReadFile(const ReplayOptions& options, const TitleRegistry& titles) {
  const std::string text = ReadInputFile(options.file);
  SiteFile whole = interchange::ReadSiteFile(text, titles);
  if (!options.at) return whole;
  return interchange::ReadSiteFile(CutAfter(text, *options.at), titles);
}

Json Summary(const Replay& replay, double cpu_ms) {
  const View game = replay.table().view();
  Json scores = Json::object();
  for (const Seat seat : game.data().seats()) {
    scores[replay.table().IdOf(seat).text] = NetWorth(game, seat);
  }
  return {{"title", game.data().name},
          {"actions", replay.entries_played()},
          {"finished", game.finished()},
          {"scores", scores},
          {"cpu_ms", cpu_ms}};
}

void Report(const ReplayOptions& options, const Replay& replay, double cpu_ms) {
  if (options.json) {
    Json summary = Summary(replay, cpu_ms);
    if (options.at) summary["state"] = Json::parse(DescribeState(replay.table()));
    std::cout << summary.dump() << '\n';
    return;
  }
  std::cout << fmt::format("{} after {} actions: {}\n\n", replay.table().data().name,
                           replay.entries_played(), DescribeProgress(replay.table()));
  PrintStandings(replay.table(), std::cout);
  if (options.at) {
    std::cout << '\n';
    PrintCompaniesAndTiles(replay.table(), std::cout);
  }
  if (!options.checkpoints.empty()) std::cout << "\nEvery checkpoint matches.\n";
}

void Check(const ReplayOptions& options, const SiteFile& file, const TitleRegistry& titles) {
  const std::string checkpoints =
      NamingFile(options.checkpoints, [&] { return ReadInputFile(options.checkpoints); });
  NamingFile(options.file, [&] {
    Replay replay(file, titles);
    const std::optional<Difference> found = CompareWithCheckpoints(replay, checkpoints);
    if (!found) return;
    if (options.json) {
      const Json difference{{"action", found->action},
                            {"path", found->path},
                            {"expected", found->expected},
                            {"actual", found->actual}};
      std::cout << Json{{"difference", difference}}.dump() << '\n';
    }
    throw interchange::FileError(fmt::format("{} differs: the checkpoint has {}, the replay has {}",
                                             found->path, found->expected, found->actual),
                                 found->action);
  });
}

}  // namespace

void ReplayFile(const ReplayOptions& options, const TitleRegistry& titles) {
  // Else glibc puts off tidying the parsed JSON's memory until the replay, whose time would hold
  // it.
  mallopt(M_MXFAST, 0);
  const SiteFile file = NamingFile(options.file, [&] { return ReadFile(options, titles); });
  if (!options.checkpoints.empty()) Check(options, file, titles);
  NamingFile(options.file, [&] {
    CpuTimer timer;
    timer.Start();
    Replay replay(file, titles);
    replay.PlayAll();
    timer.Stop();
    Report(options, replay, timer.milliseconds());
  });
}

}  // namespace railhead::cli
