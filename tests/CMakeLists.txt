find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)

add_subdirectory(support)
add_subdirectory(services/runtime)
add_subdirectory(routing)
add_subdirectory(services/optimiser)
add_subdirectory(services/statistics)
