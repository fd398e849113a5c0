#include "engine/titles/g1849/sales.h"

#include "engine/mechanics/holdings.h"
#include "engine/mechanics/market.h"
#include "engine/model/choices.h"
#include "engine/steps/operating_round.h"

namespace railhead::g1849 {
namespace {

void Restack(Context& game, const Config& config, const Frame& frame) {
  Memory& memory = Remember(game);
  if (game.company(frame.company).arrival > memory.arrivals_before_sale) {
    memory.moved_by_sales |= Bit(frame.company);
    for (const CompanyId company : memory.order_before_sales) {
      if ((memory.moved_by_sales & Bit(company)) != 0)
        game.edit(company).arrival = ++game.edit().marker_arrivals;
    }
    memory.arrivals_before_sale = game.state().marker_arrivals;
  }
  if (config.bankruptcy_keeps_order) PlanOperatingOrder(game);
  game.Raise(config.steps.close_fallen);
}

// The successor has paid with two 10% certificates, and may have to change them for the last one.
class ChooseLastCertificate : public Step {
 public:
  std::string_view name() const override { return "choose_handover"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Choose>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    const auto& handover = frame.locals.As<Handover>();
    // 18xx.games, whose rule the pool's change is, asks even where it leaves no choice.
    const bool asks =
        handover.shares_sold != 1 || game.data().share_rules.pool_changes_double_share;
    // A closing may have come between, and with it further sales.
    const bool is_open = game.company(handover.company).HeldBy(handover.successor).doubles > 0;
    return asks && is_open ? Progress::kWaiting : Progress::kDone;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    sink.Add(Choose{std::string(choices::kTwoShares)});
    if (CanChange(game, frame)) sink.Add(Choose{std::string(choices::kDoubleShare)});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const std::string& option = std::get<Choose>(action.move).option;
    frame.done = true;
    if (option == choices::kTwoShares) return kAllowed;
    if (option != choices::kDoubleShare) return Refusal{Rule::kNoSuchOption};
    if (!CanChange(game, frame)) return Refusal{Rule::kLastCertificateSplit};
    const auto& handover = frame.locals.As<Handover>();
    MoveCertificates(game, handover.company, Payee(frame), handover.successor, kTwoShares);
    MoveCertificates(game, handover.company, handover.successor, Payee(frame),
                     Certificates::Double());
    return kAllowed;
  }

 private:
  static constexpr Certificates kTwoShares = Certificates::Ordinary(2);

  static Party Payee(const Frame& frame) {
    return frame.locals.As<Handover>().shares_sold > 0 ? kPool : frame.seat;
  }

  static bool CanChange(const View& game, const Frame& frame) {
    return game.company(frame.locals.As<Handover>().company)
        .HeldBy(Payee(frame))
        .Includes(kTwoShares);
  }
};

}  // namespace

void NoteMarketOrder(Context& game, bool keeps_earlier_sales) {
  Memory& memory = Remember(game);
  if (!keeps_earlier_sales) memory.moved_by_sales = 0;
  memory.arrivals_before_sale = game.state().marker_arrivals;
  memory.order_before_sales.clear();
  for (const CompanyId company : FloatedInOperatingOrder(game))
    memory.order_before_sales.push_back(company);
}

void AddSaleSteps(const Assembly& assembly) {
  assembly.config().steps.after_sale = assembly.AddRoutine("restack", Restack);
  assembly.config().steps.choose_handover = assembly.rules().Add(ChooseLastCertificate());
}

}  // namespace railhead::g1849
