#pragma once

#include <optional>

#include "engine/model/context.h"

namespace railhead {

using CompanyList = FixedVector<CompanyId, kMaxCompanies>;

std::optional<Cell> FindParCell(const MarketData& market, Money price);

// A marker that enters a cell goes under those there. One that cannot move keeps its place.
void PlaceMarker(Context& game, CompanyId company, Cell cell);
void MoveRight(Context& game, CompanyId company);  // up from the end of a row
void MoveLeft(Context& game, CompanyId company);   // down from the first column
void MoveUp(Context& game, CompanyId company);
void MoveDown(Context& game, CompanyId company, int rows);

// Companies without a price in their printed order; then by price, column and place in the stack.
bool OperatesBefore(const View& game, CompanyId first, CompanyId second);

CompanyList FloatedInOperatingOrder(const View& game);

}  // namespace railhead
