# What every target of the project has in common.

# A front end sees the public headers only.
function(sixfold_configure_front_end target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PRIVATE ${sixfold_dependencies})
  # Fused multiply-adds round differently, and a seed must give the same result everywhere.
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wshadow -Wno-sign-compare
                         -Wno-missing-field-initializers $<$<BOOL:${SIXFOLD_WERROR}>:-Werror>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

function(sixfold_configure target)
  sixfold_configure_front_end(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# Adds a folder's sources. Unity builds compile each folder as one file, which parses the heavy
# headers once: that is what keeps a first build and CI short.
function(sixfold_add_folder target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/${folder}/cairo/")
  string(MAKE_C_IDENTIFIER ${folder} group)
  if(SIXFOLD_ONE_UNITY_FILE)  # less work in all, but for one core only
    set(group all)
  endif()
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  target_sources(${target} PRIVATE ${sources})
endfunction()
