# The module through which the library draws PDF, PNG and outlines. A static command cannot load it.
if(NOT SIXFOLD_CAIRO OR SIXFOLD_STATIC)
  return()
endif()

find_package(PkgConfig)
if(PkgConfig_FOUND)
  pkg_check_modules(SIXFOLD_PANGOCAIRO IMPORTED_TARGET pangocairo>=1.44 cairo-pdf>=1.16
                    librsvg-2.0>=2.46 gdk-pixbuf-2.0)
endif()
if(NOT SIXFOLD_PANGOCAIRO_FOUND)
  message(FATAL_ERROR "PDF and PNG need pkg-config, cairo, Pango and librsvg (on Debian: pkg-config "
          "libcairo2-dev libpango1.0-dev librsvg2-dev). -DSIXFOLD_CAIRO=OFF builds without them.")
endif()

add_library(sixfold-render MODULE)
sixfold_configure(sixfold-render)
sixfold_add_folder(sixfold-render src/draw/cairo)
target_link_libraries(sixfold-render PRIVATE PkgConfig::SIXFOLD_PANGOCAIRO)
target_compile_definitions(sixfold-render PRIVATE SIXFOLD_VERSION="${PROJECT_VERSION}")
set_target_properties(sixfold-render PROPERTIES OUTPUT_NAME sixfold-render  PREFIX "" SUFFIX .so
                      CXX_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/sixfold)
target_compile_definitions(sixfold PRIVATE SIXFOLD_HAS_RENDER_MODULE)
target_link_libraries(sixfold PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(sixfold sixfold-render)
# A program finds the module as it would a shared library, on its run path.
set(built ${PROJECT_BINARY_DIR}/lib)
set(installed $<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR})
set(is_ours $<BOOL:$<TARGET_PROPERTY:SIXFOLD_OWN_RUN_PATH>>)
target_link_options(sixfold INTERFACE "$<INSTALL_INTERFACE:LINKER:-rpath,${installed}/sixfold>"
                    "$<BUILD_INTERFACE:$<$<NOT:${is_ours}>:LINKER:-rpath,${built}/sixfold>>")
if(SIXFOLD_INSTALL)
  install(TARGETS sixfold-render LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/sixfold)
endif()
