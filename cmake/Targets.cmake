# railhead_library(NAME SOURCES ... [PUBLIC targets] [PRIVATE targets])
# A static library whose headers are included by their path from the project's root.
function(railhead_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(${name} STATIC ${ARG_SOURCES})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  target_precompile_headers(${name} REUSE_FROM precompiled_standard)
endfunction()

# railhead_test(NAME GROUP group SOURCES ... [LINK targets] [OPTIMISED])
# A GoogleTest binary that `./dev test GROUP` runs. It is built without optimisation, which
# compiles about three times faster, unless the test code itself does heavy work.
function(railhead_test name)
  cmake_parse_arguments(ARG "OPTIMISED" "GROUP" "SOURCES;LINK" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ${ARG_LINK} GTest::gmock GTest::gtest_main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  if(ARG_OPTIMISED)
    target_precompile_headers(${name} REUSE_FROM precompiled_standard)
  else()
    target_compile_options(${name} PRIVATE -O0)
    target_precompile_headers(${name} REUSE_FROM precompiled_testing)
  endif()

  if(NOT TARGET tests_${ARG_GROUP})
    add_custom_target(tests_${ARG_GROUP})
  endif()
  add_dependencies(tests_${ARG_GROUP} ${name})

  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS ${ARG_GROUP} TIMEOUT 900)
endfunction()

# railhead_script_test(NAME)
# Runs NAME.sh in the group `system`. It uses ./dev, which builds what the default preset lacks.
function(railhead_script_test name)
  if(PROJECT_BINARY_DIR STREQUAL "${PROJECT_SOURCE_DIR}/build")
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    set_tests_properties(${name} PROPERTIES LABELS system TIMEOUT 900 RESOURCE_LOCK build_folder)
  endif()
endfunction()

# railhead_starts(TARGET PROGRAM...)
# Builds the programs first, and names each in a macro: railhead-game in GAME_PROGRAM, the command
# line in CLI_PROGRAM. The paths start at the project's root, so all checkouts share a compiler cache.
function(railhead_starts target)
  add_dependencies(${target} ${ARGN})
  foreach(program IN LISTS ARGN)
    get_target_property(folder ${program} RUNTIME_OUTPUT_DIRECTORY)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${folder}/${program})
    string(REGEX REPLACE "^railhead$" cli name ${program})
    string(REGEX REPLACE "^railhead-|_service$" "" name ${name})
    string(TOUPPER ${name} name)
    target_compile_definitions(${target} PRIVATE ${name}_PROGRAM="${path}")
  endforeach()
endfunction()
