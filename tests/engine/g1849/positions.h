#pragma once

#include <string>
#include <vector>

#include "tests/engine/support/scenario.h"

namespace railhead::g1849 {

inline constexpr Certificates kLast = Certificates::Double();

// Ana, Ben, Cy and Di, clockwise, with L.375 each. The queue is CTL, RCS, IFT, SFA, ATA, AFG.
//
// Marsala (E1), CTL's home, has printed track to Trapani (C1), so CTL always has a route. No other
// corporation has one before a tile is laid.
Scenario Sicily(Name phase = "4", const std::vector<Name>& variants = {});

// The same, with AFG at the head of the queue.
Scenario AfgFirst(Name phase = "4", const std::vector<Name>& variants = {});

// With two lines from a green Palermo (C5), which is worth L.90, to Marsala. Towns are in brackets.
//
//   standard  C5 - B4 - [D4] - [C3] - E3 - [G3] - H2 - [G1] - E1
//   narrow    C5 ------ [D4] -------- E3 ------- D2 --------- E1
Scenario WesternLines(Name phase = "10", const std::vector<Name>& variants = {});

// With standard track from a green Catania (H12) through a green Messina (B14).
//
//   H12 - [G13] - [E13] - D14 - B14 - A15 - B16 - C15 Calabria
//   L.60                        L.50 \ [A13] - a12, a port
Scenario EasternLine(Name phase = "10", const std::vector<Name>& variants = {});

// AFG has operated, and has these stations. The first is its home.
Scenario WithAfg(Scenario scenario, const Charter& charter, const std::vector<Name>& stations);

// The corporations in play, as they would operate now.
std::string MarketOrder(const Table& table);

}  // namespace railhead::g1849
