cmake_minimum_required(VERSION 3.25)
project(SelfPlay LANGUAGES CXX)

find_package(Railhead 0.1 REQUIRED)

add_executable(self_play self_play.cc)
target_link_libraries(self_play PRIVATE Railhead::engine)
