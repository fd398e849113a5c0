railhead_test(pocket_test GROUP services
  SOURCES pocket.cc pocket_test.cc
  LINK railhead_bots railhead_game railhead_statistics railhead_steps railhead_test_games)
railhead_starts(pocket_test railhead-optimiser)
