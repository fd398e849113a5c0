#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace railhead {

enum class RoundKind : std::uint8_t { kAuction, kStock, kOperating, kMerger };

struct Round {
  RoundKind kind = RoundKind::kAuction;
  int set = 0;     // a stock round and the operating rounds after it, from 1
  int number = 0;  // of an operating round within its set, or the merger round after it

  bool operator==(const Round&) const = default;
};

enum class EndReason : std::uint8_t {
  kNone,
  kBankBroken,
  kTopPrice,
  kBankruptcy,
  kByHand,
  kFinalPhase,
  kStalemate
};

// "Auction", "SR 2", "OR 2.1" or "MR 2.1".
std::string RoundName(Round round);

// Stable names: "bank", "top_price", "bankruptcy", "by_hand", "final_phase", "stalemate", or "" for
// none.
std::string_view EndReasonName(EndReason reason);

}  // namespace railhead
