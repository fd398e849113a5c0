# Each folder is a target that uses only those above it.
add_subdirectory(routing)
