railhead_library(railhead_mechanics
  SOURCES
    closing.cc
    holdings.cc
    invariants.cc
    loans.cc
    market.cc
    privates.cc
    reach.cc
    route_revenue.cc
    run_check.cc
    run_problem.cc
    share_trade.cc
    stations.cc
    tiles.cc
    trains.cc
    worth.cc
  PUBLIC railhead_model railhead_routing)
