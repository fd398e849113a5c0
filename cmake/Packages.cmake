# The Debian packages railhead and railhead-dev, which `./dev package` makes with CPack.

# Only the package has these, since they name absolute paths.
set(debian ${PROJECT_SOURCE_DIR}/deploy/debian)
set(only_packaged COMPONENT system EXCLUDE_FROM_ALL)
install(DIRECTORY deploy/systemd/ DESTINATION lib/systemd/system ${only_packaged})
install(FILES ${debian}/addresses ${debian}/railhead.env DESTINATION /etc/railhead ${only_packaged})
install(PROGRAMS ${debian}/create-database DESTINATION share/railhead/scripts ${only_packaged})
install(FILES LICENSE DESTINATION share/doc/railhead RENAME copyright ${only_packaged})

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT Railhead CACHE STRING "The Maintainer field of the Debian packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Hosts, solves and studies 18xx railway games")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL server system engine)
set(CPACK_COMPONENT_SERVER_GROUP host)
set(CPACK_COMPONENT_SYSTEM_GROUP host)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_HOST_PACKAGE_NAME railhead)
set(CPACK_DEBIAN_HOST_PACKAGE_SECTION games)
set(CPACK_DEBIAN_HOST_DESCRIPTION "The services, the browser client and the command line.")
set(CPACK_DEBIAN_HOST_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_HOST_PACKAGE_DEPENDS "adduser, ca-certificates, postgresql-client")
set(CPACK_DEBIAN_HOST_PACKAGE_RECOMMENDS postgresql)
set(CPACK_DEBIAN_HOST_PACKAGE_SUGGESTS "curl, prometheus")
set(CPACK_DEBIAN_HOST_PACKAGE_CONTROL_EXTRA
    ${debian}/conffiles ${debian}/postinst ${debian}/postrm ${debian}/prerm)

set(CPACK_DEBIAN_ENGINE_PACKAGE_NAME railhead-dev)
set(CPACK_DEBIAN_ENGINE_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_ENGINE_DESCRIPTION "The rules engine, route solver and bots as C++ libraries.")
set(CPACK_DEBIAN_ENGINE_PACKAGE_DEPENDS libfmt-dev)

include(CPack)
