#include "engine/titles/g1840/opening.h"

#include <algorithm>
#include "engine/flow/auction_step.h"
#include "engine/mechanics/cash.h"
#include "engine/mechanics/closing.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/share_trade.h"
#include "engine/model/choices.h"
#include "engine/steps/bidding.h"

namespace railhead::g1840 {
namespace {

class PrivateAuction : public ConfiguredStep<Config, AuctionStep> {
 public:
  using ConfiguredStep::ConfiguredStep;
  std::string_view name() const override { return "private_auction"; }

  Progress Advance(Context& game, Frame& frame) const override {
    auto& sale = frame.locals.As<Locals>();
    if (!sale.opener) sale.opener = Seat(0);
    if (sale.lot) {
      frame.seat = sale.bidding.FindSpeaker(game, 0);
      if (frame.seat) return Progress::kWaiting;
      Award(game, sale.lot, sale.bidding.highest, sale.bidding.amount);
      const bool repeats = sale.last_said_bid && config().opener_repeats_after_knockout;
      sale = {.opener = repeats ? sale.opener : game.data().LeftOf(sale.opener),
              .last_opener = sale.opener};
    }
    if (sale.passes == game.data().players) AfterAllPassed(game, sale);
    frame.seat = sale.opener;
    return FirstUnsold(game) ? Progress::kWaiting : Progress::kDone;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    const auto& sale = frame.locals.As<Locals>();
    for (const PrivateId lot : game.data().privates.ids()) {
      if (IsOpen(game, sale, lot))
        OfferBid(game, frame.seat, {lot, sale.bidding.Least(LotPrice(game, lot))}, sink,
                 config().bid_step);
    }
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    auto& sale = frame.locals.As<Locals>();
    const auto* bid = std::get_if<Bid>(&action.move);
    sale.last_said_bid = bid != nullptr;
    if (bid != nullptr) {
      if (!bid->lot || !IsOpen(game, sale, bid->lot)) return Refusal{Rule::kLotNotOpen};
      const Money least = sale.bidding.Least(LotPrice(game, bid->lot));
      if (const Verdict refused =
              CheckAmount(game, action.by, least, bid->amount, config().bid_step))
        return refused;
      sale.lot = bid->lot;
      sale.bidding.Raise(game, action.by, *bid);
    } else if (sale.lot) {
      sale.bidding.Leave(game, action.by);
    } else {
      ++sale.passes;
      sale.opener = game.data().LeftOf(sale.opener);
      game.Emit(PlayerPassed{action.by});
    }
    return kAllowed;
  }

 private:
  struct Locals {
    Seat opener;       // of the running auction, or who may open the next
    Seat last_opener;  // of the last auction that ended
    int passes;        // of players who could have opened, in a row
    PrivateId lot;
    Bidding bidding;
    bool last_said_bid;
  };

  static bool IsOpen(const View& game, const Locals& sale, PrivateId lot) {
    return sale.lot ? lot == sale.lot : game.Owner(lot) == kBank;
  }

  static void Award(Context& game, PrivateId lot, Seat winner, Money price) {
    game.Pay(winner, kBank, price, CashReason::kPrivate);
    MovePrivate(game, lot, winner);
  }

  static bool AnyPrivatePays(const View& game) {
    for (const PrivateId id : game.data().privates.ids()) {
      if (IsInPlay(game, id)) return true;
    }
    return false;
  }

  void AfterAllPassed(Context& game, Locals& sale) const {
    sale.passes = 0;
    if (!config().opening_resumes_in_turn) sale.opener = Seat(0);
    const PrivateId cheapest = FirstUnsold(game);
    // If all that were sold have been returned, only a lower price lets the sale go on.
    if (cheapest != PrivateId(0) && AnyPrivatePays(game)) {
      PayPrivateIncome(game);
      return;
    }
    game.edit().privates[cheapest].discount += kBidStep;
    if (LotPrice(game, cheapest) > 0) return;
    Award(game, cheapest, sale.opener, 0);
    const bool follows_last_auction = config().opening_resumes_in_turn && sale.last_opener;
    sale.opener = game.data().LeftOf(follows_last_auction ? sale.last_opener : sale.opener);
  }
};

class ChooseOrder : public Step {
 public:
  std::string_view name() const override { return "choose_order"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Choose>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    auto& [choosers, order, chosen] = frame.locals.As<Locals>();
    if (choosers.empty()) {
      game.edit().calendar.part = 1;
      choosers = SeatsByCash(game, false);
      while (order.size() < choosers.size()) order.push_back({});
    }
    frame.seat = choosers[chosen];
    if (chosen + 1 < choosers.size()) return Progress::kWaiting;
    *std::ranges::find(order, Seat()) = frame.seat;
    SetPlayingOrder(game, order);
    return Progress::kDone;
  }

  void ListOffers(const View& /*game*/, const Frame& frame, OfferSink& sink) const override {
    const auto& order = frame.locals.As<Locals>().order;
    for (int place = 0; place < order.size(); ++place) {
      if (!order[place]) sink.Add(Choose{Label(place)});
    }
  }

  Verdict Apply(Context& /*game*/, Frame& frame, const Action& action) const override {
    auto& locals = frame.locals.As<Locals>();
    for (int place = 0; place < locals.order.size(); ++place) {
      if (locals.order[place] || Label(place) != std::get<Choose>(action.move).option) continue;
      locals.order[place] = action.by;
      ++locals.chosen;
      return kAllowed;
    }
    return Refusal{Rule::kNoSuchOption};
  }

 private:
  struct Locals {
    FixedVector<Seat, kMaxPlayers> choosers;
    FixedVector<Seat, kMaxPlayers> order;
    int chosen;
  };

  static std::string Label(int place) {
    return std::string(choices::kPlace) + std::to_string(place + 1);
  }
};

class TakeCompany : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::string_view name() const override { return "found_company"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Par>(); }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override {
    return Progress::kWaiting;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    for (const CompanyId company : game.data().companies.ids()) {
      for (const Cell cell : game.data().market.par_cells) {
        const Par par{company, game.data().market[cell].price};
        if (!Check(game, frame.seat, par)) sink.Add(par, ParCost(game, par) - Voucher());
      }
    }
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const auto& par = std::get<Par>(action.move);
    if (const Verdict refused = Check(game, frame.seat, par)) return refused;
    game.Pay(kBank, frame.seat, Voucher(), CashReason::kVoucher);
    BuyPresidency(game, frame.seat, par);
    if (frame.seat == game.state().calendar.playing_order.back()) RemoveUnclaimed(game);
    frame.done = true;
    return kAllowed;
  }

 private:
  Money Voucher() const { return config().voucher_as_cash ? 0 : kVoucher; }

  static bool IsUnclaimed(const View& game, CompanyId company) {
    return game.KindOf(company) == CompanyKind::kMajor &&
           game.company(company).status == CompanyStatus::kUnfounded;
  }

  Verdict Check(const View& game, Seat seat, const Par& par) const {
    if (!IsUnclaimed(game, par.company)) return Refusal{Rule::kCannotFound};
    if (!FindOpenParCell(game, par.price)) return Refusal{Rule::kParPrice, 0, par.price};
    return CheckAffordable(game.Cash(seat), ParCost(game, par) - Voucher());
  }

  static void RemoveUnclaimed(Context& game) {
    for (const CompanyId company : game.data().companies.ids()) {
      if (IsUnclaimed(game, company)) CloseCompany(game, company, {});
    }
  }
};

}  // namespace

void AddOpeningSteps(const Assembly& assembly) {
  Config::Steps& steps = assembly.config().steps;
  steps.private_auction = assembly.Add<PrivateAuction>();
  steps.choose_order = assembly.rules().Add(ChooseOrder());
  steps.found_company = assembly.Add<TakeCompany>();
}

void SetPlayingOrder(Context& game, const FixedVector<Seat, kMaxPlayers>& order) {
  game.edit().calendar.playing_order = order;
  game.edit().calendar.priority = order[0];
  game.Emit(PlayingOrderSet{order});
}

FixedVector<Seat, kMaxPlayers> SeatsByCash(const View& game, bool richest_first) {
  FixedVector<Seat, kMaxPlayers> seats = game.state().calendar.playing_order;
  std::ranges::stable_sort(
      seats, {}, [&](Seat seat) { return richest_first ? -game.Cash(seat) : game.Cash(seat); });
  return seats;
}

}  // namespace railhead::g1840
