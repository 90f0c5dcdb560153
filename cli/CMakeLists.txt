add_executable(sixfold-cli main.cpp)
sixfold_configure_front_end(sixfold-cli)
sixfold_add_folder(sixfold-cli cli)
sixfold_unity_group(cli group)
set_source_files_properties(main.cpp PROPERTIES UNITY_GROUP ${group})
target_include_directories(sixfold-cli PRIVATE .)
target_link_libraries(sixfold-cli PRIVATE sixfold)
# Loading these small libraries would add half a millisecond to each start, so their archives come first.
foreach(library ${sixfold_system_LINK_LIBRARIES})
  cmake_path(REPLACE_EXTENSION library .a OUTPUT_VARIABLE archive)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND library MATCHES "utf8proc|uchardet|nauty" AND EXISTS ${archive})
    target_link_libraries(sixfold-cli PRIVATE ${archive})
    target_link_options(sixfold-cli PRIVATE LINKER:--as-needed)
  endif()
endforeach()
set_target_properties(sixfold-cli PROPERTIES OUTPUT_NAME sixfold
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# It looks for the cairo module relative to itself, so an installation can be moved.
file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(sixfold-cli PROPERTIES SIXFOLD_OWN_RUN_PATH ON BUILD_RPATH $ORIGIN/../lib/sixfold
                      INSTALL_RPATH $ORIGIN/${libraries}/sixfold)
# The command does little itself, and optimising it under a sanitizer takes most of a minute.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  target_compile_options(sixfold-cli PRIVATE -O0)
endif()
if(SIXFOLD_STATIC)
  target_link_options(sixfold-cli PRIVATE -static)
endif()
