#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "engine/base/random.h"
#include "engine/bots/search/roll_out.h"
#include "engine/bots/self_play.h"
#include "engine/bots/series.h"
#include "engine/flow/game.h"
#include "engine/mechanics/invariants.h"
#include "engine/mechanics/run_problem.h"
#include "engine/mechanics/tile_finder.h"
#include "engine/mechanics/tiles.h"
#include "engine/mechanics/worth.h"
#include "engine/titles/registry.h"
#include "tests/pocket/pocket.h"

namespace railhead {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const TitleRegistry& Titles() {
  static const TitleRegistry titles = [] {
    TitleRegistry all = AllTitles();
    all.Add(pocket::Describe());
    return all;
  }();
  return titles;
}

GameSetup Usual(const std::string& title, std::uint64_t seed = 1) {
  return Titles().NewSetup(title, 4, {}, RulesSource::kRulebook, seed);
}

GameSetup AnySetup(const Title& title, int players, Random& random) {
  std::vector<std::string> options;
  for (const NamedRule& option : title.options) {
    if (random.Below(2) == 0) options.emplace_back(option.name);
  }
  const RulesSource rules = random.Below(2) == 0 ? RulesSource::kSite : RulesSource::kRulebook;
  try {
    return Titles().NewSetup(title.name, players, options, rules, random.Next());
  } catch (const InvalidSetup& /*options_that_clash*/) {
    return AnySetup(title, players, random);
  }
}

// Takes any offer, as a confused person might, in one move out of eight.
class Meddler : public Bot {
 public:
  explicit Meddler(std::uint64_t seed) : random_(seed), usual_(MakeBot("random", seed)) {}

  Action Decide(const Ruleset& rules, const State& state) override {
    const std::vector<Offer> offers =
        random_.Below(8) == 0 ? ListOffers(rules, state) : std::vector<Offer>();
    if (offers.empty() || OpenKinds(rules, state).Has(KindOf(RunTrains{})))
      return usual_->Decide(rules, state);
    const Offer& offer = offers[random_.Below(static_cast<int>(offers.size()))];
    return offer.amount && random_.Below(4) == 0 ? WithAmount(offer, offer.amount->max)
                                                 : offer.action;
  }

 private:
  Random random_;
  std::unique_ptr<Bot> usual_;
};

// As a hosted game has it: a new bot with a new seed for every move.
class Hosted : public Bot {
 public:
  Hosted(std::string_view kind, std::uint64_t seed) : kind_(kind), random_(seed) {}

  Action Decide(const Ruleset& rules, const State& state) override {
    return MakeBot(kind_, random_.Next())->Decide(rules, state);
  }

 private:
  std::string_view kind_;
  Random random_;
};

// Plays some moves in one bot's way, and the rest in another's.
class Relay : public Bot {
 public:
  Relay(Bot& first, int moves, Bot& second) : first_(first), moves_(moves), second_(second) {}

  Action Decide(const Ruleset& rules, const State& state) override {
    return (moves_-- > 0 ? first_ : second_).Decide(rules, state);
  }

 private:
  Bot& first_;
  int moves_;
  Bot& second_;
};

void ExpectAProperEnd(const Ruleset& rules, const PlayedGame& played) {
  const View game(rules.data(), played.state);
  EXPECT_TRUE(game.finished()) << RoundName(played.state.calendar.round) << ", after "
                               << MoveKindName(KindOf(played.actions.back().move)) << " at "
                               << WhoActs(rules, played.state).step;
  EXPECT_EQ(FindBrokenInvariant(game), std::nullopt);
}

class InEachTitle : public testing::TestWithParam<std::string> {
 protected:
  // PlayOut throws if a move is refused.
  template <typename Play>
  void ForEachPlayerCount(Play play) const {
    const char* wanted = std::getenv("RAILHEAD_TEST_GAMES");
    const Title& title = Titles().Get(GetParam());
    for (int number = 0; number < (wanted == nullptr ? 1 : std::stoi(wanted)); ++number) {
      for (int players = title.min_players; players <= title.max_players; ++players) {
        Random random(SeedOfGame(players, number));
        const GameSetup setup = AnySetup(title, players, random);
        SCOPED_TRACE(testing::Message() << "game " << number << " for " << players << " with "
                                        << testing::PrintToString(setup.options));
        const auto rules = Titles().Rules(setup);
        EXPECT_NO_THROW(ExpectAProperEnd(*rules, play(*rules, random)));
      }
    }
  }
};

TEST_P(InEachTitle, GreedyPlaysToTheEndWithAnyOptions) {
  ForEachPlayerCount([](const Ruleset& rules, Random& random) {
    return PlayOut(rules, *MakeBot("greedy", random.Next()));
  });
}

TEST_P(InEachTitle, GreedyAndSearchTakeOverFromRecklessPlayers) {
  ForEachPlayerCount([](const Ruleset& rules, Random& random) {
    Meddler meddler(random.Next());
    Hosted greedy("greedy", random.Next());
    Hosted search("search:1", random.Next());
    Relay to_greedy(meddler, random.Below(500), greedy);
    // Search is slow, so it has only a part of its seat's game.
    Relay from_search(search, 40, greedy);
    Relay to_search(meddler, random.Below(150), from_search);
    std::vector<Bot*> bots(rules.data().players, &to_greedy);
    bots[0] = &to_search;
    if (bots.size() > 2) bots[1] = &meddler;
    return PlayOut(rules, bots);
  });
}

// A hosted game makes a new bot for every move.
TEST_P(InEachTitle, AMoveDependsOnlyOnTheSeedAndThePosition) {
  const auto rules = Titles().Rules(Usual(GetParam()));
  const PlayedGame played = PlayOut(*rules, *MakeBot("greedy", 7));
  EXPECT_FALSE(played.actions == PlayOut(*rules, *MakeBot("greedy", 8)).actions);

  const auto search = MakeBot("search:1", 7);
  Events events;
  State state = Start(*rules, events);
  for (std::size_t move = 0; move < played.actions.size(); ++move) {
    ASSERT_TRUE(MakeBot("greedy", 7)->Decide(*rules, state) == played.actions[move]) << move;
    if (move % 10 == 0) {
      ASSERT_TRUE(MakeBot("search:1", 7)->Decide(*rules, state) == search->Decide(*rules, state));
    }
    ASSERT_FALSE(Apply(*rules, state, played.actions[move], events));
  }
}

TEST_P(InEachTitle, GreedyRunsTheBestRoutes) {
  const auto rules = Titles().Rules(Usual(GetParam()));
  Events events;
  State state = Start(*rules, events);
  int runs = 0;
  for (const Action& action : PlayOut(*rules, *MakeBot("greedy", 3)).actions) {
    if (const auto* run = std::get_if<RunTrains>(&action.move)) {
      ++runs;
      EXPECT_EQ(greedy::RevenueOf(*run),
                greedy::RevenueOf(BestRun({rules->data(), state}, action.company)));
    }
    ASSERT_FALSE(Apply(*rules, state, action, events));
  }
  EXPECT_GT(runs, 3);
}

TEST_P(InEachTitle, TheTileFinderListsExactlyTheLaysThatTheChecksAllow) {
  const auto rules = Titles().Rules(Usual(GetParam()));
  const TileFinder finder;
  int moves = 0;
  int lays = 0;
  PlayOut(*rules, std::vector<std::string>(4, "random"), 5, [&](const State& state, const Events&) {
    const CompanyId company = WhoActs(*rules, state).company;
    if (!OpenKinds(*rules, state).Has(KindOf(LayTile{})) || moves++ % 5 != 0) return;
    const View game(rules->data(), state);
    const Reach reach(game, company);
    for (const HexId hex : game.data().hexes.ids()) {
      std::vector<LayTile> fitting;
      std::vector<LayTile> connected;
      ForEachTileChoice(game, hex, [&](const LayTile& lay) {
        if (CheckTileFits(game, lay)) return;
        fitting.push_back(lay);
        if (!CheckTileConnected(game, reach, lay)) connected.push_back(lay);
      });
      const std::string_view name = game.data().hexes[hex].name;
      EXPECT_TRUE(finder.Fitting(game, {&hex, 1}) == fitting) << name;
      EXPECT_TRUE(finder.Connected(game, reach, {&hex, 1}) == connected) << name;
      lays += static_cast<int>(connected.size());
    }
  });
  EXPECT_GT(lays, 0);
}

INSTANTIATE_TEST_SUITE_P(Bots, InEachTitle,
                         testing::Values("18MEX", "1861", "1867", "1849", "1840", "Pocket"),
                         [](const auto& test) { return test.param; });

std::vector<SeriesGame> GamesOf(const Series& series, int threads) {
  std::vector<SeriesGame> games;
  PlaySeries(Titles(), series, threads, [&](const SeriesGame& game) { games.push_back(game); });
  return games;
}

TEST(Greedy, BeatsRandomFromEverySeat) {
  const TitleRegistry titles = AllTitles();
  for (const Title& title : titles.titles()) {
    const std::vector<SeriesGame> games =
        GamesOf({.title = std::string(title.name),
                 .lineup = {"greedy", "random", "random", "random"},
                 .games = 8},
                1);
    // Chance would give 6 of 8 once in 240 tries.
    EXPECT_GE(std::ranges::count(games, 1, [](const SeriesGame& game) { return game.places[0]; }),
              6)
        << title.name;
  }
}

TEST(Search, DoesNotSeeTheOrderOfTheHiddenLines) {
  const GameSetup setup = Usual("1840");
  GameSetup other = setup;
  // After a company for each player, and the five lines that are shown at the start.
  std::reverse(other.draws.begin() + 4 + 5, other.draws.end());
  const auto rules = Titles().Rules(setup);
  const auto other_rules = Titles().Rules(other);
  const auto ahead = [](const Ruleset& with) {
    Events events;
    greedy::Earnings earnings;
    return Digest(with, search::PlayOn(with, Start(with, events), earnings, 1, 6).state);
  };
  EXPECT_EQ(ahead(*rules), ahead(*other_rules));
  EXPECT_FALSE(PlayOut(*rules, *MakeBot("greedy", 1)).actions ==
               PlayOut(*other_rules, *MakeBot("greedy", 1)).actions);
}

TEST(BotKinds, ABudgetIsAPlainNumberWithinTheLimit) {
  for (const std::string_view kind : kBotKinds) EXPECT_TRUE(MakeBot(kind, 0)) << kind;
  for (const char* kind : {"search:1", "search:20000"}) EXPECT_TRUE(MakeBot(kind, 0)) << kind;
  for (const char* kind : {"search:", "search:0", "search:-1", "search:20001", "search:07",
                           "search:5x", "search:99999999999", "greedy:5", "Greedy", ""})
    EXPECT_FALSE(MakeBot(kind, 0)) << kind;
}

TEST(ASeries, ComesOutTheSameOnAnyNumberOfThreads) {
  const Series series{.title = "1849", .lineup = {"greedy", "random", "random"}, .games = 7};
  const std::vector<SeriesGame> alone = GamesOf(series, 1);
  ASSERT_EQ(alone.size(), 7U);
  EXPECT_TRUE(alone == GamesOf(series, 4));
  EXPECT_FALSE(alone[0] == alone[3]);
}

TEST(ASeries, MovesTheBotsOneSeatOnInEachGame) {
  const std::vector<SeriesGame> games = GamesOf(
      {.title = "18MEX", .lineup = {"greedy", "random", "random", "random"}, .games = 2, .seed = 9},
      1);
  const GameSetup setup = Usual("18MEX", SeedOfGame(9, 2));
  const auto rules = Titles().Rules(setup);
  const std::vector<std::string> seated{"random", "greedy", "random", "random"};
  const State end = PlayOut(*rules, seated, setup.seed).state;
  EXPECT_EQ(games[1].worths[0], NetWorth({rules->data(), end}, Seat(1)));
}

TEST(ASeries, ReportsAWrongBotAndAFailureOnAnyThread) {
  Series series{.title = "Pocket", .lineup = {"greedy", "wise"}, .games = 20};
  EXPECT_THAT([&] { GamesOf(series, 2); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("no bot 'wise'")));
  series.lineup[1] = "random";
  const auto refuse = [](const SeriesGame& /*game*/) { throw std::runtime_error("disk full"); };
  EXPECT_THAT([&] { PlaySeries(Titles(), series, 3, refuse); },
              ThrowsMessage<std::runtime_error>(HasSubstr("disk full")));
}

}  // namespace
}  // namespace railhead
