# find_package(Railhead) reads this, and defines Railhead::engine.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/RailheadTargets.cmake)
