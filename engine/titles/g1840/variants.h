#pragma once

#include "engine/flow/title.h"

namespace railhead::g1840 {

// It keeps the name that 18xx.games gives it.
inline constexpr NamedRule kSmallMap{"three_player_small", "Three players use the small map."};

inline constexpr NamedRule kOptions[] = {kSmallMap};

inline constexpr NamedRule kRandomCompanies{
    "random_companies",
    "Only as many companies as players can be taken, and chance is drawn as on 18xx.games."};
inline constexpr NamedRule kVoucherAsCash{
    "voucher_as_cash", "Each player gets the voucher as cash when the first share round begins."};
inline constexpr NamedRule kAnyBidAmount{"any_bid_amount", "A bid need not be a multiple of 5."};
inline constexpr NamedRule kOpeningResumesInTurn{
    "opening_resumes_in_turn", "After all pass on the privates, opening goes on round the table."};
inline constexpr NamedRule kOpenerRepeatsAfterKnockout{
    "opener_repeats_after_knockout",
    "If nobody can afford to raise a private's bid, the same player opens again."};
inline constexpr NamedRule kSplitSales{"split_sales",
                                       "A company may be sold in several lots in a turn."};
inline constexpr NamedRule kIdleStockTurnWaits{
    "idle_stock_turn_waits",
    "A player with 130 and room for a certificate must pass, even with nothing to buy."};
inline constexpr NamedRule kStadtbahnSoldOutRises{"stadtbahn_sold_out_rises",
                                                  "A sold-out Stadtbahn company rises too."};
inline constexpr NamedRule kPoolPaysStadtbahn{
    "pool_pays_stadtbahn",
    "A Stadtbahn company gets the dividend of its shares that players have sold."};
inline constexpr NamedRule kTramForcedInCrd{
    "tram_forced_in_crd", "A company without a tram must buy one before the line auctions."};
inline constexpr NamedRule kFullCompaniesSkipCre{
    "full_companies_skip_cre",
    "A company that has three lines before the auctions gets no second chance at trams."};
inline constexpr NamedRule kLinesDrawnEarly{
    "lines_drawn_early",
    "New lines are shown as the last auction ends, before the last trams are bought."};
inline constexpr NamedRule kMustFillLines{"must_fill_lines",
                                          "No tram stays spare while a line has none."};
inline constexpr NamedRule kLimitedFreeActions{
    "limited_free_actions", "Trams are scrapped and privates returned only at set moments."};
inline constexpr NamedRule kAnyRunAccepted{"any_run_accepted",
                                           "A line may run nothing, and so avoid its maintenance."};
inline constexpr NamedRule kBarePurpleHexIsStop{
    "bare_purple_hex_is_stop",
    "A railway station without a tile counts as one of a route's two stops."};
inline constexpr NamedRule kDeficitSkipsRevenueBox{
    "deficit_skips_revenue_box", "A losing run leaves the revenue box untouched."};
inline constexpr NamedRule kPenzingMarkerRemovable{"penzing_marker_removable",
                                                   "V's home marker in Penzing can be removed."};
inline constexpr NamedRule kSpecialPurpleTilesSeparate{
    "special_purple_tiles_separate", "The sides of the two special purple tiles are four tiles."};
inline constexpr NamedRule kOneTileL16{"one_tile_l16", "There is one tile L16, not two."};
inline constexpr NamedRule kEndByHand{"end_by_hand",
                                      "Any player may end the game at present worth."};

inline constexpr NamedRule kSiteSwitches[] = {kRandomCompanies,
                                              kVoucherAsCash,
                                              kAnyBidAmount,
                                              kOpeningResumesInTurn,
                                              kOpenerRepeatsAfterKnockout,
                                              kSplitSales,
                                              kIdleStockTurnWaits,
                                              kStadtbahnSoldOutRises,
                                              kPoolPaysStadtbahn,
                                              kTramForcedInCrd,
                                              kFullCompaniesSkipCre,
                                              kLinesDrawnEarly,
                                              kMustFillLines,
                                              kLimitedFreeActions,
                                              kAnyRunAccepted,
                                              kBarePurpleHexIsStop,
                                              kDeficitSkipsRevenueBox,
                                              kPenzingMarkerRemovable,
                                              kSpecialPurpleTilesSeparate,
                                              kOneTileL16,
                                              kEndByHand};

}  // namespace railhead::g1840
