railhead_test(engine_core_test GROUP engine
  SOURCES coverage_test.cc digest_test.cc layering_test.cc load_title_test.cc setup_test.cc
  LINK railhead_scenarios railhead_bots)

railhead_test(engine_property_test GROUP engine OPTIMISED
  SOURCES conformance_test.cc random_moves.cc track_oracle_test.cc
  LINK railhead_titles railhead_bots)
