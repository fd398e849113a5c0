#include "services/game/table/seat_changes.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/bots/bot.h"
#include "services/game/access.h"
#include "services/game/player_names.h"
#include "services/game/timestamps.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using runtime::InvalidField;
using runtime::StatusError;

constexpr std::chrono::hours kAbsentAfter{48};

bool IsAbsent(const v1::Game& game, int seat, runtime::Time now) {
  if (game.progress().waiting().seat() != seat) return false;
  const v1::TableState& table = game.table();
  if (table.out_of_time()) return true;
  if (table.has_deadline()) return now >= ToTime(table.deadline());
  // A game that was stored before it had turn times has only the time of its last entry.
  return now >= kAbsentAfter + ToTime(table.has_turn_start_time() ? table.turn_start_time()
                                                                  : game.update_time());
}

bool NamesAnother(const v1::Game& game, int seat, const std::string& name) {
  return game.players(seat).name() != name &&
         std::ranges::count(game.players(), name, &v1::SeatHolder::name) > 0;
}

void GiveSeat(int seat, const v1::SeatHolder& holder, Draft& draft) {
  draft.ChangeSeat(seat, holder);
  v1::TableEvent event;
  event.set_seat(seat);
  event.mutable_seat_changed();
  draft.Note(event, fmt::format("{} takes over seat {}", Placeholders()[seat], seat + 1));
}

}  // namespace

void Resign(int seat, Draft& draft) {
  v1::SeatHolder holder = draft.summary().players(seat);
  holder.set_resigned(true);
  holder.set_played_by_server(true);
  draft.ChangeSeat(seat, holder);
  v1::TableEvent event;
  event.set_seat(seat);
  event.mutable_resigned();
  draft.Note(event, fmt::format("{} resigns", Placeholders()[seat]));
  if (IsDeserted(draft.summary())) draft.End(made_by::kResignation);
}

bool IsDeserted(const v1::Game& game) {
  const auto resigned = std::ranges::count_if(game.players(), &v1::SeatHolder::resigned);
  return resigned > 0 && (game.players_size() - resigned <= 1 ||
                          std::ranges::all_of(game.players(), &v1::SeatHolder::played_by_server));
}

bool MayReplace(const runtime::Caller& caller, const v1::Game& game, int seat, runtime::Time now) {
  if (game.status() == v1::GAME_STATUS_FINISHED) return false;
  if (caller.is_admin() || (game.sandbox() && ActsFor(caller, game, seat))) return true;
  return IsHost(caller, game) &&
         (game.players(seat).played_by_server() || IsAbsent(game, seat, now));
}

void SeatAccount(int seat, const std::string& account_id, const std::string& name, Draft& draft) {
  const v1::Game& game = draft.summary();
  for (int other = 0; other < game.players_size(); ++other) {
    // One who resigned may come back to the same seat.
    if (game.players(other).account_id() == account_id &&
        (other != seat || !game.players(other).resigned())) {
      throw StatusError(InvalidField("account_name", name + " already has a seat in this game."));
    }
  }
  if (NamesAnother(game, seat, name)) {
    throw StatusError(InvalidField("account_name", "Another seat has the name " + name + "."));
  }
  v1::SeatHolder holder;
  holder.set_name(name);
  holder.set_account_id(account_id);
  GiveSeat(seat, holder, draft);
}

void SeatBot(int seat, const std::string& kind, Draft& draft) {
  if (!MakeBot(kind, 0)) {
    throw StatusError(InvalidField("bot", fmt::format("There is no bot \"{}\".", kind)));
  }
  v1::SeatHolder holder;
  int number = 0;
  do {
    holder.set_name(fmt::format("Bot {}", ++number));
  } while (NamesAnother(draft.summary(), seat, holder.name()));
  holder.set_bot(kind);
  holder.set_played_by_server(true);
  GiveSeat(seat, holder, draft);
}

}  // namespace railhead::game
