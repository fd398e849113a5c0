find_package(ICU REQUIRED COMPONENTS uc i18n)

railhead_library(railhead_results
  SOURCES elo.cc leaderboard.cc openskill.cc player_name.cc result.cc results_file.cc
          reading/calendar.cc reading/csv_rows.cc reading/date_cell.cc reading/encoding.cc
          reading/entries.cc reading/finishing_order.cc reading/game_reader.cc reading/grouping.cc
          reading/header.cc reading/headings.cc reading/layout.cc reading/numbers.cc
  PRIVATE ICU::i18n ICU::uc PkgConfig::sodium fmt::fmt)
