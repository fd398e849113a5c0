#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace railhead {

// Why an action can be refused. The numbers may change; programs read RuleCode.
enum class Rule : std::uint8_t {
  // Any action
  kGameOver,
  kNotYourTurn,
  kWrongStep,
  kUnknownItem,
  kNoSuchOption,
  kNotEnoughCash,
  kEndByHand,
  // Auctions
  kLotNotOpen,
  kLotPrice,
  kBidTooLow,
  kBidStep,
  kFirstCompany,
  kNoHome,
  // Shares
  kNoSalesYet,
  kNotFounded,
  kCannotFound,
  kParPrice,
  kSharesLocked,
  kShareUnavailable,
  kSharesNotHeld,
  kPoolLimit,
  kNoSuccessor,
  kSwapNotAllowed,
  kHalfSharesSellSingly,
  kHandoverOfHalves,
  kOnePurchase,
  kSalesAroundPurchase,
  kSoldThisRound,
  kHoldingLimit,
  kCertificateLimit,
  kMustSell,
  kNotOperated,
  kOneSalePerCompany,
  kLastCertificate,
  kLastCertificateSplit,
  // Privates
  kPrivateNotForSale,
  kPrivatePrice,
  kPowerUnavailable,
  // Track
  kLayLimit,
  kHexFixed,
  kTileColourClosed,
  kTileColourOrder,
  kTileSupply,
  kTileNeedsPower,
  kTileStops,
  kTileLabel,
  kTileOrientation,
  kTrackLost,
  kTrackOffMap,
  kTileNotConnected,
  kHexLocked,
  kTileStub,
  kMostExits,
  kHexBlocked,
  kTileNeedsBonus,
  kWrongBonus,
  kBuildOrder,
  // Stations
  kNoTokenLeft,
  kNotACity,
  kCityFull,
  kSlotReserved,
  kOneStationPerHex,
  kStationNotConnected,
  kOneStationATurn,
  kStationNotForSale,
  kStationPrice,
  kMarkerFixed,
  // Routes
  kTrainNotOwned,
  kRouteBroken,
  kRouteTooShort,
  kRouteWithoutStation,
  kRouteBlocked,
  kRouteTooLong,
  kStopRevisited,
  kTrackReused,
  kTrackShared,
  kRevenueClaim,
  kBestRun,
  kGaugeChange,
  kWrongGauge,
  kRouteTooFar,
  kMustRun,
  kDividendAmount,
  // Trains
  kTrainUnavailable,
  kTrainObsolete,
  kTrainPrice,
  kTrainPriceTooLow,
  kTrainLimit,
  kOneBankTrain,
  kMustBuyTrain,
  kCheapestTrain,
  kSaleNotNeeded,
  kForcedSaleKeepsPresident,
  kNotBankrupt,
  kTradeIn,
  kTrainNeedsPermit,
  kAssignment,
  kMustFillLines,
  // Mergers
  kCannotMerge,
  kCannotConvert,
  kMergerNotConnected,
  kMergerTooLarge,
  kMergerNeedsPresident,
  kMustMerge,
};

inline constexpr int kRuleCount = static_cast<int>(Rule::kMustMerge) + 1;

struct Refusal {
  Rule rule;
  int limit = 0;   // what the rule allows, where it has a number
  int actual = 0;  // what the action came to

  bool operator==(const Refusal&) const = default;
};

using Verdict = std::optional<Refusal>;
inline constexpr Verdict kAllowed = std::nullopt;

// The stable name of a rule, such as "POOL_LIMIT".
std::string_view RuleCode(Rule rule);

// One sentence for a person, without a full stop.
std::string RefusalText(const Refusal& refusal);

}  // namespace railhead
