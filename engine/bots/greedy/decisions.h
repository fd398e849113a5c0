#pragma once

// The greedy bot's decisions, each in a file of its own. One gives nothing unless its kind of move
// is on offer and worth making, or cannot be avoided.

#include "engine/bots/greedy/turn.h"

namespace railhead::greedy {

// The move of the first decision that has one.
Action Decide(const Turn& turn);

Decision BidForLot(const Turn& turn);        // auctions.cc
Decision BidForLine(const Turn& turn);       // auctions.cc
Decision BuyOwnPrivate(const Turn& turn);    // deals.cc
Decision AnswerDeal(const Turn& turn);       // deals.cc
Decision Found(const Turn& turn);            // founding.cc
Decision TradeShares(const Turn& turn);      // shares.cc
Decision SellUnderDuress(const Turn& turn);  // shares.cc
Decision BuildTrack(const Turn& turn);       // track.cc
Decision PlaceToken(const Turn& turn);       // stations.cc
Decision ShareRevenue(const Turn& turn);     // treasury.cc
Decision RaiseCapital(const Turn& turn);     // treasury.cc
Decision BuyTrains(const Turn& turn);        // trains.cc
Decision GiveUpTrain(const Turn& turn);      // trains.cc
Decision RenewTrams(const Turn& turn);       // trams.cc
Decision AssignTrams(const Turn& turn);      // trams.cc
Decision MergeOrConvert(const Turn& turn);   // mergers.cc
Decision PickOption(const Turn& turn);       // options.cc

// What the decisions ask of each other.

// Whether a hasty bot leaves the board as it is in this turn.
bool SkipsBuilding(const Turn& turn);
// Of a private, to a player at the start.
double WorthOfPrivate(const View& game, PrivateId id);
// How good a place a company's fixed home is, in revenue a round. 0 if it chooses its home.
double WorthOfHome(const View& game, CompanyId company);
// The player's cash, with what the shares of other players' companies would fetch.
Money Means(const Turn& turn);
// What a company with lines would like to spend on trams now.
Money TramBudget(const Turn& turn);
// What a company's lines earn in a round, after maintenance.
Money IncomeOfLines(const Turn& turn, CompanyId company);
// What it is worth to the player that a new train rusts those of other players.
double HarmToRivals(const Turn& turn, TrainId bought);
// What one more train of this type would add to a company's run, after any that it rusts.
Money GainFromTrain(const Turn& turn, CompanyId company, TrainId train, TrainId replaced = {});

}  // namespace railhead::greedy
