# The Python package. pip builds it as part of the project, with the command. On its own it builds
# against an installed library, and the build folder can then go on PYTHONPATH.
cmake_minimum_required(VERSION 3.25)
project(sixfold_python LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(sixfold REQUIRED)
endif()
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python_add_library(_core MODULE WITH_SOABI binding/module.cpp)
target_link_libraries(_core PRIVATE sixfold::sixfold pybind11::headers)
target_compile_options(_core PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                       $<$<BOOL:${SIXFOLD_WERROR}>:-Werror>)
set_target_properties(_core PROPERTIES CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY sixfold)

if(PROJECT_IS_TOP_LEVEL)
  file(GLOB sources CONFIGURE_DEPENDS sixfold/*.*)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/sixfold)
  foreach(source ${sources})
    cmake_path(GET source FILENAME name)
    file(CREATE_LINK ${source} ${PROJECT_BINARY_DIR}/sixfold/${name} SYMBOLIC)
  endforeach()
  return()
endif()

# Only the installer knows the way from the package to the command, so each gets a cairo module.
set_target_properties(_core PROPERTIES SIXFOLD_OWN_RUN_PATH ON INSTALL_RPATH $ORIGIN)
install(TARGETS _core DESTINATION sixfold)
install(TARGETS sixfold-cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
if(TARGET sixfold-render)
  install(FILES $<TARGET_FILE:sixfold-render> DESTINATION sixfold)
  install(FILES $<TARGET_FILE:sixfold-render> DESTINATION ${SKBUILD_DATA_DIR}/${CMAKE_INSTALL_LIBDIR}/sixfold)
endif()
