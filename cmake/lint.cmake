# Compile commands for the sources that other builds compile, so that clang-tidy reads them too.
file(GLOB programs fuzz/*.cpp examples/library/*.cpp web/bridge/main.cpp)
add_library(lint-extras OBJECT EXCLUDE_FROM_ALL ${programs})
sixfold_configure(lint-extras)
sixfold_add_folder(lint-extras web/bridge)
target_include_directories(lint-extras PRIVATE tests)
target_link_libraries(lint-extras PRIVATE sixfold)
