railhead_library(railhead_steps
  SOURCES
    build_station.cc
    buy_privates.cc
    buy_trains.cc
    dividends.cc
    emergency_funds.cc
    lay_track.cc
    operating_round.cc
    presidency.cc
    private_sale.cc
    round_sets.cc
    run_routes.cc
    stock_round.cc
    stock_turn.cc
    waterfall_auction.cc
  PUBLIC railhead_engine)
