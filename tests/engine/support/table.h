#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/flow/game.h"
#include "tests/engine/support/name_book.h"
#include "tests/engine/support/outcome.h"
#include "tests/engine/support/route_text.h"

namespace railhead {

// A game in play, by printed names. Moves are made by whoever must act, and each one is checked as
// move_check.h says. Lists are returned as text, with spaces between the items.
class Table {
 public:
  Table(NameBook names, const State& state, Events events);

  // To try a move without making it.
  Table Copy() const { return *this; }
  // The next move, and only that, is made by this player for this company.
  Table& As(Name player, Name company = {});

  Outcome Play(const Move& move);
  Outcome Pass();
  Outcome Bid(Name lot, Money amount);
  Outcome BidForMinor(Name minor, Money amount);
  Outcome BidForPackage(int package, Money amount);
  Outcome Par(Name company, Money price);
  Outcome Buy(Name company, Name from = "bank", Percent percent = kShare);
  Outcome BuyWithSwap(Name company, Name from = "pool");
  // An odd 5% is a 5% certificate.
  Outcome Sell(Name company, Percent percent);
  Outcome SellCertificates(Name company, Certificates certificates);
  // An odd 5% is a 10% certificate, for which the pool gives change.
  Outcome SellWithSwap(Name company, Percent percent);
  Outcome Issue(int shares, int doubles = 0);
  Outcome BuyPrivate(Name private_company, Money price);
  Outcome SellPrivate(Name private_company, Name buyer, Money price);
  Outcome Lay(Name hex, Name tile, int rotation, Name power = {});
  Outcome PlaceStation(Name city, Name power = {});
  Outcome BuyStation(Name city, Name seller, Money price);
  Outcome Run(const std::vector<RouteText>& routes);
  Outcome PayOut();
  Outcome PayHalf();
  Outcome Withhold();
  Outcome BuyTrain(Name train, Name from = "bank");  // at face value
  Outcome BuyTrain(Name train, Name from, Money price);
  Outcome TradeIn(Name old_train, Name train, Money price, Name from = "bank");
  Outcome Discard(Name train);
  Outcome Merge(Name company);
  Outcome Choose(Name option);
  Outcome Agree();
  Outcome Decline();
  Outcome DeclareBankruptcy();
  Outcome EndGame();

  // For a check that a test calls by itself.
  Outcome Judged(Verdict verdict, Name move = "a move") const;

  // These pass, run nothing and withhold until their goal. They throw if that is refused.
  void SkipTo(Name waits);  // as Waits() has it
  void SkipRound();

  // The company or else the player, then the step: "CHI lay_track", "Ana stock_turn", "over".
  std::string Waits() const;
  std::string Decider() const;
  int OfferCount(MoveKinds kinds) const;
  std::string RoundName() const;
  std::string Phase() const;
  std::string Priority() const;
  std::string OnOffer() const;
  EndReason Ended() const;

  Money Cash(Name party) const;
  Money Price(Name company) const;
  int MarketRow(Name company) const;  // from 0, at the top
  int MarketColumn(Name company) const;
  int Loans(Name company) const;
  Percent PercentHeld(Name holder, Name company) const;
  Percent PercentInPool(Name company) const { return PercentHeld("pool", company); }
  std::string CertificatesHeld(Name holder, Name company) const;  // "20 10 5", "10 double"
  int CertificateCount(Name player) const;
  std::string President(Name company) const;
  CompanyStatus Status(Name company) const;
  std::string Owner(Name private_company) const;
  std::string Trains(Name holder) const;
  int NewTrainsLeft(Name train) const;
  std::string Stations(Name company) const;  // their hexes, in the map's order
  int TokensLeft(Name company) const;
  std::string TileOn(Name hex) const;
  int TilesLeft(Name tile) const;
  Money Revenue(Name company) const;  // of its last run
  Money Score(Name player) const;
  int Place(Name player) const;

  // Since the table was set.
  Money Received(Name party, CashReason reason) const;
  std::string TurnsTaken() const;
  std::string CompaniesClosed() const;
  std::string RoundsBegun() const;  // "OR 2.2, SR 3"

  Route Trace(const RouteText& route) const;
  const NameBook& names() const { return names_; }
  View view() const { return {names_.data(), state_}; }
  const Events& events() const { return events_; }

 private:
  void DoNothing();

  NameBook names_;
  State state_;
  Events events_;
  std::optional<Waiting> next_actor_;
};

}  // namespace railhead
