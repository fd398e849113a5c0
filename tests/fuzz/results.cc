// An input is a spreadsheet of results.

#include <algorithm>
#include <cmath>
#include <set>

#include "services/results/leaderboard.h"
#include "services/results/results_file.h"
#include "tests/fuzz/target.h"

namespace railhead::fuzz {
namespace {

void CheckGame(const results::Result& game) {
  const auto players = std::ssize(game.finishers);
  Require(players >= results::kMinPlayersInGame && players <= results::kMaxPlayersInGame,
          "a game has 2 to 20 players");
  std::set<std::string> names;
  for (const results::Finisher& finisher : game.finishers) {
    Require(!finisher.player.empty() && names.insert(finisher.player).second, "names differ");
    Require(finisher.player.find('\0') == std::string::npos, "PostgreSQL can store a name");
    const auto better = std::ranges::count_if(
        game.finishers, [&](const auto& other) { return other.place < finisher.place; });
    Require(finisher.place == better + 1, "places go 1, 2, 2, 4");
    Require(finisher.seat.value_or(0) >= 0 && finisher.seat.value_or(0) < players, "seats exist");
    Require(finisher.seat.has_value() == game.finishers[0].seat.has_value() &&
                finisher.net_worth.has_value() == game.finishers[0].net_worth.has_value(),
            "everyone or no one has a seat and a net worth");
  }
  Require(!game.date || results::ParseDay(results::DayText(*game.date)) == game.date,
          "a date can be written and read");
}

bool CheckResults(std::string_view input) {
  const bool is_strict = input.size() % 2 == 0;
  const results::ResultsFile file =
      results::ReadResultsFile(input, {.needs_title = is_strict, .needs_date = is_strict});
  Require(!file.refused || (file.games.empty() && !file.faults.empty()), "a refusal has a cause");
  Require(file.faulty_games == 0 || !file.faults.empty(), "no game is dropped in silence");
  std::set<std::string> identities;
  for (const results::Result& game : file.games) {
    CheckGame(game);
    Require(identities.insert(game.identity).second, "no two games are stored as one");
  }
  for (const results::RatedPlayer& player : results::Leaderboard(file.games)) {
    Require(std::isfinite(player.skill.mu) && player.skill.sigma > 0, "ratings are numbers");
  }
  return file.faults.empty();
}

std::vector<std::string> ResultSeeds() {
  const std::string by_player =
      "game,date,title,seat,player,net_worth\n1,2025-09-13,1867,1,Ana,\"$6,204\"\n"
      "1,2025-09-13,1867,2,Ben,5117\n2,2025-09-20,1849,1,Ben,3100\n2,2025-09-20,1849,2,Cy,3100\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : by_player) utf16 += {letter, '\0'};
  return {
      by_player, utf16,
      "\xEF\xBB\xBFOur "
      "club\r\n\r\nGame;Date;Title;Player;Place\r\n1;13.9.2025;18MEX;Zo\xC3\xAB;1st\r\n"
      "1;13.9.2025;18MEX;Ben;2nd\r\n",
      "id\tdate\ttitle\tp1\ts1\tp2\ts2\tp3\ts3\n1\t13 Sep 2025\t1830\tZo\xEB\t6204\tBen\t5117\t\t\n"
      "2\t9/20/2025\t1830\tAna\t3100\tBen\t4200\tCy\t900\n"};
}

std::string MutateResults(std::string_view input, Dice& dice) {
  static constexpr std::string_view kCells[] = {
      "",      "player", "place",     "seat",       "score",       "winner",     "date",
      "p4",    "s4",     "Ana",       "ANA ",       "\"",          "\"a\nb\"",   "=1+1",
      "-5",    "(12)",   "1.234,5",   "1e99",       "T2",          "3rd",        "DNF",
      "45900", "1/2/03", "2/30/2025", "0000-01-01", "sep=;",       "9999999999", "Sept 3, 2025",
      ",",     ";",      "\n",        "\xC2\xA0",   "\xE2\x80\xAE"};
  std::string text(input);
  const std::size_t start = text.find_last_of(",;\t\n", dice() % (text.size() + 1)) + 1;
  const std::size_t end = std::min(text.find_first_of(",;\t\r\n", start), text.size());
  if (dice() % 5 != 0) return text.replace(start, end - start, Pick(kCells, dice));
  const std::size_t line = text.rfind('\n', start) + 1;
  return text + text.substr(line, text.find('\n', line) - line) + '\n';
}

}  // namespace

const Target kResults{"results", CheckResults, ResultSeeds, MutateResults};

}  // namespace railhead::fuzz
