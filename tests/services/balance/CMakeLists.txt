railhead_test(balance_method_test GROUP services OPTIMISED
  SOURCES method_test.cc
  LINK railhead_balance)

# Optimised, or the linker would give the engine this file's slow copies of its inline functions.
railhead_test(balance_lab_test GROUP services OPTIMISED
  SOURCES lab_test.cc
  LINK railhead_simulator railhead_bots railhead_report_html railhead_test_processes railhead_titles)

railhead_test(balance_commands_test GROUP services
  SOURCES commands_test.cc
  LINK railhead_bots railhead_proto_archive railhead_results railhead_statistics_balance
       railhead_test_processes railhead_titles railhead_wire nlohmann_json::nlohmann_json)
railhead_starts(balance_commands_test railhead railhead-statistics)
