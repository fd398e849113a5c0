# Two precompiled headers that all our targets share, which take about a third off each compilation.
# They hold nothing of ours, so no edit makes them stale.

# A file with other flags, such as -mpopcnt, reads the headers as text.
set(CMAKE_PCH_WARN_INVALID OFF)

set(RAILHEAD_STANDARD_HEADERS
  <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <numeric> <optional> <set> <span>
  <stdexcept> <string> <unordered_map> <variant> <vector>)

# railhead_precompiled(NAME HEADER...)
function(railhead_precompiled name)
  set(source ${PROJECT_BINARY_DIR}/${name}.cc)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

railhead_precompiled(precompiled_standard ${RAILHEAD_STANDARD_HEADERS})
