#pragma once

#include <optional>

#include "engine/model/context.h"

namespace railhead {

// Of the bank (the new trains), the pool, the box or a company.
const TrainCounts& TrainsOf(const View& game, Party holder);

void MoveTrain(Context& game, TrainId train, Party from, Party to, Money price = 0);
void MoveAllTrains(Context& game, Party from, Party to);

bool IsObsolete(const View& game, TrainId train);
bool HasTrain(const View& game, CompanyId company);

int TrainLimit(const View& game, CompanyId company);
// Negative for a company over its limit.
int RoomForTrains(const View& game, CompanyId company);

// The type of new train on sale, or none.
TrainId NextNewTrain(const View& game);
// What the bank asks for it now; 0 if its price goes by the round, and it is off sale.
Money BankPrice(const View& game, TrainId train);

// Among the new trains on sale and those in the pool, of those that the buyer may own if one is
// given. Nothing if the bank has none.
std::optional<Money> CheapestBankPrice(const View& game, CompanyId buyer = {});
bool MayOwn(const View& game, CompanyId company, TrainId train);
// What is added to each run of the train; it can be negative.
Money RunAdjustment(const View& game, TrainId train);

// Whether the seller has the train on sale at that price. The buyer's cash and limit play no part.
Verdict CheckTrainOnSale(const View& game, CompanyId buyer, const BuyTrain& purchase);

// Whether the purchase must be at face value.
bool HasFixedPrice(const View& game, CompanyId buyer, Party seller);

// After the bank has sold a new train: starts the phase that this copy starts, if any, and rusts.
bool StartPhaseIfDue(Context& game, TrainId sold);

void RetireObsoleteTrains(Context& game, Party holder);

}  // namespace railhead
