#pragma once

#include <string_view>

// The options of Choose that are fixed words. The others name a hex ("L14"), a city ("H8/1") or the
// certificates of a handover ("10+5+5").
namespace railhead::choices {

inline constexpr std::string_view kConvert = "convert";
inline constexpr std::string_view kNationalise = "nationalise";
inline constexpr std::string_view kTwoShares = "10+10";
inline constexpr std::string_view kDoubleShare = "20";
inline constexpr std::string_view kClosePrivate = "close_private";  // to use its power
inline constexpr std::string_view kKeepPrivate = "keep_private";
inline constexpr std::string_view kBuyPermit = "buy_permit";
inline constexpr std::string_view kIssueBond = "issue_bond";
inline constexpr std::string_view kRepayBond = "repay_bond";
inline constexpr std::string_view kPayDebt = "pay_debt";
inline constexpr std::string_view kTakeLoan = "take_loan";
inline constexpr std::string_view kLeaveGame = "leave_game";
inline constexpr std::string_view kPlace = "place_";  // and its number, from 1

}  // namespace railhead::choices
