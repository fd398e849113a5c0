# railhead_migrations(TARGET NAMESPACE namespace DIRECTORY directory)
# Embeds directory/0001_name.sql, 0002_name.sql, ... in TARGET, by defining
#   std::span<const railhead::runtime::Migration> namespace::Migrations();
function(railhead_migrations target)
  cmake_parse_arguments(ARG "" "NAMESPACE;DIRECTORY" "" ${ARGN})
  get_filename_component(directory ${ARG_DIRECTORY} ABSOLUTE)
  file(GLOB files CONFIGURE_DEPENDS ${directory}/*.sql)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})

  set(entries "")
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME)
    if(NOT name MATCHES "^0*([1-9][0-9]*)_([a-z0-9_]+)\\.sql$")
      message(FATAL_ERROR "${file}: a migration is named like 0001_create_games.sql")
    endif()
    file(READ ${file} sql)
    string(APPEND entries "    {${CMAKE_MATCH_1}, \"${CMAKE_MATCH_2}\", R\"railhead_sql(${sql})railhead_sql\"},\n")
  endforeach()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_migrations.cc)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/migrations.cc.in ${source} @ONLY)
  target_sources(${target} PRIVATE ${source})
endfunction()
