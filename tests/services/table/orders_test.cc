#include "engine/flow/game.h"
#include "tests/services/table/club.h"

namespace railhead::test {
namespace {

using testing::HasSubstr;

class Orders : public Club {
 protected:
  // The place of the script's first action that begins a stock round.
  int FirstStockTurn() const {
    int place = 0;
    while (WhoActs(*script_.rules, script_.StateAfter(place)).step != "stock_turn") ++place;
    return place;
  }

  std::string Give(int seat, const std::function<void(v1::StandingOrder&)>& fill) {
    auto request = About<v1::SetStandingOrderRequest>();
    request.set_seen_sequence(Game().sequence());
    request.mutable_order()->set_seat(seat);
    fill(*request.mutable_order());
    return Try(members_[seat], &SeatRpc::SetStandingOrder, request);
  }
  std::string GivePass(int seat) {
    return Give(seat, [](auto& order) { order.mutable_pass(); });
  }
  std::string GiveRunAndPay(int seat) {
    return Give(seat, [](auto& order) { order.mutable_run_and_pay(); });
  }
  std::string GiveBuy(int seat, const std::string& company) {
    return Give(seat,
                [&](auto& order) { order.mutable_buy_until_floated()->set_company(company); });
  }

  std::string WhyStopped(int seat) {
    return Get(members_[seat]).standing_orders().at(0).stopped_because();
  }

  void PassTurn() {
    const int seat = Waiting();
    ASSERT_EQ(Submit(members_[seat], Offered("pass")), "OK");
  }

  // At the lowest price. Gives the company.
  std::string Found() {
    const int seat = Waiting();
    const v1::Action par = Offered("par");
    EXPECT_EQ(Submit(members_[seat], par), "OK");
    if (Waiting() == seat) PassTurn();
    return par.par().company();
  }

  int After(int seats) const { return (first_ + seats) % 4; }

  void BeginAtStockRound(const v1::TableSettings& settings = {}) {
    Begin(settings, FirstStockTurn());
    first_ = Waiting();
  }

  int first_ = 0;
};

TEST_F(Orders, PassIsPlayedInTurnAcrossARestartAndOnlyItsOwnerSeesIt) {
  BeginAtStockRound();
  ASSERT_EQ(GivePass(After(1)), "OK");
  EXPECT_EQ(Get(members_[After(1)]).standing_orders_size(), 1);
  EXPECT_EQ(Get(members_[After(2)]).standing_orders_size(), 0);
  EXPECT_EQ(Get(admin_).standing_orders_size(), 0);
  Restart(std::chrono::hours(3));
  PassTurn();
  ASSERT_TRUE(ComesToWaitFor(After(2)));
  EXPECT_EQ(Log().back().made_by(), "standing_order");
  EXPECT_EQ(Log().back().action().seat(), After(1));
  EXPECT_EQ(WhyStopped(After(1)), "");
}

TEST_F(Orders, PassStopsWhenSomethingChanges) {
  BeginAtStockRound();
  ASSERT_EQ(GivePass(After(2)), "OK");
  const std::string company = Found();
  EXPECT_THAT(WhyStopped(After(2)), HasSubstr(members_[first_].name));
  PassTurn();
  ASSERT_TRUE(ComesToWaitFor(After(2)));
  Restart();
  EXPECT_THAT(WhyStopped(After(2)), HasSubstr(company));
}

TEST_F(Orders, PassStopsForAPurchaseOnlyInThePlayersOwnCompany) {
  BeginAtStockRound();
  const std::string company = Found();
  ASSERT_EQ(GivePass(After(0)), "OK");
  ASSERT_EQ(GivePass(After(3)), "OK");
  v1::Action purchase;
  purchase.set_seat(After(1));
  purchase.mutable_buy_shares()->set_company(company);
  purchase.mutable_buy_shares()->mutable_from()->set_store(v1::STORE_BANK);
  purchase.mutable_buy_shares()->set_percent(10);
  ASSERT_EQ(Submit(members_[After(1)], purchase), "OK");
  EXPECT_NE(WhyStopped(After(0)), "");
  EXPECT_EQ(WhyStopped(After(3)), "");
}

TEST_F(Orders, PassEndsWithItsRound) {
  BeginAtStockRound();
  for (int seat = 0; seat < 4; ++seat) ASSERT_EQ(GivePass(After(3 - seat)), "OK");
  Settle();
  EXPECT_NE(Game().progress().round().name(), "SR 1");
  EXPECT_EQ(WhyStopped(first_), "SR 1 is over.");
}

TEST_F(Orders, BuyUntilFloatedBuysOneShareATurnAndThenStops) {
  BeginAtStockRound();
  const std::string company = Found();
  const CompanyId id = script_.rules->data().FindCompany(company);
  const State start = script_.StateAfter(next_);
  const Percent unsold = View(script_.rules->data(), start).PercentHeld(kBank, id) - 20;
  for (int seat = 3; seat >= 1; --seat) {
    ASSERT_EQ(GiveBuy(After(seat), company), "OK");
    Restart();
  }
  Settle();
  int bought = 0;
  for (const v1::LogEntry& entry : Log()) {
    if (entry.made_by() == "standing_order" && entry.action().has_buy_shares()) ++bought;
  }
  EXPECT_EQ(unsold - 10 * bought, 50) << "18MEX floats at 50%";
  EXPECT_EQ(WhyStopped(After(1)), company + " has floated.");
  EXPECT_EQ(GiveBuy(After(1), company), "FAILED_PRECONDITION ORDER_NOT_POSSIBLE order");
  EXPECT_EQ(GiveBuy(After(1), "<b>"),
            "INVALID_ARGUMENT INVALID_FIELD order.buy_until_floated.company");
}

TEST_F(Orders, RunAndPayPlaysToTheEndOfTheGame) {
  Begin({}, script_.LastLayBeforeARun());
  const std::int64_t start = Game().sequence();
  Restart();
  // A company without a train needs a decision, after which the order is given again.
  for (int rounds = 0; Game().status() == v1::GAME_STATUS_ACTIVE; ++rounds) {
    ASSERT_LT(rounds, 200);
    if (rounds > 0) {
      const int seat = Waiting();
      ASSERT_EQ(WhyStopped(seat), "You must decide.");
      const auto offers = Call(admin_, &GameRpc::ListOffers, About<v1::ListOffersRequest>());
      ASSERT_EQ(Submit(members_[seat], offers.offers().rbegin()->action()), "OK");
    }
    for (int seat = 0; seat < 4; ++seat) GiveRunAndPay(seat);
    Settle();
  }
  int runs = 0;
  for (const v1::LogEntry& entry : Log()) {
    if (entry.sequence() <= start || entry.made_by() != "standing_order") continue;
    const v1::Action& move = entry.action();
    runs += move.run_trains().routes_size() > 0 ? 1 : 0;
    EXPECT_TRUE(move.has_pass() || move.has_run_trains() ||
                move.pay_dividend().kind() == v1::DIVIDEND_KIND_PAY_OUT)
        << entry.description();
  }
  EXPECT_GT(runs, 0);
}

TEST_F(Orders, AnOrderBeatsTheClockAndACancelledOneDoesNot) {
  v1::TableSettings settings;
  settings.mutable_clock()->mutable_asynchronous()->set_hours_per_turn(1);
  BeginAtStockRound(settings);
  ASSERT_EQ(GivePass(After(1)), "OK");
  ASSERT_EQ(GivePass(After(2)), "OK");
  ASSERT_EQ(Give(After(2), [](auto& /*order*/) {}), "OK");
  PassTurn();
  Restart(std::chrono::hours(2));
  Settle();
  Wait(std::chrono::hours(1));
  ASSERT_TRUE(ComesToWaitFor(After(2)));
  EXPECT_EQ(Log().back().description(), members_[After(2)].name + " is out of time");
  EXPECT_EQ(std::ranges::count_if(
                Log(), [](const auto& entry) { return entry.table_event().has_time_ran_out(); }),
            1);
}

TEST_F(Orders, AnUndoTakesBackWhatOrdersDidSinceAndStopsThem) {
  BeginAtStockRound();
  ASSERT_EQ(GivePass(After(1)), "OK");
  PassTurn();
  ASSERT_TRUE(ComesToWaitFor(After(2)));
  auto undo = About<v1::RequestUndoRequest>();
  undo.set_seat(first_);
  Call(members_[first_], &SeatRpc::RequestUndo, undo);
  EXPECT_EQ(Waiting(), first_);
  PassTurn();
  EXPECT_TRUE(ComesToWaitFor(After(1)));
  EXPECT_EQ(WhyStopped(After(1)), "Moves were taken back.");
}

TEST_F(Orders, SomeCannotBeGiven) {
  v1::TableSettings settings;
  settings.set_route_help(v1::ROUTE_HELP_OFF);
  Begin(settings, script_.FirstPayingRun());
  EXPECT_EQ(GiveRunAndPay(0), "FAILED_PRECONDITION ROUTE_HELP_OFF");
  EXPECT_EQ(GivePass(0), "FAILED_PRECONDITION ORDER_NOT_POSSIBLE order");
  EXPECT_EQ(Count("standing_orders"), 0);
}

}  // namespace
}  // namespace railhead::test
