#include "services/cli/lab/recorded_games.h"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>
#include <set>

#include "railhead/v1/experiment.pb.h"
#include "services/balance/summariser.h"
#include "services/cli/input_file.h"
#include "services/cli/offline/naming_file.h"
#include "services/cli/progress.h"
#include "services/cli/table.h"
#include "services/results/openskill.h"
#include "services/results/result.h"

namespace railhead::cli {
namespace {

namespace fs = std::filesystem;

struct Recorded {
  v1::GameSummary summary;
  std::vector<std::string> players;
  std::optional<std::int64_t> finished_at;
};

std::vector<fs::path> ExportsIn(const std::vector<std::string>& folders) {
  std::vector<fs::path> files;
  for (const std::string& folder : folders) {
    if (!fs::is_directory(folder)) throw std::runtime_error(folder + " is not a folder");
    const std::size_t before = files.size();
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      if (entry.is_regular_file() && entry.path().extension() == ".json") files.push_back(entry);
    }
    if (files.size() == before) throw std::runtime_error(folder + " holds no .json file");
  }
  std::ranges::sort(files);
  return files;
}

// Such as "Bot 2" or "Player2".
bool IsNumbered(std::string_view name, std::string_view word) {
  if (!name.starts_with(word)) return false;
  name.remove_prefix(word.size());
  if (name.starts_with(' ')) name.remove_prefix(1);
  return name.size() == 1 && name[0] >= '1' && name[0] <= '9';
}

// The format has no mark for a bot, so this goes by what Railhead itself writes. Anonymised games
// of people have the names that `simulate` gives, but also a date or the site's ids.
void RefuseBots(const interchange::GameRecord& record) {
  const auto is_simulated = [](const auto& player) { return player.name == "Player" + player.id; };
  if (!record.finished_at && std::ranges::all_of(record.players, is_simulated)) {
    throw std::runtime_error("it looks like a game of `railhead simulate`");
  }
  for (const interchange::FilePlayer& player : record.players) {
    if (IsNumbered(player.name, "Bot")) throw std::runtime_error(player.name + " looks like a bot");
  }
}

// Who this is in other files too; empty if the file does not say. "Player1" is somebody else in
// each, and a rating of that name would take the seat's advantage for skill.
std::string Identity(const interchange::FilePlayer& player) {
  if (!IsNumbered(player.name, "Player")) return "name " + player.name;
  return player.id.size() > 1 && !IsNumbered(player.id, "Player") ? "id " + player.id : "";
}

Recorded Read(const fs::path& file, const TitleRegistry& titles) {
  const interchange::GameRecord record = interchange::Import(ReadInputFile(file), titles);
  RefuseBots(record);
  Recorded game{
      balance::Summarise(*titles.Rules(record.setup), record.actions), {}, record.finished_at};
  if (game.summary.end_reason() == balance::kUnfinished)
    throw std::runtime_error("the game is not over");
  for (const interchange::FilePlayer& player : record.players)
    game.players.push_back(Identity(player));
  return game;
}

void Rate(Recorded& game, std::map<std::string, results::Skill>& skills) {
  std::vector<results::Skill> table;
  std::vector<int> scores;
  for (v1::GameSummary::Player& seat : *game.summary.mutable_players()) {
    table.push_back(skills[game.players[table.size()]]);
    seat.set_rating(table.back().mu);
    scores.push_back(seat.worth());
  }
  table = results::SkillsAfter(table, results::PlacesByScore(scores));
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    if (!game.players[seat].empty()) skills[game.players[seat]] = table[seat];
  }
}

}  // namespace

std::vector<v1::GameSummary> ReadRecordedGames(const std::vector<std::string>& folders,
                                               const TitleRegistry& titles) {
  const std::vector<fs::path> files = ExportsIn(folders);
  std::vector<Recorded> games;
  std::set<std::string> seen;
  ProgressMeter progress("files", static_cast<int>(files.size()));
  int done = 0;
  for (const fs::path& file : files) {
    try {
      NamingFile(file, [&] {
        Recorded game = Read(file, titles);
        if (!seen.insert(game.summary.SerializeAsString()).second) {
          throw std::runtime_error("it repeats another file");
        }
        games.push_back(std::move(game));
      });
    } catch (const std::runtime_error& fault) {
      std::cerr << "Left out " << Printable(fault.what()) << '\n';
    }
    progress.Report(++done);
  }
  std::ranges::stable_sort(games, {}, &Recorded::finished_at);
  std::map<std::string, results::Skill> skills;
  std::vector<v1::GameSummary> summaries;
  summaries.reserve(games.size());
  for (Recorded& game : games) {
    Rate(game, skills);
    summaries.push_back(std::move(game.summary));
  }
  return summaries;
}

}  // namespace railhead::cli
