#pragma once

// A beginner's guesses about the rest of the game. Rounds are operating rounds.

#include "engine/mechanics/market.h"
#include "engine/model/view.h"

namespace railhead::greedy {

// Whether companies run their trains on lines, in a game of a fixed number of sets.
bool HasLines(const TitleData& data);
CompanyList LinesOf(const View& game, CompanyId company);

double RoundsLeft(const View& game);

// The rounds until a train rusts. More than any game has if it never does.
double LifeOf(const View& game, TrainId train);
// That of the company's longest-lived train; 0 without one.
double FleetLife(const View& game, CompanyId company);
// Whether its last train is about to go, or has gone.
bool NeedsTrainSoon(const View& game, CompanyId company);
int CountOf(const TrainCounts& trains);

// What a company without a train would buy from the bank, or none.
TrainId NextTrain(const View& game);
Money NextTrainPrice(const View& game);

// What a company should expect to pay for a train in its next turn, after others have bought.
Money LikelyTrainPrice(const View& game, int trains_ahead);

// What the company's next train will cost when its own are gone.
Money ReplacementPrice(const View& game, CompanyId company);

// What the player may soon have to pay for the trains of the companies that they preside over.
Money Liability(const View& game, Seat seat);

// The trains for which a company builds: its own, and the next if it is about to buy one.
TrainCounts PlannedFleet(const View& game, CompanyId company);

// What the company may still borrow when it needs to.
Money Credit(const View& game, CompanyId company);

// What the company lacks for its next train if its own are about to go; else 0.
Money Shortfall(const View& game, CompanyId company);

// The revenue in each round that one unit of the company's cash must bring to be well spent.
double CostOfCash(const View& game, CompanyId company);

}  // namespace railhead::greedy
