railhead_library(railhead_statistics
  SOURCES chronicle.cc history_reader.cc history_writer.cc replay.cc statistics_service.cc
  PUBLIC railhead_engine railhead_proto_statistics railhead_runtime railhead_database
  PRIVATE railhead_wire absl::strings fmt::fmt)
railhead_migrations(railhead_statistics NAMESPACE railhead::statistics DIRECTORY migrations)
add_subdirectory(archive)
add_subdirectory(balance)
add_subdirectory(play)
add_subdirectory(league)
add_subdirectory(scoreboard)

railhead_library(railhead_statistics_accounts
  SOURCES accounts.cc
  PUBLIC railhead_runtime
  PRIVATE railhead_proto_account absl::strings)

add_executable(railhead-statistics main.cc)
target_link_libraries(railhead-statistics PRIVATE
  railhead_archive_service
  railhead_figures
  railhead_league_service
  railhead_scoreboard
  railhead_statistics
  railhead_statistics_accounts
  railhead_statistics_balance
  railhead_titles)
