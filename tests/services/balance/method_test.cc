// The whole analysis, from summaries to sheets, on made-up games whose truth is known.

#include <gmock/gmock.h>

#include <cmath>
#include <iostream>
#include <map>
#include <numbers>
#include <set>

#include "engine/base/random.h"
#include "railhead/v1/experiment.pb.h"
#include "services/balance/design.h"
#include "services/balance/power.h"
#include "services/balance/study.h"
#include "services/report/estimates.h"
#include "tests/services/balance/report_reader.h"

namespace railhead::test {
namespace {

constexpr int kPlayers = 4;
using BySeat = std::array<double, kPlayers>;

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : random_(Random(seed).Next()) {}

  int Below(int bound) { return random_.Below(bound); }
  double Uniform() { return (static_cast<double>(random_.Next() >> 11U) + 0.5) / 0x1p53; }
  double Normal() {
    const double radius = std::sqrt(-2 * std::log(Uniform()));
    return radius * std::cos(2 * std::numbers::pi * Uniform());
  }
  BySeat Normals(double deviation) {
    BySeat numbers;
    for (double& number : numbers) number = deviation * Normal();
    return numbers;
  }

 private:
  Random random_;
};

// Worth is skewed, as real worth is. A strength of 1 is one standard deviation of luck.
v1::GameSummary MadeUpGame(const BySeat& strengths, Dice& dice) {
  v1::GameSummary game;
  game.set_title("T");
  game.set_end_reason("bank");
  for (const double strength : strengths) {
    game.add_players()->set_worth(
        static_cast<int>(5000 * std::exp(0.4 * (strength + dice.Normal()))));
  }
  return game;
}

void Sell(v1::GameSummary& game, const char* name, int buyer) {
  v1::GameSummary::Private& lot = *game.add_privates();
  lot.set_name(name);
  lot.set_buyer(buyer);
}

int BestOf(const BySeat& numbers) {
  return static_cast<int>(std::ranges::max_element(numbers) - numbers.begin());
}

v1::ExperimentDesign Design(int seeds, const std::vector<std::vector<std::string>>& lineups) {
  v1::ExperimentDesign design;
  design.set_name("made-up");
  design.set_players(kPlayers);
  design.set_seeds(seeds);
  for (const auto& bots : lineups) {
    v1::ExperimentDesign::Condition& condition = *design.add_conditions();
    condition.set_title("T");
    condition.set_arm(design.conditions_size() == 1 ? "baseline" : "other");
    condition.mutable_bots()->Assign(bots.begin(), bots.end());
    if (design.conditions_size() > 1 && bots == lineups[0]) condition.add_options("option");
  }
  return design;
}

const std::vector<std::string> kEqualBots(kPlayers, "weak");
const std::vector<std::string> kMixedBots{"strong", "weak", "weak", "weak"};

struct Table {
  int seed;
  int condition;
  BySeat skills;  // 1 for a strong bot
};

template <typename Play>
v1::Report Analyse(const v1::ExperimentDesign& design, Play play) {
  balance::BotStudy study(design);
  for (int number = 0; number < design.seeds(); ++number) {
    v1::SeedGames seed;
    seed.set_number(number);
    for (int index = 0; index < balance::GamesPerSeed(design); ++index) {
      Table table{number, index / kPlayers, {}};
      const auto bot = [&](int seat) {
        return balance::BotAt(design, table.condition, index % kPlayers, seat);
      };
      for (int seat = 0; seat < kPlayers; ++seat)
        table.skills[seat] = bot(seat) == "strong" ? 1 : 0;
      v1::GameSummary& game = *seed.add_games() = play(table);
      for (int seat = 0; seat < kPlayers; ++seat) game.mutable_players(seat)->set_bot(bot(seat));
    }
    study.Add(seed);
  }
  return study.Analyse();
}

std::vector<std::string> Findings(const v1::Report& report) {
  std::vector<std::string> findings;
  for (const auto& row : SheetOf(report, "findings").rows()) {
    findings.push_back(row.cells(1).text() + " " + row.cells(2).text());
  }
  return findings;
}

TEST(Method, FindsAPlantedSeatAndPrivateAndNothingElse) {
  Dice dice(1);
  const v1::Report report = Analyse(Design(200, {kEqualBots}), [&](const Table&) {
    BySeat strengths{0, 0.4, 0, 0};
    const int buyer = dice.Below(kPlayers);
    strengths[buyer] += 0.3;
    v1::GameSummary game = MadeUpGame(strengths, dice);
    Sell(game, "good", buyer);
    Sell(game, "plain", dice.Below(kPlayers));
    // It does well only because the good seat gets it most often.
    Sell(game, "lucky", dice.Below(3) == 0 ? dice.Below(kPlayers) : 1);
    Sell(game, "fixed", 1);
    return game;
  });
  EXPECT_EQ(CellOf(report, "seats", "T seat 2", "finding").text(), "favoured");
  EXPECT_EQ(CellOf(report, "privates", "T good", "finding").text(), "strong for its price");
  EXPECT_EQ(CellOf(report, "privates", "T plain", "finding").text(), "no clear edge");
  EXPECT_EQ(CellOf(report, "privates", "T lucky", "finding").text(), "no clear edge");
  EXPECT_EQ(CellOf(report, "privates", "T fixed", "finding").text(),
            "cannot be told from who holds it");
  EXPECT_THAT(Findings(report), testing::Contains("T seat 2 favoured"));
}

// The seeds differ far more than the arms, so only pairing can see this.
TEST(Method, PairingFindsASmallChangeAmongVeryDifferentSeeds) {
  Dice dice(2);
  const v1::Report report = Analyse(Design(50, {kEqualBots, kEqualBots}), [&](const Table& table) {
    v1::GameSummary game = MadeUpGame({}, dice);
    game.set_actions(kPlayers *
                     (Dice(table.seed).Below(200) + 3 * table.condition + dice.Below(10)));
    return game;
  });
  const auto cell = [&](const char* column) {
    return CellOf(report, "arms", "Actions per player", column);
  };
  EXPECT_TRUE(Covers(cell("baseline"), cell("changed").number()));
  EXPECT_TRUE(Covers(cell("difference"), 3));
  EXPECT_THAT(Findings(report), testing::ElementsAre("T, other: Actions per player rises"));
}

TEST(Method, ShowsAnAdvantageThatOnlyStrongBotsCanUse) {
  Dice dice(3);
  const auto design = Design(150, {kEqualBots, std::vector<std::string>(kPlayers, "strong")});
  const v1::Report report = Analyse(design, [&](const Table& table) {
    return MadeUpGame({0.5 * table.skills[0], 0, 0, 0}, dice);
  });
  EXPECT_EQ(CellOf(report, "seats", "T seat 1", "finding").text(), "no clear edge");
  EXPECT_EQ(CellOf(report, "bot_strength", "Edge of seat 1 (%)", "finding").text(), "rises");
}

// Strong bots lengthen the game by 50 actions each. The option adds 5 more, but only with them.
TEST(Method, AChangeOfRulesIsComparedUnderTheSameBots) {
  Dice dice(10);
  auto design = Design(50, {kEqualBots, kEqualBots, kMixedBots, kMixedBots});
  design.mutable_conditions(2)->set_arm("both");
  design.mutable_conditions(2)->add_options("option");
  design.mutable_conditions(3)->set_arm("mixed");
  const v1::Report report = Analyse(design, [&](const Table& table) {
    v1::GameSummary game = MadeUpGame(table.skills, dice);
    const int lengths[] = {100, 100, 155, 150};
    game.set_actions(kPlayers * (lengths[table.condition] + dice.Below(10)));
    return game;
  });
  EXPECT_THAT(Findings(report),
              testing::ElementsAre("T, both against mixed: Actions per player rises"));
  EXPECT_TRUE(Covers(CellOf(report, "arms", "rises", "difference"), 5));
  EXPECT_TRUE(Covers(CellOf(report, "bot_strength", "Actions per player", "difference"), 50));

  design.mutable_conditions()->RemoveLast();
  EXPECT_THROW(balance::CheckDesign(design), std::invalid_argument);
}

TEST(Method, TheFavouriteIsTheBestBotWhereverItIsListed) {
  Dice dice(11);
  const v1::Report report =
      Analyse(Design(100, {{"weak", "other", "strong", "weak"}}),
              [&](const Table& table) { return MadeUpGame(table.skills, dice); });
  EXPECT_EQ(CellOf(report, "skill", "T", "favourite").text(), "a strong bot");
  EXPECT_TRUE(Covers(CellOf(report, "skill", "T", "favourite_wins"), 0.552));
}

TEST(Method, SaysNotEnoughGamesHoweverPlainTheyLook) {
  Dice dice(4);
  const auto finding = [&](int seeds) {
    const auto play = [&](const Table&) { return MadeUpGame({9, 0, 0, 0}, dice); };
    return CellOf(Analyse(Design(seeds, {kEqualBots}), play), "seats", "T seat 1", "finding")
        .text();
  };
  EXPECT_EQ(finding(19), "not enough games");
  EXPECT_EQ(finding(20), "favoured");
}

constexpr int kDataSets = 1000;
// 5% and 95% of them, give or take 2.5 standard errors.
constexpr int kMostFalse = 67;
constexpr int kLeastCovered = 933;

// Nothing has an effect, but a seed's draws help some seats and lengthen all its games.
v1::Report DataSetWithoutEffects(int number, int seeds) {
  Dice dice(1000 + number);
  return Analyse(Design(seeds, {kEqualBots, kEqualBots}), [&](const Table& table) {
    Dice draws(1'000'000 * (number + 1ULL) + table.seed);
    v1::GameSummary game = MadeUpGame(draws.Normals(1), dice);
    game.set_actions(kPlayers * (100 + draws.Below(41) + dice.Below(21)));  // 130 each
    const bool harsh = draws.Below(5) == 0;
    game.mutable_players(0)->set_bankrupt(harsh && dice.Below(2) == 0);  // 10%
    const int likely_buyer = draws.Below(kPlayers);
    Sell(game, "A", dice.Below(2) == 0 ? likely_buyer : dice.Below(kPlayers));
    Sell(game, "B", dice.Below(kPlayers));
    if (dice.Below(3) == 0) {
      v1::GameSummary::Company& company = *game.add_companies();
      company.set_name("Rare");
      company.set_founder(dice.Below(kPlayers));
    }
    return game;
  });
}

TEST(Method, WithoutEffectsFalseFindingsAndIntervalsKeepTheirStatedRates) {
  std::map<std::string, int> misled{{"seats", 0}, {"privates", 0}, {"companies", 0}, {"arms", 0}};
  std::map<std::string, int> covered;
  int naive_covered = 0;
  for (int number = 0; number < kDataSets; ++number) {
    const v1::Report report =
        DataSetWithoutEffects(number, number % 10 == 0 ? 130 : 25 + number % 20);
    std::set<std::string> tables;
    for (const auto& row : SheetOf(report, "findings").rows()) tables.insert(row.cells(0).text());
    for (const std::string& table : tables) ++misled[table];

    const v1::Cell& seat = CellOf(report, "titles", "First seat's wins (% of a fair share)", "t");
    covered["a seat's wins"] += Covers(seat, 100);
    covered["a mean"] += Covers(CellOf(report, "length", "T", "actions"), 130);
    covered["a rare event"] += Covers(CellOf(report, "length", "T", "bankruptcy"), 0.1);
    covered["a share"] += Covers(CellOf(report, "companies", "T Rare", "founded"), 1.0 / 3);
    const report::Interval naive =
        *report::Rate(seat.number() / 400 * static_cast<double>(seat.count()), seat.count())
             .interval;
    naive_covered += naive.low <= 0.25 && 0.25 <= naive.high;
  }
  for (const auto& [table, count] : misled) {
    std::cout << "false findings in " << table << ": " << count << '\n';
    EXPECT_LE(count, kMostFalse) << table;
    EXPECT_GE(count, 5) << table << " is far more timid than it says";
  }
  for (const auto& [estimate, count] : covered) {
    std::cout << "intervals that cover " << estimate << ": " << count << '\n';
    EXPECT_GE(count, kLeastCovered) << estimate;
    EXPECT_LE(count, 985) << estimate << " has needlessly wide intervals";
  }
  std::cout << "intervals that cover a seat's wins, taking games as independent: " << naive_covered
            << '\n';
  EXPECT_LT(naive_covered, 900);
}

// The strongest player tends to buy it. `value` is what it really adds.
v1::Report PeopleBuyingBySkill(int number, int games, double rating_error, double value,
                               int unrated_games = 0) {
  Dice dice(5000 + number);
  balance::PeopleStudy study;
  for (int count = 0; count < games; ++count) {
    const BySeat skills = dice.Normals(0.8);
    BySeat keenness = dice.Normals(1);
    for (int seat = 0; seat < kPlayers; ++seat) keenness[seat] += skills[seat];
    BySeat strengths = skills;
    strengths[BestOf(keenness)] += value;
    v1::GameSummary game = MadeUpGame(strengths, dice);
    Sell(game, "P", BestOf(keenness));
    for (int seat = 0; seat < kPlayers; ++seat) {
      game.mutable_players(seat)->set_rating(25 +
                                             5 * (skills[seat] + rating_error * dice.Normal()));
    }
    if (count < unrated_games) {
      for (auto& player : *game.mutable_players()) player.set_rating(25);
    }
    study.Add(game);
  }
  return study.Analyse();
}

const v1::Cell& OfPrivate(const v1::Report& report, const char* column) {
  return CellOf(report, "privates", "T (4p) P", column);
}

TEST(Method, AWorthlessPrivateThatStrongPeopleBuyIsNotCalledStrong) {
  constexpr int kClubs = 100;
  // An error of 0.5 leaves the ratings 72% of their variance from real skill.
  for (const double rating_error : {0.0, 0.5}) {
    int fooled_unadjusted = 0;
    int fooled_adjusted_once = 0;
    int called_strong = 0;
    for (int club = 0; club < kClubs; ++club) {
      const v1::Report report = PeopleBuyingBySkill(club, 400, rating_error, 0);
      fooled_unadjusted += OfPrivate(report, "raw_edge").low() > 0;
      fooled_adjusted_once += OfPrivate(report, "edge").low() > 0;
      called_strong += OfPrivate(report, "finding").text().starts_with("strong");
    }
    std::cout << "rating error " << rating_error << ": fooled unadjusted " << fooled_unadjusted
              << ", adjusted once " << fooled_adjusted_once << ", called strong " << called_strong
              << '\n';
    EXPECT_EQ(fooled_unadjusted, kClubs);
    EXPECT_LE(called_strong, 5);
  }
}

TEST(Method, WithoutRatingsPeoplesGamesGetNoVerdict) {
  using testing::HasSubstr;
  for (const int unrated : {400, 200, 41}) {
    const v1::Report report = PeopleBuyingBySkill(0, 400, 0.5, 0, unrated);
    EXPECT_EQ(OfPrivate(report, "finding").text(), "ratings are missing");
    EXPECT_THAT(Findings(report), testing::IsEmpty());
    EXPECT_THAT(SheetOf(report, "privates").note(), HasSubstr("Ratings are missing in T (4p):"));
    EXPECT_THAT(SheetOf(report, "privates").note(), testing::Not(HasSubstr("allow for each")));
    EXPECT_EQ(CellOf(report, "skill", "T (4p)", "skill").text(), "ratings are missing");
  }
  EXPECT_EQ(OfPrivate(PeopleBuyingBySkill(0, 400, 0.5, 0.7, 40), "finding").text(),
            "strong for its price");
}

TEST(Method, AWorthlessPrivateIsNotCalledStrongWithTheFewestRatingsAllowed) {
  int called_strong = 0;
  for (int club = 0; club < 100; ++club) {
    const v1::Report report = PeopleBuyingBySkill(club, 400, 0.5, 0, 40);
    called_strong += OfPrivate(report, "finding").text().starts_with("strong");
  }
  std::cout << "a tenth unrated: called strong " << called_strong << '\n';
  EXPECT_LE(called_strong, 5);
}

TEST(Method, AGoodPrivateThatStrongPeopleBuyIsStillCalledStrong) {
  EXPECT_EQ(OfPrivate(PeopleBuyingBySkill(0, 400, 0.5, 0.7), "finding").text(),
            "strong for its price");
}

TEST(Method, AWorthlessPrivateThatTheStrongBotBuysIsNotCalledStrong) {
  Dice dice(6);
  const v1::Report report = Analyse(Design(150, {kMixedBots}), [&](const Table& table) {
    v1::GameSummary game = MadeUpGame(table.skills, dice);
    Sell(game, "P", dice.Below(2) == 0 ? BestOf(table.skills) : dice.Below(kPlayers));
    return game;
  });
  EXPECT_GT(CellOf(report, "privates", "T P", "raw_edge").low(), 0);
  EXPECT_EQ(CellOf(report, "privates", "T P", "finding").text(), "no clear edge");
  // The best of three standard normals is beaten by one with a mean of 1 in 55.2% of cases.
  EXPECT_TRUE(Covers(CellOf(report, "skill", "T", "favourite_wins"), 0.552));
  EXPECT_GT(CellOf(report, "skill", "T", "skill").low(), 0.1);
  EXPECT_TRUE(Covers(CellOf(report, "skill", "T", "seat"), 0));
}

TEST(Method, ThePlannedGamesFindTheirEffectAsOftenAsPromised) {
  constexpr int kSeeds = 40;
  constexpr int kRuns = 400;
  const double excess = balance::LeastWinRateExcess({kSeeds, kPlayers}, {2 * kPlayers, 0.8});
  Dice dice(7);
  int found = 0;
  for (int run = 0; run < kRuns; ++run) {
    const v1::Report report = Analyse(Design(kSeeds, {kEqualBots}), [&](const Table&) {
      BySeat strengths{};
      strengths[dice.Uniform() < 0.25 + excess ? 0 : 1 + dice.Below(3)] = 9;
      return MadeUpGame(strengths, dice);
    });
    found += CellOf(report, "seats", "T seat 1", "finding").text().starts_with("favoured");
  }
  std::cout << "found " << found << " of " << kRuns << '\n';
  EXPECT_NEAR(found, 0.8 * kRuns, 20);  // 2.5 standard errors
}

TEST(Method, BotsGamesAreNotTakenForPeoples) {
  Dice dice(8);
  v1::GameSummary game = MadeUpGame({}, dice);
  game.mutable_players(2)->set_bot("random");
  EXPECT_THROW(balance::PeopleStudy().Add(game), std::invalid_argument);
}

TEST(Method, ComparesBotsWithPeopleOnlyOnceThereAreEnough) {
  Dice dice(9);
  const auto lasting = [&](int actions, const char* bot) {
    v1::GameSummary game = MadeUpGame({}, dice);
    game.set_actions(kPlayers * (actions + dice.Below(20)));
    for (auto& player : *game.mutable_players()) player.set_bot(bot);
    return game;
  };
  balance::BotStudy bots(Design(30, {kEqualBots}));
  for (int number = 0; number < 30; ++number) {
    v1::SeedGames seed;
    seed.set_number(number);
    for (int rotation = 0; rotation < kPlayers; ++rotation)
      *seed.add_games() = lasting(100, "weak");
    bots.Add(seed);
  }
  balance::PeopleStudy people;
  const auto cell = [&](const char* column) {
    return CellOf(bots.Analyse(&people), "recorded", "T: Actions per player", column).text();
  };
  for (int count = 0; count < 3; ++count) people.Add(lasting(130, ""));
  EXPECT_EQ(cell("inside"), "0 of 3");
  EXPECT_EQ(cell("finding"), "not enough games");
  for (int count = 0; count < 20; ++count) people.Add(lasting(130, ""));
  EXPECT_EQ(cell("finding"), "lower with bots");
  EXPECT_EQ(CellOf(bots.Analyse(&people), "length", "T", "actions").count(), 120);
}

}  // namespace
}  // namespace railhead::test
