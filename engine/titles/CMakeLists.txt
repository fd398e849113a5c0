railhead_library(railhead_titles
  SOURCES
    g18mex/absorb_major.cc
    g18mex/choose_merger.cc
    g18mex/close_minors.cc
    g18mex/data.cc
    g18mex/map.cc
    g18mex/sections.cc
    g18mex/tiles.cc
    g18mex/title.cc
    registry.cc
  PUBLIC railhead_steps)
