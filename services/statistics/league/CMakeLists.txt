railhead_library(railhead_league_service
  SOURCES division_tables.cc fixture_changes.cc fixture_results.cc hosted_games.cc input_limits.cc
          league_dependant.cc league_office.cc league_service.cc league_store.cc next_season.cc
          result_changes.cc roster_changes.cc rules.cc season.cc season_changes.cc season_import.cc
          season_message.cc season_reports.cc season_store.cc season_trail.cc
  PUBLIC railhead_statistics railhead_statistics_accounts
  PRIVATE railhead_archive_service railhead_league railhead_proto_game railhead_proto_league
          railhead_report fmt::fmt)
