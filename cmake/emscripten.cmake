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
set(sixfold_dependencies sixfold::emscripten)
