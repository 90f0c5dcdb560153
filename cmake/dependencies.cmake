# Sets sixfold_dependencies to the libraries that the project's own targets use.

if(EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/emscripten.cmake)
  return()
endif()

find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sixfold_system REQUIRED IMPORTED_TARGET libutf8proc uchardet nauty)

if(SIXFOLD_STATIC)
  # Only the headers: fmt_library.cpp is the rest.
  add_library(sixfold::fmt-headers INTERFACE IMPORTED)
  target_include_directories(sixfold::fmt-headers INTERFACE
                             $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
  set(fmt_target $<BUILD_INTERFACE:sixfold::fmt-headers>)
  # By name, so that the linker takes the archives.
  set_target_properties(PkgConfig::sixfold_system PROPERTIES
                        INTERFACE_LINK_LIBRARIES "${sixfold_system_STATIC_LDFLAGS}")
else()
  set(fmt_target fmt::fmt)
endif()
set(sixfold_dependencies Threads::Threads ${fmt_target} Iconv::Iconv PkgConfig::sixfold_system
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Boost::headers>)

# Only its headers.
find_path(SIXFOLD_hwy_HEADERS hwy/highway.h REQUIRED)
add_library(sixfold::highway INTERFACE IMPORTED)
target_include_directories(sixfold::highway INTERFACE ${SIXFOLD_hwy_HEADERS})
list(APPEND sixfold_dependencies $<BUILD_INTERFACE:sixfold::highway>)
