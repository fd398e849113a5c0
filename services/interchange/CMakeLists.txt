railhead_library(railhead_interchange
  SOURCES
    action_reader.cc
    action_writer.cc
    checkpoints.cc
    dialect.cc
    game_file.cc
    json_text.cc
    piece_ids.cc
    read_site_file.cc
    replay.cc
    route_reader.cc
    run_review.cc
    site_table.cc
    undo.cc
    write_site_file.cc
  PUBLIC railhead_engine
  PRIVATE nlohmann_json::nlohmann_json)
