// The stable names of the model's enumerations.

#include <iterator>

#include "engine/model/action.h"
#include "engine/model/event.h"
#include "engine/model/round.h"

namespace railhead {

std::string RoundName(Round round) {
  switch (round.kind) {
    case RoundKind::kAuction:
      return "Auction";
    case RoundKind::kStock:
      return "SR " + std::to_string(round.set);
    case RoundKind::kOperating:
    case RoundKind::kMerger:
      return (round.kind == RoundKind::kMerger ? "MR " : "OR ") + std::to_string(round.set) + "." +
             std::to_string(round.number);
  }
  return {};
}

std::string_view EndReasonName(EndReason reason) {
  constexpr std::string_view kNames[] = {"",        "bank",        "top_price", "bankruptcy",
                                         "by_hand", "final_phase", "stalemate"};
  static_assert(std::size(kNames) == static_cast<int>(EndReason::kStalemate) + 1);
  return kNames[static_cast<int>(reason)];
}

std::string_view MoveKindName(int kind) {
  constexpr std::string_view kNames[] = {"pass",
                                         "bid",
                                         "par",
                                         "buy_shares",
                                         "sell_shares",
                                         "buy_private",
                                         "sell_private",
                                         "lay_tile",
                                         "place_station",
                                         "run_trains",
                                         "pay_dividend",
                                         "buy_train",
                                         "discard_train",
                                         "merge",
                                         "choose",
                                         "consent",
                                         "declare_bankruptcy",
                                         "end_game"};
  static_assert(std::size(kNames) == kMoveKindCount);
  return kNames[kind];
}

std::string_view CashReasonName(CashReason reason) {
  constexpr std::string_view kNames[] = {"starting_cash",
                                         "private",
                                         "private_income",
                                         "shares",
                                         "capital",
                                         "track",
                                         "station",
                                         "mail",
                                         "dividend",
                                         "retained_revenue",
                                         "train",
                                         "presidents_contribution",
                                         "merger",
                                         "bankruptcy",
                                         "loan",
                                         "interest",
                                         "nationalisation",
                                         "starting_package"};
  static_assert(std::size(kNames) == static_cast<int>(CashReason::kStartingPackage) + 1);
  return kNames[static_cast<int>(reason)];
}

}  // namespace railhead
