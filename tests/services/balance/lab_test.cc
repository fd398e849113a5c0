// Summaries, overrides, experiment files and the runner, on real games.

#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "engine/base/random.h"
#include "engine/bots/self_play.h"
#include "engine/flow/overrides.h"
#include "engine/titles/blueprints.h"
#include "engine/titles/registry.h"
#include "services/balance/measures.h"
#include "services/balance/summariser.h"
#include "services/report/html_page.h"
#include "services/report/sheet_builder.h"
#include "services/simulator/experiment_file.h"
#include "services/simulator/results_file.h"
#include "services/simulator/runner.h"
#include "services/simulator/workshop.h"
#include "tests/services/balance/report_reader.h"
#include "tests/support/scratch_directory.h"

namespace railhead::test {
namespace {

using simulator::StoredGames;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

const simulator::Workshop kWorkshop(AllTitles(), AllBlueprints());

simulator::Experiment Read(const std::string& keys) {
  return ReadExperiment("{\"name\": \"test\", " + keys + "}", kWorkshop);
}

v1::ExperimentDesign DesignOf(const std::string& title, const std::string& overrides = "{}") {
  return Read(R"("players": 4, "bots": "random", "games": 12, "title": ")" + title +
              R"(", "overrides": )" + overrides)
      .design;
}

std::optional<double> Measured(std::string_view id, const v1::GameSummary& game) {
  return std::ranges::find(balance::Measures(), id, &balance::Measure::id)->of(game);
}

TEST(Measures, FollowTheLeadThroughTies) {
  v1::GameSummary game;
  for (const int worth : {600, 1000, -50}) game.add_players()->set_worth(worth);
  // All level, the first, caught by the second, passed, the first again, and then the second.
  for (const unsigned leaders : {0b111, 0b001, 0b011, 0b010, 0b001, 0b010, 0b010, 0b010}) {
    game.add_leaders(leaders);
  }
  for (const int round : {0, 3, 4}) game.add_trains()->set_first_bought_after(round);
  game.add_trains();
  game.add_trains()->set_first_bought_after(7);
  game.mutable_trains(4)->set_sold_alongside(true);
  EXPECT_EQ(Measured("lead_changes", game), 10.0 * 3 / 7);
  EXPECT_EQ(Measured("winner_known", game), 6.0 / 8);
  EXPECT_EQ(Measured("halfway_leader", game), 1);
  EXPECT_EQ(balance::LeaderWins(game, 3), 0.5);
  EXPECT_EQ(Measured("margin", game), 0.4);
  EXPECT_EQ(Measured("rush", game), 2);
  EXPECT_THAT(balance::RelativeWorths(game),
              testing::Pointwise(testing::DoubleEq(), {1.125, 1.875, 0.0}));
  game.mutable_players(0)->set_worth(1000);
  EXPECT_THAT(balance::Wins(game), testing::ElementsAre(0.5, 0.5, 0));
}

TEST(Summary, FollowsAPrivateFromItsSaleToItsResale) {
  const TitleData data = LoadTitle(kWorkshop.Spec(DesignOf("18MEX"), 0, 0));
  const PrivateId kcmo = data.FindPrivate("KCMO");
  const CompanyId company = data.FindCompany("MC");
  const Seat buyer(2);
  const CashMoved income{kBank, buyer, 10, CashReason::kPrivateIncome};
  balance::Summariser summariser(data);
  summariser.Add({PrivateMoved{data.FindPrivate("MCAR"), kBank, Seat(0)},
                  CashMoved{buyer, kBank, 45, CashReason::kPrivate},
                  PrivateMoved{kcmo, kBank, buyer}, income, income,
                  CashMoved{company, buyer, 60, CashReason::kPrivate},
                  PrivateMoved{kcmo, buyer, company},
                  CashMoved{kBank, company, 10, CashReason::kPrivateIncome}});
  const v1::GameSummary game = summariser.Finish(State(), {});
  ASSERT_EQ(game.privates_size(), 2);
  EXPECT_EQ(game.privates(0).ShortDebugString(),
            R"(name: "MCAR" face_value: 20 price: 0 cash_back: 0)");
  EXPECT_EQ(game.privates(1).ShortDebugString(),
            R"(name: "KCMO" buyer: 2 face_value: 40 price: 45 cash_back: 80)");
}

TEST(Summary, MarksTheTrainsThatAreSoldBesideOthers) {
  const TitleData data = LoadTitle(kWorkshop.Spec(DesignOf("1867"), 0, 0));
  const v1::GameSummary game = balance::Summariser(data).Finish(State(), {});
  std::vector<std::string> marked;
  for (const auto& train : game.trains()) {
    if (train.sold_alongside()) marked.push_back(train.name());
  }
  EXPECT_THAT(marked, testing::ElementsAre("2+2", "5+5E"));
}

TEST(Summary, CashBackHasTheFaceValueOfANationalisedPrivateAndNoOtherCompensation) {
  const TitleData data = LoadTitle(kWorkshop.Spec(DesignOf("1867"), 0, 0));
  const Seat owner(1);
  balance::Summariser summariser(data);
  summariser.Add({PrivateMoved{PrivateId(0), kBank, owner},
                  PrivateMoved{PrivateId(1), kBank, owner},
                  CashMoved{kBank, owner, 30, CashReason::kNationalisation},
                  PrivateMoved{PrivateId(0), owner, kBox},
                  CashMoved{kBank, owner, 200, CashReason::kNationalisation},
                  CompanyClosed{CompanyId(0)}, PrivateMoved{PrivateId(1), owner, kBox}});
  const v1::GameSummary game = summariser.Finish(State(), {});
  ASSERT_EQ(game.privates_size(), 2);
  EXPECT_EQ(game.privates(0).cash_back(), 30);
  EXPECT_EQ(game.privates(1).cash_back(), 0);
}

TEST(Summary, ABankruptcyCountsEvenIfNoCashIsLostAndThePlayerStays) {
  const TitleData data = LoadTitle(kWorkshop.Spec(DesignOf("1849"), 0, 0));
  balance::Summariser summariser(data);
  // A loan alone is no bankruptcy: the directors of 1840 take them freely.
  summariser.Add({CashMoved{kBank, Seat(1), 500, CashReason::kLoan},
                  CashMoved{kBank, Seat(2), 500, CashReason::kLoan}});
  const std::vector<Action> actions{{Seat(1), CompanyId(0), DeclareBankruptcy{}}};
  const v1::GameSummary game = summariser.Finish(State(), actions);
  EXPECT_TRUE(game.players(1).bankrupt());
  EXPECT_FALSE(game.players(2).bankrupt());
}

TEST(Summary, TheFounderOfAMergedMajorIsTheFirstToHoldItsPresidentsCertificate) {
  int stand_ins = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const auto rules = kWorkshop.titles().Rules(kWorkshop.titles().NewSetup(
        seed % 2 == 0 ? "1861" : "1867", 4, {}, RulesSource::kRulebook, seed));
    const TitleData& data = rules->data();
    IdArray<CompanyId, Seat, kMaxCompanies> announced;
    IdArray<CompanyId, Seat, kMaxCompanies> holder;
    const auto observe = [&](const State& state, const Events& events) {
      for (const Event& event : events) {
        const auto* change = std::get_if<PresidentChanged>(&event);
        if (change != nullptr && !announced[change->company])
          announced[change->company] = change->president;
      }
      for (const CompanyId id : data.companies.ids()) {
        for (const Seat seat : data.seats()) {
          if (!holder[id] && View(data, state).company(id).HeldBy(seat).president > 0)
            holder[id] = seat;
        }
      }
    };
    const PlayedGame game = PlayOut(*rules, std::vector<std::string>(4, "random"), seed, observe);
    const v1::GameSummary summary = balance::Summarise(*rules, game.actions);
    for (const auto& company : summary.companies()) {
      const CompanyId id = data.FindCompany(company.name());
      if (!holder[id]) continue;
      EXPECT_EQ(company.founder(), holder[id].index()) << seed << ' ' << company.name();
      stand_ins += announced[id] != holder[id] ? 1 : 0;
    }
  }
  EXPECT_GT(stand_ins, 0);
}

TEST(Summary, OfABlueprintsGameIsThatOfItsLogUnderTheHostedRules) {
  for (const Title& title : kWorkshop.titles().titles()) {
    SCOPED_TRACE(title.name);
    v1::ExperimentDesign design = DesignOf(std::string(title.name));
    for (std::string& bot : *design.mutable_conditions(0)->mutable_bots()) bot = "greedy";
    v1::GameSummary played = kWorkshop.Play(design, 0, 0, 0);
    for (auto& player : *played.mutable_players()) player.clear_bot();

    const GameSetup setup =
        kWorkshop.titles().NewSetup(title.name, 4, {}, RulesSource::kRulebook, SeedOfGame(1, 0));
    const auto rules = kWorkshop.titles().Rules(setup);
    Money revenue = 0;
    const PlayedGame game =
        PlayOut(*rules, std::vector<std::string>(4, "greedy"), SeedOfGame(setup.seed, 0),
                [&](const State&, const Events& events) {
                  for (const Event& event : events) {
                    const auto* run = std::get_if<RouteRan>(&event);
                    if (run != nullptr && rules->data().trains[run->train].price > 0)
                      revenue += run->revenue;
                  }
                });
    EXPECT_EQ(balance::Summarise(*rules, game.actions).DebugString(), played.DebugString());

    for (const auto& train : played.trains()) revenue -= train.revenue();
    EXPECT_EQ(revenue, 0);
    EXPECT_EQ(played.privates_size(), rules->data().privates.size());
    ASSERT_GE(played.companies_size(), 2);
    const View end(rules->data(), game.state);
    EXPECT_TRUE(std::ranges::any_of(played.companies(), [&](const auto& company) {
      return company.last_price() != company.first_price() &&
             company.last_price() == end.Price(end.data().FindCompany(company.name()));
    }));
  }
}

TEST(Overrides, ChangeWhatTheyNameAndThePricesThatHangOnIt) {
  const TitleData mexico = LoadTitle(kWorkshop.Spec(
      DesignOf("18MEX", R"({"bank": 6000, "starting_cash": 600, "private.MIR.price": 120,
                            "train.3.count": 8, "train.4D.price": 800})"),
      0, 0));
  EXPECT_EQ(mexico.bank, 6000);
  EXPECT_EQ(mexico.starting_cash, 600);
  EXPECT_EQ(mexico.privates[mexico.FindPrivate("MIR")].face_value, 120);
  EXPECT_EQ(mexico.privates[mexico.FindPrivate("MIR")].price_windows[0].max, 180);
  EXPECT_EQ(mexico.trains[mexico.FindTrain("3")].copies, 8);
  EXPECT_EQ(mexico.trains[mexico.FindTrain("4D")].price, 800);
  const TitleData vienna =
      LoadTitle(kWorkshop.Spec(DesignOf("1840", R"({"train.red.price": 250})"), 0, 0));
  const auto& prices = vienna.trains[vienna.FindTrain("red")].round_prices;
  EXPECT_THAT(std::vector(prices.begin(), prices.end()), testing::ElementsAre(0, 250, 200, 150));
}

TEST(Overrides, ReachTheGamesThatArePlayed) {
  const v1::GameSummary game =
      kWorkshop.Play(DesignOf("18MEX", R"({"train.2.price": 35})"), 0, 0, 0);
  ASSERT_GT(game.trains(0).bought(), 0);
  EXPECT_EQ(game.trains(0).paid(), 35 * game.trains(0).bought());
}

// RAILHEAD_TEST_GAMES asks for more than the few of each title.
TEST(Overrides, AnyMixOfThemGivesAGameOrAnError) {
  const char* asked = std::getenv("RAILHEAD_TEST_GAMES");
  for (const Title& title : kWorkshop.titles().titles()) {
    const v1::ExperimentDesign printed = DesignOf(std::string(title.name));
    const std::vector<OverrideKey> keys = OverrideKeys(kWorkshop.Spec(printed, 0, 0));
    int played = 0;
    for (int seed = 0; seed < (asked != nullptr ? std::atoi(asked) : 6); ++seed) {
      Random random(seed);
      v1::ExperimentDesign design = printed;
      design.mutable_conditions(0)->set_bots(0, "greedy");
      for (int count = 0; count < 3; ++count) {
        const OverrideKey& key = keys[random.Below(static_cast<int>(keys.size()))];
        const int values[] = {key.least, key.most, key.printed / 2, key.printed * 2,
                              key.printed + 1};
        auto& change = *design.mutable_conditions(0)->add_overrides();
        change.set_key(key.name);
        change.set_value(values[random.Below(5)] / key.step * key.step);
      }
      SCOPED_TRACE(design.ShortDebugString());
      try {
        kWorkshop.Check(design, 0);
      } catch (const std::invalid_argument&) {
        continue;
      }
      EXPECT_NO_THROW(kWorkshop.Play(design, seed, 0, 0));
      ++played;
    }
    EXPECT_GE(played, 2) << title.name;
  }
}

TEST(ExperimentFile, ArmsReplaceWhatTheyNameInTheTitlesThatTheyName) {
  const v1::ExperimentDesign design = Read(R"(
      "titles": ["18mex", 1849], "players": 3, "bots": "random", "games": 10,  // rounded up
      "overrides": {"bank": 7000},
      "arms": [{"name": "bonds", "title": "1849", "options": "bonds"},
               {"name": "mixed", "bots": ["greedy", "random", "random"], "overrides": {}},
               {"name": "control", "bots": ["greedy", "random", "random"]}])")
                                          .design;
  std::vector<std::string> conditions;
  for (const auto& arm : design.conditions()) {
    conditions.push_back(arm.title() + " " + arm.arm() + " " + arm.bots(0) + " " +
                         std::to_string(arm.options_size()) + std::to_string(arm.overrides_size()));
  }
  EXPECT_THAT(conditions, testing::ElementsAre("18MEX baseline random 01", "18MEX mixed greedy 00",
                                               "18MEX control greedy 01", "1849 baseline random 01",
                                               "1849 bonds random 11", "1849 mixed greedy 00",
                                               "1849 control greedy 01"));
  EXPECT_EQ(design.seeds(), 4);
}

TEST(ExperimentFile, AFaultIsNamedWithWhatIsAllowed) {
  const std::string table = R"("title": "18MEX", "players": 4, "bots": "random", )";
  const std::string whole = table + R"("games": 8, )";
  const std::pair<std::string, std::string> faults[] = {
      {whole + R"("playrs": 4)", "there is no key 'playrs'; the keys are name, title,"},
      {whole + R"("games": 9)", "the key 'games' stands twice"},
      {whole, "not valid JSON: parse error at line 1"},
      {table + R"("games": "8")",
       "games: expected a whole number from 1 to 2000000, not the text '8'"},
      {table + R"("games": 8.5)", "games: expected a whole number"},
      {table + R"("seed": 3)", "give 'games', or a 'question'"},
      {table + R"("question": {"seat_advantage": 5})",
       "question.seat_advantage: expected a number from"},
      {table + R"("question": {"seat_advantage": 0.001})",
       "question: an experiment has 1 to 2000000 games"},
      {table + R"("question": {"arm_difference": 0.3})", "there are no arms"},
      {R"("title": "1830", "players": 4)",
       "title: the title '1830' is not supported; the titles are"},
      {R"("title": "18MEX", "players": 6, "bots": "random")", "18MEX is for 3 to 5 players, not 6"},
      {R"("title": "18MEX", "players": 4, "bots": "clever")", "clever"},
      {R"("title": "18MEX", "players": 4, "bots": ["random", "random"])", "bots: name one bot"},
      {whole + R"("options": ["bonds"])", "18MEX has no option 'bonds'; it has"},
      {whole + R"("overrides": {"private.XY.price": 5})", "private.MIR.price (100)"},
      {whole + R"("overrides": {"private.MIR.price": 99})",
       "must be a multiple of 5 from 5 to 10000, not 99"},
      {whole + R"("overrides": {"bank": 1999})", "cannot pay the starting cash"},
      {whole + R"("overrides": {"train.3.count": 4})", "starts with a copy that does not exist"},
      {whole + R"("arms": [{"name": "a"}])", "arms[0]: the arm changes nothing"},
      {whole + R"("arms": [{"name": "a", "bots": "greedy", "overrides": {"bank": 8000}}])",
       "arms: in 18MEX the arm 'a' changes both the bots and the rules"},
      {whole + R"("arms": [{"name": "a", "title": 1849}])",
       "1849 is not one of the experiment's titles"},
      {whole + R"("arms": [{"name": "baseline", "bots": "greedy"}])", "two arms called 'baseline'"},
      {whole + R"("arms": [{"name": "a", "overrides": {"bank": null}}])",
       "arms[0].overrides.bank: expected"},
      {R"("title": "1840", "players": 4, "bots": "random", "overrides": {"bank": 9000})",
       "1840 has no override 'bank'"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { Read(fault.first); },
                ThrowsMessage<std::runtime_error>(HasSubstr(fault.second)));
  }
}

TEST(Plan, TheQuestionSetsTheSizeAndMoreComparisonsNeedMoreGames) {
  const std::string rest =
      R"(, "players": 4, "bots": "random", "question": {"seat_advantage": 0.05})";
  const simulator::Experiment one = Read(R"("title": "18MEX")" + rest);
  // ((t * sqrt(1.057 * .25 * .75) + .8416 * sqrt(.3 * .7)) / .05)^2, where t is 2.794 for 8
  // comparisons.
  EXPECT_NEAR(4 * one.design.seeds(), 1062, 4);
  EXPECT_GT(Read(R"("titles": ["18MEX", "1849"])" + rest).design.seeds(), one.design.seeds());
  v1::ExperimentDesign design = one.design;
  const auto verdict = [&] {
    return CellOf(Plan(design, one.question, kWorkshop), "questions", "seat_advantage", "verdict")
        .text();
  };
  EXPECT_EQ(verdict(), "enough games");
  design.set_seeds(design.seeds() - 1);
  EXPECT_EQ(verdict(), "not enough games");
}

TEST(Runner, GamesDependOnNeitherThreadsNorTheSplit) {
  const auto design = Read(R"("titles": ["18MEX", "1849"], "players": 3, "games": 15,
                              "bots": ["caretaker", "random", "random"])")
                          .design;
  std::vector<std::string> alone;
  std::set<std::string> distinct;
  simulator::Runner{kWorkshop, design, 1}.Play({0, 5}, [&](const v1::SeedGames& seed) {
    alone.push_back(seed.SerializeAsString());
    for (int game = 0; game < seed.games_size(); ++game) {
      EXPECT_EQ(seed.games(game).players(game % 3).bot(), "caretaker");
      distinct.insert(seed.games(game).SerializeAsString());
    }
  });
  EXPECT_EQ(distinct.size(), 30);
  std::vector<std::string> split(5);
  for (int shard = 0; shard < 3; ++shard) {
    simulator::Runner{kWorkshop, design, 4}.Play({shard, 5, 3}, [&](const v1::SeedGames& seed) {
      split.at(seed.number()) += seed.SerializeAsString();
    });
  }
  EXPECT_TRUE(split == alone);
}

class ResultsFile : public testing::Test {
 protected:
  // Gives the seeds that were there.
  int Complete(const v1::ExperimentDesign& design, StoredGames stored = StoredGames::kKeep) {
    int found = -1;
    CompleteResults(path_, {kWorkshop, design, 2}, stored, [&](int seeds) { found = seeds; });
    return found;
  }
  void ExpectRefusal(const v1::ExperimentDesign& design, const std::string& why) {
    const std::string before = FileContent(path_);
    EXPECT_THAT([&] { Complete(design); }, ThrowsMessage<std::runtime_error>(HasSubstr(why)));
    EXPECT_TRUE(FileContent(path_) == before);
  }

  ScratchDirectory files_;
  const std::string path_ = files_.PathOf("games");
  v1::ExperimentDesign design_ = DesignOf("18MEX");
};

TEST_F(ResultsFile, AWriteThatWasCutAnywhereIsPlayedAgain) {
  EXPECT_EQ(Complete(design_), 0);
  const std::string whole = FileContent(path_);
  const std::size_t size = whole.size();
  std::string flipped = whole;
  flipped[size / 2] ^= 1;
  const std::pair<std::string, int> wrecks[] = {
      {whole.substr(0, 9), 0},        {whole.substr(0, 33), 0},
      {whole.substr(0, 50), 0},       {whole.substr(0, size / 6), 0},
      {whole.substr(0, size / 2), 1}, {flipped, 1},
      {whole.substr(0, size - 1), 2}, {whole + std::string(4096, '\0'), 3}};
  for (const auto& [wreck, seeds] : wrecks) {
    files_.Write("games", wreck);
    int read = 0;
    simulator::ReadResults(path_, design_, [&](const v1::SeedGames&) { ++read; });
    EXPECT_EQ(read, seeds);
    EXPECT_EQ(Complete(design_), seeds);
    EXPECT_TRUE(FileContent(path_) == whole) << wreck.size();
  }
}

TEST_F(ResultsFile, AnExperimentMayGrowButNotChange) {
  Complete(design_);
  design_.set_seeds(4);
  EXPECT_EQ(Complete(design_), 3);
  const auto changed = DesignOf("18MEX", R"({"bank": 8000})");
  ExpectRefusal(changed, "before the experiment was changed (added: conditions[0].overrides[0]");
  EXPECT_THROW(simulator::ReadResults(path_, changed, {}), std::runtime_error);
  EXPECT_EQ(Complete(changed, StoredGames::kDiscard), 0);
  EXPECT_EQ(Complete(changed), 3);
}

TEST_F(ResultsFile, IsNotContinuedByAProgramThatPlaysDifferently) {
  std::vector<Blueprint> older = AllBlueprints();
  older[0].spec = [](const GameSetup& setup) {
    TitleSpec spec = AllBlueprints()[0].spec(setup);
    spec.starting_cash += 5;
    return spec;
  };
  CompleteResults(path_, {simulator::Workshop(AllTitles(), older), design_}, StoredGames::kKeep,
                  [](int) {});
  ExpectRefusal(design_, "other bots or rules");
}

TEST_F(ResultsFile, HasOneWriterAndNeverReplacesAnotherKindOfFile) {
  CompleteResults(path_, {kWorkshop, design_}, StoredGames::kKeep,
                  [&](int) { ExpectRefusal(design_, "is being written by another run"); });
  files_.Write("games", "my notes");
  EXPECT_THROW(Complete(design_, StoredGames::kDiscard), std::runtime_error);
  ExpectRefusal(design_, "is not a file of an experiment's results");
  EXPECT_EQ(FileContent(path_), "my notes");
}

TEST(HtmlPage, DrawsBothKindsOfChartAndKeepsTextAsText) {
  const std::string text = "<b x='&'>";
  v1::Report report;
  report.set_title(text);
  const std::vector<report::Column> columns{{"label", text}, {"rate", text, report::Holds::kRate}};
  report::SheetBuilder bars(report, text, text, columns);
  report::SheetBuilder lines(report, "lines", text, columns);
  bars.Note(text).BarChart("label", {"rate"}, 0.25);
  lines.LineChart("label", {"rate"});
  for (report::SheetBuilder* sheet : {&bars, &lines}) {
    sheet->AddRow({text, report::Estimate{0.5, 20, report::Interval{0.3, 0.6}}});
    sheet->AddRow({"none", text});
  }
  const std::string page = report::ToHtml(report);
  EXPECT_THAT(page, Not(HasSubstr("<b ")));
  EXPECT_THAT(page, HasSubstr("<h1>&#60;b x=&#39;&#38;&#39;&#62;</h1>"));
  EXPECT_THAT(page, HasSubstr("50%<small>30% to 60%, n=20</small>"));
  // The axis has 530 pixels for 0% to 60%.
  EXPECT_THAT(page, HasSubstr("x='200.0' y='3.0' width='441.7'"));
  EXPECT_THAT(page, HasSubstr("<circle"));
  EXPECT_THAT(page, Not(HasSubstr("nan")));
}

}  // namespace
}  // namespace railhead::test
