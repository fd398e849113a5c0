#include "engine/titles/g1849/variant_steps.h"

#include <algorithm>
#include "engine/mechanics/cash.h"
#include "engine/mechanics/loans.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/reach.h"
#include "engine/mechanics/stations.h"
#include "engine/model/choices.h"
#include "engine/titles/g1849/debts.h"
#include "engine/titles/g1849/queue.h"

namespace railhead::g1849 {
namespace {

class PurchaseStation : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::string_view name() const override { return "buy_station"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, BuyStation>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    if (config().station_purchase_unrestricted) return Progress::kWaiting;
    if (!HasReachedPhase(game, "6")) return Progress::kDone;
    OfferSink any(MoveKinds::Of<BuyStation>(), nullptr);
    ListOffers(game, frame, any);
    return any.found() ? Progress::kWaiting : Progress::kDone;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    if (sink.Wants<BuyStation>() && game.company(frame.company).tokens_left > 0) {
      const Reach reach(game, frame.company);
      for (const HexId hex : game.data().hexes.ids()) {
        for (const Station station : game.hex(hex).stations) {
          const BuyStation purchase{{hex, station.stop}, station.company, 1};
          if (!Check(game, frame.company, reach, purchase))
            sink.Add(purchase, 1, AmountRange{1, game.Cash(frame.company)});
        }
      }
    }
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const auto* purchase = std::get_if<BuyStation>(&action.move);
    frame.done = purchase == nullptr || !config().station_purchase_unrestricted;
    if (purchase == nullptr) return kAllowed;
    if (const Verdict refused = Check(game, frame.company, Reach(game, frame.company), *purchase))
      return refused;
    game.RequireConsent(game.company(purchase->seller).president);
    game.Pay(frame.company, purchase->seller, purchase->price, CashReason::kStation);
    RemoveStation(game, purchase->seller, purchase->city);
    AddStation(game, frame.company, purchase->city);
    NoteStationPlaced(game, config());
    return kAllowed;
  }

 private:
  Verdict Check(const View& game, CompanyId buyer, const Reach& reach,
                const BuyStation& purchase) const {
    const auto [city, seller, price] = purchase;
    if (seller == buyer || !HasStationAt(game, seller, city) ||
        IsHome(game, config(), seller, city.hex) || StationsOf(game, seller).size() == 1) {
      return Refusal{Rule::kStationNotForSale};
    }
    if (game.company(buyer).tokens_left == 0) return Refusal{Rule::kNoTokenLeft};
    if (HasStationIn(game, buyer, city.hex)) return Refusal{Rule::kOneStationPerHex};
    if (!reach.Reaches(city)) return Refusal{Rule::kStationNotConnected};
    if (price < 1) return Refusal{Rule::kStationPrice, 1, price};
    return CheckAffordable(game.Cash(buyer), price);
  }
};

// There are as many tokens as corporations, so they never run out.
class PurchaseEToken : public Step {
 public:
  std::string_view name() const override { return "buy_permit"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, Choose>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    const bool may_buy = HasReachedPhase(game, "12") && !game.company(frame.company).has_permit &&
                         Price(game) <= game.Cash(frame.company);
    return may_buy ? Progress::kWaiting : Progress::kDone;
  }

  void ListOffers(const View& game, const Frame& /*frame*/, OfferSink& sink) const override {
    sink.Add(Choose{std::string(choices::kBuyPermit)}, Price(game));
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    if (const auto* choice = std::get_if<Choose>(&action.move)) {
      if (choice->option != choices::kBuyPermit) return Refusal{Rule::kNoSuchOption};
      game.Pay(frame.company, kBank, Price(game), CashReason::kPermit);
      game.edit(frame.company).has_permit = true;
      Remember(game).e_token_sold = true;
    }
    frame.done = true;
    return kAllowed;
  }

 private:
  static Money Price(const View& game) {
    constexpr Money kPrices[] = {1100, 800, 550};
    return kPrices[(Recall(game).e_token_sold ? 1 : 0) + (HasReachedPhase(game, "16") ? 1 : 0)];
  }
};

class IssueOrRepayBond : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::string_view name() const override { return "bond"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, Choose>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    const bool can_act =
        HasReachedPhase(game, "8") && Cost(game, frame) <= game.Cash(frame.company);
    return can_act ? Progress::kWaiting : Progress::kDone;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    sink.Add(Choose{std::string(Option(game, frame))}, Cost(game, frame));
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    frame.done = true;
    const auto* choice = std::get_if<Choose>(&action.move);
    if (choice == nullptr) return kAllowed;
    if (choice->option != Option(game, frame)) return Refusal{Rule::kNoSuchOption};
    if (HasBond(game, frame)) {
      RepayLoans(game, frame.company);
      MoveRight(game, frame.company);
      frame.done = config().bond_one_action_a_turn;
    } else {
      game.Pay(kBank, frame.company, game.data().loan_rules.face_value, CashReason::kLoan);
      SetLoans(game, frame.company, 1);
      MoveLeft(game, frame.company);
    }
    return kAllowed;
  }

 private:
  static bool HasBond(const View& game, const Frame& frame) {
    return game.company(frame.company).loans > 0;
  }
  static std::string_view Option(const View& game, const Frame& frame) {
    return HasBond(game, frame) ? choices::kRepayBond : choices::kIssueBond;
  }
  static Money Cost(const View& game, const Frame& frame) {
    return game.data().loan_rules.face_value * (HasBond(game, frame) ? 1 : -1);
  }
};

}  // namespace

StepId AddStationPurchase(const Assembly& assembly) { return assembly.Add<PurchaseStation>(); }

StepId AddETokenPurchase(const Assembly& assembly) {
  return assembly.rules().Add(PurchaseEToken());
}

void PayInterest(Context& game, const Config& config, const Frame& frame) {
  const CompanyId company = frame.company;
  const Money interest = game.company(company).loans * game.data().loan_rules.interest;
  const Money paid = std::min(interest, game.Cash(company));
  game.Pay(company, kBank, paid, CashReason::kInterest);
  if (paid < interest)
    Demand(game, config, game.company(company).president, company, interest - paid);
}

StepId AddBondStep(const Assembly& assembly) { return assembly.Add<IssueOrRepayBond>(); }

}  // namespace railhead::g1849
