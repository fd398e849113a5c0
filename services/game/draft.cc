#include "services/game/draft.h"

#include "engine/flow/game.h"
#include "services/game/player_names.h"
#include "services/game/table/clocks.h"
#include "services/game/timestamps.h"
#include "services/wire/action.h"
#include "services/wire/event.h"

namespace railhead::game {

Draft::Draft(LiveGame game, runtime::Time now)
    : game_(std::move(game)), now_(now), turn_seat_(summary().progress().waiting().seat()) {}

void Draft::Begin() {
  Events events;
  game_.state = Start(*game_.rules, events);
  *game_.summary.mutable_create_time() = ToTimestamp(now_);
  Summarise(game_, 0, ToTimestamp(now_));
  for (int seat = 0; seat < summary().players_size(); ++seat) {
    FillBank(summary().settings().clock(), seat, EditTable());
  }
  BeginTurn();
  AddEntry(events).set_description("The game begins");
}

void Draft::Backdate(runtime::Time finish) {
  *game_.summary.mutable_finish_time() = ToTimestamp(finish);
}

Verdict Draft::Move(const Action& action, std::string_view maker) {
  Events events;
  if (const Verdict refusal = Apply(*game_.rules, game_.state, action, events)) return refusal;
  NextSequence();
  EditTable().clear_undo_request();
  const v1::Progress& progress = summary().progress();
  if (!progress.has_waiting() ||
      (!progress.waiting().automatic() && progress.waiting().seat() != turn_seat_)) {
    ChargeTurn(turn_seat_, now_, EditTable());
    // Or deals that are sure to be declined would earn time.
    if (!game_.state.proposal.to && !std::holds_alternative<Consent>(action.move))
      AddIncrement(summary().settings().clock(), turn_seat_, EditTable());
    BeginTurn();
  }
  v1::LogEntry& entry = AddEntry(events);
  *entry.mutable_action() = wire::ToWire(game_.data(), action);
  entry.set_description(text::Narrator(game_.data(), Placeholders()).Describe(action));
  entry.set_made_by(std::string(maker));
  return kAllowed;
}

bool Draft::End(std::string_view maker) {
  const Waiting waiting = WhoActs(*game_.rules, game_.state);
  if (Move({waiting.seat, {}, EndGame{}}, maker)) return false;
  entries_.back().set_description("The game is ended at present worth");
  return true;
}

void Draft::Note(const v1::TableEvent& event, std::string description) {
  NextSequence();
  v1::LogEntry& entry = AddEntry({});
  *entry.mutable_table_event() = event;
  entry.set_description(std::move(description));
}

void Draft::Rewind(int seat, const LiveGame& earlier, std::string description) {
  game_.state = earlier.state;
  EditTable().clear_undo_request();
  const int next_seat = earlier.summary.progress().waiting().seat();
  if (next_seat != turn_seat_ ||
      earlier.summary.table().turn_start_time() != summary().table().turn_start_time()) {
    ChargeTurn(turn_seat_, now_, EditTable());
    TakeBackIncrements(summary().settings().clock(), next_seat, earlier.summary.table(),
                       EditTable());
    *game_.summary.mutable_progress() = earlier.summary.progress();
    BeginTurn();
    turn_sequence_ = summary().sequence() + 1;
  }
  v1::TableEvent event;
  event.set_seat(seat);
  event.mutable_rewound()->set_to_sequence(earlier.summary.sequence());
  Note(event, std::move(description));
}

void Draft::ChangeSeat(int seat, const v1::SeatHolder& holder) {
  *game_.summary.mutable_players(seat) = holder;
  if (changed_seats_.empty()) ++game_.seats_version;
  changed_seats_.push_back(seat);
  EditTable().clear_undo_request();
  FillBank(summary().settings().clock(), seat, EditTable());
  if (seat != turn_seat_) return;
  BeginTurn();
  turn_sequence_ = summary().sequence() + 1;
}

void Draft::NextSequence() { Summarise(game_, summary().sequence() + 1, ToTimestamp(now_)); }

v1::LogEntry& Draft::AddEntry(const Events& events) {
  const text::Narrator narrator(game_.data(), Placeholders());
  v1::LogEntry& entry = entries_.emplace_back();
  entry.set_sequence(summary().sequence());
  for (const Event& event : events)
    *entry.add_events() = wire::ToWire(game_.data(), narrator, event);
  *entry.mutable_progress() = summary().progress();
  *entry.mutable_table() = summary().table();
  entry.set_digest(Digest(*game_.rules, game_.state));
  *entry.mutable_time() = summary().update_time();
  return entry;
}

void Draft::BeginTurn() {
  turn_seat_ = summary().progress().waiting().seat();
  turn_sequence_ = summary().sequence();
  StartTurn(summary().settings().clock(), turn_seat_, now_, EditTable());
  if (!summary().progress().has_waiting()) EditTable().clear_deadline();
}

}  // namespace railhead::game
