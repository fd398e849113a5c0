find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(prometheus-cpp CONFIG REQUIRED GLOBAL)

add_subdirectory(runtime)
add_subdirectory(wire)
add_subdirectory(optimiser)
add_subdirectory(statistics)
