#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {

Scenario Russia(Name phase, const std::vector<Name>& variants) {
  std::vector<Name> with_column = variants;
  with_column.emplace_back("column_market");
  return Scenario("1861", {"Ana", "Ben", "Cy"}, with_column).Phase(phase);
}

Scenario Canada(Name phase, const std::vector<Name>& variants) {
  return Scenario("1867", {"Ana", "Ben", "Cy"}, variants).Phase(phase);
}

Scenario RussiaOnGrid(Name phase) { return Scenario("1861", {"Ana", "Ben", "Cy"}).Phase(phase); }

Scenario Ontario(Name phase, const std::vector<Name>& variants) {
  return Canada(phase, variants).Tile("E13", "57", 0).Tile("E15", "57", 0).Tile("E17", "621", 0);
}

Scenario AtEndOf(Name phase, Scenario (*map)(Name, const std::vector<Name>&),
                 const std::vector<Name>& variants) {
  return map(phase, variants).NewTrainsLeft(phase, 0);
}

void Passes(Table& table, int times) {
  for (int time = 0; time < times; ++time) table.Pass();
}

}  // namespace railhead::g1861_1867
