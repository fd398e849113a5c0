railhead_test(pocket_test GROUP services
  SOURCES pocket.cc pocket_test.cc
  LINK railhead_bots railhead_game railhead_statistics railhead_steps railhead_test_games)
target_compile_definitions(pocket_test PRIVATE OPTIMISER_PROGRAM="$<TARGET_FILE:railhead-optimiser>")
add_dependencies(pocket_test railhead-optimiser)
