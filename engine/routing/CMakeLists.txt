find_package(Threads REQUIRED)

railhead_library(railhead_routing
  SOURCES appraiser.cc board.cc crew.cc fault.cc guided_walk.cc long_search.cc odd_sets.cc
          outlook.cc outlook_table.cc packing_program.cc route_finder.cc shares.cc solver.cc
          stop_order.cc sweep.cc sweep_plan.cc terms.cc
  PRIVATE Threads::Threads)

# Counting bits is in every inner loop, and x86-64's baseline predates the instruction.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  railhead_compile_with(railhead_routing -mpopcnt)
endif()
