// The stable names of the model's enumerations.

#include <iterator>

#include "engine/model/action.h"
#include "engine/model/event.h"
#include "engine/model/round.h"

namespace railhead {

std::string RoundName(Round round) {
  constexpr std::string_view kPrefixes[] = {"Auction", "SR ", "OR ", "MR ", "CR ", "LR "};
  static_assert(std::size(kPrefixes) == static_cast<int>(RoundKind::kLine) + 1);
  std::string name(kPrefixes[static_cast<int>(round.kind)]);
  if (round.kind == RoundKind::kAuction) return name;
  name += std::to_string(round.set);
  if (round.kind == RoundKind::kStock || round.kind == RoundKind::kCompany) return name;
  return name + "." + std::to_string(round.number);
}

std::string_view EndReasonName(EndReason reason) {
  constexpr std::string_view kNames[] = {"",        "bank",        "top_price", "bankruptcy",
                                         "by_hand", "final_phase", "stalemate", "last_round"};
  static_assert(std::size(kNames) == static_cast<int>(EndReason::kLastRound) + 1);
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
                                         "end_game",
                                         "issue_shares",
                                         "return_private",
                                         "buy_station",
                                         "remove_marker",
                                         "assign_trains"};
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
                                         "starting_package",
                                         "permit",
                                         "closing",
                                         "voucher",
                                         "line",
                                         "maintenance"};
  static_assert(std::size(kNames) == static_cast<int>(CashReason::kMaintenance) + 1);
  return kNames[static_cast<int>(reason)];
}

}  // namespace railhead
