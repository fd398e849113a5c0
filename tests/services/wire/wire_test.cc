#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/flow/game.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"
#include "services/wire/event.h"
#include "services/wire/view.h"
#include "tests/support/game_script.h"

namespace railhead::wire {
namespace {

using testing::ElementsAre;

template <typename Items>
auto Named(const Items& items, const std::string& name) {
  return std::ranges::find(items, name, [](const auto& item) { return item.name(); });
}

class Wire : public testing::Test {
 protected:
  explicit Wire(test::GameScript script = test::BotScript(1)) : script_(std::move(script)) {}

  // Calls `visit` with the state before each action of the game, and that action.
  template <typename Visit>
  static void Walk(const test::GameScript& script, Visit visit) {
    State state = script.StateAfter(0);
    for (const Action& action : script.actions) {
      visit(state, action);
      Events events;
      ASSERT_FALSE(Apply(*script.rules, state, action, events));
    }
  }

  // Each kind, with no field at its default.
  std::vector<Move> EveryKindOfMove() const {
    const CompanyId ndm = data_.FindCompany("NdM");
    const PrivateId kcmo = data_.FindPrivate("KCMO");
    const HexId hex = data_.FindHex("O10");
    const TrainId train = data_.FindTrain("4D");
    return {Pass{},
            Bid{kcmo, 45},
            Bid{.amount = 105, .company = ndm},
            Bid{.amount = 400, .package = 3},
            Par{ndm, 90},
            BuyShares{ndm, kPool, 5, true},
            SellShares{ndm, 2, 1, true, 3, true},
            IssueShares{2, 1},
            ReturnPrivate{kcmo},
            BuyStation{{hex, 1}, ndm, 30},
            RemoveMarker{{hex, 2}},
            AssignTrains{{{ndm, train}, {data_.FindCompany("CHI"), data_.FindTrain("6")}}},
            BuyPrivate{kcmo, 60},
            SellPrivate{kcmo, Seat(3), 7},
            LayTile{hex, data_.FindTile("8"), 4, kcmo},
            PlaceStation{{hex, 1}, kcmo, true},
            RunTrains{{{train, {hex, 1}, {{hex, 2}, {data_.FindHex("P11"), 1}}, 0},
                       {train, {hex, 0}, {}, std::nullopt}}},
            PayDividend{DividendKind::kWithhold},
            PayDividend{DividendKind::kHalf},
            PayDividend{DividendKind::kAmount, 120},
            BuyTrain{train, ndm, 700, data_.FindTrain("6")},
            DiscardTrain{train, ndm},
            Merge{ndm},
            Choose{"10+5+5"},
            Consent{true},
            DeclareBankruptcy{},
            EndGame{}};
  }

  template <typename Kind>
  Move Sample() const {
    return *std::ranges::find(moves_, KindOf(Kind{}), KindOf);
  }

  v1::Action Written(const Move& move) const { return ToWire(data_, Action{Seat(0), {}, move}); }

  std::string FieldAtFault(const v1::Action& action) const {
    try {
      FromWire(data_, action);
    } catch (const runtime::StatusError& error) {
      EXPECT_EQ(error.status().error_code(), grpc::INVALID_ARGUMENT);
      return runtime::ReadErrorDetail(error.status()).value().field();
    }
    return "none";
  }

  const test::GameScript script_;
  const TitleData& data_ = script_.rules->data();
  const std::vector<std::string> names_ = {"Ana", "Ben", "Cy", "Di"};
  const text::Narrator narrator_{data_, names_};
  const std::vector<Move> moves_ = EveryKindOfMove();
};

test::GameScript GameOf(std::string_view title, int seed) {
  if (title != "1849") return test::BotScript(title, 4, seed);
  return test::BotScript(title, 4, seed, {"acquiring_station_tokens", "bonds", "electric_dreams"});
}

class WireOfTitle : public Wire, public testing::WithParamInterface<const char*> {
 protected:
  WireOfTitle() : Wire(GameOf(GetParam(), 1)) {}
};

INSTANTIATE_TEST_SUITE_P(, WireOfTitle, testing::Values("18MEX", "1861", "1867", "1849", "1840"),
                         [](const auto& test) { return test.param; });

class WireOf1861 : public Wire {
 protected:
  WireOf1861() : Wire(test::BotScript("1861", 4, 1)) {}
};

class WireOf1849 : public Wire {
 protected:
  WireOf1849() : Wire(GameOf("1849", 1)) {}
};

class WireOf1840 : public Wire {
 protected:
  WireOf1840() : Wire(GameOf("1840", 1)) {}
};

TEST_F(Wire, ASetupSurvivesTheTrip) {
  const GameSetup setup{"18MEX", 5, {"a", "b"}, {"c"}, ~std::uint64_t{0}, 3, {"d", "e"}};
  EXPECT_EQ(FromWire(ToWire(setup)), setup);
}

TEST_F(Wire, EveryKindOfMoveSurvivesTheTripInTheFieldOfItsName) {
  std::set<int> kinds;
  for (const Move& move : moves_) {
    const Action action{Seat(2), data_.FindCompany("CHI"), move};
    v1::Action received;
    ASSERT_TRUE(received.ParseFromString(ToWire(data_, action).SerializeAsString()));
    EXPECT_TRUE(FromWire(data_, received) == action) << received.DebugString();
    EXPECT_EQ(v1::Action::descriptor()->FindFieldByNumber(received.move_case())->name(),
              MoveKindName(KindOf(move)));
    kinds.insert(KindOf(move));
  }
  EXPECT_EQ(kinds.size(), kMoveKindCount);
}

TEST_F(Wire, ActionsUsePrintedNames) {
  EXPECT_EQ(ToWire(data_, Action{Seat(1), data_.FindCompany("NdM"),
                                 LayTile{data_.FindHex("O10"), data_.FindTile("8"), 2}})
                .ShortDebugString(),
            R"(seat: 1 company: "NdM" lay_tile { hex: "O10" tile: "8" rotation: 2 })");
}

TEST_F(Wire, AMalformedActionNamesItsField) {
  EXPECT_EQ(FieldAtFault({}), "action.move");

  v1::Action pass = Written(Pass{});
  for (const int seat : {-1, 4, 256}) {
    pass.set_seat(seat);
    EXPECT_EQ(FieldAtFault(pass), "action.seat");
  }
  pass.set_seat(3);
  EXPECT_EQ(FieldAtFault(pass), "none");
  pass.set_company("ndm");
  EXPECT_EQ(FieldAtFault(pass), "action.company");

  v1::Action purchase = Written(Sample<BuyTrain>());
  purchase.mutable_buy_train()->set_trade_in("9");
  EXPECT_EQ(FieldAtFault(purchase), "action.buy_train.trade_in");
  purchase.mutable_buy_train()->clear_trade_in();
  purchase.mutable_buy_train()->mutable_from()->set_company("PRR");
  EXPECT_EQ(FieldAtFault(purchase), "action.buy_train.from.company");
  purchase.mutable_buy_train()->clear_from();
  EXPECT_EQ(FieldAtFault(purchase), "action.buy_train.from");

  v1::Action bid = Written(Sample<Bid>());
  bid.mutable_bid()->set_company("PRR");
  EXPECT_EQ(FieldAtFault(bid), "action.bid.company");
  bid.mutable_bid()->set_starting_package(0);
  EXPECT_EQ(FieldAtFault(bid), "action.bid.starting_package");

  v1::Action dividend = Written(PayDividend{});
  dividend.mutable_pay_dividend()->clear_kind();
  EXPECT_EQ(FieldAtFault(dividend), "action.pay_dividend.kind");

  v1::Action station = Written(Sample<BuyStation>());
  station.mutable_buy_station()->clear_seller();
  EXPECT_EQ(FieldAtFault(station), "action.buy_station.seller");

  v1::Action scrap = Written(Sample<DiscardTrain>());
  scrap.mutable_discard_train()->set_line("19");
  EXPECT_EQ(FieldAtFault(scrap), "action.discard_train.line");

  v1::Action plan = Written(Sample<AssignTrains>());
  plan.mutable_assign_trains()->add_assignments()->set_line("NdM");
  EXPECT_EQ(FieldAtFault(plan), "action.assign_trains.assignments[2].train");
  plan.mutable_assign_trains()->add_assignments();
  EXPECT_EQ(FieldAtFault(plan), "action.assign_trains.assignments");

  v1::Action run = Written(Sample<RunTrains>());
  v1::TrainRoute& route = *run.mutable_run_trains()->mutable_routes(0);
  route.mutable_track(1)->set_hex("Z99");
  EXPECT_EQ(FieldAtFault(run), "action.run_trains.routes[0].track[1].hex");
  for (int segment = 0; segment < 2000; ++segment) route.add_track();
  EXPECT_EQ(FieldAtFault(run), "action.run_trains.routes[0].track");
  for (int more = 0; more < 40; ++more) run.mutable_run_trains()->add_routes();
  EXPECT_EQ(FieldAtFault(run), "action.run_trains.routes");
}

TEST_P(WireOfTitle, OffersSurviveTheTripAndCanBeToldApartByTheirDescriptions) {
  for (const int seed : {1, 2, 3}) {
    const test::GameScript script = GameOf(GetParam(), seed);
    const TitleData& data = script.rules->data();
    const text::Narrator narrator(data, names_);
    Walk(script, [&](const State& state, const Action& action) {
      ASSERT_TRUE(FromWire(data, ToWire(data, action)) == action);
      std::set<std::string> descriptions;
      for (const Offer& offer : ListOffers(*script.rules, state)) {
        const v1::Offer written = ToWire(data, narrator, offer);
        ASSERT_TRUE(FromWire(data, written.action()) == offer.action);
        ASSERT_EQ(written.amount().max(), offer.amount ? offer.amount->max : 0);
        ASSERT_EQ(written.amount().step(), offer.amount ? offer.amount->step : 0);
        ASSERT_TRUE(descriptions.insert(written.description()).second) << written.description();
      }
    });
  }
}

TEST_P(WireOfTitle, AClientThatFollowsTheEventsAgreesWithTheState) {
  std::map<std::string, int> cash;  // by Party's text form
  std::map<std::string, std::string> tiles;
  std::map<std::string, int> loans;
  std::map<std::string, std::string> parents;
  std::map<std::string, std::string> marked_hexes;
  std::vector<int> playing_order;
  const auto follow = [&](const Events& events) {
    for (const Event& event : events) {
      const v1::Event written = ToWire(data_, narrator_, event);
      EXPECT_NE(written.what_case(), v1::Event::WHAT_NOT_SET);
      EXPECT_NE(written.description(), "");
      cash[written.cash_moved().from().ShortDebugString()] -= written.cash_moved().amount();
      cash[written.cash_moved().to().ShortDebugString()] += written.cash_moved().amount();
      tiles[written.tile_laid().hex()] = written.tile_laid().tile();
      tiles.erase(written.tile_removed().hex());
      parents[written.line_acquired().line()] = written.line_acquired().parent();
      marked_hexes[written.hex_marked().company()] = written.hex_marked().hex();
      marked_hexes.erase(written.company_closed().company());
      if (const auto& seats = written.playing_order_set().seats(); !seats.empty())
        playing_order.assign(seats.begin(), seats.end());
      loans[written.loans_changed().company()] +=
          written.loans_changed().to() - written.loans_changed().from();
    }
  };
  Events events;
  State state = Start(*script_.rules, events);
  for (const Action& action : script_.actions) {
    ASSERT_FALSE(Apply(*script_.rules, state, action, events));
  }
  follow(events);

  const v1::GameState view = StateOf(*script_.rules, narrator_, state);
  EXPECT_EQ(view.bank_cash(), data_.bank + cash["store: STORE_BANK"]);
  for (int seat = 0; seat < 4; ++seat) {
    EXPECT_EQ(view.players(seat).cash(), cash["seat: " + std::to_string(seat)]);
  }
  for (const v1::GameState::Company& company : view.companies()) {
    EXPECT_EQ(company.cash(), cash["company: \"" + company.name() + "\""]);
    EXPECT_EQ(company.loans(), loans[company.name()]);
    EXPECT_EQ(company.parent(), parents[company.name()]);
    EXPECT_EQ(company.marked_hex(), marked_hexes[company.name()]);
  }
  EXPECT_THAT(view.playing_order(), testing::ElementsAreArray(playing_order));
  ASSERT_GT(view.hexes_size(), 10);
  for (const v1::GameState::Hex& hex : view.hexes()) EXPECT_EQ(hex.tile(), tiles[hex.name()]);
}

TEST_F(Wire, TheStateShowsBidsAndAWaitingDeal) {
  State state = script_.StateAfter(0);
  const PrivateId kcmo = data_.FindPrivate("KCMO");
  state.privates[kcmo].bids[Seat(2)] = 55;
  state.proposal = {Seat(1), Seat(0), data_.FindCompany("CHI"), BuyPrivate{kcmo, 60}};
  const v1::GameState view = StateOf(*script_.rules, narrator_, state);

  EXPECT_EQ(view.privates(kcmo.index()).bids(0).ShortDebugString(), "seat: 2 amount: 55");
  EXPECT_EQ(view.deal().description(), "CHI (Ana): Buy the private KCMO for $60");
  EXPECT_EQ(view.progress().waiting().ShortDebugString(), R"(seat: 1 step: "consent")");
}

// A client that lets a player draw routes has only the components and the state to go by.
TEST_P(WireOfTitle, ComponentsAndStateAreEnoughToTraceEveryRoute) {
  const v1::Components components = ComponentsOf(data_, narrator_);
  int segments = 0;
  Walk(script_, [&](const State& state, const Action& action) {
    const v1::Action written = ToWire(data_, action);
    if (!written.has_run_trains()) return;
    const v1::GameState view = StateOf(*script_.rules, narrator_, state);
    for (const v1::TrainRoute& route : written.run_trains().routes()) {
      // A hex, and in it a stop or (negated, from -1) an edge.
      std::pair<std::string, int> here = {route.start().hex(), route.start().stop()};
      for (const v1::SegmentRef& piece : route.track()) {
        ASSERT_EQ(piece.hex(), here.first);
        const auto hex = Named(components.hexes(), piece.hex());
        const auto built = Named(view.hexes(), piece.hex());
        const bool tiled = built != view.hexes().end() && !built->tile().empty();
        const v1::Face& face =
            tiled ? Named(components.tiles(), built->tile())->face() : hex->face();
        const auto place = [&](const v1::Face::End& end) {
          return end.has_stop() ? end.stop()
                                : -1 - (end.edge() + (tiled ? built->rotation() : 0)) % 6;
        };
        const int a = place(face.segments().at(piece.segment()).a());
        const int b = place(face.segments().at(piece.segment()).b());
        ASSERT_TRUE(a == here.second || b == here.second);
        here.second = a == here.second ? b : a;
        if (const int edge = -1 - here.second; edge >= 0) {
          here = {hex->neighbours(edge), -1 - (edge + 3) % 6};
        }
        ++segments;
      }
      EXPECT_GE(here.second, 0);
    }
  });
  EXPECT_GT(segments, 100);
}

TEST_F(Wire, DescriptionsReadAsEnglish) {
  const CompanyId chi = data_.FindCompany("CHI");
  const TrainId three = data_.FindTrain("3");
  const PrivateId kcmo = data_.FindPrivate("KCMO");
  const auto offer = [&](const Move& move, Money cost, std::optional<AmountRange> amount = {}) {
    return narrator_.Describe(Offer{{Seat(0), chi, move}, amount, cost});
  };
  EXPECT_THAT((std::vector{offer(Bid{kcmo, 45}, 45, AmountRange{45, 500}), offer(Bid{kcmo, 40}, 40),
                           offer(SellShares{chi, 2}, -140),
                           offer(LayTile{data_.FindHex("F5"), data_.FindTile("8"), 1}, 120),
                           narrator_.Describe(Action{Seat(1), chi, BuyTrain{three, kBank, 180}}),
                           narrator_.Describe(Event(PriceMoved{chi, 70, 75})),
                           narrator_.Describe(Event(TrainMoved{three, chi, kBox}))}),
              ElementsAre("Bid $45 to $500 on KCMO", "Buy KCMO for $40", "Sell 20% of CHI for $140",
                          testing::MatchesRegex("Lay yellow tile 8 on F5.* for \\$120: SW-N"),
                          "CHI (Ben): Buy a 3-train from the bank for $180",
                          "CHI's price moves from $70 to $75", "A 3-train of CHI leaves the game"));
}

TEST_F(WireOf1861, ComponentsHoldLoansBonusesAndKindsOfCompany) {
  const v1::Components components = ComponentsOf(data_, narrator_);
  EXPECT_EQ(components.loans().ShortDebugString(), "face_value: 50 interest: 5");
  EXPECT_EQ(components.route_bonuses().at(0).ShortDebugString(),
            R"(hex: "Q3" partners: "H8" value: 40)");
  EXPECT_TRUE(components.incremental_capital() && components.towns_use_reach());
  EXPECT_EQ(Named(components.companies(), "RSR")->kind(), "national");
  EXPECT_EQ(Named(components.companies(), "N")->home().hex(), "H8");
  EXPECT_EQ(Named(components.companies(), "N")->share_percent(), 50);
  EXPECT_FALSE(Named(components.companies(), "GRR")->has_home());
  EXPECT_EQ(Named(components.hexes(), "E3")->opens_in(), "3");
  EXPECT_EQ(Named(components.hexes(), "A15")->area(),
            Named(components.privates(), "WVR")->bonus_area());
  EXPECT_EQ(Named(components.privates(), "WVR")->opening_bid(), 60);
  EXPECT_TRUE(Named(components.trains(), "8")->unlimited());
  EXPECT_FALSE(Named(components.trains(), "7")->unlimited());
  EXPECT_TRUE(Named(components.tiles(), "9")->unlimited());
  EXPECT_EQ(Named(components.phases(), "3")->minor_train_limit(), 2);
}

TEST_F(WireOf1861, DescriptionsReadAsEnglish) {
  const CompanyId minor = data_.FindCompany("N");
  const CompanyId major = data_.FindCompany("GRR");
  const CompanyId state = data_.FindCompany("RSR");
  const auto act = [&](CompanyId company, const Move& move) {
    return narrator_.Describe(Action{Seat(0), company, move});
  };
  const auto happen = [&](const Event& event) { return narrator_.Describe(event); };
  EXPECT_THAT(
      (std::vector{act({}, BuyShares{major}), act(major, BuyShares{major, kPool, 30}),
                   act(minor, Merge{data_.FindCompany("KB")}), act(minor, Merge{major}),
                   act(minor, Choose{"convert"}), act(major, Choose{"H8/1"}),
                   act(state, RunTrains{})}),
      ElementsAre("Ana: Buy 10% of GRR from its treasury", "GRR (Ana): Redeem 30% from the pool",
                  "N (Ana): Merge with KB", "N (Ana): Form the major GRR",
                  "N (Ana): Convert to a major",
                  "GRR (Ana): Give up the station in H8 (Moscow), stop 2", "RSR: Run 0 trains"));
  EXPECT_THAT((std::vector{happen(CompanyClosed{minor, state}), happen(CompanyClosed{minor, major}),
                           happen(LoansChanged{minor, 0, 2}), happen(MergerUndone{major}),
                           happen(TrainMoved{data_.FindTrain("8"), kBank, kBox})}),
              ElementsAre("N is nationalised", "N merges into GRR", "N now has 2 loans",
                          "The merger into GRR is undone", "An 8-train is exported"));
  EXPECT_THAT(happen(BidPlaced{.by = Seat(1), .amount = 400, .package = 2}),
              testing::MatchesRegex("Ben bids .*400 on package 2"));
}

TEST_F(Wire, EventsOfLinesPortsAndLeaversKeepEveryField) {
  const CompanyId chi = data_.FindCompany("CHI");
  const HexId hex = data_.FindHex("O10");
  const auto fields = [&](const Event& event) {
    v1::Event written = ToWire(data_, narrator_, event);
    written.clear_description();
    return written.ShortDebugString();
  };
  EXPECT_THAT(
      (std::vector{fields(TileRemoved{hex, data_.FindTile("8"), kBox}), fields(CompanyOffered{chi}),
                   fields(LineAcquired{chi, data_.FindCompany("NdM")}), fields(HexMarked{chi, hex}),
                   fields(PlayingOrderSet{{Seat(2), Seat(0)}}), fields(PlayerLeft{Seat(3)}),
                   fields(RevenueDistributed{chi, DividendKind::kAmount, 130, 100})}),
      ElementsAre(R"(tile_removed { hex: "O10" tile: "8" to { store: STORE_BOX } })",
                  R"(company_offered { company: "CHI" })",
                  R"(line_acquired { line: "CHI" parent: "NdM" })",
                  R"(hex_marked { company: "CHI" hex: "O10" })",
                  "playing_order_set { seats: 2 seats: 0 }", "player_left { seat: 3 }",
                  R"(revenue_distributed { company: "CHI" kind: DIVIDEND_KIND_AMOUNT )"
                  "revenue: 130 paid: 100 }"));
}

TEST_F(WireOf1849, ComponentsHoldGaugesBondsAndTheLastCertificate) {
  const v1::Components components = ComponentsOf(data_, narrator_);
  EXPECT_EQ(components.loans().ShortDebugString(),
            "face_value: 500 interest: 50 share_penalty: 100");
  EXPECT_EQ(components.player_loan(), 500);
  EXPECT_EQ(components.player_loan_penalty(), 750);
  EXPECT_EQ(components.marked_hex_bonus(), 20);
  EXPECT_EQ(Named(components.companies(), "RCS")->founding_fee(), 130);
  EXPECT_EQ(Named(components.companies(), "RCS")->certificates().doubles(), 1);
  EXPECT_EQ(Named(components.trains(), "R6H")->gauge(), "narrow");
  EXPECT_EQ(Named(components.trains(), "R6H")->hex_edges(), 6);
  EXPECT_TRUE(Named(components.trains(), "E")->needs_permit());
  EXPECT_TRUE(Named(components.trains(), "E")->multiplies_only_labelled());
  EXPECT_EQ(Named(components.tiles(), "79")->face().segments(0).gauge(), "narrow");
  EXPECT_TRUE(components.market().rbegin()->cells(0).closes_company());
  EXPECT_EQ(components.market(0).cells().rbegin()->opens_in(), "16");
}

TEST_F(WireOf1849, TheStateShowsTheQueueDebtsPermitsAndPorts) {
  State state = script_.StateAfter(0);
  const CompanyId rcs = data_.FindCompany("RCS");
  state.on_offer = {rcs, data_.FindCompany("AFG")};
  state.companies[rcs].debt = 70;
  state.companies[rcs].has_permit = true;
  state.companies[rcs].marked_hex = data_.FindHex("L14");
  state.players[Seat(1)] = {.bankrupt = true, .loans = 2};
  const v1::GameState view = StateOf(*script_.rules, narrator_, state);

  EXPECT_THAT(view.on_offer(), ElementsAre("RCS", "AFG"));
  EXPECT_EQ(Named(view.companies(), "RCS")->debt(), 70);
  EXPECT_TRUE(Named(view.companies(), "RCS")->has_permit());
  EXPECT_EQ(Named(view.companies(), "RCS")->marked_hex(), "L14");
  EXPECT_TRUE(view.players(1).bankrupt());
  EXPECT_EQ(view.players(1).loans(), 2);
}

TEST_F(WireOf1840, ComponentsHoldLinesAndTheTramsSchedule) {
  const v1::Components components = ComponentsOf(data_, narrator_);
  EXPECT_EQ(components.train_word(), "tram");
  EXPECT_TRUE(components.pointed_hexes() && components.cities_pay_own_stations_only());
  EXPECT_EQ(Named(components.companies(), "W")->kind(), "municipal");
  EXPECT_EQ(Named(components.companies(), "1")->kind(), "line");
  EXPECT_TRUE(Named(components.companies(), "1")->chooses_home_city());
  EXPECT_THAT(Named(components.trains(), "orange")->round_prices(), ElementsAre(300, 200, 100));
  EXPECT_THAT(Named(components.trains(), "orange")->run_adjustments(),
              ElementsAre(0, 0, 0, -100, -300));
  EXPECT_EQ(Named(components.trains(), "Stadtbahn")->gauge(), "dotted");
}

TEST_F(WireOf1840, OnlyTheStadtbahnsRunsAreAutomatic) {
  int place = 0;
  Walk(script_, [&](const State& state, const Action& /*action*/) {
    EXPECT_EQ(ProgressOf(*script_.rules, state).waiting().automatic(), script_.IsAutomatic(place));
    ++place;
  });
  EXPECT_GT(script_.FirstAutomaticMove(), 0);
}

}  // namespace
}  // namespace railhead::wire
