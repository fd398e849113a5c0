#include "tests/pocket/pocket.h"

#include "engine/mechanics/tiles.h"
#include "engine/steps/build_station.h"
#include "engine/steps/buy_privates.h"
#include "engine/steps/buy_trains.h"
#include "engine/steps/dividends.h"
#include "engine/steps/lay_track.h"
#include "engine/steps/operating_round.h"
#include "engine/steps/round_sets.h"
#include "engine/steps/run_routes.h"
#include "engine/steps/stock_round.h"
#include "engine/steps/stock_turn.h"
#include "engine/steps/waterfall_auction.h"

namespace railhead::pocket {
namespace {

using enum Colour;

constexpr NamedRule kLargeGrant{"large_grant", "The grant for a tile is $30, not $10."};
constexpr NamedRule kOptions[] = {kLargeGrant};

// clang-format off
constexpr HexSpec kMap[] = {
    {"A3", "Northport", {.colour = kRed, .stops = {Offboard({30, 60})}, .track = "0-a 1-a 5-a"}},
    {"B2", "Weston", {.stops = {City({0})}}},
    {"B4", "Easton", {.stops = {City({0})}}},
    {"C3", "The Fell", {.terrain = Terrain::kMountain, .cost = 40}},
    {"D2", "Millbrook", {.stops = {Town(0)}}},
    {"D4"},
    {"E3", "Southport", {.colour = kGray, .stops = {City({20, 40}, 2)}, .track = "2-a 3-a 4-a"}},
};

constexpr TileSpec kTiles[] = {
    {"7", 2, {.colour = kYellow, .track = "0-1"}},
    {"8", 2, {.colour = kYellow, .track = "0-2"}},
    {"9", 1, {.colour = kYellow, .track = "0-3"}},
    {"58", 1, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 2-a"}},
    {"5", 2, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 1-a"}},
    {"6", 2, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 2-a"}},
    {"12", 2, {.colour = kGreen, .stops = {City({30})}, .track = "0-a 1-a 2-a"}},
};
// clang-format on

TitleSpec MakeSpec(int players) {
  constexpr Certificates kTenShares{.president = 1, .shares = 8};
  return {
      .name = "Pocket",
      .currency = "$",
      .players = players,
      .bank = 3000,
      .starting_cash = 1200 / players,
      .certificate_limit = 12,
      .market = {"60 70 80p 90 100 120 150e", "50 60p 70 80 90", "40 50 60"},
      .hexes = ToVector(kMap),
      .tiles = ToVector(kTiles),
      .companies = {{"WR", "Western Railway", CompanyKind::kMajor, "B2", {0, 40}, kTenShares},
                    {"ER", "Eastern Railway", CompanyKind::kMajor, "B4", {0, 40}, kTenShares}},
      .privates = {{"FER", "The Ferry", 40, 10, {{"3", 20, 80}}}},
      .trains = {{.name = "2", .copies = 3, .price = 80, .reach = 2},
                 {.name = "3", .copies = 4, .price = 180, .reach = 3}},
      .phases = {{.name = "2", .train_limit = 3},
                 {.name = "3",
                  .train = "3",
                  .train_limit = 2,
                  .best_tile = kGreen,
                  .operating_rounds = 2,
                  .revenue_tier = 1}},
      .sections = {{Rule::kTileNotConnected, "4"}},
  };
}

// The one rule that no other title has.
class GrantedTrack : public LayTrack {
 public:
  explicit GrantedTrack(Money grant) : grant_(grant) {}

 protected:
  void Lay(Context& game, CompanyId company, const LayTile& lay, Money cost) const override {
    LayTrack::Lay(game, company, lay, cost);
    game.Pay(kBank, company, grant_, CashReason::kTrack);
  }

 private:
  Money grant_;
};

Ruleset Compose(const GameSetup& setup) {
  Ruleset rules(LoadTitle(MakeSpec(setup.players)));
  const StepId turn = rules.Add(OperatingTurn({
      .steps = {rules.Add(GrantedTrack(setup.HasOption(kLargeGrant.name) ? 30 : 10)),
                rules.Add(BuildOneStation()), rules.Add(RunRoutes({})),
                rules.Add(PayOrWithhold({})),
                rules.Add(BuyTrains({.discard_trains = rules.Add(DiscardTrains())}))},
      .side_steps = {rules.Add(BuyPrivates())},
  }));
  rules.StartWith(rules.Add(RoundSets({
      .opening_sale = rules.Add(WaterfallAuction({})),
      .stock_round = rules.Add(StockRound({.turn = rules.Add(StockTurn({}))})),
      .operating_round = rules.Add(OperatingRound({.major_turn = turn})),
  })));
  return rules;
}

}  // namespace

Title Describe() {
  return {.name = "Pocket",
          .min_players = 2,
          .max_players = 4,
          .rules_version = 1,
          .options = kOptions,
          .compose = Compose};
}

}  // namespace railhead::pocket
