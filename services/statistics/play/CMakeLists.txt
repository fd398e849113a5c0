target_sources(railhead_statistics PRIVATE play_store.cc private_careers.cc run_judge.cc)

railhead_library(railhead_figures
  SOURCES figures.cc figures_service.cc game_report.cc player_sheets.cc selection.cc title_sheets.cc
  PUBLIC railhead_statistics
  PRIVATE railhead_proto_figures railhead_report absl::strings fmt::fmt)
