#include "tests/engine/g1849/positions.h"

#include "engine/mechanics/market.h"
#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {
namespace {

Scenario WithQueue(const std::vector<Name>& queue, Name phase, const std::vector<Name>& variants) {
  return Scenario("1849", {"Ana", "Ben", "Cy", "Di"}, variants, 0, queue).Phase(phase);
}

}  // namespace

Scenario Sicily(Name phase, const std::vector<Name>& variants) {
  return WithQueue({"CTL", "RCS", "IFT", "SFA", "ATA", "AFG"}, phase, variants);
}

Scenario AfgFirst(Name phase, const std::vector<Name>& variants) {
  return WithQueue({"AFG", "CTL", "RCS", "IFT", "SFA", "ATA"}, phase, variants);
}

Scenario WesternLines(Name phase, const std::vector<Name>& variants) {
  return Sicily(phase, variants)
      .Tile("C5", "651", 5)
      .Tile("B4", "7", 5)
      .Tile("D4", "682", 1)
      .Tile("C3", "3", 5)
      .Tile("E3", "713", 0)
      .Tile("G3", "58", 1)
      .Tile("H2", "8", 2)
      .Tile("G1", "58", 3)
      .Tile("D2", "78", 5);
}

Scenario EasternLine(Name phase, const std::vector<Name>& variants) {
  return Sicily(phase, variants)
      .Tile("H12", "653", 1)
      .Tile("G13", "58", 1)
      .Tile("D14", "8", 1)
      .Tile("B14", "655", 0);
}

Scenario WithAfg(Scenario scenario, const Charter& charter, const std::vector<Name>& stations) {
  scenario.Floated("AFG", charter);
  for (const Name city : stations) {
    scenario.Station("AFG", city);
    scenario.Remembered<Memory>().afg_stations.push_back(scenario.names().HexOf(city));
  }
  return scenario;
}

std::string MarketOrder(const Table& table) {
  std::string order;
  for (const CompanyId id : FloatedInOperatingOrder(table.view()))
    order += (order.empty() ? "" : " ") + table.names().NameOf(id);
  return order;
}

}  // namespace railhead::g1849
