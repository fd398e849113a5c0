#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace railhead {

enum class RoundKind : std::uint8_t { kAuction, kStock, kOperating, kMerger, kCompany, kLine };

struct Round {
  RoundKind kind = RoundKind::kAuction;
  int set = 0;     // a stock round and the operating rounds after it, from 1
  int number = 0;  // of an operating or line round within its set, or the merger round after it

  bool operator==(const Round&) const = default;
};

enum class EndReason : std::uint8_t {
  kNone,
  kBankBroken,
  kTopPrice,
  kBankruptcy,
  kByHand,
  kFinalPhase,
  kStalemate,
  kLastRound
};

// "Auction", "SR 2", "OR 2.1", "MR 2.1", "CR 2" or "LR 2.1".
std::string RoundName(Round round);

// Stable names: "bank", "top_price", "bankruptcy", "by_hand", "final_phase", "stalemate",
// "last_round", or "" for none.
std::string_view EndReasonName(EndReason reason);

}  // namespace railhead
