#pragma once

#include <optional>

#include "engine/model/context.h"

namespace railhead {

using CompanyList = FixedVector<CompanyId, kMaxCompanies>;

std::optional<Cell> FindParCell(const MarketData& market, Money price);
// Of a price that is a par in this phase.
std::optional<Cell> FindOpenParCell(const View& game, Money price);

// Of cells by rising price: the last that is not above the price, or else the first.
Cell RoundDownToCell(const MarketData& market, const std::vector<Cell>& cells, Money price);

// A marker that enters a cell goes under those there. One that cannot move keeps its place.
void PlaceMarker(Context& game, CompanyId company, Cell cell);
void MoveRight(Context& game, CompanyId company);  // up from the end of a row, or at a ceiling
void MoveLeft(Context& game, CompanyId company);   // down from the start of a row
void MoveUp(Context& game, CompanyId company);
void MoveDown(Context& game, CompanyId company, int rows);

// Where MoveLeft leads from a cell; the same cell if it leads nowhere.
Cell CellLeftOf(const MarketData& market, Cell cell);

// Minors and lines, companies with shares, then the state railway. Within a kind by price, column
// and place in the stack, or without a price in their printed order.
bool OperatesBefore(const View& game, CompanyId first, CompanyId second);

CompanyList FloatedInOperatingOrder(const View& game);

}  // namespace railhead
