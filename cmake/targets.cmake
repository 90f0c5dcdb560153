# What every target of the project has in common.

# A front end sees the public headers only.
function(sixfold_configure_front_end target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PRIVATE ${sixfold_dependencies})
  # Fused multiply-adds round differently, and a seed must give the same result everywhere.
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wshadow -Wno-sign-compare
                         -Wno-missing-field-initializers $<$<BOOL:${SIXFOLD_WERROR}>:-Werror>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_precompile_headers(${target} PRIVATE ${SIXFOLD_PARSED_ONCE})
endfunction()

function(sixfold_configure target)
  sixfold_configure_front_end(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# Most of a build goes on parsing headers and instantiating templates, which a unity build does once
# for each of its files. SIXFOLD_UNITY_FILES says how many there are:
#   unset  one for each folder
#   few    one for each kernel's folder, one for SIXFOLD_HOT_FOLDERS, and one for the others,
#          which take so little of a run that SIXFOLD_COLD_FLAGS may optimise them less
#   one    one for each target
function(sixfold_unity_group folder result)
  string(MAKE_C_IDENTIFIER ${folder} group)
  if(SIXFOLD_UNITY_FILES STREQUAL one)
    set(group all)
  elseif(SIXFOLD_UNITY_FILES STREQUAL few AND NOT folder MATCHES "^src/(tiles|magic|contest)$")
    set(group cold)
    if(folder IN_LIST SIXFOLD_HOT_FOLDERS)
      set(group hot)
    endif()
  endif()
  set(${result} ${group} PARENT_SCOPE)
endfunction()

function(sixfold_add_folder target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/${folder}/cairo/")
  sixfold_unity_group(${folder} group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  target_sources(${target} PRIVATE ${sources})
  # These include themselves: see src/search/vectors.hpp.
  list(FILTER sources INCLUDE REGEX "/vector_kernels\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # A source with flags of its own would be left out of the unity file, so that file gets them.
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_cold_cxx.cxx
                              PROPERTIES COMPILE_OPTIONS "${SIXFOLD_COLD_FLAGS}")
endfunction()
