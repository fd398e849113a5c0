# Nothing here is built without optimisation: the linker would give the engine those slow copies of
# the standard templates.
railhead_library(railhead_cli_io
  SOURCES advice_table.cc input_file.cc progress.cc report_output.cc table.cc
  PUBLIC railhead_interchange railhead_report)

railhead_library(railhead_cli_offline
  SOURCES offline/advise.cc offline/file_at.cc offline/position_report.cc offline/replay.cc
          offline/routes.cc offline/simulate.cc offline/titles.cc
  PUBLIC railhead_cli_io
  PRIVATE railhead_advice railhead_bots railhead_text fmt::fmt nlohmann_json::nlohmann_json)

railhead_library(railhead_cli_arena
  SOURCES offline/arena.cc
  PUBLIC railhead_cli_io
  PRIVATE railhead_bots railhead_results fmt::fmt)

railhead_library(railhead_cli_online
  SOURCES online/accounts.cc online/client.cc online/formats.cc online/history.cc
          online/local_game.cc online/log_report.cc online/map_picture.cc online/offer_menu.cc
          online/play.cc online/state_report.cc online/stored_games.cc online/turn_prompt.cc
  PUBLIC railhead_cli_io
  PRIVATE railhead_bots railhead_proto_account railhead_proto_game railhead_proto_statistics
          railhead_rpc railhead_text railhead_wire fmt::fmt)

railhead_library(railhead_cli_results
  SOURCES flags/results_files.cc offline/results_files.cc results_input.cc
  PUBLIC railhead_cli_io railhead_results
  PRIVATE railhead_titles CLI11::CLI11 fmt::fmt)

add_executable(railhead main.cc)
target_link_libraries(railhead PRIVATE railhead_cli_offline railhead_cli_online railhead_titles
                      CLI11::CLI11)
target_link_libraries(railhead PRIVATE railhead_cli_results)
target_link_libraries(railhead PRIVATE railhead_cli_arena)
target_compile_definitions(railhead PRIVATE RAILHEAD_VERSION="${PROJECT_VERSION}")

railhead_library(railhead_cli_lab
  SOURCES flags/lab.cc lab/balance.cc lab/experiments.cc lab/recorded_games.cc
          lab/stored_experiments.cc
  PUBLIC railhead_cli_io
  PRIVATE railhead_proto_balance railhead_proto_game railhead_proto_statistics railhead_report_html
          railhead_results railhead_rpc railhead_simulator CLI11::CLI11 fmt::fmt)
target_link_libraries(railhead PRIVATE railhead_cli_lab)

railhead_library(railhead_cli_archive
  SOURCES flags/archive.cc online/archive.cc online/filter_options.cc online/scoreboard.cc
  PUBLIC railhead_cli_online
  PRIVATE railhead_proto_archive railhead_proto_game railhead_proto_scoreboard railhead_rpc
          CLI11::CLI11 fmt::fmt)
target_link_libraries(railhead PRIVATE railhead_cli_archive)

railhead_library(railhead_cli_figures
  SOURCES flags/figures.cc online/figures.cc
  PUBLIC railhead_cli_archive
  PRIVATE railhead_proto_figures railhead_proto_game railhead_proto_statistics railhead_rpc
          CLI11::CLI11 fmt::fmt)
target_link_libraries(railhead PRIVATE railhead_cli_figures)

railhead_library(railhead_cli_leagues
  SOURCES flags/leagues.cc league_options.cc offline/leagues.cc online/league_rules.cc
          online/leagues.cc online/season_changes.cc
  PUBLIC railhead_cli_online railhead_cli_results
  PRIVATE railhead_league railhead_proto_game railhead_proto_league railhead_rpc absl::strings
          CLI11::CLI11 fmt::fmt)
target_link_libraries(railhead PRIVATE railhead_cli_leagues)

railhead_library(railhead_cli_load
  SOURCES load/bench_load.cc load/generator.cc load/scripts.cc
  PUBLIC railhead_cli_io railhead_proto_game
  PRIVATE railhead_bots railhead_rpc railhead_wire railhead_wire_views fmt::fmt)
target_link_libraries(railhead PRIVATE railhead_cli_load)
