railhead_library(railhead_engine
  SOURCES
    action_ids.cc
    digest.cc
    game.cc
    offer.cc
    overrides.cc
    setup.cc
    title.cc
  PUBLIC railhead_mechanics)
