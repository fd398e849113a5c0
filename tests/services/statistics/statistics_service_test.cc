#include <gmock/gmock.h>

#include <csignal>
#include <future>
#include <map>
#include <set>

#include "engine/bots/bot.h"
#include "engine/flow/game.h"
#include "engine/mechanics/worth.h"
#include "engine/titles/registry.h"
#include "railhead/v1/statistics.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/runtime/database.h"
#include "services/runtime/status.h"
#include "services/statistics/replay.h"
#include "services/wire/action.h"
#include "tests/support/eventually.h"
#include "tests/support/service_process.h"
#include "tests/support/test_database.h"

namespace railhead::statistics {
namespace {

using runtime::ReadErrorDetail;
using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::IsEmpty;
using Stub = v1::StatisticsService::Stub;

// A game by the random bot, with facts to check its history against.
struct PlayedGame {
  v1::RecordGameRequest delivery;
  std::vector<int> net_worth;
  std::vector<int> places;
  int paid_for_trains = 0;
  int route_revenue = 0;
  int maintenance = 0;  // less bonuses
  std::vector<Player> players;
  std::map<std::string, int> prices;  // of the companies that have one at the end
};

// The seed is also the source key, and the finish time in seconds.
PlayedGame Play(int seed, const std::vector<std::string>& names = {"Ana", "Ben", "Cy"},
                std::string_view title = "18MEX") {
  const TitleRegistry titles = AllTitles();
  const GameSetup setup =
      titles.NewSetup(title, static_cast<int>(names.size()), {}, RulesSource::kSite, seed);
  PlayedGame game;
  game.delivery.set_source_key(std::to_string(seed));
  v1::GameRecord& record = *game.delivery.mutable_record();
  record.set_game_id("game-" + std::to_string(seed));
  record.set_origin(v1::GAME_ORIGIN_HOSTED);
  record.mutable_finish_time()->set_seconds(seed);
  *record.mutable_setup() = wire::ToWire(setup);
  for (const std::string& name : names) record.add_players()->set_name(name);

  const auto rules = titles.Rules(setup);
  const auto bot = MakeBot("random", seed);
  Events events;
  State state = Start(*rules, events);
  const View view(rules->data(), state);
  while (!view.finished()) {
    const Action action = bot->Decide(*rules, state);
    if (Apply(*rules, state, action, events)) throw std::logic_error("the bot broke a rule");
    *record.add_actions() = wire::ToWire(rules->data(), action);
  }
  for (const Seat seat : rules->data().seats()) {
    game.net_worth.push_back(NetWorth(view, seat));
    game.places.push_back(Place(view, seat));
    game.players.push_back(state.players[seat]);
  }
  for (const CompanyId id : rules->data().companies.ids()) {
    if (view.HasPrice(id))
      game.prices[std::string(rules->data().companies[id].name)] = view.Price(id);
  }
  for (const Event& event : events) {
    const auto* cash = std::get_if<CashMoved>(&event);
    if (cash != nullptr && cash->reason == CashReason::kTrain) game.paid_for_trains += cash->amount;
    if (cash != nullptr && cash->reason == CashReason::kMaintenance)
      game.maintenance += cash->to == kBank ? cash->amount : -cash->amount;
    if (const auto* route = std::get_if<RouteRan>(&event)) game.route_revenue += route->revenue;
  }
  return game;
}

class StatisticsTest : public testing::Test {
 protected:
  template <typename Request, typename Response>
  using Method = grpc::Status (Stub::*)(grpc::ClientContext*, const Request&, Response*);

  template <typename Request, typename Response>
  grpc::Status Try(Method<Request, Response> method, const Request& request) {
    Response ignored;
    return (stub_.*method)(runtime::CallWithin(test::kPatience).get(), request, &ignored);
  }

  template <typename Request, typename Response>
  Response Call(Method<Request, Response> method, const Request& request) {
    Response response;
    const grpc::Status status =
        (stub_.*method)(runtime::CallWithin(test::kPatience).get(), request, &response);
    EXPECT_TRUE(status.ok()) << status.error_message();
    return response;
  }

  v1::RecordGameResponse Record(const v1::RecordGameRequest& delivery) {
    return Call(&Stub::RecordGame, delivery);
  }

  v1::ErrorDetail Refusal(const v1::RecordGameRequest& delivery) {
    const grpc::Status status = Try(&Stub::RecordGame, delivery);
    EXPECT_EQ(status.error_code(), grpc::INVALID_ARGUMENT) << status.error_message();
    EXPECT_EQ(StoredRecords(), 0);
    return ReadErrorDetail(status).value_or(v1::ErrorDetail());
  }

  v1::GameHistory HistoryOf(const std::string& game_id) {
    v1::GetGameHistoryRequest request;
    request.set_game_id(game_id);
    return Call(&Stub::GetGameHistory, request).history();
  }

  // The source keys of every page, two to a page.
  std::vector<std::string> Keys(const std::string& title = "", const std::string& player = "") {
    v1::ListHistoryRequest request;
    request.set_page_size(2);
    request.set_title(title);
    request.set_player(player);
    std::vector<std::string> keys;
    do {
      const v1::ListHistoryResponse page = Call(&Stub::ListHistory, request);
      EXPECT_LE(page.results_size(), 2);
      for (const v1::GameResult& result : page.results()) keys.push_back(result.source_key());
      request.set_page_token(page.next_page_token());
    } while (!request.page_token().empty());
    return keys;
  }

  int StoredRecords() { return sql_.Query("SELECT count(*) FROM statistics.records")[0].Int(0); }

  test::TestDatabase database_;
  runtime::Database sql_{{.url = database_.url()}};
  test::ServiceProcess service_{{{STATISTICS_PROGRAM, "--database", database_.url()}}};
  Stub stub_{runtime::OpenChannel(service_.address())};
};

TEST_F(StatisticsTest, HistoryAgreesWithTheGameThatWasPlayed) {
  const PlayedGame game = Play(1, {"Ana", "Ben", "Cy", "Dee"});
  Record(game.delivery);
  const v1::GameHistory history = HistoryOf("game-1");

  ASSERT_EQ(history.result().placings_size(), 4);
  for (const auto& placing : history.result().placings()) {
    EXPECT_EQ(placing.player(), game.delivery.record().players(placing.seat()).name());
    EXPECT_EQ(placing.net_worth(), game.net_worth[placing.seat()]);
    EXPECT_EQ(placing.place(), game.places[placing.seat()]);
  }
  ASSERT_GT(history.rounds_size(), 2);
  EXPECT_EQ(history.rounds(0).round(), "Auction");
  EXPECT_THAT(history.rounds().rbegin()->net_worth(), ElementsAreArray(game.net_worth));

  int paid = 0;
  for (const auto& purchase : history.trains()) paid += purchase.price();
  EXPECT_EQ(paid, game.paid_for_trains);
  int earned = 0;
  for (const auto& run : history.runs()) {
    EXPECT_TRUE(run.has_president()) << run.company();
    for (const auto& route : run.routes()) earned += route.revenue();
  }
  EXPECT_EQ(earned, game.route_revenue);
  EXPECT_GT(earned, 0);
}

TEST_F(StatisticsTest, EveryPartOfAHistorySurvivesStorageAndARestart) {
  std::vector<v1::RecordGameRequest> deliveries;
  for (int seed = 1; seed <= 5; ++seed) {
    deliveries.push_back(Play(seed, {"Añа'); --", "\"B\", {}\\", "NULL"}).delivery);
    v1::GameRecord& record = *deliveries.back().mutable_record();
    record.mutable_players(1)->set_bot("random");
    record.mutable_finish_time()->set_nanos(123'456'789);
    record.set_origin(v1::GAME_ORIGIN_IMPORTED);
    Record(deliveries.back());
  }
  service_.Stop(SIGKILL);
  service_.Start();
  ASSERT_TRUE(
      test::Eventually([&] { return Try(&Stub::ListHistory, v1::ListHistoryRequest()).ok(); }));
  for (const v1::RecordGameRequest& delivery : deliveries) {
    EXPECT_EQ(HistoryOf(delivery.record().game_id()).DebugString(),
              Replay(AllTitles(), delivery).DebugString());
  }
}

TEST_F(StatisticsTest, HistoriesFollowMergersAndStateRailways) {
  std::set<std::string> seen;
  const auto note = [&seen](bool happened, const std::string& what) {
    if (happened) seen.insert(what);
  };
  for (int seed = 1; seed <= 12; ++seed) {
    SCOPED_TRACE(seed);
    const std::vector<std::string> two = {"Ana", "Ben"};
    const std::vector<std::string> four = {"Ana", "Ben", "Cy", "Dee"};
    const PlayedGame game = Play(seed, seed % 3 == 0 ? two : four, seed % 2 == 0 ? "1861" : "1867");
    Record(game.delivery);
    const v1::GameHistory history = HistoryOf(game.delivery.record().game_id());
    ASSERT_EQ(history.DebugString(), Replay(AllTitles(), game.delivery).DebugString());
    EXPECT_THAT(history.rounds().rbegin()->net_worth(), ElementsAreArray(game.net_worth));

    std::map<std::string, int> prices;
    std::set<std::string> founded;
    int earned = 0;
    for (const auto& career : history.companies()) {
      if (career.closed_in().empty() && career.par() > 0)
        prices[career.company()] = career.final_price();
      earned += career.revenue();
      note(career.nationalised(), "nationalisation");
      note(career.closed_in().starts_with("MR") && !career.nationalised(), "merger");
      note(!founded.insert(career.company()).second, "second career");
    }
    EXPECT_EQ(prices, game.prices);
    EXPECT_EQ(earned, game.route_revenue);

    int paid = 0;
    for (const auto& purchase : history.trains()) {
      paid += purchase.price();
      note(purchase.company() == "RSR", "state purchase");
    }
    EXPECT_EQ(paid, game.paid_for_trains);
    for (const auto& run : history.runs()) {
      EXPECT_EQ(run.has_president(), run.company() != "RSR");
      note(run.company() == "RSR" && run.routes_size() > 0, "state run");
      note(run.dividend() == v1::DIVIDEND_KIND_HALF, "half pay");
    }
    note(history.exports_size() > 0, "export");
    note(history.setup().draws_size() > 0, "draws");
  }
  EXPECT_THAT(seen, ElementsAre("draws", "export", "half pay", "merger", "nationalisation",
                                "second career", "state purchase", "state run"));
}

TEST_F(StatisticsTest, HistoriesFollowBankruptciesLinesAndChosenDividends) {
  std::set<std::string> seen;
  const auto note = [&seen](bool happened, const std::string& what) {
    if (happened) seen.insert(what);
  };
  for (int seed = 1; seed <= 16; ++seed) {
    SCOPED_TRACE(seed);
    const PlayedGame game = Play(seed, {"Ana", "Ben", "Cy", "Dee"}, seed <= 4 ? "1840" : "1849");
    Record(game.delivery);
    const v1::GameHistory history = HistoryOf(game.delivery.record().game_id());
    ASSERT_EQ(history.DebugString(), Replay(AllTitles(), game.delivery).DebugString());
    EXPECT_THAT(history.rounds().rbegin()->net_worth(), ElementsAreArray(game.net_worth));
    for (const auto& placing : history.result().placings()) {
      EXPECT_EQ(placing.loans(), game.players[placing.seat()].loans);
      EXPECT_EQ(placing.left_in().empty(), !game.players[placing.seat()].bankrupt);
      note(placing.loans() > 0, "loan");
      note(!placing.left_in().empty(), "leaver");
    }

    std::map<std::string, int> prices;
    for (const auto& career : history.companies()) {
      if (career.final_price() > 0) prices[career.company()] = career.final_price();
      note(!career.closed_in().empty(), "closure");
      note(!career.parent().empty(), "line");
    }
    EXPECT_EQ(prices, game.prices);
    int paid = 0;
    for (const auto& purchase : history.trains()) paid += purchase.price();
    EXPECT_EQ(paid, game.paid_for_trains);
    int earned = 0;
    int adjustments = 0;
    for (const auto& run : history.runs()) {
      for (const auto& route : run.routes()) earned += route.revenue();
      adjustments += run.adjustment();
      note(run.adjustment() < 0, "maintenance");
    }
    EXPECT_EQ(earned, game.route_revenue);
    EXPECT_EQ(adjustments, -game.maintenance);
    for (const auto& dividend : history.dividends())
      note(dividend.paid() > 0 && dividend.paid() < dividend.collected(), "part paid");
  }
  EXPECT_THAT(seen, ElementsAre("closure", "leaver", "line", "loan", "maintenance", "part paid"));
}

TEST_F(StatisticsTest, TiedPlayersShareAPlaceAndAllWin) {
  v1::RecordGameRequest delivery = Play(1).delivery;
  delivery.mutable_record()->clear_actions();
  delivery.mutable_record()->add_actions()->mutable_end_game();
  const v1::GameResult result = Record(delivery).result();
  EXPECT_EQ(result.end_reason(), "by_hand");
  ASSERT_EQ(result.placings_size(), 3);
  for (const auto& placing : result.placings()) {
    EXPECT_EQ(placing.place(), 1);
    v1::GetPlayerRecordRequest request;
    request.set_player(placing.player());
    EXPECT_EQ(Call(&Stub::GetPlayerRecord, request).overall().wins(), 1);
  }
}

TEST_F(StatisticsTest, DeliveriesThatRaceCountOnce) {
  const v1::RecordGameRequest delivery = Play(1).delivery;
  std::vector<std::future<v1::RecordGameResponse>> calls(6);
  for (auto& call : calls) call = std::async(std::launch::async, [&] { return Record(delivery); });
  int repeats = 0;
  for (auto& call : calls) repeats += call.get().already_recorded() ? 1 : 0;
  EXPECT_EQ(repeats, 5);
  EXPECT_THAT(Keys(), ElementsAre("1"));

  const std::string metrics = test::HttpGet(service_.metrics_address(), "/metrics");
  EXPECT_THAT(metrics, HasSubstr("games_recorded_total{origin=\"hosted\",title=\"18MEX\"} 1\n"));
  EXPECT_THAT(metrics, HasSubstr("repeated_deliveries_total 5\n"));
}

TEST_F(StatisticsTest, AnotherGameCannotTakeASourceKey) {
  const v1::GameResult first = Record(Play(1).delivery).result();
  v1::RecordGameRequest other = Play(2).delivery;
  other.set_source_key("1");
  EXPECT_EQ(Try(&Stub::RecordGame, other).error_code(), grpc::ALREADY_EXISTS);
  EXPECT_EQ(HistoryOf("game-1").result().DebugString(), first.DebugString());
}

TEST_F(StatisticsTest, IllegalActionIsRefusedWithItsRuleAndNumber) {
  v1::RecordGameRequest delivery = Play(1).delivery;
  v1::Action& second = *delivery.mutable_record()->mutable_actions(1);
  second.set_seat((second.seat() + 1) % 3);
  const v1::ErrorDetail detail = Refusal(delivery);
  EXPECT_EQ(detail.broken_rule().code(), "NOT_YOUR_TURN");
  EXPECT_EQ(detail.action_number(), 2);

  second.set_company("no such company");
  EXPECT_EQ(Refusal(delivery).field(), "record.actions[1].company");
  EXPECT_EQ(Refusal(delivery).action_number(), 2);
}

TEST_F(StatisticsTest, LogMustEndExactlyWithTheGame) {
  v1::RecordGameRequest delivery = Play(1).delivery;
  auto& actions = *delivery.mutable_record()->mutable_actions();
  actions.Add()->mutable_pass();
  EXPECT_EQ(Refusal(delivery).broken_rule().code(), "GAME_OVER");
  actions.RemoveLast();
  actions.RemoveLast();
  EXPECT_EQ(Refusal(delivery).reason(), "GAME_NOT_FINISHED");
}

TEST_F(StatisticsTest, MalformedDeliveryNamesItsField) {
  const v1::RecordGameRequest good = Play(1).delivery;
  const auto field_after = [&](void (*alter)(v1::GameRecord&), const std::string& key = "key") {
    v1::RecordGameRequest delivery = good;
    delivery.set_source_key(key);
    alter(*delivery.mutable_record());
    return Refusal(delivery).field();
  };
  EXPECT_EQ(field_after([](auto&) {}, ""), "source_key");
  EXPECT_EQ(field_after([](auto&) {}, std::string(257, 'k')), "source_key");
  EXPECT_EQ(field_after([](auto& game) { game.clear_origin(); }), "record.origin");
  EXPECT_EQ(field_after([](auto& game) { game.mutable_setup()->set_title("1830"); }),
            "record.setup");
  EXPECT_EQ(field_after([](auto& game) { game.mutable_players()->RemoveLast(); }),
            "record.players");
  EXPECT_EQ(field_after([](auto& game) { game.mutable_players(2)->set_name("Ana"); }),
            "record.players[2].name");
  EXPECT_EQ(field_after([](auto& game) { game.mutable_players(0)->set_name("A\x1b[2J"); }),
            "record.players[0].name");
  EXPECT_EQ(field_after([](auto& game) { game.mutable_finish_time()->set_seconds(1LL << 60); }),
            "record.finish_time");
}

TEST_F(StatisticsTest, RepeatedDeliveryRenamesThePlayers) {
  v1::RecordGameRequest delivery = Play(1, {"Ana", "Benedict", "Cy"}).delivery;
  Record(delivery);
  delivery.mutable_record()->mutable_players(1)->set_name("Deleted player 2");
  EXPECT_TRUE(Record(delivery).already_recorded());
  EXPECT_THAT(Keys("", "Deleted player 2"), ElementsAre("1"));
  EXPECT_THAT(Keys("", "Ana"), ElementsAre("1"));
  EXPECT_THAT(Keys("", "Benedict"), IsEmpty());
  EXPECT_THAT(sql_.Query("SELECT record FROM statistics.records").at(0).Bytea(0),
              testing::Not(HasSubstr("Benedict")));
}

TEST_F(StatisticsTest, FailureInTheLastTableStoresNothing) {
  const v1::RecordGameRequest delivery = Play(1).delivery;
  sql_.Execute("ALTER TABLE statistics.routes ADD CONSTRAINT planted CHECK (false)");
  EXPECT_EQ(Try(&Stub::RecordGame, delivery).error_code(), grpc::INTERNAL);
  EXPECT_EQ(StoredRecords(), 0);
  sql_.Execute("ALTER TABLE statistics.routes DROP CONSTRAINT planted");
  EXPECT_FALSE(Record(delivery).already_recorded());
}

TEST_F(StatisticsTest, IsUnavailableOnlyWhileItsDatabaseIs) {
  const v1::RecordGameRequest delivery = Play(1).delivery;
  {
    const test::DatabaseOutage outage;
    EXPECT_EQ(Try(&Stub::RecordGame, delivery).error_code(), grpc::UNAVAILABLE);
  }
  EXPECT_FALSE(Record(delivery).already_recorded());
}

TEST_F(StatisticsTest, ListsTheLatestFirstAcrossPagesAndFilters) {
  EXPECT_THAT(Keys(), IsEmpty());
  for (const int seed : {3, 1, 5, 2, 4}) {
    v1::RecordGameRequest delivery = Play(seed, {"Ana", "Ben", seed == 3 ? "Dee" : "Cy"}).delivery;
    // Equal times straddle a page's end; the later delivery comes first.
    if (seed == 3) delivery.mutable_record()->mutable_finish_time()->set_seconds(4);
    Record(delivery);
  }
  EXPECT_THAT(Keys(), ElementsAre("5", "4", "3", "2", "1"));
  EXPECT_THAT(Keys("18mex"), ElementsAre("5", "4", "3", "2", "1"));
  EXPECT_THAT(Keys("", "Cy"), ElementsAre("5", "4", "2", "1"));
  EXPECT_THAT(Keys("18MEX", "Dee"), ElementsAre("3"));
  EXPECT_THAT(Keys("1867", "Ana"), IsEmpty());

  v1::ListHistoryRequest request;
  request.set_page_size(1);
  request.set_page_token(Call(&Stub::ListHistory, request).next_page_token());
  request.set_player("Ana");
  EXPECT_EQ(Try(&Stub::ListHistory, request).error_code(), grpc::INVALID_ARGUMENT);
}

TEST_F(StatisticsTest, PlayerRecordFollowsThePlayerFromSeatToSeat) {
  std::vector<PlayedGame> games = {Play(1, {"Ana", "Ben", "Cy"}), Play(2, {"Ben", "Ana", "Cy"}),
                                   Play(3, {"Ben", "Cy", "Ana"})};
  games[0].delivery.mutable_record()->mutable_players(2)->set_bot("random");
  int wins = 0;
  double places = 0;
  double worth = 0;
  for (int seat = 0; seat < 3; ++seat) {
    Record(games[seat].delivery);
    wins += games[seat].places[seat] == 1 ? 1 : 0;
    places += games[seat].places[seat];
    worth += games[seat].net_worth[seat];
  }
  Record(Play(4, {"Ben", "Cy", "Dee"}).delivery);

  v1::GetPlayerRecordRequest request;
  request.set_player("Ana");
  const v1::GetPlayerRecordResponse record = Call(&Stub::GetPlayerRecord, request);
  ASSERT_EQ(record.titles_size(), 1);
  EXPECT_EQ(record.titles(0).title(), "18MEX");
  for (const v1::PlayerTally& tally : {record.overall(), record.titles(0)}) {
    EXPECT_EQ(tally.games(), 3);
    EXPECT_EQ(tally.wins(), wins);
    EXPECT_NEAR(tally.mean_place(), places / 3, 1e-9);
    EXPECT_NEAR(tally.mean_net_worth(), worth / 3, 1e-9);
    EXPECT_EQ(tally.games_with_bots(), 1);
  }
}

TEST_F(StatisticsTest, UnknownGameOrPlayerIsNotFound) {
  Record(Play(1).delivery);
  v1::GetGameHistoryRequest game;
  EXPECT_EQ(Try(&Stub::GetGameHistory, game).error_code(), grpc::INVALID_ARGUMENT);
  game.set_source_key("1");
  EXPECT_TRUE(Try(&Stub::GetGameHistory, game).ok());
  game.set_game_id("1");
  EXPECT_EQ(Try(&Stub::GetGameHistory, game).error_code(), grpc::NOT_FOUND);

  v1::GetPlayerRecordRequest player;
  player.set_player("Anna");
  EXPECT_EQ(Try(&Stub::GetPlayerRecord, player).error_code(), grpc::NOT_FOUND);
  player.set_player(std::string("Ana\0x", 5));
  EXPECT_EQ(Try(&Stub::GetPlayerRecord, player).error_code(), grpc::INVALID_ARGUMENT);
}

}  // namespace
}  // namespace railhead::statistics
