find_package(ICU REQUIRED COMPONENTS uc i18n)

railhead_library(railhead_results
  SOURCES elo.cc openskill.cc player_name.cc result.cc
  PRIVATE ICU::uc fmt::fmt)
