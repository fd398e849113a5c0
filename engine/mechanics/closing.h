#pragma once

#include "engine/model/context.h"

namespace railhead {

// All its certificates leave the game, unpaid, and with them its price and its president.
void RetireCertificates(Context& game, CompanyId company);

// Its trains and privates.
void HandOverAssets(Context& game, CompanyId company, CompanyId heir);

// A closed company can be founded again.
void ReopenCompany(Context& game, CompanyId company);

// Takes a company out of the game with its certificates, stations, trains and privates. Its cash
// goes to the heir, which should first take whatever else it is to keep, or without one to the
// bank.
void CloseCompany(Context& game, CompanyId company, CompanyId heir);

}  // namespace railhead
