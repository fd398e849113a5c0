#include "services/game/player_names.h"

#include "engine/model/limits.h"

namespace railhead::game {

static_assert(kMaxPlayers <= 10, "a placeholder has one digit");

std::span<const std::string> Placeholders() {
  static const std::vector<std::string> kPlaceholders = [] {
    std::vector<std::string> placeholders;
    for (int seat = 0; seat < kMaxPlayers; ++seat) {
      placeholders.push_back('{' + std::to_string(seat) + '}');
    }
    return placeholders;
  }();
  return kPlaceholders;
}

std::vector<std::string> NamesOf(const v1::Game& game) {
  std::vector<std::string> names;
  for (const v1::SeatHolder& player : game.players()) names.push_back(player.name());
  return names;
}

void FillInNames(std::span<const std::string> names, std::string& text) {
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at)) {
    const bool closed = at + 2 < text.size() && text[at + 2] == '}';
    const auto seat = closed ? static_cast<std::size_t>(text[at + 1] - '0') : names.size();
    if (seat >= names.size()) {
      ++at;
      continue;
    }
    text.replace(at, 3, names[seat]);
    at += names[seat].size();
  }
}

void FillInNames(std::span<const std::string> names, v1::LogEntry& entry) {
  FillInNames(names, *entry.mutable_description());
  for (v1::Event& event : *entry.mutable_events()) FillInNames(names, *event.mutable_description());
}

}  // namespace railhead::game
