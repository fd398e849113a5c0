#include "tests/bench/recorded_work.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "tests/support/published_positions.h"
#include "tests/support/recorded_games.h"

namespace railhead::test {
namespace {

double PeerReplayMs(const std::string& game) {
  for (const auto& row : ReadRows(Shared("games/README.md"), '|')) {
    if (row.size() > 2 && row[1] == " `" + game + "` ") return std::stod(row.back());
  }
  throw std::runtime_error("the reference material has no time for " + game);
}

void AddRuns(const RecordedGame& game, const TitleRegistry& titles,
             std::vector<RecordedRun>& runs) {
  const auto rows = ReadRows(Shared("routes/" + game.name + ".tsv"), '\t');
  std::size_t next_row = 1;
  interchange::Replay replay(game.file, titles);
  const auto rules = titles.Rules(replay.table().setup());
  replay.PlayAll([&](const View& before, const Action& action, std::int64_t /*id*/) {
    if (!std::holds_alternative<RunTrains>(action.move)) return;
    runs.push_back({rules, before.state(), action.company, std::stod(rows.at(next_row++).back())});
  });
  if (next_row != rows.size()) throw std::runtime_error("runs are missing from " + game.name);
}

}  // namespace

double RecordedTitle::PeerMedianInLastPhase() const {
  const auto phase_of = [](const RecordedRun& run) { return run.state.calendar.phase.index(); };
  const int last = phase_of(*std::ranges::max_element(runs, {}, phase_of));
  std::vector<double> times;
  for (const RecordedRun& run : runs) {
    if (phase_of(run) == last) times.push_back(run.peer_ms);
  }
  std::ranges::sort(times);
  return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

RecordedTitle ReadRecordedTitle(std::string_view name, const TitleRegistry& titles) {
  RecordedTitle title{.name = std::string(name)};
  std::string folder = title.name;
  for (char& letter : folder) letter = static_cast<char>(std::tolower(letter));
  if (!std::filesystem::exists(std::filesystem::path(kSharedPath) / "games" / folder)) return title;
  for (const auto& path : GameFiles("games/" + folder)) {
    const std::string game = folder + "/" + path.stem().string();
    title.games.push_back(
        {game, interchange::ReadSiteFile(ReadWhole(path), titles), PeerReplayMs(game)});
    AddRuns(title.games.back(), titles, title.runs);
  }
  return title;
}

std::vector<RecordedRun> ReadPublishedRuns(const TitleRegistry& titles) {
  const PublishedPositions published = ReadPublishedPositions(titles);
  std::vector<RecordedRun> runs;
  runs.reserve(published.positions.size());
  for (const auto& position : published.positions) {
    runs.push_back({published.rules, position.state, position.company, position.peer_ms});
  }
  return runs;
}

}  // namespace railhead::test
