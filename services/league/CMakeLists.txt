railhead_library(railhead_league
  SOURCES balance.cc cyclic_design.cc opponents.cc promotion.cc schedule.cc scoring.cc seating.cc
          standings.cc table_sizes.cc
  PRIVATE fmt::fmt)
