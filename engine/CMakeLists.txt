if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # The engine has many of the loops that cmake/Toolchain.cmake tells of. The plain register allocator
  # keeps the padding out of all of them, at a cost in speed.
  add_compile_options("SHELL:-mllvm -optimize-regalloc=false")
endif()

# Each folder is a target that uses only those above it.
add_subdirectory(base)
add_subdirectory(routing)
add_subdirectory(model)
add_subdirectory(mechanics)
add_subdirectory(flow)
add_subdirectory(advice)
add_subdirectory(bots)
add_subdirectory(steps)
add_subdirectory(titles)
add_subdirectory(text)
