// RAILHEAD_TEST_GAMES sets how many games are played for each player count.

#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>
#include <map>
#include <set>

#include "engine/base/random.h"
#include "engine/bots/self_play.h"
#include "engine/flow/game.h"
#include "engine/mechanics/invariants.h"
#include "engine/titles/registry.h"

namespace railhead::g1849 {
namespace {

using Tally = std::map<std::string, int>;  // of the games in which each thing happened

int GamesToPlay() {
  const char* wanted = std::getenv("RAILHEAD_TEST_GAMES");
  return wanted == nullptr ? 10 : std::stoi(wanted);
}

GameSetup SetupOf(const TitleRegistry& titles, int players, Random& random) {
  std::vector<std::string> options;
  const bool electric = random.Below(4) == 0;
  if (electric) options.emplace_back("electric_dreams");
  for (const char* option : {"bonds", "acquiring_station_tokens"}) {
    if (electric || random.Below(2) == 0) options.emplace_back(option);
  }
  for (const char* option : {"delay_ift", "reduced_4p_corps"}) {
    if (random.Below(2) == 0) options.emplace_back(option);
  }
  const RulesSource source = random.Below(2) == 0 ? RulesSource::kRulebook : RulesSource::kSite;
  return titles.NewSetup("1849", players, options, source, random.Next());
}

// Nobody holds a share, has an income or can pay for the cheapest presidency.
void ExpectNoWayOn(const View& game) {
  for (const CompanyId id : game.data().companies.ids()) EXPECT_FALSE(game.HasPrice(id));
  for (const Seat seat : game.data().seats()) {
    if (game.state().players[seat].bankrupt) continue;
    EXPECT_LT(game.Cash(seat), 2 * 68);
    for (const PrivateId id : game.data().privates.ids()) EXPECT_FALSE(game.Owner(id) == seat);
  }
}

void NoteEvents(const TitleData& data, const Events& events, std::set<std::string>& seen) {
  std::uint32_t closed = 0;
  for (const Event& event : events) {
    if (const auto* closing = std::get_if<CompanyClosed>(&event)) {
      closed |= Bit(closing->company);
      seen.insert("closure");
    } else if (const auto* founding = std::get_if<CompanyFounded>(&event)) {
      if ((closed & Bit(founding->company)) != 0) seen.insert("refounding");
    } else if (const auto* began = std::get_if<PhaseBegan>(&event)) {
      if (began->phase == data.FindPhase("12")) seen.insert("earthquake");
    } else if (std::holds_alternative<TileRemoved>(event)) {
      seen.insert("earthquake that lifts a tile");
    }
  }
}

void PlayGame(const Ruleset& rules, Bot& bot, Tally& tally) {
  Events events;
  State state = Start(rules, events);
  const View game(rules.data(), state);
  std::set<std::string> seen;
  for (std::size_t played = 0; !game.finished(); ++played) {
    ASSERT_LT(played, kMaxSelfPlayActions);
    const Action action = bot.Decide(rules, state);
    ASSERT_EQ(Apply(rules, state, action, events), kAllowed);
    ASSERT_EQ(FindBrokenInvariant(game), std::nullopt);
    if (std::holds_alternative<DeclareBankruptcy>(action.move)) seen.insert("bankruptcy");
  }
  if (state.calendar.ended == EndReason::kStalemate) ExpectNoWayOn(game);
  NoteEvents(rules.data(), events, seen);
  seen.insert("end: " + std::string(EndReasonName(state.calendar.ended)));
  for (const std::string& what : seen) ++tally[what];
}

TEST(RandomPlay, ReachesBankruptcyClosureRefoundingAndTheEarthquake) {
  const TitleRegistry titles = AllTitles();
  Tally all;
  for (int players = 3; players <= 5; ++players) {
    Tally tally;
    for (int number = 0; number < GamesToPlay(); ++number) {
      SCOPED_TRACE(std::to_string(players) + " players, game " + std::to_string(number));
      Random random(SeedOfGame(players, number));
      const auto rules = titles.Rules(SetupOf(titles, players, random));
      ASSERT_NO_FATAL_FAILURE(PlayGame(*rules, *MakeBot("random", random.Next()), tally));
    }
    std::cout << players << " players, " << GamesToPlay() << " games:";
    for (const auto& [what, games] : tally) {
      std::cout << ' ' << what << ' ' << games << ';';
      all[what] += games;
    }
    std::cout << '\n';
  }
  for (const char* what : {"bankruptcy", "closure", "refounding", "earthquake",
                           "earthquake that lifts a tile", "end: stalemate"})
    EXPECT_GT(all[what], 0) << "no game reached " << what;
}

}  // namespace
}  // namespace railhead::g1849
