#include "engine/titles/g1840/line_auction.h"

#include <algorithm>
#include "engine/flow/auction_step.h"
#include "engine/mechanics/holdings.h"
#include "engine/steps/bidding.h"
#include "engine/titles/g1840/trams.h"

namespace railhead::g1840 {
namespace {

constexpr Money kOpeningBid = 20;

// No other line can start, so their homes are no longer kept.
void ReleaseHomes(Context& game) {
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.KindOf(id) == CompanyKind::kLine && !game.company(id).parent)
      game.edit(id).home_placed = true;
  }
}

class LineAuction : public ConfiguredStep<Config, AuctionStep> {
 public:
  using ConfiguredStep::ConfiguredStep;
  std::string_view name() const override { return "line_auction"; }

  Progress Advance(Context& game, Frame& frame) const override {
    auto& auction = frame.locals.As<Locals>();
    frame.company = auction.lot ? NextBidder(game, auction) : Opener(game, auction);
    if (frame.company) return Progress::kWaiting;
    if (auction.lot) Award(game, auction);
    if (Opener(game, auction)) return Progress::kAgain;
    if (config().lines_drawn_early) DrawLines(game, config());
    return Progress::kDone;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    const auto& auction = frame.locals.As<Locals>();
    for (const CompanyId line : game.state().on_offer) {
      if (!auction.lot || auction.lot == line)
        OfferBid(game, frame.company, {.amount = auction.Least(), .company = line}, sink,
                 config().bid_step);
    }
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    auto& auction = frame.locals.As<Locals>();
    const auto* bid = std::get_if<Bid>(&action.move);
    if (bid == nullptr) {
      (auction.lot ? auction.out_of_lot : auction.out_of_round) |= Bit(frame.company);
      game.Emit(PlayerPassed{action.by});
      return kAllowed;
    }
    if (auction.lot ? bid->company != auction.lot : !game.state().on_offer.contains(bid->company))
      return Refusal{Rule::kLotNotOpen};
    if (const Verdict refused =
            CheckAmount(game, frame.company, auction.Least(), bid->amount, config().bid_step))
      return refused;
    auction.lot = bid->company;
    auction.highest = frame.company;
    auction.amount = bid->amount;
    game.Emit(BidPlaced{.by = action.by, .amount = bid->amount, .company = bid->company});
    return kAllowed;
  }

 private:
  struct Locals {
    std::uint32_t out_of_round;  // a bit for each company
    std::uint32_t out_of_lot;
    CompanyId lot;
    CompanyId highest;
    Money amount;

    Money Least() const { return lot ? amount + kBidStep : kOpeningBid; }
  };

  static bool IsIn(const View& game, const Locals& auction, CompanyId company) {
    return ((auction.out_of_round | auction.out_of_lot | Recall(game).won_a_line) & Bit(company)) ==
               0 &&
           HasRoomForLine(game, company);
  }

  static CompanyId Opener(const View& game, const Locals& auction) {
    for (const CompanyId company : Recall(game).order) {
      if (IsIn(game, auction, company)) return company;
    }
    return {};
  }

  static CompanyId NextBidder(const View& game, const Locals& auction) {
    const auto& order = Recall(game).order;
    const auto highest =
        static_cast<int>(std::ranges::find(order, auction.highest) - order.begin());
    for (int after = 1; after < order.size(); ++after) {
      const CompanyId company = order[(highest + after) % order.size()];
      if (IsIn(game, auction, company) && game.Cash(company) >= auction.Least()) return company;
    }
    return {};
  }

  void Award(Context& game, Locals& auction) const {
    const CompanyId line = auction.lot;
    const CompanyId winner = auction.highest;
    game.Pay(winner, kBank, auction.amount, CashReason::kLine);
    auction = {.out_of_round = auction.out_of_round};
    game.edit().on_offer.erase_if([&](CompanyId other) { return other == line; });
    game.edit(line).parent = winner;
    game.edit(line).president = game.company(winner).president;
    game.Emit(CompanyFounded{line});
    game.Emit(LineAcquired{line, winner});
    game.Emit(PresidentChanged{line, game.company(line).president});
    Float(game, line);
    Remember(game).won_a_line |= Bit(winner);
    if (!AnyHasRoomForLine(game)) ReleaseHomes(game);
    RaiseTramTurn(game, config(), winner, true);
  }
};

}  // namespace

void DrawLines(Context& game, const Config& config) {
  if (!Recall(game).order.empty() && !AnyHasRoomForLine(game)) return;
  int& drawn = Remember(game).lines_drawn;
  const int end = std::min(drawn + game.data().players + 1, static_cast<int>(config.deck.size()));
  auto& offer = game.edit().on_offer;
  for (; drawn < end; ++drawn) {
    offer.push_back(config.deck[drawn]);
    game.Emit(CompanyOffered{config.deck[drawn]});
  }
  std::ranges::sort(offer);
}

bool HasRoomForLine(const View& game, CompanyId company) { return !LinesOf(game, company).full(); }

bool AnyHasRoomForLine(const View& game) {
  return std::ranges::any_of(Recall(game).order,
                             [&](CompanyId company) { return HasRoomForLine(game, company); });
}

StepId AddLineAuction(const Assembly& assembly) { return assembly.Add<LineAuction>(); }

}  // namespace railhead::g1840
