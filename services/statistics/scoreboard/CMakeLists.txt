railhead_library(railhead_scoreboard
  SOURCES cells.cc head_to_head.cc overview.cc player_lists.cc player_report.cc predictions.cc
          records.cc scoreboard_service.cc
  PUBLIC railhead_statistics
  PRIVATE railhead_proto_scoreboard railhead_report fmt::fmt)
