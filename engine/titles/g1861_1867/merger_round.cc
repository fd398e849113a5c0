#include "engine/titles/g1861_1867/merger_round.h"

#include <algorithm>

#include "engine/mechanics/holdings.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/reach.h"
#include "engine/mechanics/stations.h"
#include "engine/titles/g1861_1867/new_major.h"

namespace railhead::g1861_1867 {
namespace {

constexpr int kMostMinorsOfOnePlayer = 6;
constexpr std::string_view kConvert = "convert";

struct RoundLocals {
  bool begun;
  std::uint8_t asked;
  CompanyList order;
};

bool HasUnformedMajor(const View& game) {
  for (const CompanyId id : game.data().companies.ids()) {
    if (IsUnfounded(game, id, CompanyKind::kMajor)) return true;
  }
  return false;
}

int CountOwnedBy(const View& game, const Minors& minors, Seat owner) {
  return static_cast<int>(std::count_if(minors.begin(), minors.end(), [&](CompanyId id) {
    return game.company(id).president == owner;
  }));
}

Minors With(Minors minors, CompanyId partner) {
  minors.push_back(partner);
  return minors;
}

// Answers for any number of partners whether they would be connected to a merger.
class Network {
 public:
  Network(const View& game, const Family& family, const Minors& minors)
      : game_(game), chain_(family.merger_chain), minors_(minors) {
    for (const CompanyId member : minors)
      reaches_.emplace_back(game, member, chain_ ? std::span<const CompanyId>() : minors);
  }

  bool Takes(CompanyId partner) const {
    // A path can be run either way, so some member must reach the partner whichever is the hub.
    const StopRef city = StationsOf(game_, partner)[0];
    if (std::none_of(reaches_.begin(), reaches_.end(),
                     [&](const Reach& reach) { return reach.Reaches(city); }))
      return false;
    if (chain_ || minors_.size() == 1) return true;
    const Minors all = With(minors_, partner);
    return std::any_of(all.begin(), all.end(), [&](CompanyId hub) {
      const Reach reach(game_, hub, all);
      return std::all_of(all.begin(), all.end(), [&](CompanyId other) {
        return reach.Reaches(StationsOf(game_, other)[0]);
      });
    });
  }

 private:
  View game_;
  bool chain_;
  Minors minors_;
  std::vector<Reach> reaches_;
};

Verdict CheckPartner(const View& game, const Minors& minors, const Network& network,
                     CompanyId partner) {
  if (!IsInPlay(game, partner, CompanyKind::kMinor) || minors.contains(partner) ||
      !HasUnformedMajor(game))
    return Refusal{Rule::kCannotMerge};
  if (minors.full()) return Refusal{Rule::kMergerTooLarge, minors.size()};
  if (CountOwnedBy(game, minors, game.company(partner).president) == kMostMinorsOfOnePlayer)
    return Refusal{Rule::kMergerTooLarge, kMostMinorsOfOnePlayer};
  if (!network.Takes(partner)) return Refusal{Rule::kMergerNotConnected};
  return kAllowed;
}

CompanyList Partners(const View& game, const Family& family, const Minors& minors) {
  const Network network(game, family, minors);
  CompanyList partners;
  for (const CompanyId id : game.data().companies.ids()) {
    if (!CheckPartner(game, minors, network, id)) partners.push_back(id);
  }
  return partners;
}

// Where a merger cannot be undone, it must be able to find a president.
bool MayClose(const View& game, const Family& family, const Minors& minors) {
  if (!family.merger_cannot_fail) return true;
  const Money price = game.data().market[StartingCell(game, minors)].price;
  return std::any_of(minors.begin(), minors.end(), [&](CompanyId id) {
    const Seat owner = game.company(id).president;
    return CountOwnedBy(game, minors, owner) > 1 ||
           (game.Cash(owner) >= price && !CheckRoomForCertificate(game, owner));
  });
}

// Looks one partner further, so that a merger once begun can always be finished.
bool MayReach(const View& game, const Family& family, const Minors& minors) {
  if (MayClose(game, family, minors)) return true;
  const CompanyList partners = Partners(game, family, minors);
  return std::any_of(partners.begin(), partners.end(), [&](CompanyId partner) {
    return MayClose(game, family, With(minors, partner));
  });
}

bool MayConvert(const View& game, const Minors& minors) {
  return minors.size() == 1 && game.data().market[game.company(minors[0]).cell].conversion &&
         HasUnformedMajor(game);
}

void GoOnToMajor(Context& game, const Family& family, Frame& frame) {
  frame.done = true;
  game.Raise(family.steps.name_major, frame.company).locals.As<Minors>() =
      frame.locals.As<Minors>();
}

}  // namespace

Progress MergerRound::Advance(Context& game, Frame& frame) const {
  auto& round = frame.locals.As<RoundLocals>();
  if (!round.begun) round = {.begun = true, .order = FloatedInOperatingOrder(game)};
  while (round.asked < round.order.size()) {
    const CompanyId minor = round.order[round.asked++];
    if (!IsInPlay(game, minor, CompanyKind::kMinor)) continue;
    game.Raise(config().steps.merger_turn, minor).locals.As<Minors>() = {minor};
    return Progress::kAgain;
  }
  return Progress::kDone;
}

// As on 18xx.games, every minor is asked, even one that can only pass.
Progress MergerTurn::Advance(Context& game, Frame& frame) const {
  const auto& minors = frame.locals.As<Minors>();
  if (minors.size() == 1 || !Partners(game, config(), minors).empty()) return Progress::kWaiting;
  GoOnToMajor(game, config(), frame);
  return Progress::kDone;
}

void MergerTurn::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  const auto& minors = frame.locals.As<Minors>();
  if (MayConvert(game, minors)) sink.Add(Choose{std::string(kConvert)});
  if (sink.Wants<Merge>()) {
    for (const CompanyId partner : Partners(game, config(), minors)) {
      if (MayReach(game, config(), With(minors, partner))) sink.Add(Merge{partner});
    }
  }
  if (minors.size() == 1 || MayClose(game, config(), minors)) sink.Add(Pass{});
}

Verdict MergerTurn::Apply(Context& game, Frame& frame, const Action& action) const {
  auto& minors = frame.locals.As<Minors>();
  if (const auto* merge = std::get_if<Merge>(&action.move)) {
    if (const Verdict refused =
            CheckPartner(game, minors, Network(game, config(), minors), merge->company))
      return refused;
    minors.push_back(merge->company);
    if (!MayReach(game, config(), minors)) return Refusal{Rule::kMergerNeedsPresident};
    game.RequireConsent(game.company(merge->company).president);
  } else if (const auto* choice = std::get_if<Choose>(&action.move)) {
    if (choice->option != kConvert) return Refusal{Rule::kNoSuchOption};
    if (!MayConvert(game, minors)) return Refusal{Rule::kCannotConvert};
    GoOnToMajor(game, config(), frame);
  } else if (minors.size() > 1) {
    if (!MayClose(game, config(), minors)) return Refusal{Rule::kMergerNeedsPresident};
    GoOnToMajor(game, config(), frame);
  } else {
    frame.done = true;
  }
  return kAllowed;
}

Progress NameMajor::Advance(Context& /*game*/, Frame& /*frame*/) const {
  return Progress::kWaiting;
}

void NameMajor::ListOffers(const View& game, const Frame& /*frame*/, OfferSink& sink) const {
  for (const CompanyId id : game.data().companies.ids()) {
    if (IsUnfounded(game, id, CompanyKind::kMajor)) sink.Add(Merge{id});
  }
}

Verdict NameMajor::Apply(Context& game, Frame& frame, const Action& action) const {
  const CompanyId major = std::get<Merge>(action.move).company;
  if (!IsUnfounded(game, major, CompanyKind::kMajor)) return Refusal{Rule::kCannotMerge};
  frame.done = true;
  FormMajor(game, config(), frame.locals.As<Minors>(), major);
  return kAllowed;
}

}  // namespace railhead::g1861_1867
