# What `cmake --install` puts under a prefix. The installation may be moved: its parts find each
# other by relative paths.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The component "server". Titles and migrations are compiled into the programs.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
set(assets share/railhead)
set(client ${PROJECT_SOURCE_DIR}/services/web/dist)

install(CODE "
  if(NOT EXISTS \"${client}/index.html\")
    message(FATAL_ERROR \"The browser client is not built. Run `./dev install PREFIX`, or first \"
                        \"`npm ci && npm run build` in services/web.\")
  endif()")
install(TARGETS railhead railhead-game railhead-gateway railhead-optimiser railhead-statistics
        DESTINATION bin)
install(DIRECTORY ${client}/ DESTINATION ${assets}/web PATTERN .stamp EXCLUDE)
install(DIRECTORY protos/railhead DESTINATION ${assets}/protos)
install(DIRECTORY dashboards experiments DESTINATION ${assets} PATTERN kustomization.yaml EXCLUDE)
install(FILES deploy/prometheus/alerts.yml deploy/prometheus/prometheus.yml
              deploy/prometheus/targets.json
        DESTINATION ${assets}/deploy/prometheus)
install(DIRECTORY docs DESTINATION share/doc/railhead)
install(FILES README.md LICENSE DESTINATION share/doc/railhead)

install(FILES scripts/output.sh scripts/postgres.sh scripts/private_database.sh
              scripts/processes.sh scripts/stack.sh scripts/stack_backup.sh
        DESTINATION ${assets}/scripts)
foreach(script railhead-database railhead-local)
  install(PROGRAMS scripts/${script} DESTINATION ${assets}/scripts)
  install(CODE "file(CREATE_LINK ../${assets}/scripts/${script}
                     \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/bin/${script}\" SYMBOLIC)")
endforeach()

# The component "engine": find_package(Railhead) gives Railhead::engine, with all of engine/.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Railhead)

set(engine_libraries "")
get_directory_property(engine_folders DIRECTORY engine SUBDIRECTORIES)
foreach(folder IN LISTS engine_folders)
  get_directory_property(libraries DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  list(APPEND engine_libraries ${libraries})
endforeach()
add_custom_target(railhead_whole_engine)
add_dependencies(railhead_whole_engine ${engine_libraries})

add_library(railhead_exported_engine INTERFACE)
target_link_libraries(railhead_exported_engine INTERFACE ${engine_libraries})
target_compile_features(railhead_exported_engine INTERFACE cxx_std_20)
set_target_properties(railhead_exported_engine PROPERTIES EXPORT_NAME engine)

install(TARGETS railhead_exported_engine ${engine_libraries} EXPORT Railhead
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/railhead)
install(DIRECTORY engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/railhead FILES_MATCHING PATTERN *.h)
install(EXPORT Railhead NAMESPACE Railhead:: FILE RailheadTargets.cmake DESTINATION ${config_folder})
write_basic_package_version_file(RailheadConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/RailheadConfig.cmake ${PROJECT_BINARY_DIR}/RailheadConfigVersion.cmake
        DESTINATION ${config_folder})
