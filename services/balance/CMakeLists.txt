railhead_library(railhead_balance
  SOURCES comparison_sheets.cc course_sheets.cc design.cc edge.cc edge_sheets.cc jackknife.cc
          measures.cc overview_sheets.cc power.cc sheets.cc study.cc summariser.cc tally.cc
  PUBLIC railhead_engine railhead_proto_experiment railhead_report
  PRIVATE fmt::fmt)
