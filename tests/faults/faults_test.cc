#include <absl/strings/numbers.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <iostream>

#include "engine/titles/registry.h"
#include "tests/faults/checker.h"
#include "tests/faults/summary.h"
#include "tests/faults/trial.h"

namespace railhead::faults {
namespace {

using testing::IsEmpty;

int Setting(const std::string& variable, int usual, int most) {
  const char* text = std::getenv(variable.c_str());
  int value = usual;
  if (text != nullptr && (!absl::SimpleAtoi(text, &value) || value < usual || value > most)) {
    throw std::invalid_argument(variable + " must be a number from " + std::to_string(usual) +
                                " to " + std::to_string(most));
  }
  return value;
}

TEST(Faults, LoseDoubleAndReorderNothing) {
  const int faults = Setting("RAILHEAD_TEST_FAULTS", kFaultsInDeck, 5'000);
  const std::uint64_t seed = Setting("RAILHEAD_TEST_SEED", 1, 1'000'000'000);
  const Trial trial{.seed = seed, .schedule = DrawSchedule(faults, seed)};
  Evidence evidence = RunTrial(trial);
  std::cout << Summarise(trial, evidence);

  EXPECT_THAT(Check(evidence.journal, evidence.stored), IsEmpty());
  EXPECT_EQ(evidence.stored.title_tallies.size(), AllTitles().titles().size());
  EXPECT_THAT(evidence.stored.ratings, testing::Not(IsEmpty()));
  Mishaps& mishaps = evidence.journal.mishaps;
  EXPECT_GT(mishaps[kRetry], 0);
  EXPECT_GT(mishaps[kResumedWatch], 0);
  // A short run may miss the moment between a commit and its answer.
  EXPECT_TRUE(faults < 100 || mishaps[kAnswerLost] > 0);
}

TEST(Schedule, FollowsItsSeedAndHasEveryKindInOneDeck) {
  EXPECT_TRUE(DrawSchedule(100, 7) == DrawSchedule(100, 7));
  EXPECT_FALSE(DrawSchedule(100, 7) == DrawSchedule(100, 8));
  std::multiset<std::string> kinds;
  for (const Round& round : DrawSchedule(kFaultsInDeck, 7)) {
    for (const Fault& fault : round.faults) kinds.insert(Describe(fault));
  }
  EXPECT_EQ(kinds.size(), kFaultsInDeck);
  EXPECT_EQ(std::set(kinds.begin(), kinds.end()).size(), 11);
}

TEST(PlantedBug, CommitsThatDoNotWaitForTheLogLoseMoves) {
  // The log is still written whenever a page fills, so a crash can be lucky.
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const Trial trial{
        .seed = seed,
        .schedule = {{.faults = {{Part::kDatabase, Harm::kKill}}, .moves_before = 40}},
        .database_settings = {"synchronous_commit=off", "wal_writer_delay=10s"}};
    const Evidence evidence = RunTrial(trial);
    for (const Violation& violation : Check(evidence.journal, evidence.stored)) {
      if (violation.breach == Breach::kMoveLost) return;
    }
  }
  FAIL() << "no lost move was noticed";
}

TEST(PlantedBug, TriggersThatDropAndDoubleRowsMiscountGames) {
  const Trial trial{.planted_sql = R"(
    CREATE FUNCTION drop_row() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      RETURN CASE WHEN (SELECT title FROM game.games WHERE id = NEW.game_id) <> '1849' THEN NEW END;
    END $$;
    CREATE TRIGGER planted BEFORE INSERT ON game.outbox FOR EACH ROW EXECUTE FUNCTION drop_row();

    CREATE FUNCTION count_twice() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      NEW.games = 2 * NEW.games;
      RETURN NEW;
    END $$;
    CREATE TRIGGER planted BEFORE INSERT ON statistics.title_tallies
      FOR EACH ROW EXECUTE FUNCTION count_twice())"};
  const Evidence evidence = RunTrial(trial);
  const auto says = [](const std::string& pattern) {
    return testing::Contains(
        testing::Field(&Violation::description, testing::ContainsRegex(pattern)));
  };
  EXPECT_THAT(Check(evidence.journal, evidence.stored),
              AllOf(says("has 0 results"), says("tally of 1849 is off by -"),
                    says("tally of 18MEX is off by \\+")));
}

}  // namespace
}  // namespace railhead::faults
