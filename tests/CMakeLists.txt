# One test program for each folder here, named FOLDER_tests. With SIXFOLD_UNITY_FILES there is only
# all_tests, which compiles in little over half the time.
find_package(GTest REQUIRED)

set(SIXFOLD_TESTS_FROM "" CACHE PATH "Another build, whose compiled tests are linked to this library")
set(SIXFOLD_TEST_SECONDS 300 CACHE STRING "The time limit of each of those tests")

function(sixfold_configure_tests target)
  sixfold_configure(${target})
  target_include_directories(${target} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${target} PRIVATE GTest::gmock)
  target_compile_definitions(${target} PRIVATE SIXFOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                             SIXFOLD_COMMAND="${PROJECT_BINARY_DIR}/bin/sixfold")
  # It compiles as fast as -O0, and the reference solvers run several times as fast.
  target_compile_options(${target} PRIVATE -Og)
endfunction()

file(CONFIGURE OUTPUT empty.cpp CONTENT "// CMake wants a source for each program.")
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
set(programs ${folders})
if(SIXFOLD_UNITY_FILES AND NOT CMAKE_CROSSCOMPILING)  # an emulator runs only some folders
  set(programs all)
endif()
add_custom_target(library_tests)
foreach(program ${programs})
  if(SIXFOLD_TESTS_FROM)
    add_library(${program}_cases STATIC IMPORTED)
    set_target_properties(${program}_cases PROPERTIES IMPORTED_LOCATION
                          ${SIXFOLD_TESTS_FROM}/tests/lib${program}_cases.a)
  else()
    string(REGEX REPLACE "^all$" "*" folder ${program})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_library(${program}_cases STATIC ${sources})
    sixfold_configure_tests(${program}_cases)
    set_target_properties(${program}_cases PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
    if(NOT CMAKE_UNITY_BUILD)
      target_precompile_headers(${program}_cases PRIVATE <gmock/gmock.h>)
    endif()
  endif()
  # The linker keeps the first copy of an inline function, which must be the library's: only that
  # one is sure to have this build's sanitizers.
  add_executable(${program}_tests ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(${program}_tests PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,sixfold,${program}_cases>"
                        GTest::gmock GTest::gtest_main)
  if(SIXFOLD_TESTS_FROM)
    target_link_libraries(${program}_tests PRIVATE ${SIXFOLD_TESTS_FROM}/libsixfold.a ${sixfold_dependencies})
    target_link_options(${program}_tests PRIVATE LINKER:--allow-multiple-definition)
  endif()
  configure_file(discover.cmake.in ${program}_tests.cmake @ONLY)
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
               ${CMAKE_CURRENT_BINARY_DIR}/${program}_tests.cmake)
  add_dependencies(library_tests ${program}_tests)
endforeach()

# The scheduler with nothing else, which ThreadSanitizer builds in seconds.
add_executable(scheduler_tests EXCLUDE_FROM_ALL search/scheduler_test.cpp)
sixfold_configure_tests(scheduler_tests)
target_sources(scheduler_tests PRIVATE ../src/search/count.cpp ../src/search/cores.cpp
               ../src/search/limits.cpp ../src/search/scheduler.cpp)
set_target_properties(scheduler_tests PROPERTIES UNITY_BUILD_MODE BATCH)
target_link_libraries(scheduler_tests PRIVATE GTest::gtest_main)

# Each release leaves a program that every later one must build and pass.
file(GLOB programs CONFIGURE_DEPENDS released/*.cpp)
foreach(program ${programs})
  get_filename_component(name ${program} NAME_WE)
  add_executable(${name} ${program})
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE sixfold)
  add_test(NAME released.${name} COMMAND ${name})
  set_tests_properties(released.${name} PROPERTIES LABELS released TIMEOUT 300)
endforeach()

# The command is tested from outside, with real signals, pipes and terminals.
find_package(Python3 3.11 REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS cli/*_test.py)
foreach(script ${scripts})
  get_filename_component(module ${script} NAME_WE)
  add_test(NAME cli.${module} COMMAND Python3::Interpreter -B -m unittest ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(cli.${module} PROPERTIES LABELS cli TIMEOUT 600 COST 100
                       ENVIRONMENT SIXFOLD=$<TARGET_FILE:sixfold-cli>)
endforeach()
