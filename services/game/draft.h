#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "services/game/live_game.h"
#include "services/runtime/wall_clock.h"

namespace railhead::game {

// The values of LogEntry.made_by.
namespace made_by {
inline constexpr std::string_view kClient;
inline constexpr std::string_view kRules = "rules";
inline constexpr std::string_view kBot = "bot";
inline constexpr std::string_view kStandingOrder = "standing_order";
inline constexpr std::string_view kClock = "clock";
inline constexpr std::string_view kResignation = "resignation";
}  // namespace made_by

// Entries for one commit, with the copy of the game that they lead to. It keeps the clocks.
class Draft {
 public:
  Draft(LiveGame game, runtime::Time now);

  // For a new game: starts it, and adds entry 0.
  void Begin();
  // For an imported game that is over.
  void Backdate(runtime::Time finish);
  // A refusal changes nothing.
  [[nodiscard]] Verdict Move(const Action& action, std::string_view maker);
  // Ends the game at present worth, if its rules allow that.
  bool End(std::string_view maker);
  // The description has placeholders for names. The entry shows all edits made so far.
  void Note(const v1::TableEvent& event, std::string description);
  // `earlier` is the game after the entry to go back to.
  void Rewind(int seat, const LiveGame& earlier, std::string description);

  v1::TableState& EditTable() { return *game_.summary.mutable_table(); }
  void ChangeSeat(int seat, const v1::SeatHolder& holder);

  const LiveGame& game() const { return game_; }
  const v1::Game& summary() const { return game_.summary; }
  runtime::Time now() const { return now_; }
  const std::vector<v1::LogEntry>& entries() const { return entries_; }
  // The entry at which the present turn began, if it is one of these.
  std::optional<std::int64_t> turn_sequence() const { return turn_sequence_; }
  const std::vector<int>& changed_seats() const { return changed_seats_; }

 private:
  void NextSequence();
  v1::LogEntry& AddEntry(const Events& events);
  void BeginTurn();

  LiveGame game_;
  const runtime::Time now_;
  int turn_seat_;  // whose clock runs; a run that the rules make belongs to nobody's turn
  std::vector<v1::LogEntry> entries_;
  std::optional<std::int64_t> turn_sequence_;
  std::vector<int> changed_seats_;
};

}  // namespace railhead::game
