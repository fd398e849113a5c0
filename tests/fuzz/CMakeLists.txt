railhead_library(railhead_fuzz_targets
  SOURCES actions.cc exports.cc message_mutation.cc results.cc routes.cc sample_games.cc
  PRIVATE railhead_bots railhead_interchange railhead_results railhead_route_testing railhead_rpc
          railhead_titles railhead_wire_routes railhead_wire_views nlohmann_json::nlohmann_json)

railhead_test(fuzz_test GROUP replay SOURCES fuzz_test.cc LINK railhead_fuzz_targets)

# Every build compiles this, but only the preset `fuzz` can link it.
add_library(railhead_fuzzer_entry OBJECT fuzzer.cc)
target_link_libraries(railhead_fuzzer_entry PUBLIC railhead_fuzz_targets)
if(RAILHEAD_FUZZ)
  add_executable(railhead-fuzzer)
  target_link_libraries(railhead-fuzzer PRIVATE railhead_fuzzer_entry)
  target_link_options(railhead-fuzzer PRIVATE -fsanitize=fuzzer)
endif()
