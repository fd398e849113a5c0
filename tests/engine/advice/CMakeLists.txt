railhead_test(advice_test GROUP engine
  SOURCES advice_test.cc played_games_test.cc sketch_test.cc tram_advice_test.cc
          ../g1861_1867/positions.cc ../g18mex/positions.cc
  LINK railhead_advice railhead_bots railhead_scenarios)
