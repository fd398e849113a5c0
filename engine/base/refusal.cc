#include "engine/base/refusal.h"

#include <iterator>

namespace railhead {
namespace {

struct Wording {
  Rule rule;
  std::string_view code;
  std::string_view text;
};

constexpr Wording kWordings[] = {
    {Rule::kGameOver, "GAME_OVER", "The game is over"},
    {Rule::kNotYourTurn, "NOT_YOUR_TURN", "Another player or company must act now"},
    {Rule::kWrongStep, "WRONG_STEP", "That kind of action is not open at this point of the turn"},
    {Rule::kUnknownItem, "UNKNOWN_ITEM", "The action names something that is not in this game"},
    {Rule::kNoSuchOption, "NO_SUCH_OPTION", "That is not one of the options"},
    {Rule::kNotEnoughCash, "NOT_ENOUGH_CASH", "This costs {actual}, but only {limit} is available"},
    {Rule::kEndByHand, "END_BY_HAND", "This game ends only by its rules"},
    {Rule::kLotNotOpen, "LOT_NOT_OPEN", "That company is not open for bids now"},
    {Rule::kLotPrice, "LOT_PRICE", "The first company on sale costs exactly {limit}, not {actual}"},
    {Rule::kBidTooLow, "BID_TOO_LOW", "The bid is {actual}; it must be at least {limit}"},
    {Rule::kBidStep, "BID_STEP", "A bid must be a multiple of {limit}"},
    {Rule::kFirstCompany, "FIRST_COMPANY", "Another company must be started first"},
    {Rule::kNoHome, "NO_HOME", "The company cannot have its home there"},
    {Rule::kNoSalesYet, "NO_SALES_YET", "No shares are sold in the first stock round"},
    {Rule::kNotFounded, "NOT_FOUNDED", "That company has no share price"},
    {Rule::kCannotFound, "CANNOT_FOUND", "That company cannot be founded"},
    {Rule::kParPrice, "PAR_PRICE", "{actual} is not a par price"},
    {Rule::kSharesLocked, "SHARES_LOCKED", "That company's shares are not on sale yet"},
    {Rule::kShareUnavailable, "SHARE_UNAVAILABLE", "No such certificate is on sale there"},
    {Rule::kSharesNotHeld, "SHARES_NOT_HELD", "The player does not hold those certificates"},
    {Rule::kPoolLimit, "POOL_LIMIT",
     "This sale would leave {actual}% in the pool; the limit is {limit}%"},
    {Rule::kNoSuccessor, "NO_SUCCESSOR",
     "The president's certificate cannot be sold, since no other player can take it over"},
    {Rule::kSwapNotAllowed, "SWAP_NOT_ALLOWED", "A 5% certificate cannot be exchanged here"},
    {Rule::kHalfSharesSellSingly, "HALF_SHARES_SELL_SINGLY",
     "In this game each 5% certificate is a sale of its own"},
    {Rule::kHandoverOfHalves, "HANDOVER_OF_HALVES",
     "In this game a presidency cannot be paid for with 5% certificates"},
    {Rule::kOnePurchase, "ONE_PURCHASE", "A turn holds only one purchase"},
    {Rule::kSalesAroundPurchase, "SALES_AROUND_PURCHASE",
     "A turn's sales come all before its purchase or all after it"},
    {Rule::kSoldThisRound, "SOLD_THIS_ROUND",
     "A player who sold a company cannot buy it in the same stock round"},
    {Rule::kHoldingLimit, "HOLDING_LIMIT",
     "The player would hold {actual}%; the limit is {limit}%"},
    {Rule::kCertificateLimit, "CERTIFICATE_LIMIT",
     "The player would hold {actual} certificates; the limit is {limit}"},
    {Rule::kMustSell, "MUST_SELL", "A player over a limit must sell first"},
    {Rule::kNotOperated, "NOT_OPERATED",
     "Shares of a company that has not operated cannot be sold"},
    {Rule::kOneSalePerCompany, "ONE_SALE_PER_COMPANY",
     "A company's shares are sold in one lot in a turn"},
    {Rule::kLastCertificate, "LAST_CERTIFICATE",
     "The last certificate stays while a 10% lies in the same place"},
    {Rule::kLastCertificateSplit, "LAST_CERTIFICATE_SPLIT",
     "The last certificate is only traded whole"},
    {Rule::kPrivateNotForSale, "PRIVATE_NOT_FOR_SALE",
     "That private cannot change hands in this way now"},
    {Rule::kPrivatePrice, "PRIVATE_PRICE",
     "A price of {actual} is beyond the bound of {limit} for that private"},
    {Rule::kPowerUnavailable, "POWER_UNAVAILABLE",
     "The company has no private with that power left"},
    {Rule::kLayLimit, "LAY_LIMIT",
     "The company cannot lay that tile after what it has laid this turn"},
    {Rule::kHexFixed, "HEX_FIXED", "That hex takes no further tile"},
    {Rule::kTileColourClosed, "TILE_COLOUR_CLOSED",
     "Tiles of that colour are not open in this phase"},
    {Rule::kTileColourOrder, "TILE_COLOUR_ORDER", "A tile must be of the next colour for its hex"},
    {Rule::kTileSupply, "TILE_SUPPLY", "No copy of that tile is left"},
    {Rule::kTileNeedsPower, "TILE_NEEDS_POWER", "Only a private's power lays that tile"},
    {Rule::kTileStops, "TILE_STOPS", "A tile must have the cities and towns of its hex"},
    {Rule::kTileLabel, "TILE_LABEL", "That tile and that place do not belong together"},
    {Rule::kTileOrientation, "TILE_ORIENTATION", "That tile cannot be turned that way"},
    {Rule::kTrackLost, "TRACK_LOST", "A new tile must keep all track of the old one"},
    {Rule::kTrackOffMap, "TRACK_OFF_MAP", "Track would run off the map or into a closed edge"},
    {Rule::kTileNotConnected, "TILE_NOT_CONNECTED",
     "The company reaches nothing that this tile adds or improves"},
    {Rule::kHexLocked, "HEX_LOCKED", "That hex takes no tile in this phase"},
    {Rule::kTileStub, "TILE_STUB", "The first tile there must have track to the marked edge"},
    {Rule::kMostExits, "MOST_EXITS",
     "A tile with {limit} exits fits there, so one with {actual} is not allowed"},
    {Rule::kHexBlocked, "HEX_BLOCKED",
     "That hex takes no tile while a player owns the private on it"},
    {Rule::kTileNeedsBonus, "TILE_NEEDS_BONUS", "Only a bonus action lays that tile"},
    {Rule::kWrongBonus, "WRONG_BONUS", "That is not what this bonus action gives"},
    {Rule::kBuildOrder, "BUILD_ORDER", "Dotted track is built hex by hex from one of its homes"},
    {Rule::kNoTokenLeft, "NO_TOKEN_LEFT", "The company has no token left"},
    {Rule::kNotACity, "NOT_A_CITY", "There is no such city on that hex"},
    {Rule::kCityFull, "CITY_FULL", "That city has no empty slot"},
    {Rule::kSlotReserved, "SLOT_RESERVED", "The last slot is kept for a company's home"},
    {Rule::kOneStationPerHex, "ONE_STATION_PER_HEX",
     "The company already has a station in that hex"},
    {Rule::kStationNotConnected, "STATION_NOT_CONNECTED", "The company does not reach that city"},
    {Rule::kOneStationATurn, "ONE_STATION_A_TURN", "A turn holds only one such station"},
    {Rule::kStationNotForSale, "STATION_NOT_FOR_SALE",
     "Only another company's station can be bought, and not its home or its only one"},
    {Rule::kStationPrice, "STATION_PRICE", "A station costs at least {limit}"},
    {Rule::kMarkerFixed, "MARKER_FIXED", "That city has no marker that can be removed"},
    {Rule::kTrainNotOwned, "TRAIN_NOT_OWNED", "The company does not have that train"},
    {Rule::kRouteBroken, "ROUTE_BROKEN",
     "A route must be unbroken track from a stop to a stop, and never reverse"},
    {Rule::kRouteTooShort, "ROUTE_TOO_SHORT", "A route needs two stops"},
    {Rule::kRouteWithoutStation, "ROUTE_WITHOUT_STATION",
     "A route must include a station of the company"},
    {Rule::kRouteBlocked, "ROUTE_BLOCKED",
     "A route cannot pass through a full city or an off-board area"},
    {Rule::kRouteTooLong, "ROUTE_TOO_LONG",
     "The route counts {actual} stops; the train reaches {limit}"},
    {Rule::kStopRevisited, "STOP_REVISITED", "A route cannot visit a stop twice"},
    {Rule::kTrackReused, "TRACK_REUSED", "A route cannot use track twice"},
    {Rule::kTrackShared, "TRACK_SHARED", "A company's trains cannot share track"},
    {Rule::kRevenueClaim, "REVENUE_CLAIM", "The route earns {limit}, not {actual}"},
    {Rule::kBestRun, "BEST_RUN",
     "The run earns {actual}; it must be the best, which earns {limit}"},
    {Rule::kGaugeChange, "GAUGE_CHANGE", "A route changes gauge only at a stop"},
    {Rule::kWrongGauge, "WRONG_GAUGE", "That train cannot run on that kind of track"},
    {Rule::kRouteTooFar, "ROUTE_TOO_FAR",
     "The route counts {actual} hex edges; the train runs {limit}"},
    {Rule::kMustRun, "MUST_RUN", "A train that has a route must run"},
    {Rule::kDividendAmount, "DIVIDEND_AMOUNT",
     "A dividend is a multiple of 10 from 0 to {limit}, not {actual}"},
    {Rule::kTrainUnavailable, "TRAIN_UNAVAILABLE", "That train is not on sale there"},
    {Rule::kTrainObsolete, "TRAIN_OBSOLETE", "An obsolete train cannot be bought"},
    {Rule::kTrainPrice, "TRAIN_PRICE", "That train costs {limit}, not {actual}"},
    {Rule::kTrainPriceTooLow, "TRAIN_PRICE_TOO_LOW",
     "A train from another company costs at least {limit}"},
    {Rule::kTrainLimit, "TRAIN_LIMIT", "The company is at its limit of {limit} trains"},
    {Rule::kOneBankTrain, "ONE_BANK_TRAIN",
     "In this phase a company buys only one train a turn from the bank"},
    {Rule::kMustBuyTrain, "MUST_BUY_TRAIN", "The company must have a train"},
    {Rule::kCheapestTrain, "CHEAPEST_TRAIN",
     "The president pays only towards the bank's cheapest train, at {limit}"},
    {Rule::kSaleNotNeeded, "SALE_NOT_NEEDED", "The president may sell no more than is needed"},
    {Rule::kForcedSaleKeepsPresident, "FORCED_SALE_KEEPS_PRESIDENT",
     "A forced sale cannot change the operating company's president"},
    {Rule::kNotBankrupt, "NOT_BANKRUPT", "The president can still raise the money"},
    {Rule::kTradeIn, "TRADE_IN", "That train cannot be traded in here"},
    {Rule::kTrainNeedsPermit, "TRAIN_NEEDS_PERMIT",
     "Only a company with the token for that train can buy it"},
    {Rule::kAssignment, "ASSIGNMENT",
     "Each of the company's own lines takes at most one train, listed in the order of the lines"},
    {Rule::kMustFillLines, "MUST_FILL_LINES",
     "In this game no train stays spare while a line has none"},
    {Rule::kCannotMerge, "CANNOT_MERGE", "That company cannot be chosen for the merger"},
    {Rule::kCannotConvert, "CANNOT_CONVERT",
     "Only a minor in the conversion zone converts, and only to an unformed major"},
    {Rule::kMergerNotConnected, "MERGER_NOT_CONNECTED", "The minors of a merger must be connected"},
    {Rule::kMergerTooLarge, "MERGER_TOO_LARGE", "A merger joins at most {limit} such minors"},
    {Rule::kMergerNeedsPresident, "MERGER_NEEDS_PRESIDENT",
     "In this game a merger must end with a player who holds 20%"},
    {Rule::kMustMerge, "MUST_MERGE", "A company must be chosen for the merger"},
};

constexpr bool ListsEveryRuleInOrder() {
  int expected = 0;
  for (const Wording& wording : kWordings) {
    if (static_cast<int>(wording.rule) != expected++) return false;
  }
  return expected == kRuleCount;
}
static_assert(ListsEveryRuleInOrder());

void Fill(std::string& text, std::string_view placeholder, int value) {
  const std::size_t at = text.find(placeholder);
  if (at != std::string::npos) text.replace(at, placeholder.size(), std::to_string(value));
}

}  // namespace

std::string_view RuleCode(Rule rule) { return kWordings[static_cast<int>(rule)].code; }

std::string RefusalText(const Refusal& refusal) {
  std::string text(kWordings[static_cast<int>(refusal.rule)].text);
  Fill(text, "{limit}", refusal.limit);
  Fill(text, "{actual}", refusal.actual);
  return text;
}

}  // namespace railhead
