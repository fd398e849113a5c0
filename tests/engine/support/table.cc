#include "tests/engine/support/table.h"

#include <stdexcept>
#include <utility>

#include "tests/engine/support/move_check.h"

namespace railhead {

Table::Table(NameBook names, const State& state, Events events)
    : names_(std::move(names)), state_(state), events_(std::move(events)) {
  CheckPosition(names_.rules(), state_);
}

Table& Table::As(Name player, Name company) {
  next_actor_ = {names_.SeatOf(player), company.empty() ? CompanyId() : names_.CompanyOf(company)};
  return *this;
}

Outcome Table::Play(const Move& move) {
  const Waiting actor = std::exchange(next_actor_, {}).value_or(WhoActs(names_.rules(), state_));
  const Verdict verdict =
      ApplyAndCheck(names_.rules(), state_, {actor.seat, actor.company, move}, events_);
  return Judged(verdict, MoveKindName(KindOf(move)));
}

Outcome Table::Judged(Verdict verdict, Name move) const {
  return {verdict, move, verdict ? Explain(names_.data(), *verdict) : ""};
}

Outcome Table::Pass() { return Play(railhead::Pass{}); }

Outcome Table::Bid(Name lot, Money amount) {
  return Play(railhead::Bid{names_.PrivateOf(lot), amount});
}

Outcome Table::BidForMinor(Name minor, Money amount) {
  return Play(railhead::Bid{.amount = amount, .company = names_.CompanyOf(minor)});
}

Outcome Table::BidForPackage(int package, Money amount) {
  return Play(railhead::Bid{.amount = amount, .package = package});
}

Outcome Table::Par(Name company, Money price) {
  return Play(railhead::Par{names_.CompanyOf(company), price});
}

Outcome Table::Buy(Name company, Name from, Percent percent) {
  return Play(BuyShares{names_.CompanyOf(company), names_.PartyOf(from), percent});
}

Outcome Table::BuyWithSwap(Name company, Name from) {
  return Play(BuyShares{names_.CompanyOf(company), names_.PartyOf(from), kShare, true});
}

Outcome Table::Sell(Name company, Percent percent) {
  return SellCertificates(company,
                          Certificates::Ordinary(percent / kShare, percent % kShare / kHalfShare));
}

Outcome Table::SellCertificates(Name company, Certificates certificates) {
  return Play(SellShares{.company = names_.CompanyOf(company),
                         .shares = certificates.shares,
                         .halves = certificates.halves,
                         .doubles = certificates.doubles,
                         .presidency = certificates.president > 0});
}

Outcome Table::SellWithSwap(Name company, Percent percent) {
  return Play(SellShares{names_.CompanyOf(company), (percent + kHalfShare) / kShare, 0, true});
}

Outcome Table::Issue(int shares, int doubles) { return Play(IssueShares{shares, doubles}); }

Outcome Table::BuyPrivate(Name private_company, Money price) {
  return Play(railhead::BuyPrivate{names_.PrivateOf(private_company), price});
}

Outcome Table::SellPrivate(Name private_company, Name buyer, Money price) {
  return Play(
      railhead::SellPrivate{names_.PrivateOf(private_company), names_.SeatOf(buyer), price});
}

Outcome Table::Lay(Name hex, Name tile, int rotation, Name power) {
  return Play(LayTile{names_.HexOf(hex), names_.TileOf(tile), rotation,
                      power.empty() ? PrivateId() : names_.PrivateOf(power)});
}

Outcome Table::PlaceStation(Name city, Name power) {
  return Play(railhead::PlaceStation{names_.StopOf(city),
                                     power.empty() ? PrivateId() : names_.PrivateOf(power)});
}

Outcome Table::BuyStation(Name city, Name seller, Money price) {
  return Play(railhead::BuyStation{names_.StopOf(city), names_.CompanyOf(seller), price});
}

Route Table::Trace(const RouteText& route) const { return TraceRoute(names_, view(), route); }

Outcome Table::Run(const std::vector<RouteText>& routes) {
  RunTrains run;
  for (const RouteText& route : routes) run.routes.push_back(Trace(route));
  return Play(run);
}

Outcome Table::PayOut() { return Play(PayDividend{DividendKind::kPayOut}); }
Outcome Table::PayHalf() { return Play(PayDividend{DividendKind::kHalf}); }
Outcome Table::Withhold() { return Play(PayDividend{DividendKind::kWithhold}); }

Outcome Table::BuyTrain(Name train, Name from) {
  return BuyTrain(train, from, names_.data().trains[names_.TrainOf(train)].price);
}

Outcome Table::BuyTrain(Name train, Name from, Money price) {
  return Play(railhead::BuyTrain{names_.TrainOf(train), names_.PartyOf(from), price});
}

Outcome Table::TradeIn(Name old_train, Name train, Money price, Name from) {
  return Play(railhead::BuyTrain{names_.TrainOf(train), names_.PartyOf(from), price,
                                 names_.TrainOf(old_train)});
}

Outcome Table::Discard(Name train) { return Play(DiscardTrain{names_.TrainOf(train)}); }
Outcome Table::Merge(Name company) { return Play(railhead::Merge{names_.CompanyOf(company)}); }
Outcome Table::Choose(Name option) { return Play(railhead::Choose{std::string(option)}); }
Outcome Table::Agree() { return Play(Consent{.agree = true}); }
Outcome Table::Decline() { return Play(Consent{.agree = false}); }
Outcome Table::DeclareBankruptcy() { return Play(railhead::DeclareBankruptcy{}); }
Outcome Table::EndGame() { return Play(railhead::EndGame{}); }

void Table::DoNothing() {
  const bool runs = OfferCount(MoveKinds::Of<RunTrains>()) > 0;
  const bool pays = OfferCount(MoveKinds::Of<PayDividend>()) > 0;
  const Outcome outcome = runs ? Run({}) : pays ? Withhold() : Pass();
  if (outcome.verdict()) {
    throw std::logic_error("cannot skip " + Waits() + ". " + outcome.explanation());
  }
}

void Table::SkipTo(Name waits) {
  constexpr int kMostMoves = 200;
  for (int moves = 0; Waits() != waits; ++moves) {
    if (moves == kMostMoves) throw std::logic_error("never came to " + std::string(waits));
    DoNothing();
  }
}

void Table::SkipRound() {
  const Round round = state_.calendar.round;
  while (state_.calendar.round == round && !view().finished()) DoNothing();
}

}  // namespace railhead
