railhead_test(g1849_test GROUP engine
  SOURCES
    bond_test.cc
    closing_test.cc
    coverage_test.cc
    electric_test.cc
    emergency_test.cc
    founding_test.cc
    game_end_test.cc
    market_test.cc
    opening_sale_test.cc
    operating_round_test.cc
    positions.cc
    presidency_test.cc
    privates_test.cc
    random_play_test.cc
    route_test.cc
    setup_test.cc
    station_test.cc
    stock_round_test.cc
    track_test.cc
    train_test.cc
  LINK railhead_scenarios railhead_bots)
