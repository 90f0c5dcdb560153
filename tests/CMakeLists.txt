# One test program for each folder here, named FOLDER_tests.
find_package(GTest REQUIRED)
include(GoogleTest)

foreach(folder text board search tiles magic read draw design export api)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  add_executable(${folder}_tests)
  sixfold_configure(${folder}_tests)
  sixfold_add_folder(${folder}_tests tests/${folder})
  target_include_directories(${folder}_tests PRIVATE .)
  target_link_libraries(${folder}_tests PRIVATE sixfold GTest::gmock GTest::gtest_main)
  target_compile_definitions(${folder}_tests PRIVATE SIXFOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                             SIXFOLD_COMMAND="$<TARGET_FILE:sixfold-cli>")
  # Only the tests with a reference solver in them win back the time that optimising takes.
  if(folder MATCHES "search|tiles|magic|design")
    target_compile_options(${folder}_tests PRIVATE -O1)
  else()
    target_compile_options(${folder}_tests PRIVATE -O0)
  endif()
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${folder} TIMEOUT 300)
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
