#include <bit>
#include <span>

#include "engine/mechanics/privates.h"
#include "engine/steps/bidding.h"
#include "engine/steps/player_turns.h"
#include "engine/titles/g1861_1867/founding.h"
#include "engine/titles/g1861_1867/opening.h"

namespace railhead::g1861_1867 {
namespace {

struct FundedMinor {
  std::string_view name;
  Money treasury = 0;
};

struct Package {
  FixedVector<int, 2> privates;  // by number, from 1
  FixedVector<FundedMinor, 3> minors;
  Money cash = 0;
};

constexpr Package kForThree[] = {
    {{1, 5}, {{"N", 165}, {"KB", 100}}, 10},
    {{3, 4}, {{"MNN", 130}, {"SPW", 120}}},
    {{2}, {{"M-K", 140}, {"KK", 110}, {"KR", 100}}},
};
constexpr Package kForFour[] = {
    {{5}, {{"N", 165}}, 20},
    {{2}, {{"SPW", 120}, {"RO", 100}}, 10},
    {{1}, {{"M-K", 140}, {"KR", 100}}, 5},
    {{3, 4}, {{"MNN", 130}}},
};
constexpr Package kForFive[] = {
    {{2}, {{"N", 165}}, 10},
    {{4}, {{"M-K", 140}}},
    {{5}, {{"MNN", 130}}},
    {{1, 3}, {{"SPW", 120}}, 5},
    {{}, {{"KK", 110}, {"KR", 100}}, 10},
};

struct Sale {
  std::span<const Package> packages;
  Money minimum;
};

Sale SaleFor(const View& game) {
  if (game.data().players <= 3) return {kForThree, 395};
  return game.data().players == 4 ? Sale{kForFour, 275} : Sale{kForFive, 220};
}

struct Locals {
  Bidding bidding;
  int package;          // that is up, from 1
  std::uint8_t buyers;  // a bit for each seat
  std::uint8_t sold;    // a bit for each package
};

bool IsOpen(const View& game, const Locals& sale, int package) {
  if (sale.package != 0) return package == sale.package;
  return package >= 1 && package <= std::ssize(SaleFor(game).packages) &&
         ((sale.sold >> (package - 1)) & 1U) == 0;
}

void Award(Context& game, Locals& sale, int number, Seat buyer, Money price) {
  const Package& package = SaleFor(game).packages[number - 1];
  game.Pay(buyer, kBank, price, CashReason::kStartingPackage);
  game.Pay(kBank, buyer, package.cash, CashReason::kStartingPackage);
  for (const int lot : package.privates) MovePrivate(game, PrivateId(lot - 1), buyer);
  for (const FundedMinor& minor : package.minors) {
    StartMinor(game, game.data().FindCompany(minor.name), buyer, kBank, minor.treasury);
  }
  NoteActed(game, buyer);
  sale = {.buyers = static_cast<std::uint8_t>(sale.buyers | Bidding::Bit(buyer)),
          .sold = static_cast<std::uint8_t>(sale.sold | (1U << (number - 1)))};
}

}  // namespace

Progress PackageAuction::Advance(Context& game, Frame& frame) const {
  auto& sale = frame.locals.As<Locals>();
  const int sold = std::popcount(sale.sold);
  if (sold == game.data().players) {
    while (const PrivateId unsold = FirstUnsold(game)) ClosePrivate(game, unsold);
    return Progress::kDone;
  }
  const auto [packages, minimum] = SaleFor(game);
  if (!sale.bidding.next)
    sale.bidding = {.out = sale.buyers, .next = game.state().calendar.priority};
  frame.seat = sale.bidding.FindSpeaker(game, minimum);
  if (!frame.seat) {
    Award(game, sale, sale.package, sale.bidding.highest, sale.bidding.amount);
  } else if (sold + 1 == std::ssize(packages)) {
    Award(game, sale, std::countr_one(sale.sold) + 1, frame.seat, minimum);
  } else {
    return Progress::kWaiting;
  }
  return Progress::kAgain;
}

void PackageAuction::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  const auto& sale = frame.locals.As<Locals>();
  const Money least = sale.bidding.Least(SaleFor(game).minimum);
  for (int package = 1; package <= std::ssize(SaleFor(game).packages); ++package) {
    if (IsOpen(game, sale, package))
      OfferBid(game, frame.seat, {.amount = least, .package = package}, sink);
  }
  if (sale.package != 0) sink.Add(Pass{});
}

Verdict PackageAuction::Apply(Context& game, Frame& frame, const Action& action) const {
  auto& sale = frame.locals.As<Locals>();
  const Money least = sale.bidding.Least(SaleFor(game).minimum);
  const Bid* bid = std::get_if<Bid>(&action.move);
  if (bid == nullptr) {
    if (sale.package == 0) return Refusal{Rule::kBidTooLow, least};
    sale.bidding.Leave(game, action.by);
    return kAllowed;
  }
  if (!IsOpen(game, sale, bid->package)) return Refusal{Rule::kLotNotOpen};
  if (const Verdict refused = CheckAmount(game, action.by, least, bid->amount)) return refused;
  sale.package = bid->package;
  sale.bidding.Raise(game, action.by, *bid);
  return kAllowed;
}

}  // namespace railhead::g1861_1867
