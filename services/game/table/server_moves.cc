#include "services/game/table/server_moves.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "engine/bots/bot.h"
#include "engine/flow/game.h"
#include "services/game/game_store.h"
#include "services/game/player_names.h"
#include "services/game/scribe.h"
#include "services/game/table/seat_changes.h"
#include "services/game/table/standing_orders.h"
#include "services/game/timestamps.h"

namespace railhead::game {
namespace {

// So that one game of bots does not keep the others waiting.
constexpr std::size_t kEntriesInOneCommit = 40;
constexpr std::chrono::milliseconds kTimeForOneCommit{200};
// A game that the server has played alone for this long will never end by its rules.
constexpr std::int64_t kMostEntriesUnattended = 10'000;

class Shift {
 public:
  Shift(GameStore& store, const Scribe& scribe, std::vector<StoredOrder> orders, Draft& draft)
      : store_(store),
        scribe_(scribe),
        draft_(draft),
        game_(draft.summary()),
        stored_head_(game_.sequence()),
        orders_(std::move(orders)) {
    std::erase_if(orders_,
                  [](const StoredOrder& order) { return !order.terms.stopped_because().empty(); });
  }

  std::vector<StoredOrder> Work() {
    const std::int64_t give_up_at =
        stored_head_ < kMostEntriesUnattended / 2
            ? kMostEntriesUnattended
            : store_.LastClientMove(game_.id()) + kMostEntriesUnattended;
    while (game_.progress().has_waiting() && !IsFull()) {
      const bool is_hopeless = scribe_.RoomLeft(draft_) <= 2 || game_.sequence() > give_up_at;
      if (is_hopeless && !draft_.End(made_by::kRules)) {
        throw std::runtime_error("the game does not end, and its rules cannot end it early");
      }
      if (is_hopeless || !ActOnce()) break;
      scribe_.RunAutomatic(draft_);
    }
    return std::move(stopped_);
  }

 private:
  bool IsOnAutoMove() const {
    return game_.table().out_of_time() &&
           game_.settings().clock().on_expiry() == v1::EXPIRY_AUTO_MOVE;
  }

  // Nothing would bring the steward back to finish a turn that is out of time.
  bool IsFull() const {
    if (draft_.entries().empty() || IsOnAutoMove()) return false;
    return draft_.entries().size() >= kEntriesInOneCommit ||
           std::chrono::steady_clock::now() - start_ >= kTimeForOneCommit;
  }

  bool ActOnce() {
    const int seat = game_.progress().waiting().seat();
    const v1::SeatHolder& holder = game_.players(seat);
    if (IsDeserted(game_) && draft_.End(made_by::kResignation)) return true;
    if (holder.played_by_server()) {
      PlayBot(holder.resigned() ? kCaretaker : holder.bot(),
              holder.resigned() ? made_by::kResignation : made_by::kBot);
      return true;
    }
    if (FollowOrderOf(seat)) return true;
    if (IsOnAutoMove()) {
      PlayBot(kCaretaker, made_by::kClock);
      return true;
    }
    if (!game_.table().has_deadline() || draft_.now() < ToTime(game_.table().deadline()))
      return false;
    Expire(seat);
    return true;
  }

  void Play(const Action& action, std::string_view maker) {
    if (const Verdict refusal = draft_.Move(action, maker)) {
      throw std::logic_error("the server's move was refused: " +
                             Explain(draft_.game().data(), *refusal));
    }
  }

  // The same move on any replica, and after any restart.
  void PlayBot(const std::string& kind, std::string_view maker) {
    const std::uint64_t seed =
        game_.setup().seed() ^ (static_cast<std::uint64_t>(game_.sequence()) << 32U);
    const std::unique_ptr<Bot> bot = MakeBot(kind, seed);
    if (!bot) throw std::runtime_error("this release has no bot " + kind);
    Play(bot->Decide(*draft_.game().rules, draft_.game().state), maker);
  }

  bool FollowOrderOf(int seat) {
    const auto order =
        std::ranges::find(orders_, seat, [](const StoredOrder& one) { return one.terms.seat(); });
    if (order == orders_.end()) return false;
    const auto outcome = FollowOrder(draft_.game(), *order, LogAfter(order->seen_sequence));
    if (const auto* action = std::get_if<Action>(&outcome)) {
      Play(*action, made_by::kStandingOrder);
      return true;
    }
    order->terms.set_stopped_because(std::get<std::string>(outcome));
    stopped_.push_back(std::move(*order));
    orders_.erase(order);
    return false;
  }

  std::span<const v1::LogEntry> LogAfter(std::int64_t sequence) {
    if (!has_read_log_) {
      const std::int64_t oldest =
          std::ranges::min(orders_, {}, &StoredOrder::seen_sequence).seen_sequence;
      log_ = store_.ReadActions(game_.id(), oldest + 1, stored_head_).entries;
      has_read_log_ = true;
    }
    for (const v1::LogEntry& entry : draft_.entries()) {
      if (log_.empty() || entry.sequence() > log_.back().sequence()) log_.push_back(entry);
    }
    return {std::ranges::upper_bound(log_, sequence, {}, &v1::LogEntry::sequence), log_.end()};
  }

  void Expire(int seat) {
    draft_.EditTable().clear_deadline();
    draft_.EditTable().set_out_of_time(true);
    v1::TableEvent event;
    event.set_seat(seat);
    event.mutable_time_ran_out();
    draft_.Note(event, fmt::format("{} is out of time", Placeholders()[seat]));
    const v1::Expiry result = game_.settings().clock().on_expiry();
    if (result == v1::EXPIRY_FORFEIT) Resign(seat, draft_);
    if (result == v1::EXPIRY_END_GAME) draft_.End(made_by::kClock);
  }

  GameStore& store_;
  const Scribe& scribe_;
  Draft& draft_;
  const v1::Game& game_;  // the draft's, as it grows
  const std::int64_t stored_head_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::vector<StoredOrder> orders_;
  std::vector<StoredOrder> stopped_;
  std::vector<v1::LogEntry> log_;
  bool has_read_log_ = false;
};

}  // namespace

std::vector<StoredOrder> MakeServerMoves(GameStore& store, const Scribe& scribe,
                                         std::vector<StoredOrder> orders, Draft& draft) {
  return Shift(store, scribe, std::move(orders), draft).Work();
}

}  // namespace railhead::game
