#include "engine/titles/g1849/founding.h"

#include "engine/mechanics/market.h"
#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/stations.h"
#include "engine/steps/choose_home.h"
#include "engine/titles/g1849/queue.h"

namespace railhead::g1849 {
namespace {

class ChooseAfgHome : public ConfiguredStep<Config, ChooseHome> {
 public:
  using ConfiguredStep::ConfiguredStep;

 protected:
  std::vector<StopRef> Cities(const View& game, const Frame& /*frame*/) const override {
    const auto free = FreeAfgHomes(game, config());
    return {free.begin(), free.end()};
  }

  void Place(Context& game, const Frame& frame, StopRef city) const override {
    ChooseHome::Place(game, frame, city);
    Remember(game).afg_home_destroyed = false;
    NoteStationPlaced(game, config());
  }
};

class FounderShares : public Step {
 public:
  struct Locals {
    CompanyId company;
    int bought;
  };

  std::string_view name() const override { return "founder_shares"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, BuyShares>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    const auto [company, bought] = frame.locals.As<Locals>();
    return bought == kMost || CheckPurchase(game, frame.seat, {company}) ? Progress::kDone
                                                                         : Progress::kWaiting;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    const BuyShares share{frame.locals.As<Locals>().company};
    sink.Add(share, PurchaseCost(game, share));
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const auto* share = std::get_if<BuyShares>(&action.move);
    frame.done = share == nullptr;
    if (frame.done) return kAllowed;
    auto& founding = frame.locals.As<Locals>();
    if (share->company != founding.company) return Refusal{Rule::kOnePurchase};
    if (const Verdict refused = CheckPurchase(game, frame.seat, *share)) return refused;
    Purchase(game, frame.seat, *share);
    ++founding.bought;
    return kAllowed;
  }

 private:
  static constexpr int kMost = 2;
};

class Founding : public ConfiguredStep<Config, FoundingPolicy> {
 public:
  using ConfiguredStep::ConfiguredStep;
  bool Prompts(const View& /*game*/, Seat /*seat*/) const override { return false; }

  void ListOffers(const View& game, Seat seat, OfferSink& sink) const override {
    if (!game.state().on_offer.empty()) ListPars(game, seat, game.state().on_offer[0], sink);
  }

  Verdict Apply(Context& game, Seat seat, const Move& move) const override {
    const auto* par = std::get_if<Par>(&move);
    if (par == nullptr) return Refusal{Rule::kWrongStep};
    const auto& queue = game.state().on_offer;
    if (par->company == config().afg && Recall(game).afg_awaits_slot) return Refusal{Rule::kNoHome};
    if (queue.contains(par->company) && queue[0] != par->company)
      return Refusal{Rule::kFirstCompany};
    if (const Verdict refused = CheckPar(game, seat, *par)) return refused;
    BuyPresidency(game, seat, *par);
    Establish(game, config(), par->company);
    game.Raise(config().steps.founder_shares, {}, seat).locals.As<FounderShares::Locals>() = {
        par->company};
    return kAllowed;
  }
};

}  // namespace

void Establish(Context& game, const Config& config, CompanyId company) {
  game.edit().on_offer.erase_if([&](CompanyId other) { return other == company; });
  Float(game, company);
  game.Pay(company, kBank, game.data().companies[company].founding_fee, CashReason::kStation);
  PlaceHome(game, company);
  if (company == config.afg) game.Raise(config.steps.choose_home, company);
}

std::shared_ptr<const FoundingPolicy> AddFounding(const Assembly& assembly) {
  assembly.config().steps.choose_home = assembly.Add<ChooseAfgHome>();
  assembly.config().steps.founder_shares = assembly.rules().Add(FounderShares());
  return std::make_shared<Founding>(assembly.shared_config());
}

}  // namespace railhead::g1849
