# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS ludus-server ludus COMPONENT programs)
install(PROGRAMS clients/engines/greedy.mjs clients/engines/greedy.py
  DESTINATION ${CMAKE_INSTALL_DATADIR}/ludus/engines COMPONENT programs)
install(DIRECTORY deploy/caddy deploy/kiosk deploy/nginx deploy/prometheus
  DESTINATION ${CMAKE_INSTALL_DATADIR}/ludus COMPONENT programs)
install(FILES deploy/backup.sh deploy/ludus.service deploy/ludus.toml
  DESTINATION ${CMAKE_INSTALL_DATADIR}/ludus COMPONENT programs)
install(DIRECTORY docs/ TYPE DOC COMPONENT programs FILES_MATCHING PATTERN *.md)
file(GLOB rules_pages CONFIGURE_DEPENDS engine/games/*/*.md)
install(FILES ${rules_pages} DESTINATION ${CMAKE_INSTALL_DOCDIR}/games COMPONENT programs)
install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT programs)

# For find_package(ludus), which gives the target ludus::engine.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ludus)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/ludus)
set(version_file ${PROJECT_BINARY_DIR}/ludus-config-version.cmake)
set_target_properties(ludus_engine PROPERTIES EXPORT_NAME engine)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)
install(TARGETS ludus_engine EXPORT ludus COMPONENT engine INCLUDES DESTINATION ${header_folder})
install(DIRECTORY engine ${PROJECT_BINARY_DIR}/generated/engine
  DESTINATION ${header_folder} COMPONENT engine
  FILES_MATCHING PATTERN *.hpp PATTERN compat EXCLUDE PATTERN disk EXCLUDE)
# These take the places of headers that earlier versions had.
install(DIRECTORY engine/compat/ DESTINATION ${header_folder}/engine COMPONENT engine)
install(EXPORT ludus NAMESPACE ludus:: FILE ludus-targets.cmake
  DESTINATION ${package_folder} COMPONENT engine)
install(FILES cmake/ludus-config.cmake ${version_file}
  DESTINATION ${package_folder} COMPONENT engine)

# Only the package has these: `cmake --install` writes nothing outside its prefix.
install(FILES deploy/ludus.toml DESTINATION /etc/ludus COMPONENT service EXCLUDE_FROM_ALL
  PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ)
install(FILES deploy/ludus.service DESTINATION lib/systemd/system COMPONENT service EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_COMPONENTS_ALL programs service)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Whatever the builder's umask is.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "The Ludus contributors")
set(CPACK_PACKAGE_DESCRIPTION "A server with a built-in browser client, and a terminal client,
for Rota, Merils, Latrunculi, Duodecim Scripta and the Royal Game of Ur.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx, prometheus")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/deploy/debian/)
include(CPack)
