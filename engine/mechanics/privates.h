#pragma once

#include <optional>

#include "engine/model/context.h"

namespace railhead {

void MovePrivate(Context& game, PrivateId id, Party to);
void ClosePrivate(Context& game, PrivateId id);

// Owned by a player or a company.
bool IsInPlay(const View& game, PrivateId id);

void PayPrivateIncome(Context& game);

// The first private that the bank has not sold, or none.
PrivateId FirstUnsold(const View& game);

// What the bank asks for it outright.
Money LotPrice(const View& game, PrivateId id);

// The player's cash that bids on other lots have not locked.
Money UnlockedCash(const View& game, Seat seat, PrivateId except = {});

// What a company may pay a player for it now. Nothing if no company can buy it now.
std::optional<PriceWindow> CompanyPriceWindow(const View& game, PrivateId id);

Verdict CheckCompanyPurchase(const View& game, CompanyId company, const BuyPrivate& purchase);

// Whether a player owns it and may now sell it to another.
bool IsTradable(const View& game, PrivateId id);

// Between two players. The certificate limit is the caller's to check.
Verdict CheckTrade(const View& game, Seat seller, Seat buyer, PrivateId id, Money price);

// A player's private goes to a company or another player.
void SellTo(Context& game, PrivateId id, Party buyer, Money price);

}  // namespace railhead
