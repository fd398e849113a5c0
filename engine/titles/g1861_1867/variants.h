#pragma once

#include "engine/flow/title.h"

namespace railhead::g1861_1867 {

// The two markets keep the names that 18xx.games gives them.
inline constexpr NamedRule kColumnMarket{"column_market", "The stock market of one row."};
inline constexpr NamedRule kGridMarket{"grid_market", "The stock market of ten rows."};
inline constexpr NamedRule kFewSpecialTrains{"few_special_trains",
                                             "Only two 2+2 and two 5+5E trains."};
inline constexpr NamedRule kNoPriceFloor{"no_price_floor",
                                         "Nationalisation can pay less than the lowest price."};
inline constexpr NamedRule kLongGame{"long_game", "Only the bank ends the game."};
inline constexpr NamedRule kLeftOfAuctioneer{"left_of_auctioneer",
                                             "After an auction, play goes on left of its opener."};
inline constexpr NamedRule kExportingRsr{"exporting_rsr",
                                         "The RSR takes no turns; a train is exported once a set."};
inline constexpr NamedRule kStartingPackages{
    "starting_packages", "1861S: each player buys one package of privates and minors."};
inline constexpr NamedRule kSimpleRsr{
    "simple_rsr", "1861S: the RSR has no cash, and exports a train once a set."};
inline constexpr NamedRule kShortEnding{
    "short_ending", "1861S: two operating rounds follow that of the first 6-train."};

inline constexpr NamedRule kOptions1861[] = {kColumnMarket,     kFewSpecialTrains, kNoPriceFloor,
                                             kLongGame,         kLeftOfAuctioneer, kExportingRsr,
                                             kStartingPackages, kSimpleRsr,        kShortEnding};
inline constexpr NamedRule kOptions1867[] = {kGridMarket, kFewSpecialTrains, kNoPriceFloor,
                                             kLongGame, kLeftOfAuctioneer};

inline constexpr NamedRule kEarlyPassNotFinal{
    "auction_early_pass_not_final", "Who passes before a private's first bid is asked again."};
inline constexpr NamedRule kReducedPriceBuys{"auction_reduced_price_buys",
                                             "The first bid on a reduced private wins it."};
inline constexpr NamedRule kSplitSales{"split_sales",
                                       "A player may sell one major in several lots in a turn."};
inline constexpr NamedRule kUnconnectedMeansNoStop{
    "unconnected_means_no_stop", "A hex is connected if any of its cities reaches any stop."};
inline constexpr NamedRule kMergerChain{"merger_chain",
                                        "A minor may join a merger if any minor in it reaches it."};
inline constexpr NamedRule kPresidentFirstToTwo{
    "merger_president_first_to_two", "In a tie, the first to reach two shares leads a merger."};
inline constexpr NamedRule kBuyingFromTopMinor{
    "merger_buying_from_top_minor", "The owner of the dearest minor buys first after a merger."};
inline constexpr NamedRule kNoSecondAsk{
    "merger_no_second_ask", "Who ends the first lap with a pass does not start the second."};
inline constexpr NamedRule kMergerFreeStation{
    "merger_free_station", "Giving up the dearest minor's station can make the next one free."};
inline constexpr NamedRule kMergerCannotFail{
    "merger_cannot_fail", "A merger must end with a president, and is never undone."};
inline constexpr NamedRule kExcessLoansReduceCash{
    "excess_loans_reduce_cash", "Loans above the limit count against the cash for track."};
inline constexpr NamedRule kBankBreaksBelowZero{"bank_breaks_below_zero",
                                                "A bank with exactly nothing is not broken."};
inline constexpr NamedRule kEndByHand{"end_by_hand",
                                      "Any player may end the game at present worth."};
inline constexpr NamedRule kCnKeepsIncome{"cn_keeps_income",
                                          "Privates nationalised in phase 6 go on paying the CN."};
inline constexpr NamedRule kNoExportAfterLastOr{
    "no_export_after_last_or", "No train is exported once the bank ends the game."};
inline constexpr NamedRule kBrokenBankLengthensSet{
    "broken_bank_lengthens_set",
    "A set that begins with a broken bank has three operating rounds."};
inline constexpr NamedRule kTradeInForPoolTrain{
    "trade_in_for_pool_train", "A trade-in also counts towards a phase 8 train in the pool."};

inline constexpr NamedRule kSiteSwitches1867[] = {kEarlyPassNotFinal,
                                                  kReducedPriceBuys,
                                                  kSplitSales,
                                                  kUnconnectedMeansNoStop,
                                                  kMergerChain,
                                                  kPresidentFirstToTwo,
                                                  kBuyingFromTopMinor,
                                                  kNoSecondAsk,
                                                  kMergerFreeStation,
                                                  kMergerCannotFail,
                                                  kExcessLoansReduceCash,
                                                  kBankBreaksBelowZero,
                                                  kEndByHand,
                                                  kCnKeepsIncome,
                                                  kNoExportAfterLastOr,
                                                  kBrokenBankLengthensSet,
                                                  kTradeInForPoolTrain};
// The last four are 1867's alone.
inline constexpr std::span<const NamedRule> kSiteSwitches1861(kSiteSwitches1867,
                                                              std::size(kSiteSwitches1867) - 4);

}  // namespace railhead::g1861_1867
