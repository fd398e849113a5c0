#include "engine/mechanics/market.h"

#include <algorithm>

namespace railhead {
namespace {

bool IsOneRow(const View& game) { return game.data().market.rows.size() == 1; }

bool HasOpened(const View& game, const CellData& cell) {
  return !cell.opening_phase || game.HasReached(cell.opening_phase);
}

int OperatingRank(CompanyKind kind) {
  if (kind == CompanyKind::kMinor || kind == CompanyKind::kLine) return 0;
  return kind == CompanyKind::kNational ? 2 : 1;
}

bool TryMove(Context& game, CompanyId company, int down, int right) {
  const Cell from = game.company(company).cell;
  const int row = from.row + down;
  const int column = from.column + right;
  if (!game.data().market.Contains(row, column)) return false;
  const CellData& to = game.data().market.rows[row][column];
  if (!to.par && !HasOpened(game, to)) return false;
  const Money before = game.Price(company);
  PlaceMarker(game, company, {static_cast<std::int8_t>(row), static_cast<std::int8_t>(column)});
  game.Emit(PriceMoved{company, before, game.Price(company)});
  return true;
}

}  // namespace

std::optional<Cell> FindParCell(const MarketData& market, Money price) {
  for (const Cell cell : market.par_cells) {
    if (market[cell].price == price) return cell;
  }
  return std::nullopt;
}

std::optional<Cell> FindOpenParCell(const View& game, Money price) {
  const std::optional<Cell> cell = FindParCell(game.data().market, price);
  return cell && HasOpened(game, game.data().market[*cell]) ? cell : std::nullopt;
}

void PlaceMarker(Context& game, CompanyId company, Cell cell) {
  game.edit(company).cell = cell;
  game.edit(company).arrival = ++game.edit().marker_arrivals;
  if (game.data().market[cell].ends_game) {
    game.edit().calendar.top_price_reached = true;
    if (!game.BankIsBroken()) game.edit().calendar.top_price_came_first = true;
  }
}

Cell RoundDownToCell(const MarketData& market, const std::vector<Cell>& cells, Money price) {
  Cell found = cells.front();
  for (const Cell cell : cells) {
    if (market[cell].price <= price) found = cell;
  }
  return found;
}

Cell CellLeftOf(const MarketData& market, Cell cell) {
  if (market.Contains(cell.row, cell.column - 1)) {
    --cell.column;
  } else if (market.Contains(cell.row + 1, cell.column)) {
    ++cell.row;
  }
  return cell;
}

void MoveRight(Context& game, CompanyId company) {
  const bool at_ceiling = game.KindOf(company) == CompanyKind::kMinor &&
                          game.data().market[game.company(company).cell].minor_ceiling;
  if (at_ceiling || !TryMove(game, company, 0, 1)) TryMove(game, company, -1, 0);
}

void MoveLeft(Context& game, CompanyId company) {
  const Cell from = game.company(company).cell;
  const Cell to = CellLeftOf(game.data().market, from);
  if (to != from) TryMove(game, company, to.row - from.row, to.column - from.column);
}

void MoveUp(Context& game, CompanyId company) {
  if (IsOneRow(game)) {
    MoveRight(game, company);
  } else if (!TryMove(game, company, -1, 0) && game.data().share_rules.top_row_rises_sideways) {
    TryMove(game, company, 1, 1);
  }
}

void MoveDown(Context& game, CompanyId company, int rows) {
  while (rows > 0 &&
         !(IsOneRow(game) ? TryMove(game, company, 0, -rows) : TryMove(game, company, rows, 0)))
    --rows;
}

bool OperatesBefore(const View& game, CompanyId first, CompanyId second) {
  const int rank = OperatingRank(game.KindOf(first));
  if (const int other = OperatingRank(game.KindOf(second)); rank != other) return rank < other;

  if (!game.HasPrice(first) || !game.HasPrice(second)) return first < second;
  if (game.Price(first) != game.Price(second)) return game.Price(first) > game.Price(second);
  const Company& a = game.company(first);
  const Company& b = game.company(second);
  if (a.cell.column != b.cell.column) return a.cell.column > b.cell.column;
  return a.arrival < b.arrival;
}

CompanyList FloatedInOperatingOrder(const View& game) {
  CompanyList order;
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.company(id).status != CompanyStatus::kFloated) continue;
    order.push_back(id);
    CompanyId* const last = order.end() - 1;
    const auto before = [&](CompanyId a, CompanyId b) { return OperatesBefore(game, a, b); };
    std::rotate(std::upper_bound(order.begin(), last, id, before), last, order.end());
  }
  return order;
}

}  // namespace railhead
