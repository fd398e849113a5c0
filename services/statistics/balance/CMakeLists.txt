railhead_library(railhead_statistics_balance
  SOURCES balance_service.cc experiment_store.cc people_games.cc report_cache.cc reporter.cc
  PUBLIC railhead_proto_balance railhead_statistics
  PRIVATE railhead_balance railhead_results railhead_wire absl::cleanup fmt::fmt)
