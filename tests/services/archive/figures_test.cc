#include <algorithm>
#include <cmath>

#include "engine/titles/registry.h"
#include "railhead/v1/figures.grpc.pb.h"
#include "services/statistics/replay.h"
#include "tests/services/archive/archive_fixture.h"
#include "tests/support/game_script.h"

namespace railhead::test {
namespace {

using FiguresRpc = v1::FiguresService::Stub;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

const Lines kFour = {"Ana", "Ben", "Cy", "Di"};

class Figures : public ArchiveFixture {
 protected:
  v1::GameHistory Keep(const v1::RecordGameRequest& delivery) {
    Record(delivery);
    return statistics::Replay(AllTitles(), delivery);
  }

  v1::Report Of(const std::string& request = "") {
    return figures_.Call(&FiguresRpc::GetFigures, request).report();
  }
  Lines Counts(const std::string& request = "") {
    return Rows(Of(request), "games", {"title", "games"});
  }
  v1::Report OfGame(const std::string& key) {
    return figures_.Call(&FiguresRpc::GetGameReport, "source_key: " + Quoted(key)).report();
  }

  // In the row that the first column names.
  static v1::Cell Cell(const v1::Report& report, const std::string& sheet, const std::string& row,
                       const std::string& column) {
    const v1::Sheet& found = *std::ranges::find(report.sheets(), sheet, &v1::Sheet::id);
    const Lines labels = Rows(report, sheet, {found.columns(0).id()});
    return CellAt(report, sheet, static_cast<int>(std::ranges::find(labels, row) - labels.begin()),
                  column);
  }

  RpcClient<v1::FiguresService> figures_{service_.address()};
};

int RoutesRevenue(const v1::GameHistory::Run& run) {
  int sum = 0;
  for (const auto& route : run.routes()) sum += route.revenue();
  return sum;
}

TEST_F(Figures, ChooseGamesWithALogAndLeaveOutVoidAndBotsGames) {
  EXPECT_THAT(Rows(Of(), "worth", {"round"}), IsEmpty());
  Record(Logged("a", kFour, 1));
  Record(Logged("b", {"Ana", "Ben", "Eve"}, 2));
  Record(Logged("c", {"Cy", "Di", "Eve"}, 3, "1849"));
  Record(Logged("void", kFour, 4));
  ASSERT_EQ(Mark("void", "VOID"), "OK");
  v1::RecordGameRequest with_bot = Logged("bot", kFour, 5, "1867");
  with_bot.mutable_record()->mutable_players(3)->set_bot("random");
  Record(with_bot);
  Import(kHeader + Game("1", "2026-01-01", "18MEX", "Ana 5000, Ben 4000"));
  sql_.Execute(
      "INSERT INTO statistics.result_leagues SELECT id, 'cup', 1 FROM statistics.records "
      "WHERE source_key = 'c'");

  EXPECT_THAT(Counts(), ElementsAre("18MEX 2", "1849 1"));
  EXPECT_THAT(Counts("bots: BOT_GAMES_INCLUDE"), ElementsAre("18MEX 2", "1849 1", "1867 1"));
  EXPECT_THAT(Counts("bots: BOT_GAMES_ONLY"), ElementsAre("1867 1"));
  EXPECT_THAT(Counts("filter {from: '2026-01-02' to: '2026-01-02'}"), ElementsAre("18MEX 1"));
  EXPECT_THAT(Counts("filter {league: 'cup'}"), ElementsAre("1849 1"));
  EXPECT_THAT(Counts("filter {title: '18mex' players: 4}"), ElementsAre("18MEX 1"));
  EXPECT_THAT(Counts("filter {options: 'baja_variant'}"), IsEmpty());
  EXPECT_THAT(Counts("player: 'EVE'"), ElementsAre("1849 1", "18MEX 1"));
  EXPECT_EQ(figures_.Call(&FiguresRpc::GetFigures).title(), "18MEX");
  EXPECT_EQ(Of("topic: FIGURES_TOPIC_TRAINS").sheets(0).title(), "Trains in 18MEX");
  EXPECT_EQ(Of("topic: FIGURES_TOPIC_TRAINS").sheets_size(), 2);

  EXPECT_EQ(figures_.Try(&FiguresRpc::GetFigures, "player: 'Zed'"), "PLAYER_NOT_FOUND player");
  EXPECT_EQ(figures_.Try(&FiguresRpc::GetFigures, "topic: 99"), "INVALID_FIELD topic");
  EXPECT_EQ(figures_.Try(&FiguresRpc::GetFigures, "filter {to: 'May'}"), "INVALID_FIELD filter.to");
}

TEST_F(Figures, AverageWhatTheGamesHistoriesSay) {
  const std::vector games = {Keep(Logged("a", kFour)), Keep(Logged("b", {"Ana", "Ben", "Cy"}))};
  const std::string lot = games[0].privates(0).private_company();
  std::vector<double> bens_worth;
  double prices = 0;
  double profits = 0;
  double buyers_wins = 0;
  double revenue_of_a = 0;
  double copies = 0;
  double revenue_a_run = 0;
  for (const v1::GameHistory& game : games) {
    const auto round =
        std::ranges::find(game.rounds(), "OR 2.1", &v1::GameHistory::RoundWorth::round);
    bens_worth.push_back(round->net_worth(1));
    for (const auto& career : game.privates()) {
      if (career.private_company() != lot) continue;
      prices += career.price();
      profits += career.buyer_income() + career.sale_price() - career.price();
      buyers_wins += game.result().placings(career.buyer()).place() == 1 ? 1 : 0;
    }
    for (const auto& bought : game.trains())
      copies += bought.train() == "3" && bought.from().has_store();
    double revenue = 0;
    int runs = 0;
    for (const auto& run : game.runs()) {
      if (run.company() == "A") revenue_of_a += run.revenue();
      for (const auto& route : run.routes()) {
        revenue += route.train() == "2" ? route.revenue() : 0;
        runs += route.train() == "2";
      }
    }
    revenue_a_run += revenue / runs;
  }

  const v1::Report all = Of();
  EXPECT_EQ(Cell(all, "privates", lot, "price").number(), prices / 2);
  EXPECT_EQ(Cell(all, "privates", lot, "profit").number(), profits / 2);
  EXPECT_EQ(Cell(all, "privates", lot, "buyer_won").number(), buyers_wins / 2);
  EXPECT_EQ(Cell(all, "companies", "A", "revenue").number(), revenue_of_a / 2);
  EXPECT_EQ(Cell(all, "companies", "A", "in_play").number(), 1);
  EXPECT_NEAR(Cell(all, "companies", "A", "in_play").low(), 0.342, 0.001) << "Wilson's, for 2 of 2";
  EXPECT_EQ(Cell(all, "trains", "3", "copies").number(), copies / 2);
  EXPECT_NEAR(Cell(all, "trains", "2", "per_run").number(), revenue_a_run / 2, 1e-9);

  const v1::Report bens = Of("player: 'Ben'");
  const v1::Cell worth = Cell(bens, "worth", "OR 2.1", "player");
  EXPECT_EQ(worth.number(), (bens_worth[0] + bens_worth[1]) / 2);
  EXPECT_EQ(worth.count(), 2);
  EXPECT_NEAR(worth.high() - worth.number(), 12.706 * std::abs(bens_worth[0] - bens_worth[1]) / 2,
              0.5);
  EXPECT_THAT(Rows(bens, "routes", {"player"}), ElementsAre("Ben"));
}

TEST_F(Figures, FollowEveryTitlesRoundsInOrderAndSurviveARebuild) {
  for (const std::string title : {"18MEX", "1861", "1867", "1849", "1840"}) {
    const v1::GameHistory game = Keep(Logged(title, kFour, 1, title));
    Lines rounds;
    for (const auto& round : game.rounds()) rounds.push_back(round.round());
    const v1::Report figures = Of("filter {title: '" + title + "'}");
    EXPECT_EQ(Rows(figures, "worth", {"round"}), rounds) << title;
    EXPECT_EQ(std::ssize(Rows(figures, "privates", {"private"})), game.privates_size()) << title;
    EXPECT_FALSE(Rows(figures, "routes", {"player"}).empty()) << title;
    EXPECT_EQ(Rows(OfGame(title), "worth", {"round"}), rounds) << title;
  }
  ExpectRebuildToChangeNothing();
}

TEST_F(Figures, ChargeAnIdleTrainToItsPresident) {
  // The game is ended by hand just after a company runs no train where it could have.
  const GameScript script = BotScript("18MEX", 4, 1);
  const int place = script.FirstPayingRun();
  v1::RecordGameRequest delivery = Logged("idle", kFour);
  delivery.mutable_record()->mutable_setup()->add_switches("end_by_hand");
  const v1::GameHistory played = statistics::Replay(AllTitles(), delivery);
  const auto first =
      std::ranges::find_if(played.runs(), [](auto& run) { return run.revenue() > 0; });
  auto& actions = *delivery.mutable_record()->mutable_actions();
  actions.DeleteSubrange(place + 1, actions.size() - place - 1);
  actions[place].mutable_run_trains()->Clear();
  v1::Action& end = *actions.Add();
  end.set_seat(actions[place].seat());
  end.mutable_end_game();
  Record(delivery);

  const std::string& idler = kFour[first->president()];
  const std::string best = std::to_string(first->best_revenue());
  EXPECT_GE(first->best_revenue(), RoutesRevenue(*first));
  EXPECT_THAT(Rows(Of(), "routes", {"player", "efficiency", "best_runs", "missed"}),
              ElementsAre(idler + " 0/1 0/1 " + best + "/1"));
  EXPECT_THAT(Rows(OfGame("idle"), "runs", {"president", "revenue", "best"}),
              ElementsAre(idler + " 0 " + best));
}

TEST_F(Figures, ShowTheTimeThatWasDelivered) {
  for (const int minutes : {10, 30}) {
    v1::RecordGameRequest delivery = Logged("game " + std::to_string(minutes), kFour);
    v1::GameRecord& record = *delivery.mutable_record();
    record.mutable_start_time()->set_seconds(record.finish_time().seconds() - 6000);
    record.mutable_players(0)->set_seconds_taken(minutes * 60);
    record.mutable_players(1)->set_seconds_taken(0);
    Record(delivery);
    record.mutable_players(0)->set_seconds_taken(-1);
    EXPECT_EQ(history_.Try(&HistoryRpc::RecordGame, delivery.ShortDebugString()),
              "INVALID_FIELD record.players[0].seconds_taken");
  }
  v1::RecordGameRequest untimed = Logged("untimed", kFour);
  untimed.mutable_record()->clear_start_time();
  Record(untimed);
  EXPECT_THAT(Rows(Of(), "time", {"player", "minutes", "share"}),
              ElementsAre("Ana 20/2 0.2/2", "Ben 0/2 0/2"));
  EXPECT_EQ(CellAt(Of(), "time", 0, "minutes").low(), 0) << "no time is negative";
  EXPECT_THAT(Rows(Of(), "games", {"games", "hours"}), ElementsAre("3 1.667/2"));
  EXPECT_THAT(Rows(OfGame("game 10"), "placings", {"player", "minutes"}),
              UnorderedElementsAre("Ana 10", "Ben 0", "Cy -", "Di -"));
}

TEST_F(Figures, ReportOneGameAsItStands) {
  const v1::GameHistory game = Keep(Logged("a", kFour, 2));
  ASSERT_EQ(Merge("Ben", "Benedict"), "OK");
  const v1::Report report = OfGame("a");
  EXPECT_EQ(report.title(), "18MEX on 2026-01-02");
  const v1::Sheet& worth = report.sheets(2);
  EXPECT_EQ(worth.chart().kind(), v1::CHART_KIND_LINE);
  EXPECT_EQ(worth.columns(2).heading(), "Benedict");
  EXPECT_EQ(worth.rows().rbegin()->cells(2).number(), game.result().placings(1).net_worth());
  EXPECT_EQ(std::ssize(Rows(report, "companies", {"company"})), game.companies_size());
  EXPECT_EQ(std::ssize(Rows(report, "trains", {"train"})), game.trains_size());
  EXPECT_THAT(Rows(report, "summary", {"standing"}), ElementsAre("rated"));
  ASSERT_EQ(Mark("a", "VOID"), "OK");
  EXPECT_THAT(Rows(OfGame("a"), "summary", {"standing"}), ElementsAre("void"));

  Import("game,date,title,player,place\n7,2026-03-01,1830,Ana,2\n7,2026-03-01,1830,Cy,1\n");
  const v1::Report reported = OfGame(Keys().at(0));
  EXPECT_EQ(reported.sheets_size(), 2);
  EXPECT_THAT(Rows(reported, "placings", {"place", "player", "seat", "net_worth"}),
              ElementsAre("1 Cy - -", "2 Ana - -"));
  EXPECT_EQ(figures_.Try(&FiguresRpc::GetGameReport, "game_id: 'x'"), "GAME_NOT_FOUND game_id");
  EXPECT_EQ(figures_.Try(&FiguresRpc::GetGameReport), "INVALID_FIELD game_id");
}

TEST_F(Figures, ReachAnalystsWithoutVoidGames) {
  const v1::GameHistory game = Keep(Logged("a", kFour));
  Record(Logged("void", kFour));
  ASSERT_EQ(Mark("void", "VOID"), "OK");
  sql_.Transact([&](runtime::Transaction& analyst) {
    analyst.ExecuteScript("SET LOCAL ROLE railhead_analyst");
    const auto count = [&](const std::string& view) {
      return analyst.Execute("SELECT count(*) FROM analytics." + view).at(0).Int(0);
    };
    EXPECT_EQ(count("privates"), game.privates_size());
    EXPECT_EQ(count("seat_figures"), 4);
    EXPECT_EQ(count("best_runs"),
              std::ranges::count_if(game.runs(), &v1::GameHistory::Run::has_best_revenue));
  });
}

}  // namespace
}  // namespace railhead::test
