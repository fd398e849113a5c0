railhead_test(g18mex_test GROUP engine
  SOURCES
    consent_test.cc
    coverage_test.cc
    forced_purchase_test.cc
    game_end_test.cc
    half_share_test.cc
    holding_limit_test.cc
    merger_test.cc
    minor_closing_test.cc
    opening_sale_test.cc
    operating_round_test.cc
    phase_test.cc
    positions.cc
    private_power_test.cc
    privates_test.cc
    refusal_test.cc
    route_test.cc
    setup_test.cc
    share_sale_test.cc
    station_test.cc
    stock_round_test.cc
    track_test.cc
    train_test.cc
  LINK railhead_scenarios)
