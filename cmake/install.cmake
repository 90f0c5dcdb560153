# What `cmake --install` and CPack deliver.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sixfold)
install(TARGETS sixfold EXPORT sixfoldTargets)
install(EXPORT sixfoldTargets NAMESPACE sixfold:: DESTINATION ${package_folder})
install(DIRECTORY include/sixfold TYPE INCLUDE)
configure_file(cmake/sixfoldConfig.cmake.in sixfoldConfig.cmake COPYONLY)
write_basic_package_version_file(sixfoldConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/sixfoldConfig.cmake ${PROJECT_BINARY_DIR}/sixfoldConfigVersion.cmake
        DESTINATION ${package_folder})

# Its paths are relative, so that an installation can be moved.
file(RELATIVE_PATH pkg_config_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH pkg_config_libraries ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pkg_config_headers ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/sixfold.pc.in sixfold.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/sixfold.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES README.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples cluster TYPE DOC USE_SOURCE_PERMISSIONS)

if(SIXFOLD_COMMAND)
  # The command describes itself, so these cannot fall behind its flags.
  add_custom_command(OUTPUT sixfold.1 sixfold.bash DEPENDS sixfold-cli
                     COMMAND sixfold-cli --manual-page > sixfold.1
                     COMMAND sixfold-cli --bash-completion > sixfold.bash)
  add_custom_target(manual ALL DEPENDS sixfold.1 sixfold.bash)
  install(TARGETS sixfold-cli)
  install(FILES ${PROJECT_BINARY_DIR}/sixfold.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/sixfold.bash RENAME sixfold
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The sixfold authors")
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, libfmt-dev, libnauty2-dev")
set(CPACK_PACKAGE_DESCRIPTION
    "Edge-matching tile puzzles and magic figures, as a command and a C++ library.")
include(CPack)
