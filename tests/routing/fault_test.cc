#include <gtest/gtest.h>

#include <limits>
#include <numeric>
#include <string>

#include "engine/routing/size_limits.h"
#include "engine/routing/solver.h"

namespace railhead::routing {
namespace {

class Faults : public testing::Test {
 protected:
  std::string Fault() const { return FindFault(problem_).value_or("none"); }
  RouteProblem::Train& train() { return problem_.trains[0]; }

  RouteProblem problem_{.stops = {{.token = true}, {}},
                        .links = {{.from = 0, .to = 1, .first_track = 0, .track_count = 1}},
                        .track = {7},
                        .trains = {{.stop_value = {10, 20}}}};
};

TEST_F(Faults, StopHasAKnownKindAndGroup) {
  problem_.stops[1].kind = 7;
  EXPECT_EQ(Fault(), "none");
  problem_.stops[1].kind = 8;
  EXPECT_EQ(Fault(), "stop 1: kind is 8; it must be from 0 to 7");
  problem_.stops[0].group = -2;
  EXPECT_EQ(Fault(), "stop 0: group is -2; it must be at least -1");
}

TEST_F(Faults, LinkJoinsStopsThatExist) {
  problem_.links[0].to = 2;
  EXPECT_EQ(Fault(), "link 0: there is no stop 2");
  problem_.links[0].from = -1;
  EXPECT_EQ(Fault(), "link 0: there is no stop -1");
}

TEST_F(Faults, LinkHasTrackWithinTheList) {
  for (const int first : {-1, 1, std::numeric_limits<int>::max()}) {
    problem_.links[0].first_track = first;
    EXPECT_EQ(Fault(), "link 0: its track lies outside the problem's list of track");
  }
  problem_.links[0].track_count = 0;
  EXPECT_EQ(Fault(), "link 0: the count of track pieces is 0; it must be from 1 to 256");
}

TEST_F(Faults, TrackIsLimited) {
  problem_.track = {kMaxTrackNumber + 1};
  EXPECT_EQ(Fault(), "a track number is 65536; it must be from 0 to 65535");
  problem_.track.resize(kMaxTrackPieces);
  std::iota(problem_.track.begin(), problem_.track.end(), 0);
  problem_.track.push_back(0);
  EXPECT_EQ(Fault(), "none");
  problem_.track.push_back(kMaxTrackNumber);
  EXPECT_EQ(Fault(), "4097 pieces of track are too many; the limit is 4096");
  problem_.track.resize(kMaxTrackEntries + 1);
  EXPECT_EQ(Fault(), "65537 track entries are too many; the limit is 65536");
}

TEST_F(Faults, SizesAreLimited) {
  problem_.trains.resize(kMaxTrains + 1);
  EXPECT_EQ(Fault(), "33 trains are too many; the limit is 32");
  problem_.links.resize(kMaxLinks + 1);
  EXPECT_EQ(Fault(), "4097 links are too many; the limit is 4096");
  problem_.stops.resize(kMaxStops + 1);
  EXPECT_EQ(Fault(), "513 stops are too many; the limit is 512");
}

TEST_F(Faults, TrainValuesEachStopWithinRange) {
  train().stop_value = {10};
  EXPECT_EQ(Fault(), "train 0: it has 1 stop values for 2 stops");
  train().stop_value = {10, -1};
  EXPECT_EQ(Fault(), "train 0: stop 1: value is -1; it must be from 0 to 100000");
  train().stop_value = {kMaxValue + 1, 0};
  EXPECT_EQ(Fault(), "train 0: stop 0: value is 100001; it must be from 0 to 100000");
}

TEST_F(Faults, TrainMeasuresEachLinkOrNone) {
  train().link_length = {1, 1};
  EXPECT_EQ(Fault(), "train 0: it has 2 link lengths for 1 links");
  train().link_length = {-2};
  EXPECT_EQ(Fault(), "train 0: link 0: length is -2; it must be from -1 to 1000000");
}

TEST_F(Faults, CapsAreNotNegative) {
  train().quotas = {{.pay = -1}};
  EXPECT_EQ(Fault(), "train 0: quota 0: pay is -1; it must be at least 0");
  train().quotas = {{.visit = -1}};
  EXPECT_EQ(Fault(), "train 0: quota 0: visit is -1; it must be at least 0");
  train().quotas.resize(kMaxQuotas + 1);
  EXPECT_EQ(Fault(), "train 0: 17 quotas are too many; the limit is 16");
  train().max_paid_stops = -1;
  EXPECT_EQ(Fault(), "train 0: max_paid_stops is -1; it must be at least 0");
  train().max_length = -1;
  EXPECT_EQ(Fault(), "train 0: max_length is -1; it must be at least 0");
}

TEST_F(Faults, BonusNamesStopsThatExistAndCostsNothing) {
  train().bonuses = {{.one_of_each = {{0}, {1, 2}}, .value = 10}};
  EXPECT_EQ(Fault(), "train 0: bonus 0: list 1: there is no stop 2");
  train().bonuses[0].one_of_each.resize(kMaxBonusLists + 1);
  EXPECT_EQ(Fault(), "train 0: bonus 0: 9 lists are too many; the limit is 8");
  train().bonuses[0].value = -10;
  EXPECT_EQ(Fault(), "train 0: bonus 0: value is -10; it must be from 0 to 100000");
  train().bonuses.resize(kMaxBonuses + 1);
  EXPECT_EQ(Fault(), "train 0: 33 bonuses are too many; the limit is 32");
}

}  // namespace
}  // namespace railhead::routing
