#include "engine/titles/g18mex/data.h"

namespace railhead::g18mex {
namespace {

using enum Rule;

// Of rules version 1.63.
constexpr RuleSection kSections[] = {
    {kGameOver, "6"},
    {kNotYourTurn, "3, 4"},
    {kWrongStep, "3, 4"},
    {kEndByHand, "6"},
    {kLotNotOpen, "3.1"},
    {kLotPrice, "3.1"},
    {kBidTooLow, "3.1"},
    {kNoSalesYet, "3.2a"},
    {kNotFounded, "3.2"},
    {kCannotFound, "3.2c"},
    {kParPrice, "3.2c"},
    {kSharesLocked, "5.1"},
    {kShareUnavailable, "3.2c"},
    {kSharesNotHeld, "3.2a"},
    {kPoolLimit, "3.2a"},
    {kNoSuccessor, "3.2a"},
    {kSwapNotAllowed, "3.2"},
    {kOnePurchase, "3.2"},
    {kSalesAroundPurchase, "3.2"},
    {kSoldThisRound, "3.2"},
    {kHoldingLimit, "3.3a"},
    {kCertificateLimit, "3.3b"},
    {kMustSell, "3.3"},
    {kPrivateNotForSale, "3.2, 4.3.5"},
    {kPrivatePrice, "3.2, 4.3.5"},
    {kPowerUnavailable, "table III"},
    {kLayLimit, "4.2, 4.3"},
    {kHexFixed, "4.4.1"},
    {kTileColourClosed, "4.4.1"},
    {kTileColourOrder, "4.4.1"},
    {kTileSupply, "4.4.1"},
    {kTileNeedsPower, "table III"},
    {kTileStops, "4.4.1"},
    {kTileLabel, "4.4.1"},
    {kTileOrientation, "4.4.1"},
    {kTrackLost, "4.4.1"},
    {kTrackOffMap, "4.4.1"},
    {kTileNotConnected, "4.4.1"},
    {kNoTokenLeft, "4.3.2"},
    {kNotACity, "4.3.2"},
    {kCityFull, "4.3.2"},
    {kSlotReserved, "4.3.2"},
    {kOneStationPerHex, "4.3.2"},
    {kStationNotConnected, "4.3.2"},
    {kTrainNotOwned, "4.4.2"},
    {kRouteBroken, "4.4.2"},
    {kRouteTooShort, "4.4.2"},
    {kRouteWithoutStation, "4.4.2"},
    {kRouteBlocked, "4.4.2"},
    {kRouteTooLong, "4.4.2"},
    {kStopRevisited, "4.4.2"},
    {kTrackReused, "4.4.2"},
    {kTrackShared, "4.4.2"},
    {kRevenueClaim, "4.4.2.1"},
    {kBestRun, "4.4.2.1"},
    {kTrainUnavailable, "4.3.4"},
    {kTrainObsolete, "4.3.4.1"},
    {kTrainPrice, "4.3.4"},
    {kTrainPriceTooLow, "4.3.4"},
    {kTrainLimit, "4.3.4"},
    {kOneBankTrain, "4.3.4"},
    {kMustBuyTrain, "4.3.4.2"},
    {kCheapestTrain, "4.3.4.2"},
    {kSaleNotNeeded, "4.3.4.2"},
    {kForcedSaleKeepsPresident, "4.3.4.2"},
    {kNotBankrupt, "4.3.4.2"},
    {kCannotMerge, "5.3"},
    {kMustMerge, "5.3"},
};

}  // namespace

std::span<const RuleSection> RulebookSections() { return kSections; }

}  // namespace railhead::g18mex
