#pragma once

#include <vector>

#include "tests/engine/support/scenario.h"

namespace railhead::g1861_1867 {

// In these, Ana, Ben and Cy sit clockwise with 420 each. The market is the column:
//
//   35 40 45 50 55 60 65 70 80 90 100 110 120 135 150 165 180 200 220 245 270 300 ... 490 540
Scenario Russia(Name phase = "2", const std::vector<Name>& variants = {});
Scenario Canada(Name phase = "2", const std::vector<Name>& variants = {});
Scenario RussiaOnGrid(Name phase = "2");

// Canada with one line of yellow track:
//
//   Barrie   Guelph   Hamilton   lake port
//    E13 ---- E15 ----- E17 ------ E19
//     20       20        30         10
Scenario Ontario(Name phase = "3", const std::vector<Name>& variants = {});

// Printed on the map of 1861, from N's home: Moscow 40, Tver 10, St Petersburg 40.
inline constexpr Name kNikolaevLine = "H8b G7 G5 F4 F2 E1b";

// Sells out the trains of the phase, so that the next new train starts another.
Scenario AtEndOf(Name phase, Scenario (*map)(Name, const std::vector<Name>&),
                 const std::vector<Name>& variants = {});

void Passes(Table& table, int times);

}  // namespace railhead::g1861_1867
