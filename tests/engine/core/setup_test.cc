#include <gmock/gmock.h>

#include "engine/titles/registry.h"

namespace railhead {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Setups : public testing::Test {
 protected:
  void ExpectFault(const GameSetup& setup, const std::string& fault) const {
    EXPECT_THAT([&] { titles_.Rules(setup); },
                testing::ThrowsMessage<InvalidSetup>(HasSubstr(fault)));
  }

  const TitleRegistry titles_ = AllTitles();
  GameSetup setup_ = titles_.NewSetup("18mex", 4, {"hard_rust_t4", "baja_variant", "hard_rust_t4"},
                                      RulesSource::kRulebook, 9);
};

TEST_F(Setups, ANewOneHasThePrintedTitleSortedOptionsAndThePresentVersion) {
  EXPECT_EQ(setup_.title, "18MEX");
  EXPECT_THAT(setup_.options, ElementsAre("baja_variant", "hard_rust_t4"));
  EXPECT_EQ(setup_.rules_version, titles_.Get("18MEX").rules_version);
}

TEST_F(Setups, OnlyEverySwitchFollowsTheSite) {
  EXPECT_FALSE(titles_.FollowsSite(setup_));
  GameSetup site = titles_.NewSetup("18MEX", 4, {}, RulesSource::kSite, 0);
  EXPECT_TRUE(titles_.FollowsSite(site));
  site.switches.pop_back();
  EXPECT_FALSE(titles_.FollowsSite(site));
}

TEST_F(Setups, AnUnknownTitleIsNamedWithoutItsControlCharacters) {
  setup_.title = "18\x1b[2J30";
  ExpectFault(setup_, "the title '18?[2J30' is not supported; the titles are 18MEX");
}

TEST_F(Setups, AnUnknownOptionOrSwitchIsRefused) {
  setup_.switches = {"free_trains"};
  ExpectFault(setup_, "no switch 'free_trains'");
  setup_.options = {"bonds"};
  ExpectFault(setup_, "no option 'bonds'; it has triple_yellow_first_or");
}

TEST_F(Setups, AGameFromALaterVersionIsRefused) {
  ++setup_.rules_version;
  ExpectFault(setup_, "the game needs version");
}

}  // namespace
}  // namespace railhead
