#include "services/cli/advice_table.h"

#include <algorithm>
#include <span>

#include "services/cli/table.h"

namespace railhead::cli {
namespace {

void PrintKind(std::ostream& out, const std::string& heading, std::span<const AdviceRow> all,
               std::size_t rows) {
  if (all.empty()) return;
  const std::span<const AdviceRow> shown = all.first(std::min(rows, all.size()));
  const bool has_notes = std::ranges::any_of(shown, [](auto& row) { return !row.notes.empty(); });
  Table table({heading, "Run", "Gain", "Cost", "Net", has_notes ? "Notes" : ""});
  for (const AdviceRow& row : shown) {
    table.AddRow({row.move, std::to_string(row.revenue), std::to_string(row.gain),
                  row.price_is_open ? "" : std::to_string(row.cost),
                  row.price_is_open ? "" : std::to_string(row.gain - row.cost), row.notes});
  }
  out << '\n';
  table.Print(out);
  if (all.size() > shown.size()) out << "and " << all.size() - shown.size() << " more\n";
}

}  // namespace

void Print(std::ostream& out, const AdviceTable& advice, int rows) {
  out << Printable("As things stand, " + advice.company + "'s best run earns " + advice.currency)
      << advice.revenue << (advice.optimal ? "" : ", or more: time ran out") << ".\n";
  PrintKind(out, "Tiles, for this run", advice.tiles, rows);
  PrintKind(out, "Stations, for this run", advice.stations, rows);
  PrintKind(out, "Trains, for the next run", advice.trains, rows);
  if (advice.tiles.empty() && advice.stations.empty() && advice.trains.empty()) {
    out << "No tile, station or train is on offer in the rest of its turn.\n";
  }
  if (advice.at_train_limit) out << "\nIt has no room for another train.\n";
}

}  // namespace railhead::cli
