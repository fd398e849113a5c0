#include "services/game/table/standing_orders.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/bots/caretaker.h"
#include "engine/flow/game.h"
#include "engine/text/narrator.h"
#include "services/game/access.h"
#include "services/game/draft.h"
#include "services/game/player_names.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"

namespace railhead::game {
namespace {

using runtime::ErrorStatus;
using runtime::StatusError;

// If everybody passes, some games never end.
constexpr std::size_t kMostEntriesUnderOneOrder = 2'000;
constexpr char kMustDecide[] = "You must decide.";

[[noreturn]] void Refuse(const std::string& message) {
  throw StatusError(ErrorStatus(grpc::FAILED_PRECONDITION, "ORDER_NOT_POSSIBLE", message, "order"));
}

bool Disturbs(const LiveGame& game, const v1::StandingOrder& order, const v1::Action& move) {
  if (move.seat() == order.seat() || order.has_run_and_pay()) return false;
  if (order.has_buy_until_floated()) {
    return move.has_sell_shares() &&
           move.sell_shares().company() == order.buy_until_floated().company();
  }
  if (!move.has_buy_shares()) return !move.has_pass();
  const CompanyId company = game.data().FindCompany(move.buy_shares().company());
  const Seat president = game.view().company(company).president;
  // A buyer who is president now may have taken that from this player.
  return president == Seat(order.seat()) ||
         (president == Seat(move.seat()) && game.view().PercentHeld(Seat(order.seat()), company) >=
                                                game.data().companies[company].president_percent);
}

std::optional<Action> OwnOffer(const LiveGame& game, const v1::StandingOrder& order,
                               MoveKinds kinds, const std::function<bool(const Move&)>& fits) {
  std::optional<Offer> cheapest;
  for (const Offer& offer : ListOffers(*game.rules, game.state, kinds)) {
    if (offer.action.by == Seat(order.seat()) && fits(offer.action.move) &&
        (!cheapest || offer.cost < cheapest->cost)) {
      cheapest = offer;
    }
  }
  return cheapest ? std::optional(cheapest->action) : std::nullopt;
}

std::optional<Action> OwnPass(const LiveGame& game, const v1::StandingOrder& order) {
  return OwnOffer(game, order, MoveKinds::Of<Pass>(), [](const Move&) { return true; });
}

bool HasJustBought(int seat, std::span<const v1::LogEntry> since) {
  const auto last = std::find_if(since.rbegin(), since.rend(),
                                 [](const v1::LogEntry& entry) { return entry.has_action(); });
  return last != since.rend() && last->action().seat() == seat && last->action().has_buy_shares();
}

bool IsFloated(const LiveGame& game, const v1::StandingOrder& order) {
  return game.view().company(game.data().FindCompany(order.buy_until_floated().company())).status !=
         CompanyStatus::kFounded;
}

}  // namespace

void CheckOrder(const LiveGame& game, const v1::StandingOrder& order) {
  RequireRunning(game.summary);
  const RoundKind round = game.state.calendar.round.kind;
  if (order.has_run_and_pay()) {
    RequireRouteHelp(game.summary);
  } else if (order.has_pass()) {
    if (round != RoundKind::kStock && round != RoundKind::kAuction)
      Refuse("An order to pass is for an auction or a stock round.");
  } else {
    const std::string& name = order.buy_until_floated().company();
    if (!game.data().FindCompany(name)) {
      throw StatusError(
          runtime::InvalidField("order.buy_until_floated.company",
                                fmt::format("This game has no company named \"{}\".", name)));
    }
    if (round != RoundKind::kStock) Refuse("An order to buy is for a stock round.");
    if (IsFloated(game, order)) Refuse(name + " is not waiting to float.");
  }
}

std::optional<std::string> WhyOrderStops(const LiveGame& game, const StoredOrder& order,
                                         std::span<const v1::LogEntry> since) {
  const v1::StandingOrder& terms = order.terms;
  if (!terms.has_run_and_pay() && game.summary.progress().round().name() != order.round) {
    return order.round + " is over.";
  }
  if (since.size() > kMostEntriesUnderOneOrder) {
    return fmt::format("It has stood for {} moves.", kMostEntriesUnderOneOrder);
  }
  for (const v1::LogEntry& entry : since) {
    if (entry.table_event().has_rewound()) return "Moves were taken back.";
    if (entry.has_action() && Disturbs(game, terms, entry.action())) {
      return text::Narrator(game.data(), Placeholders())
                 .Describe(wire::FromWire(game.data(), entry.action())) +
             ".";
    }
  }
  // After the share that floats it, the player may want to use the rest of the turn.
  if (terms.has_buy_until_floated() && IsFloated(game, terms)) {
    return terms.buy_until_floated().company() + " has floated.";
  }
  return std::nullopt;
}

std::variant<Action, std::string> FollowOrder(const LiveGame& game, const StoredOrder& order,
                                              std::span<const v1::LogEntry> since) {
  if (std::optional<std::string> reason = WhyOrderStops(game, order, since)) return *reason;
  const v1::StandingOrder& terms = order.terms;
  std::optional<Action> move;
  if (terms.has_run_and_pay()) {
    move = RoutineMove(*game.rules, game.state);
  } else if (terms.has_pass()) {
    move = OwnPass(game, terms);
  } else {
    const CompanyId company = game.data().FindCompany(terms.buy_until_floated().company());
    move = OwnOffer(game, terms, MoveKinds::Of<BuyShares>(), [company](const Move& offered) {
      const auto& purchase = std::get<BuyShares>(offered);
      return purchase.company == company && purchase.from == kBank && !purchase.swap;
    });
    if (!move && !HasJustBought(terms.seat(), since)) {
      return "You cannot buy a share of " + terms.buy_until_floated().company() + " now.";
    }
    if (!move) move = OwnPass(game, terms);
  }
  if (!move) return kMustDecide;
  return *std::move(move);
}

}  // namespace railhead::game
