// Each test spoils the evidence of a real run without faults.

#include "tests/faults/checker.h"

#include <gmock/gmock.h>

#include "tests/faults/trial.h"

namespace railhead::faults {
namespace {

using enum Breach;
using testing::Contains;
using testing::ElementsAre;

const Evidence& SoundEvidence() {
  static const Evidence kEvidence = RunTrial({});
  return kEvidence;
}

class Checker : public testing::Test {
 protected:
  std::set<Breach> Breaches() const {
    std::set<Breach> breaches;
    for (const Violation& violation : Check(journal_, stored_)) breaches.insert(violation.breach);
    return breaches;
  }

  // The place in the log of a move that a client made.
  int FirstMove() const {
    return static_cast<int>(played_.acknowledgements.front().answer.sequence);
  }

  static std::int64_t Moves(const PlayedGame& game) {
    return std::ranges::count_if(game.acknowledgements,
                                 [](const Acknowledgement& one) { return !one.action.empty(); });
  }

  Journal journal_ = SoundEvidence().journal;
  Stored stored_ = SoundEvidence().stored;
  PlayedGame& played_ = *std::ranges::max_element(journal_.games, {}, Moves);
  std::vector<Sighting>& watcher_ = played_.watchers.back();
  StoredGame& game_ = stored_.games.at(played_.id);
  std::vector<StoredEntry>& log_ = game_.log;
};

TEST_F(Checker, PassesASoundRun) { EXPECT_THAT(Check(journal_, stored_), testing::IsEmpty()); }

TEST_F(Checker, FindsALostGame) {
  stored_.games.erase(played_.id);
  EXPECT_THAT(Breaches(), Contains(kGameLost));
}

TEST_F(Checker, FindsAGameThatWasCreatedTwice) {
  stored_.games["twin"] = game_;
  EXPECT_THAT(Breaches(), Contains(kGameDoubled));
}

TEST_F(Checker, FindsALostMove) {
  log_.erase(log_.begin() + FirstMove());
  EXPECT_THAT(Breaches(), testing::IsSupersetOf({kMoveLost, kLogHasGap}));
}

TEST_F(Checker, FindsALostMoveWhosePlaceAnotherTook) {
  log_[FirstMove()].request_id = "another";
  EXPECT_THAT(Breaches(), Contains(kMoveLost));
}

TEST_F(Checker, FindsAMoveThatIsStoredTwiceUnderAnyId) {
  log_.push_back(log_[FirstMove()]);
  log_.back().shown.sequence = ++game_.head;
  EXPECT_THAT(Breaches(), Contains(kMoveDoubled));
  log_.back().request_id = "a new id";
  EXPECT_THAT(Breaches(), Contains(kMoveDoubled));
}

TEST_F(Checker, FindsMovesThatChangedPlaces) {
  std::swap(log_[FirstMove()].request_id, log_[log_.size() - 2].request_id);
  EXPECT_THAT(Breaches(), ElementsAre(kMoveReordered));
}

TEST_F(Checker, FindsAnActionThatWasNotSent) {
  played_.acknowledgements.front().action += "?";
  EXPECT_THAT(Breaches(), ElementsAre(kMoveAltered));
}

TEST_F(Checker, FindsARepeatThatGotAnotherAnswer) {
  played_.acknowledgements.push_back(played_.acknowledgements.front());
  ++played_.acknowledgements.back().answer.fingerprint;
  EXPECT_THAT(Breaches(), ElementsAre(kMoveAltered));
}

TEST_F(Checker, FindsAnEventThatAWatcherSkipped) {
  watcher_.erase(watcher_.begin() + 1);
  EXPECT_THAT(Breaches(), ElementsAre(kEventMissed));
}

TEST_F(Checker, FindsAWatchThatEndedEarly) {
  watcher_.pop_back();
  EXPECT_THAT(Breaches(), ElementsAre(kEventMissed));
}

TEST_F(Checker, FindsAnEventThatCameTwice) {
  watcher_.push_back(watcher_.back());
  EXPECT_THAT(Breaches(), ElementsAre(kEventRepeated));
}

TEST_F(Checker, FindsEventsOutOfOrder) {
  std::swap(watcher_[1], watcher_[2]);
  EXPECT_THAT(Breaches(), ElementsAre(kEventReordered));
}

TEST_F(Checker, FindsAnEventThatIsStoredOtherwise) {
  ++watcher_[1].fingerprint;
  EXPECT_THAT(Breaches(), ElementsAre(kEventAltered));
}

TEST_F(Checker, FindsAnEventThatWasNeverStored) {
  watcher_.push_back({.sequence = game_.head + 1});
  EXPECT_THAT(Breaches(), ElementsAre(kEventAltered));
}

TEST_F(Checker, FindsAHeadBeyondTheLog) {
  ++game_.head;
  EXPECT_THAT(Breaches(), ElementsAre(kLogHasGap));
}

TEST_F(Checker, FindsAnIllegalActionInALog) {
  // A move after the end, which would leave the digest as it is.
  log_.push_back(log_.back());
  log_.back().shown.sequence = ++game_.head;
  EXPECT_THAT(Breaches(), Contains(kLogDoesNotReplay));
}

TEST_F(Checker, FindsALogThatLeadsToAnotherState) {
  ++log_[1].digest;
  EXPECT_THAT(Breaches(), ElementsAre(kLogDoesNotReplay));
}

TEST_F(Checker, FindsAResultOfAGameThatIsMarkedAsRunning) {
  game_.finished = false;
  EXPECT_THAT(Breaches(), ElementsAre(kLogDoesNotReplay, kResultWrong, kTallyWrong));
}

TEST_F(Checker, FindsAGameWithoutAResult) {
  stored_.results.erase(played_.id);
  EXPECT_THAT(Breaches(), ElementsAre(kResultLost));
}

TEST_F(Checker, FindsAGameWithTwoResults) {
  stored_.results.insert(*stored_.results.find(played_.id));
  EXPECT_THAT(Breaches(), ElementsAre(kResultDoubled));
}

TEST_F(Checker, FindsAWrongScore) {
  ++stored_.results.find(played_.id)->second.net_worths.back();
  EXPECT_THAT(Breaches(), ElementsAre(kResultWrong));
}

TEST_F(Checker, FindsAGameThatCountsTwiceInAnyTally) {
  for (GameCounts* counts : {&stored_.title_tallies, &stored_.player_tallies, &stored_.ratings}) {
    ASSERT_FALSE(counts->empty());
    ++counts->begin()->second;
    EXPECT_THAT(Breaches(), ElementsAre(kTallyWrong));
    --counts->begin()->second;
  }
}

TEST_F(Checker, PassesOnAClientsComplaint) {
  journal_.complaints.emplace_back("refused");
  EXPECT_THAT(Breaches(), ElementsAre(kClientGaveUp));
}

}  // namespace
}  // namespace railhead::faults
