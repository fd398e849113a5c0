#pragma once

#include <vector>

#include "tests/engine/support/scenario.h"

namespace railhead::g18mex {

// Ana, Ben and Cy, clockwise, with $625 each. NdM is on sale from phase 3½.
Scenario Mex(Name phase = "1", const std::vector<Name>& variants = {});

// With one line of yellow track, whose cities are worth $20:
//
//   Ciudad Juárez     Chihuahua        Torreón      Monterrey     Matamoros
//        A6 --- C6 --- E6 --- G6 - H7 --- I8 --- J9 --- I10 --- J11 --- I12
//      $30/60       CHI's home        MC's home                 $20/40, TM's home
Scenario NorthernLine(Name phase = "2", const std::vector<Name>& variants = {});

}  // namespace railhead::g18mex
