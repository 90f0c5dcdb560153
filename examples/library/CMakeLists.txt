# A program that uses sixfold: an installed one, or with -DSIXFOLD_GIT_URL=... one built from git.
cmake_minimum_required(VERSION 3.25)
project(sixfold_example LANGUAGES CXX)

if(SIXFOLD_GIT_URL)
  set(SIXFOLD_GIT_TAG main CACHE STRING "The release of sixfold to build")
  include(FetchContent)
  FetchContent_Declare(sixfold GIT_REPOSITORY ${SIXFOLD_GIT_URL} GIT_TAG ${SIXFOLD_GIT_TAG})
  FetchContent_MakeAvailable(sixfold)
else()
  find_package(sixfold 1.0 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE sixfold::sixfold)
