#include "services/interchange/undo.h"

#include <gmock/gmock.h>

#include "services/interchange/game_file.h"

namespace railhead::interchange {
namespace {

using testing::ElementsAre;

// One letter for each action, whose id is its place from 1: a(ction), m(essage), u(ndo), r(edo), or
// a digit for an undo back to that id.
std::vector<int> Live(std::string_view letters) {
  using enum ListedAction::Kind;
  std::vector<ListedAction> actions;
  for (const char letter : letters) {
    ListedAction action{std::ssize(actions) + 1, letter == 'a'   ? kOrdinary
                                                 : letter == 'm' ? kMessage
                                                 : letter == 'r' ? kRedo
                                                                 : kUndo};
    if (letter <= '9') action.back_to = letter - '0';
    actions.push_back(action);
  }
  std::vector<int> ids;
  for (const std::size_t place : ResolveUndo(actions)) ids.push_back(static_cast<int>(place) + 1);
  return ids;
}

TEST(Undo, CancelsTheLatestLiveActionAndRedoRevivesIt) {
  EXPECT_THAT(Live("aaauura"), ElementsAre(1, 2, 7));
  EXPECT_THAT(Live("aaauurr"), ElementsAre(1, 2, 3));
}

TEST(Undo, PassesOverChat) {
  EXPECT_THAT(Live("aamu"), ElementsAre(1));
  EXPECT_THAT(Live("aaumr"), ElementsAre(1, 2));
}

TEST(Undo, WithAnIdCancelsAllThatFollowsItAtOnce) {
  EXPECT_THAT(Live("aaaa1"), ElementsAre(1));
  EXPECT_THAT(Live("aaaa1r"), ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(Live("aa0a"), ElementsAre(4));
  EXPECT_THAT(Live("amaa2"), ElementsAre(1));
  EXPECT_THAT(Live("aauaa3"), ElementsAre(1));
}

TEST(Undo, IsRefusedWhereThereIsNothingToTakeBack) {
  for (const char* letters : {"u", "ar", "aauar", "a5"})
    EXPECT_THROW(Live(letters), FileError) << letters;
}

}  // namespace
}  // namespace railhead::interchange
