#include <fmt/core.h>
#include <malloc.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "engine/mechanics/worth.h"
#include "services/cli/input_file.h"
#include "services/cli/offline/commands.h"
#include "services/cli/offline/cpu_timer.h"
#include "services/cli/offline/file_at.h"
#include "services/cli/offline/naming_file.h"
#include "services/cli/offline/position_report.h"
#include "services/interchange/checkpoints.h"

namespace railhead::cli {
namespace {

using interchange::Difference;
using interchange::Replay;
using interchange::SiteFile;
using Json = nlohmann::ordered_json;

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
  const SiteFile file =
      NamingFile(options.file, [&] { return ReadFileAt(options.file, options.at, titles); });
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
