#include "engine/titles/g1840/data.h"

namespace railhead::g1840 {
namespace {

using enum Rule;

constexpr RuleSection kSections[] = {
    {kGameOver, "XI"},
    {kNotYourTurn, "V"},
    {kWrongStep, "V"},
    {kEndByHand, "XI"},
    {kLotNotOpen, "VI, VIII.6"},
    {kBidTooLow, "VI, VIII.6"},
    {kBidStep, "VI, VIII.6"},
    {kNoHome, "IX.6"},
    {kNoSalesYet, "VII.4"},
    {kNotFounded, "VII.6"},
    {kCannotFound, "VII.5"},
    {kParPrice, "VII.5"},
    {kShareUnavailable, "VII.6"},
    {kSharesNotHeld, "VII.4"},
    {kNoSuccessor, "VII.4"},
    {kSoldThisRound, "VII.6"},
    {kHoldingLimit, "VII.3"},
    {kCertificateLimit, "VII.3"},
    {kOneSalePerCompany, "VII.4"},
    {kPrivateNotForSale, "IV.2"},
    {kPrivatePrice, "IV.2"},
    {kLayLimit, "IX.3"},
    {kHexFixed, "IX.5"},
    {kTileColourClosed, "IX.5"},
    {kTileColourOrder, "IX.5"},
    {kTileSupply, "IX.5"},
    {kTileStops, "IX.4"},
    {kTileLabel, "IX.4"},
    {kTrackLost, "IX.5"},
    {kTrackOffMap, "IX.4"},
    {kTileNotConnected, "IX.4"},
    {kTileStub, "IX.4"},
    {kTileNeedsBonus, "IX.4"},
    {kWrongBonus, "IX.4"},
    {kBuildOrder, "IX.4"},
    {kNoTokenLeft, "IX.6"},
    {kNotACity, "IX.6"},
    {kCityFull, "IX.6"},
    {kSlotReserved, "IX.6"},
    {kOneStationPerHex, "IX.6"},
    {kStationNotConnected, "IX.6"},
    {kOneStationATurn, "IX.3"},
    {kMarkerFixed, "IX.6"},
    {kTrainNotOwned, "VIII.5.3"},
    {kRouteBroken, "IX.7"},
    {kRouteTooShort, "IX.7"},
    {kRouteWithoutStation, "IX.7"},
    {kRouteBlocked, "IX.7"},
    {kStopRevisited, "IX.7"},
    {kTrackReused, "IX.7"},
    {kRevenueClaim, "IX.8"},
    {kBestRun, "VIII.5.2, IX.8"},
    {kGaugeChange, "IX.7"},
    {kWrongGauge, "IX.7"},
    {kMustRun, "IX.7"},
    {kDividendAmount, "VIII.5.1"},
    {kTrainUnavailable, "VIII.3"},
    {kTrainPrice, "VIII.3"},
    {kTrainLimit, "VIII.5.3"},
    {kMustBuyTrain, "VIII.5.3"},
    {kAssignment, "VIII.5.3"},
};

}  // namespace

std::span<const RuleSection> RulebookSections() { return kSections; }

}  // namespace railhead::g1840
