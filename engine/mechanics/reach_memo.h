#pragma once

#include <cstdint>

#include "engine/mechanics/reach.h"

namespace railhead {

// A move is mostly checked just after it was offered, so each thread remembers its last search.
// That never changes an answer. It serves one title's data.
class ReachMemo {
 public:
  ReachMemo();

  Reach Of(const View& game, CompanyId company) const;

 private:
  std::uint64_t serial_;  // an address would not do, as another title's memo may come to have it
};

}  // namespace railhead
