#include <algorithm>

#include "engine/mechanics/holdings.h"
#include "engine/mechanics/market.h"
#include "engine/titles/g18mex/ndm_merger.h"

namespace railhead::g18mex {
namespace {

enum class Stage : std::uint8_t { kStart, kOffers, kForced };

// Those that have had their turn come first, as they had it.
bool ComesFirstThisRound(const View& game, CompanyId a, CompanyId b) {
  const int turn_a = game.company(a).turn_in_round;
  const int turn_b = game.company(b).turn_in_round;
  if (turn_a == 0 && turn_b == 0) return OperatesBefore(game, a, b);
  return turn_b == 0 || (turn_a != 0 && turn_a < turn_b);
}

}  // namespace

struct ChooseMerger::Locals {
  Stage stage;
  Majors candidates;
};

ChooseMerger::ChooseMerger(const TitleData& data, const Rules& rules)
    : rules_(rules), ndm_(data.FindCompany("NdM")) {
  for (const char* name : {"CHI", "MC", "MEX", "SPM", "UdY"}) {
    may_merge_.push_back(data.FindCompany(name));
  }
}

ChooseMerger::Majors ChooseMerger::Eligible(const View& game) const {
  Majors majors = may_merge_;
  majors.erase_if(
      [&](CompanyId id) { return game.company(id).president == game.company(ndm_).president; });
  return majors;
}

ChooseMerger::Majors ChooseMerger::FloatedInAskingOrder(const View& game, Seat buyer) const {
  Majors floated = Eligible(game);
  floated.erase_if(
      [&](CompanyId id) { return game.company(id).status != CompanyStatus::kFloated; });
  const int players = game.data().players;
  const auto distance = [&](CompanyId id) {
    return (game.company(id).president.index() - buyer.index() - 1 + players) % players;
  };
  std::stable_sort(floated.begin(), floated.end(), [&](CompanyId a, CompanyId b) {
    return distance(a) != distance(b) ? distance(a) < distance(b) : ComesFirstThisRound(game, a, b);
  });
  return floated;
}

ChooseMerger::Majors ChooseMerger::Unfloated(const View& game) const {
  for (const CompanyStatus status : {CompanyStatus::kUnfounded, CompanyStatus::kFounded}) {
    Majors majors = Eligible(game);
    majors.erase_if([&](CompanyId id) { return game.company(id).status != status; });
    if (!majors.empty()) return majors;
  }
  return {};
}

void ChooseMerger::BeginMerger(Context& game, CompanyId major) const {
  AbsorbMajor::Raise(game, rules_.absorb, ndm_, major);
}

void ChooseMerger::ForgoMerger(Context& game) const {
  MoveCertificates(game, ndm_, kReserve, kBank, Certificates::Ordinary(1));
  ++game.edit().certificate_limit;
}

Progress ChooseMerger::Advance(Context& game, Frame& frame) const {
  auto& [stage, candidates] = frame.locals.As<Locals>();
  if (stage == Stage::kStart) {
    const bool ndm_has_floated = game.company(ndm_).status == CompanyStatus::kFloated;
    if (ndm_has_floated) candidates = FloatedInAskingOrder(game, frame.seat);
    stage = ndm_has_floated ? Stage::kOffers : Stage::kForced;
    frame.seat = {};
  }
  if (stage == Stage::kOffers && candidates.empty()) {
    stage = Stage::kForced;
    candidates = Unfloated(game);
  }
  if (stage == Stage::kOffers || candidates.size() > 1) {
    frame.company = stage == Stage::kOffers ? candidates[0] : ndm_;
    return Progress::kWaiting;
  }
  if (candidates.empty()) {
    ForgoMerger(game);
  } else {
    BeginMerger(game, candidates[0]);
  }
  return Progress::kDone;
}

void ChooseMerger::ListOffers(const View& /*game*/, const Frame& frame, OfferSink& sink) const {
  const auto& [stage, candidates] = frame.locals.As<Locals>();
  for (const CompanyId major : candidates) {
    if (stage == Stage::kForced || major == frame.company) sink.Add(Merge{major});
  }
  if (stage == Stage::kOffers || rules_.pass_strikes_candidate) sink.Add(Pass{});
}

Verdict ChooseMerger::Apply(Context& game, Frame& frame, const Action& action) const {
  auto& [stage, candidates] = frame.locals.As<Locals>();
  if (const auto* merge = std::get_if<Merge>(&action.move)) {
    const bool may_be_chosen = stage == Stage::kForced ? candidates.contains(merge->company)
                                                       : merge->company == frame.company;
    if (!may_be_chosen) return Refusal{Rule::kCannotMerge};
    BeginMerger(game, merge->company);
    frame.done = true;
    return kAllowed;
  }
  if (stage == Stage::kForced && !rules_.pass_strikes_candidate) return Refusal{Rule::kMustMerge};
  candidates.erase_if([first = candidates[0]](CompanyId id) { return id == first; });
  return kAllowed;
}

}  // namespace railhead::g18mex
