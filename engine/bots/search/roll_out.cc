#include "engine/bots/search/roll_out.h"

#include <algorithm>
#include <limits>

#include "engine/base/overloaded.h"
#include "engine/base/random.h"
#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/worth.h"

namespace railhead::search {
namespace {

// Far more than the rounds of a roll-out take.
constexpr int kMostActions = 2000;

// Stands in for the deck of lines, whose order is in the rules but hidden from the players.
class Deck {
 public:
  Deck(const View& game, std::uint64_t seed) {
    for (const CompanyId id : game.data().companies.ids()) {
      if (game.KindOf(id) == CompanyKind::kLine && !game.company(id).parent &&
          !game.state().on_offer.contains(id))
        unseen_.push_back(id);
    }
    Random(seed).Shuffle(unseen_);
  }

  // Puts its own in the place of those that an action has drawn.
  void Redraw(State& state, const Events& events) {
    if (unseen_.empty()) return;
    for (const Event& event : events) {
      const auto* drawn = std::get_if<CompanyOffered>(&event);
      if (drawn == nullptr) continue;
      *std::ranges::find(state.on_offer, drawn->company) = unseen_.back();
      unseen_.pop_back();
    }
    std::ranges::sort(state.on_offer);
  }

 private:
  CompanyList unseen_;
};

Money PaidOut(const RevenueDistributed& run) {
  if (run.kind == DividendKind::kAmount) return run.paid;
  if (run.kind == DividendKind::kHalf) return DivideRoundingUp(run.revenue, 2);
  return run.kind == DividendKind::kPayOut ? run.revenue : 0;
}

// Follows what a 10% share of each company brings.
class Tally {
 public:
  explicit Tally(const View& start) {
    for (const CompanyId id : start.data().companies.ids()) {
      is_open_[id] = start.HasPrice(id);
      prices_[id] = start.Price(id);
      if (is_open_[id]) returns_[id] = 0;
    }
  }

  void Note(const Event& event) {
    std::visit(
        Overloaded{[&](const RevenueDistributed& run) { Add(run.company, 0.1 * PaidOut(run)); },
                   [&](const PriceMoved& move) {
                     Add(move.company, move.to - move.from);
                     prices_[move.company] = move.to;
                   },
                   [&](const CompanyClosed& closing) {
                     Add(closing.company, closing.merged_into ? 0 : -prices_[closing.company]);
                     is_open_[closing.company] = false;
                   },
                   [](const auto& /*other*/) {}},
        event);
  }

  const greedy::Forecast& returns() const { return returns_; }

 private:
  void Add(CompanyId company, double amount) {
    if (is_open_[company]) *returns_[company] += amount;
  }

  greedy::Forecast returns_;
  IdArray<CompanyId, Money, kMaxCompanies> prices_;
  IdArray<CompanyId, bool, kMaxCompanies> is_open_;
};

// What the company's owners can still expect from it, beyond the price of their shares.
double Promise(const View& game, CompanyId id, greedy::Earnings& earnings) {
  const double rounds = std::min(greedy::RoundsLeft(game), 4.0);
  if (game.KindOf(id) == CompanyKind::kMunicipal) return rounds * game.company(id).last_revenue;
  double promise = std::min(rounds / 4, 0.7) * game.Cash(id) -
                   game.company(id).loans * game.data().loan_rules.face_value;
  if (game.KindOf(id) == CompanyKind::kLine) promise = game.Cash(id);
  for (const TrainId train : game.data().trains.ids()) {
    promise += game.company(id).trains[train] * game.data().trains[train].price * 0.1 *
               std::min(rounds, greedy::LifeOf(game, train) + 0.5);
  }
  return promise + std::min(rounds, greedy::FleetLife(game, id) + 1) * earnings.Now(game, id);
}

}  // namespace

RollOut PlayOn(const Ruleset& rules, const State& state, greedy::Earnings& earnings,
               std::uint64_t seed, int last_round, const Action* first) {
  RollOut played{state};
  const View game(rules.data(), played.state);
  Deck deck(game, seed);
  Tally tally(game);
  Events events;
  // A company round still has to pay out what the lines have earned.
  const auto goes_on = [&] {
    const Calendar& calendar = played.state.calendar;
    return calendar.operating_rounds_ended < last_round ||
           calendar.round.kind == RoundKind::kCompany;
  };
  for (; !game.finished() && goes_on() && played.actions < kMostActions; ++played.actions) {
    const greedy::Turn turn =
        greedy::TurnOf(rules, played.state, earnings, {.seed = seed, .is_hasty = true});
    const Action action = first != nullptr && played.actions == 0 ? *first : Decide(turn);
    events.clear();
    greedy::Play(rules, played.state, action, events);
    for (const Event& event : events) tally.Note(event);
    deck.Redraw(played.state, events);
  }
  played.returns = tally.returns();
  return played;
}

double Standing(const View& game, Seat seat, greedy::Earnings& earnings) {
  IdArray<Seat, double, kMaxPlayers> worths;
  for (const Seat player : game.data().seats()) worths[player] = NetWorth(game, player);
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.finished() || game.company(id).status != CompanyStatus::kFloated) continue;
    const double promise = Promise(game, id, earnings);
    for (const Seat player : game.data().seats())
      worths[player] += promise * StakeInRevenue(game, player, id) / 100;
  }
  double best = std::numeric_limits<double>::lowest();
  double sum = 0;
  for (const Seat rival : game.data().seats()) {
    if (rival == seat) continue;
    best = std::max(best, worths[rival]);
    sum += worths[rival];
  }
  return worths[seat] - 0.3 * best - 0.7 * sum / (game.data().players - 1);
}

}  // namespace railhead::search
