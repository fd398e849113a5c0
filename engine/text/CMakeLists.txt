find_package(fmt REQUIRED)

railhead_library(railhead_text
  SOURCES events.cc moves.cc narrator.cc track.cc vocabulary.cc
  PUBLIC railhead_engine
  PRIVATE fmt::fmt)
