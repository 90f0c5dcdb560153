# The dependencies under Emscripten, of which only the headers can be used (fmt_library.cpp is the
# rest of fmt). They lie among the host's C headers, which must not hide Emscripten's own, so the build tree
# gets a link to each folder.

set(linked_headers ${PROJECT_BINARY_DIR}/linked-headers)
file(MAKE_DIRECTORY ${linked_headers})
foreach(header fmt/core.h nlohmann/json.hpp boost/version.hpp stb/stb_image_write.h hwy/highway.h)
  cmake_path(GET header PARENT_PATH folder)
  find_path(SIXFOLD_${folder}_HEADERS ${header} PATHS /usr/include /usr/local/include
            /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${SIXFOLD_${folder}_HEADERS}/${folder} ${linked_headers}/${folder} SYMBOLIC)
endforeach()

# Without the first flag, `catch` catches nothing.
add_library(sixfold::emscripten INTERFACE IMPORTED)
target_include_directories(sixfold::emscripten INTERFACE ${linked_headers})
target_compile_options(sixfold::emscripten INTERFACE -fwasm-exceptions -msimd128)
target_link_options(sixfold::emscripten INTERFACE -fwasm-exceptions -msimd128)

# nauty's sources lack the one header that its configure script writes, so the host's stands in.
# That says that a long has 64 bits, which words of 32 bits do not rely on.
enable_language(C)
set(SIXFOLD_NAUTY_SOURCES ${PROJECT_SOURCE_DIR}/build/nauty CACHE PATH "As scripts/build-web fetches them")
file(GLOB host_headers /usr/include/nauty/*.h /usr/include/*/nauty/nauty.h)
file(COPY ${host_headers} DESTINATION ${linked_headers}/nauty)
set(nauty_sources nauty.c nautil.c nausparse.c naugraph.c schreier.c naurng.c)
list(TRANSFORM nauty_sources PREPEND ${SIXFOLD_NAUTY_SOURCES}/)
add_library(sixfold-nauty STATIC ${nauty_sources})
set_target_properties(sixfold-nauty PROPERTIES UNITY_BUILD OFF)
target_include_directories(sixfold-nauty PRIVATE ${linked_headers}/nauty)
target_compile_definitions(sixfold-nauty PUBLIC WORDSIZE=32)
target_compile_options(sixfold-nauty PRIVATE -Os -w)
target_link_libraries(sixfold-nauty PRIVATE sixfold::emscripten)
set(sixfold_dependencies sixfold::emscripten sixfold-nauty)
