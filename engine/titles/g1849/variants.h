#pragma once

#include "engine/flow/title.h"

namespace railhead::g1849 {

// Options keep the names that 18xx.games gives them.
inline constexpr NamedRule kDelayIft{"delay_ift",
                                     "IFT is never among the first three corporations."};
inline constexpr NamedRule kFiveCorporations{"reduced_4p_corps",
                                             "Four players use five corporations."};
inline constexpr NamedRule kStationPurchase{
    "acquiring_station_tokens", "From phase 6 a corporation may buy another's station."};
inline constexpr NamedRule kBonds{"bonds", "From phase 8 a corporation may issue a bond of L.500."};
inline constexpr NamedRule kElectricDreams{
    "electric_dreams", "Adds E tokens and E trains. It needs bonds and acquiring_station_tokens."};

inline constexpr NamedRule kOptions[] = {kDelayIft, kFiveCorporations, kStationPurchase, kBonds,
                                         kElectricDreams};

inline constexpr NamedRule kDelayIftBySwap{
    "delay_ift_by_swap", "A delayed IFT changes places with the fourth corporation."};
inline constexpr NamedRule kSalesInSeveralLots{
    "sales_in_several_lots", "A corporation may be sold in several lots in a turn."};
inline constexpr NamedRule kHalfPresidencyThroughPool{
    "half_presidency_through_pool",
    "Half a presidency may be sold for the last certificate if the pool holds a 10%."};
inline constexpr NamedRule kSaleStackOrderLingers{
    "sale_stack_order_lingers",
    "Markers moved by forced sales are stacked again after later sales."};
inline constexpr NamedRule kClosingsInFoundingOrder{
    "closings_in_founding_order",
    "Corporations that close together join the queue in the order of their founding."};
inline constexpr NamedRule kBankruptcyKeepsOrder{
    "bankruptcy_keeps_order",
    "The sales of a bankruptcy do not change the order of this operating round."};
inline constexpr NamedRule kFreedSlotsUnseen{"freed_slots_unseen",
                                             "A slot that a closing frees opens no skipped station "
                                             "step until a tile or a station is placed."};
inline constexpr NamedRule kQuakeTileLeavesGame{
    "quake_tile_leaves_game",
    "Messina has two of each tile, and the earthquake takes one out of the game."};
inline constexpr NamedRule kAfgSlotCheckedOnBuild{
    "afg_slot_checked_on_build",
    "An AFG without a possible home is released only by a tile or a closing."};
inline constexpr NamedRule kPrivatesCountInScore{
    "privates_count_in_score",
    "Open privates score their face value, and a player who leaves keeps them."};
inline constexpr NamedRule kScoresHaveNoFloor{"scores_have_no_floor",
                                              "Neither a score nor a bonded share stops at 0."};
inline constexpr NamedRule kStationPurchaseUnrestricted{
    "station_purchase_unrestricted",
    "Stations are bought in any phase and any number, and that step always waits."};
inline constexpr NamedRule kBondOneActionATurn{
    "bond_one_action_a_turn", "A bond is issued or repaid in a turn, but not both."};
inline constexpr NamedRule kBondForgivenOnClosing{
    "bond_forgiven_on_closing", "The bond of a corporation that closes is never repaid."};
inline constexpr NamedRule kEndByHand{"end_by_hand",
                                      "Any player may end the game at present worth."};

inline constexpr NamedRule kSiteSwitches[] = {
    kDelayIftBySwap,        kSalesInSeveralLots,      kHalfPresidencyThroughPool,
    kSaleStackOrderLingers, kClosingsInFoundingOrder, kBankruptcyKeepsOrder,
    kFreedSlotsUnseen,      kQuakeTileLeavesGame,     kAfgSlotCheckedOnBuild,
    kPrivatesCountInScore,  kScoresHaveNoFloor,       kStationPurchaseUnrestricted,
    kBondOneActionATurn,    kBondForgivenOnClosing,   kEndByHand};

}  // namespace railhead::g1849
