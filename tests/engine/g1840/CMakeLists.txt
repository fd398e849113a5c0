railhead_test(g1840_test GROUP engine
  SOURCES
    coverage_test.cc
    dividend_test.cc
    framed_tile_test.cc
    game_end_test.cc
    line_auction_test.cc
    opening_test.cc
    positions.cc
    privates_test.cc
    route_test.cc
    setup_test.cc
    stadtbahn_test.cc
    station_test.cc
    stock_round_test.cc
    track_test.cc
    tram_test.cc
  LINK railhead_scenarios railhead_bots)
