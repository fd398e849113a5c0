#pragma once

#include "engine/flow/title.h"

namespace railhead::g18mex {

// Options keep the names that 18xx.games gives them.
inline constexpr NamedRule kExtraYellow{"triple_yellow_first_or",
                                        "A major may lay three yellow tiles in its first turn."};
inline constexpr NamedRule kEarlyKcmo{"early_buy_of_kcmo",
                                      "Before phase 3 a major may buy KCMO for up to $40."};
inline constexpr NamedRule kLateMinors{
    "delay_minor_close", "The minors close as the first stock round after phase 3½ begins."};
inline constexpr NamedRule kHardRust{"hard_rust_t4",
                                     "The second 6-train removes all 4-trains at once."};
inline constexpr NamedRule kBaja{
    "baja_variant", "Adds Santa Rosalia and the private CdB; Los Mochis is a fixed city."};
inline constexpr NamedRule kTieBreak{
    "tournament_tie_break", "A tie for first place is followed by one more operating round."};

inline constexpr NamedRule kOptions[] = {kExtraYellow, kEarlyKcmo, kLateMinors,
                                         kHardRust,    kBaja,      kTieBreak};

inline constexpr NamedRule kLowestBidderSpeaks{
    "auction_lowest_bidder_speaks", "In an auction the lowest bidder raises or leaves for good."};
inline constexpr NamedRule kSaleIsOwnRound{
    "opening_sale_is_own_round",
    "The opening sale precedes the first stock round; when all pass, flat sums are paid."};
inline constexpr NamedRule kMinorHomesAtSetup{"minor_homes_at_setup",
                                              "The minors' stations start on the map."};
inline constexpr NamedRule kKcmoClosesOnUse{"kcmo_closes_on_use",
                                            "KCMO closes when it lays its tile."};
inline constexpr NamedRule kPrivateTradeByBuyerOnly{
    "private_trade_by_buyer_only",
    "Players trade privates only as the buyer's purchase, and not all privates."};
inline constexpr NamedRule kHalfSharePriceRoundsUp{
    "half_share_price_rounds_up", "A 5% certificate is always worth half the price, rounded up."};
inline constexpr NamedRule kHalfSharesSellSingly{"half_shares_sell_singly",
                                                 "Each 5% certificate is a sale of its own."};
inline constexpr NamedRule kSwapSaleAnySize{
    "swap_sale_any_size", "Any seller of NdM may take a 5% as change, but not in a forced sale."};
inline constexpr NamedRule kSwapPurchaseNeedsRoom{
    "swap_purchase_needs_room",
    "A player at the certificate limit cannot swap up, even in the yellow zone."};
inline constexpr NamedRule kSwapPurchaseFromOffering{
    "swap_purchase_from_offering",
    "Swapping up to a 10% in the offering is accepted, though never offered."};
inline constexpr NamedRule kPresidentSwapLargestTwo{
    "president_swap_largest_two", "A presidency is always paid for with two 10% certificates."};
inline constexpr NamedRule kExcessSoldAtOnce{
    "excess_sold_at_once",
    "A player who goes over a limit in their own stock turn must sell in that turn."};
inline constexpr NamedRule kObsoleteTrainsOutsideLimit{
    "obsolete_trains_outside_limit", "Obsolete trains do not count towards the limit."};
inline constexpr NamedRule kMergerBothTokensReplace{
    "merger_both_tokens_replace",
    "If NdM is in the merging major's home, both exchange tokens may replace others."};
inline constexpr NamedRule kMergerPassStrikes{
    "merger_pass_strikes_candidate",
    "In a forced merger NdM may pass, which strikes the first candidate."};
inline constexpr NamedRule kExtraYellowNeedsFreshFloat{
    "extra_yellow_needs_fresh_float",
    "A major that floats during an operating round gets no third tile."};
inline constexpr NamedRule kNoEarlyPrivatePrompts{
    "no_early_private_prompts",
    "Before phase 3 no step of a turn stays open just for buying a private."};
inline constexpr NamedRule kEndByHand{"end_by_hand",
                                      "Any player may end the game at present worth."};

inline constexpr NamedRule kSiteSwitches[] = {
    kLowestBidderSpeaks,         kSaleIsOwnRound,
    kMinorHomesAtSetup,          kKcmoClosesOnUse,
    kPrivateTradeByBuyerOnly,    kHalfSharePriceRoundsUp,
    kHalfSharesSellSingly,       kSwapSaleAnySize,
    kSwapPurchaseNeedsRoom,      kSwapPurchaseFromOffering,
    kPresidentSwapLargestTwo,    kExcessSoldAtOnce,
    kObsoleteTrainsOutsideLimit, kMergerBothTokensReplace,
    kMergerPassStrikes,          kExtraYellowNeedsFreshFloat,
    kNoEarlyPrivatePrompts,      kEndByHand};

}  // namespace railhead::g18mex
