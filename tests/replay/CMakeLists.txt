railhead_test(replay_test GROUP replay OPTIMISED
  SOURCES bad_files_test.cc components_test.cc export_test.cc recorded_games_test.cc undo_test.cc
  LINK railhead_interchange railhead_titles railhead_bots nlohmann_json::nlohmann_json)
