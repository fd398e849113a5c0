railhead_library(railhead_routing SOURCES board.cc fault.cc solver.cc)

# Counting bits is in every inner loop, and x86-64's baseline predates the instruction.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(railhead_routing PRIVATE -mpopcnt)
endif()
