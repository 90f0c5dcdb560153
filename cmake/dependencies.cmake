# Sets sixfold_dependencies to the libraries that the project's own targets use.

if(EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/emscripten.cmake)
  return()
endif()

find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Boost 1.74 REQUIRED)

# Debian has no static fmt.
if(SIXFOLD_STATIC)
  set(fmt_target fmt::fmt-header-only)
else()
  set(fmt_target fmt::fmt)
endif()
set(sixfold_dependencies Threads::Threads ${fmt_target}
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Boost::headers>)
