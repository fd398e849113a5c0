railhead_test(bots_test GROUP engine
  SOURCES decisions_test.cc whole_games_test.cc ../g1840/positions.cc ../g1849/positions.cc
          ../g1861_1867/positions.cc ../g18mex/positions.cc ../../pocket/pocket.cc
  LINK railhead_bots railhead_scenarios)
