railhead_test(g1861_1867_test GROUP engine
  SOURCES
    conversion_test.cc
    coverage_test.cc
    game_end_test.cc
    merger_test.cc
    national_test.cc
    nationalisation_test.cc
    opening_test.cc
    operating_round_test.cc
    positions.cc
    route_test.cc
    setup_test.cc
    stock_round_test.cc
    track_test.cc
    train_test.cc
  LINK railhead_scenarios)
