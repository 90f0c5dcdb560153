# The libFuzzer targets, as a project of their own. scripts/fuzz builds and runs them.
cmake_minimum_required(VERSION 3.25)
project(sixfold-fuzz LANGUAGES CXX)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only ${sanitizers} -fsanitize=fuzzer-no-link)
add_subdirectory(.. sixfold)
# No target reaches these, and they are a third of the library.
get_target_property(sources sixfold SOURCES)
list(FILTER sources EXCLUDE REGEX "/src/(draw|explain|export|generate|hint)/")
set_target_properties(sixfold PROPERTIES SOURCES "${sources}")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE ../src ../tests)
  target_link_libraries(${name} PRIVATE sixfold)
  target_link_options(${name} PRIVATE ${sanitizers} -fsanitize=fuzzer)
endforeach()
