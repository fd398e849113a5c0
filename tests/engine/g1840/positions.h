#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tests/engine/support/scenario.h"

namespace railhead::g1840 {

// A Table with the moves and facts that only 1840 has.
class Tramways : public Table {
 public:
  explicit Tramways(Table table) : Table(std::move(table)) {}
  Tramways Copy() const { return *this; }

  Outcome BidForLine(Name line, Money amount) { return BidForMinor(line, amount); }
  Outcome Dividend(Money amount);
  Outcome BuyTram(Name tram, Money price) { return BuyTrain(tram, "bank", price); }
  Outcome Assign(const std::vector<std::pair<Name, Name>>& lines_and_trams);
  Outcome RemoveMarker(Name city);
  Outcome ReplaceMarker(Name city);
  Outcome RunBest();
  // These two are made by the owner, whoever must act.
  Outcome Scrap(Name holder, Name tram);
  Outcome Return(Name private_company);

  // The goal is a round's name, or as Waits() has it. On the way everybody passes, runs the best,
  // pays nothing out, and else takes the first offer.
  Tramways& PlayTo(Name goal);

  Money RevenueBox(Name company) const;
  int PlayerLoans(Name player) const;
  std::string Lines(Name company) const;
  std::string LinesOnOffer() const;
  std::string PlayingOrder() const;

 private:
  void ActFor(Party owner);
  void MakeIdleMove();
};

// The game as it begins, with as many as wanted of Ana, Ben, Cy, Dee, Eve and Flo. The deck is
// 4 5 6 7 15 18 1 2 3 8 9 10 11 12 13 14 16 17, less the lines that the map lacks.
Tramways NewGame(int players = 3, const std::vector<Name>& variants = {});

// A position after the founding of the companies, each with 500 in its treasury:
//
//   Ana: WT at 100     Ben: SJE at 90     Cy: BBG at 80
//
// Edges count clockwise from 0, the south-west. The market, with the par cells in column 2:
//
//   100 105 110 115 121 128 136 145 155 167 180 195 210 230 250 275 300 330 360 400
//    90  95 100 105 111 118 126 135 145 157 170 185 200 220 240 265 290 320 350 380
//    80  85  90  95 101 108 116 125 135 147 160 175 190 210 230
//    70  75  80  85  91  98 106 115 125 137
//    60  65  70  75  81
class Vienna {
 public:
  explicit Vienna(const std::vector<Name>& variants = {}, int players = 3);

  Vienna& Line(Name line, Name company, Name tram = {});
  Vienna& Spare(Name company, const std::vector<Name>& trams);
  Vienna& NewestTram(Name tram);
  Vienna& TramsLeft(Name tram, int copies);
  Vienna& Price(Name company, Money price, int row);
  // A line's cash is its part of the revenue box.
  Vienna& Cash(Name party, Money cash);
  Vienna& Holds(Name player, Name company, Percent percent);
  Vienna& Owns(Name owner, Name private_company);
  Vienna& Tile(Name hex, Name tile, int rotation);
  // The yellow framed tile that fits.
  Vienna& Built(const std::vector<Name>& hexes);
  // A line's own home comes first, or it is placed in the line's turn.
  Vienna& Stations(Name line, const std::vector<Name>& cities);
  // Each company gets three lines, from 1 to 9.
  Vienna& AllLinesSold();

  // At the start of a round such as "CR 2" or "LR 1.1". Privates without an owner have closed.
  Tramways In(Name round) const;

 private:
  Scenario scenario_;
};

// Line 18 of WT, from its home:
//
//   I21 ---- I23 ---- H22 ---- H24
//    20       10    Belvedere   10
//                      20
Vienna Belvedere(Name tram = "yellow", const std::vector<Name>& variants = {});
inline constexpr Name kPastBelvedere = "I21 I23 H22 H24";

// Line 7 of WT, whose home is F18. Each interchange has one circle and is worth 20:
//
//   F14 ---- F16 ---- F18 ---- F20 ---- F22 ---- towards E21, a bare centre hex
//            halt
Vienna Ring(Name tram = {}, const std::vector<Name>& variants = {});

}  // namespace railhead::g1840
