#pragma once

#include <unistd.h>

#include <fstream>
#include <string>

namespace railhead::cli {

// The CPU time of all processes since the machine started, in seconds; 0 if it does not say.
inline double BusySecondsOfMachine() {
  std::ifstream totals("/proc/stat");
  std::string label;
  double user = 0;
  double nice = 0;
  double system = 0;
  double idle = 0;
  double waiting = 0;
  double interrupts = 0;
  double soft_interrupts = 0;
  totals >> label >> user >> nice >> system >> idle >> waiting >> interrupts >> soft_interrupts;
  return (user + nice + system + interrupts + soft_interrupts) /
         static_cast<double>(sysconf(_SC_CLK_TCK));
}

}  // namespace railhead::cli
