# Each folder is a target that uses only those above it.
add_subdirectory(base)
add_subdirectory(routing)
add_subdirectory(model)
add_subdirectory(mechanics)
add_subdirectory(flow)
add_subdirectory(bots)
add_subdirectory(steps)
add_subdirectory(titles)
