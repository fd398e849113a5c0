#include "engine/titles/g18mex/choose_handover.h"

#include "engine/mechanics/holdings.h"

namespace railhead::g18mex {
namespace {

std::string Label(Certificates payment) {
  std::string label;
  for (int share = 0; share < payment.shares; ++share) label += "+10";
  for (int half = 0; half < payment.halves; ++half) label += "+5";
  return label.substr(1);
}

}  // namespace

void ChooseHandover::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  for (const Certificates payment : HandoverPayments(game, frame.company, frame.seat)) {
    sink.Add(Choose{Label(payment)});
  }
}

Verdict ChooseHandover::Apply(Context& game, Frame& frame, const Action& action) const {
  for (const Certificates payment : HandoverPayments(game, frame.company, frame.seat)) {
    if (Label(payment) != std::get<Choose>(action.move).option) continue;
    HandOver(game, frame.locals.As<Handover>(), payment);
    frame.done = true;
    return kAllowed;
  }
  return Refusal{Rule::kNoSuchOption};
}

}  // namespace railhead::g18mex
