cmake_minimum_required(VERSION 3.25)
project(Railhead VERSION 0.1.0 LANGUAGES C CXX)

option(RAILHEAD_BUILD_TESTS "Build the tests and benchmarks" ON)
set(RAILHEAD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(RAILHEAD_FUZZ "Instrument for libFuzzer; needs clang" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Precompiled.cmake)
include(cmake/Targets.cmake)
include(cmake/Migrations.cmake)

add_subdirectory(engine)
add_subdirectory(protos)
add_subdirectory(services)

include(cmake/Install.cmake)
include(cmake/Packages.cmake)

if(RAILHEAD_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
