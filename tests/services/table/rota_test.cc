#include "services/game/table/rota.h"

#include <gmock/gmock.h>

#include <atomic>
#include <future>

#include "services/runtime/database_error.h"
#include "tests/support/eventually.h"

namespace railhead::test {
namespace {

// Both games are always due, the troublesome one first.
std::vector<std::string> BothBut(const std::vector<std::string>& except, int /*limit*/) {
  std::vector<std::string> due = {"troublesome", "other"};
  std::erase_if(due, [&](const std::string& id) { return std::ranges::count(except, id) > 0; });
  return due;
}

// How often the troublesome game is attended while the other is a hundred times.
int TurnsOfTroublesomeGame(const std::function<void(std::shared_future<void> end)>& trouble) {
  std::promise<void> end;
  const std::shared_future<void> ended = end.get_future();
  std::atomic<int> troubles = 0;
  std::atomic<int> others = 0;
  const auto attend = [&](const std::string& game_id) {
    ++(game_id == "other" ? others : troubles);
    if (game_id != "other") trouble(ended);
    return true;
  };
  const game::Rota rota({BothBut, attend, std::chrono::hours(1)});
  EXPECT_TRUE(Eventually([&] { return others >= 100 && troubles > 0; }));
  const int turns = troubles;
  end.set_value();
  return turns;
}

TEST(Rota, ASlowGameHasOneThreadAndHoldsUpNoOther) {
  EXPECT_EQ(TurnsOfTroublesomeGame([](const std::shared_future<void>& end) { end.wait(); }), 1);
}

TEST(Rota, AGameThatFailsIsPutOffAndHoldsUpNoOther) {
  EXPECT_EQ(TurnsOfTroublesomeGame([](const auto&) { throw std::runtime_error("broken"); }), 1);
  EXPECT_EQ(TurnsOfTroublesomeGame([](const auto&) {
              throw runtime::DatabaseError(runtime::DatabaseFault::kUnavailable, "too slow");
            }),
            1);
}

}  // namespace
}  // namespace railhead::test
