#include "engine/titles/g1840/free_actions.h"

#include "engine/mechanics/privates.h"
#include "engine/mechanics/trains.h"
#include "engine/titles/g1840/trams.h"

namespace railhead::g1840 {
namespace {

// Who acts for the owner of a private or a tram.
Action Actor(const View& game, Party owner) {
  if (owner.seat()) return {owner.seat()};
  return {game.company(owner.company()).president, owner.company()};
}

bool IsBy(const View& game, const Action& action, Party owner) {
  const Action actor = Actor(game, owner);
  return action.by == actor.by && action.company == actor.company;
}

class FreeActions : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::string_view name() const override { return "free_actions"; }
  MoveKinds kinds() const override { return MoveKinds::Of<ReturnPrivate, DiscardTrain>(); }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override { return Progress::kDone; }

  void ListOffers(const View& game, const Frame& /*frame*/, OfferSink& sink) const override {
    const auto offer = [&](Party owner, const auto& move, Money cost) {
      const Action actor = Actor(game, owner);
      sink.ActAs(actor.by, actor.company);
      sink.Add(move, cost);
    };
    for (const PrivateId id : game.data().privates.ids()) {
      if (sink.Wants<ReturnPrivate>() && !CheckReturn(game, id))
        offer(game.Owner(id), ReturnPrivate{id}, -game.data().privates[id].face_value);
    }
    for (const CompanyId holder : game.data().companies.ids()) {
      if (!sink.Wants<DiscardTrain>() || !HasTrain(game, holder)) continue;
      const CompanyId company = game.Purse(holder);
      for (const TrainId tram : game.data().trains.ids()) {
        const DiscardTrain scrap{tram, holder == company ? CompanyId() : holder};
        if (!CheckScrap(game, company, scrap)) offer(company, scrap, 0);
      }
    }
  }

  Verdict Apply(Context& game, Frame& /*frame*/, const Action& action) const override {
    if (const auto* scrap = std::get_if<DiscardTrain>(&action.move)) {
      if (!action.company || !IsBy(game, action, action.company))
        return Refusal{Rule::kNotYourTurn};
      if (const Verdict refused = CheckScrap(game, action.company, *scrap)) return refused;
      MoveTrain(game, scrap->train, scrap->line ? scrap->line : action.company, kBox);
      return kAllowed;
    }
    const PrivateId id = std::get<ReturnPrivate>(action.move).private_company;
    if (const Verdict refused = CheckReturn(game, id)) return refused;
    if (!IsBy(game, action, game.Owner(id))) return Refusal{Rule::kPrivateNotForSale};
    game.Pay(kBank, game.Owner(id), game.data().privates[id].face_value, CashReason::kPrivate);
    ClosePrivate(game, id);
    return kAllowed;
  }

 private:
  Verdict CheckReturn(const View& game, PrivateId id) const {
    if (!IsInPlay(game, id)) return Refusal{Rule::kPrivateNotForSale};
    const RoundKind round = game.state().calendar.round.kind;
    if (!config().limited_free_actions || round == RoundKind::kStock) return kAllowed;
    const CompanyId waiting = game.state().frames.back().company;
    const bool is_at_hand =
        waiting && (game.Owner(id) == game.company(waiting).president ||
                    (round == RoundKind::kLine && game.Owner(id) == game.Purse(waiting)));
    return is_at_hand ? kAllowed : Refusal{Rule::kWrongStep};
  }

  Verdict CheckScrap(const View& game, CompanyId company, const DiscardTrain& scrap) const {
    const CompanyId holder = scrap.line ? scrap.line : company;
    if (game.KindOf(company) != CompanyKind::kMajor ||
        (scrap.line && game.company(holder).parent != company) ||
        game.company(holder).trains[scrap.train] == 0) {
      return Refusal{Rule::kTrainNotOwned};
    }
    const Frame& waiting = game.state().frames.back();
    const bool is_at_hand =
        (waiting.step == config().steps.buy_trams && waiting.company == company) ||
        (waiting.step == config().steps.line_run && waiting.company == holder);
    if (config().limited_free_actions && !is_at_hand) return Refusal{Rule::kWrongStep};
    const bool is_last =
        (Recall(game).must_keep_tram & Bit(company)) != 0 && CountTrams(game, company) == 1;
    return is_last ? Refusal{Rule::kMustBuyTrain} : kAllowed;
  }
};

}  // namespace

StepId AddFreeActions(const Assembly& assembly) { return assembly.Add<FreeActions>(); }

}  // namespace railhead::g1840
