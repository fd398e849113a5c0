railhead_library(railhead_scenarios
  SOURCES coverage.cc move_check.cc name_book.cc outcome.cc route_text.cc scenario.cc table.cc
          table_facts.cc
  PUBLIC railhead_titles GTest::gmock)
railhead_compile_with(railhead_scenarios -O0)
