#include "services/results/leaderboard.h"

#include <algorithm>
#include <functional>
#include <map>

namespace railhead::results {

std::vector<RatedPlayer> Leaderboard(std::span<const Result> games) {
  std::map<std::string, RatedPlayer> players;
  for (const Result& game : games) {
    std::vector<RatedPlayer*> table;
    std::vector<Skill> skills;
    std::vector<double> elos;
    std::vector<int> places;
    for (const Finisher& finisher : game.finishers) {
      table.push_back(&players[finisher.player]);
      skills.push_back(table.back()->skill);
      elos.push_back(table.back()->elo);
      places.push_back(finisher.place);
    }
    skills = SkillsAfter(skills, places);
    elos = ElosAfter(elos, places);
    for (std::size_t index = 0; index < table.size(); ++index) {
      table[index]->skill = skills[index];
      table[index]->elo = elos[index];
      ++table[index]->games;
    }
  }
  std::vector<RatedPlayer> board;
  for (auto& [name, player] : players) {
    player.name = name;
    board.push_back(std::move(player));
  }
  std::ranges::stable_sort(board, std::greater(),
                           [](const RatedPlayer& player) { return Ordinal(player.skill); });
  return board;
}

}  // namespace railhead::results
