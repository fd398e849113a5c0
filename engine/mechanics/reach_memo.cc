#include "engine/mechanics/reach_memo.h"

#include <atomic>
#include <cstring>
#include <optional>
#include <type_traits>

namespace railhead {
namespace {

struct LastSearch {
  std::uint64_t serial = 0;
  CompanyId company;
  decltype(State::board) board;
  std::optional<Reach> reach;
};

std::uint64_t NextSerial() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

}  // namespace

ReachMemo::ReachMemo() : serial_(NextSerial()) {}

Reach ReachMemo::Of(const View& game, CompanyId company) const {
  static_assert(std::has_unique_object_representations_v<HexState>);
  thread_local constinit LastSearch last;
  const auto& board = game.state().board;
  const std::size_t bytes = game.data().hexes.size() * sizeof(HexState);
  if (last.serial != serial_ || last.company != company ||
      std::memcmp(&last.board, &board, bytes) != 0) {
    last.serial = serial_;
    last.company = company;
    last.board = board;
    last.reach.emplace(game, company);
  }
  return *last.reach;
}

}  // namespace railhead
