#include "services/league/promotion.h"

#include <algorithm>

namespace railhead::league {
namespace {

using Lines = std::vector<Finish>;

Lines Stayers(Lines lines) {
  std::erase_if(lines, [](const Finish& line) { return line.leaves; });
  return lines;
}

// Removes the first `count` lines, and gives the players among them who stay in the league.
std::vector<int> TakeTop(Lines& lines, std::size_t count, Promotion& promotion) {
  count = std::min(count, lines.size());
  if (count > 0 && count < lines.size() && lines[count - 1].rank == lines[count].rank) {
    Lines tied = lines;
    std::erase_if(tied, [&](const Finish& line) { return line.rank != lines[count].rank; });
    if (!Stayers(tied).empty()) {
      promotion.ties.emplace_back();
      for (const Finish& line : tied) promotion.ties.back().push_back(line.player);
    }
  }
  std::vector<int> taken;
  for (std::size_t index = 0; index < count; ++index) {
    if (!lines[index].leaves) taken.push_back(lines[index].player);
  }
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(count));
  return taken;
}

}  // namespace

Promotion Promote(const std::vector<std::vector<Finish>>& tables, int promoted) {
  Promotion promotion;
  std::vector<Lines> unplaced = tables;
  std::vector<int> relegated;
  for (std::size_t level = 0; level < tables.size(); ++level) {
    std::vector<int> division = relegated;
    const auto add = [&](const std::vector<int>& players) {
      division.insert(division.end(), players.begin(), players.end());
    };
    Lines below = promoted > 0 && level + 1 < tables.size() ? Stayers(tables[level + 1]) : Lines();
    Lines& own = unplaced[level];
    // Nobody goes down unless somebody can come up.
    const std::size_t going_down =
        std::min({static_cast<std::size_t>(promoted), below.size(), own.size()});
    add(TakeTop(own, own.size() - going_down, promotion));
    relegated = TakeTop(own, going_down, promotion);

    const std::size_t size = tables[level].size();
    for (const int player : TakeTop(below, size - std::min(size, division.size()), promotion)) {
      division.push_back(player);
      std::erase_if(unplaced[level + 1], [&](const Finish& line) { return line.player == player; });
    }
    promotion.divisions.push_back(division);
  }
  return promotion;
}

}  // namespace railhead::league
