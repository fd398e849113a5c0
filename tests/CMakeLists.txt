find_package(GTest REQUIRED)
add_subdirectory(routing)
find_package(nlohmann_json REQUIRED)

add_subdirectory(support)
add_subdirectory(services/runtime)
