# Compile commands for clang-tidy. It spends most of its time in other people's headers, so it gets
# all the tests as one file. It also gets the sources that only other builds compile.
file(GLOB programs fuzz/*.cpp bench/*.cpp examples/library/*.cpp web/bridge/main.cpp)
file(GLOB test_sources tests/*/*_test.cpp)
set_source_files_properties(${test_sources} PROPERTIES UNITY_GROUP tests)
add_library(lint-extras OBJECT EXCLUDE_FROM_ALL ${programs} ${test_sources})
sixfold_configure(lint-extras)
sixfold_add_folder(lint-extras web/bridge)
sixfold_add_folder(lint-extras python/binding)
pkg_check_modules(sixfold_python REQUIRED IMPORTED_TARGET python3)
target_include_directories(lint-extras PRIVATE tests)
target_compile_definitions(lint-extras PRIVATE SIXFOLD_SOURCE_DIR="" SIXFOLD_COMMAND="")
target_link_libraries(lint-extras PRIVATE sixfold PkgConfig::sixfold_python)
