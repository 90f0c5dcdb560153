# The module through which the command draws PDF, PNG and outlines. A static command cannot load it.
if(NOT SIXFOLD_CAIRO OR SIXFOLD_STATIC)
  return()
endif()

find_package(PkgConfig)
if(PkgConfig_FOUND)
  pkg_check_modules(SIXFOLD_PANGOCAIRO IMPORTED_TARGET pangocairo>=1.44 cairo-pdf>=1.16)
endif()
if(NOT SIXFOLD_PANGOCAIRO_FOUND)
  message(FATAL_ERROR "PDF, PNG and cutting sheets need pkg-config, cairo and Pango (on Debian: "
          "pkg-config libcairo2-dev libpango1.0-dev). -DSIXFOLD_CAIRO=OFF builds without them.")
endif()

add_library(sixfold-render MODULE)
sixfold_configure(sixfold-render)
sixfold_add_folder(sixfold-render src/draw/cairo)
target_link_libraries(sixfold-render PRIVATE PkgConfig::SIXFOLD_PANGOCAIRO)
target_compile_definitions(sixfold-render PRIVATE SIXFOLD_VERSION="${PROJECT_VERSION}")
set_target_properties(sixfold-render PROPERTIES OUTPUT_NAME render PREFIX "" SUFFIX .so
                      CXX_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/sixfold)
install(TARGETS sixfold-render LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/sixfold)

# The command looks for the module relative to itself, so an installation can be moved.
file(RELATIVE_PATH installed_module ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_LIBDIR}/sixfold/render.so)
target_compile_definitions(sixfold-cli PRIVATE SIXFOLD_RENDER_MODULE="${installed_module}")
target_link_libraries(sixfold-cli PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(sixfold-cli sixfold-render)
