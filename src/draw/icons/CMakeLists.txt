# The library holds the font of the Material Design Icons and their names, so that it opens no file.
find_file(SIXFOLD_ICON_FONT materialdesignicons-webfont.ttf NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts-materialdesignicons-webfont/fonts)
find_file(SIXFOLD_ICON_NAMES _variables.scss NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts-materialdesignicons-webfont/scss)
if(NOT EXISTS "${SIXFOLD_ICON_FONT}" OR NOT EXISTS "${SIXFOLD_ICON_NAMES}")
  message(FATAL_ERROR "The Material Design Icons are missing. Install Debian's "
          "fonts-materialdesignicons-webfont, or set SIXFOLD_ICON_FONT to their .ttf and "
          "SIXFOLD_ICON_NAMES to their _variables.scss.")
endif()

file(READ ${SIXFOLD_ICON_FONT} font HEX)
string(REGEX REPLACE ".." "\\\\x\\0" font "${font}")
file(STRINGS ${SIXFOLD_ICON_NAMES} names REGEX "^ *\"[a-z0-9-]+\": [0-9A-F]+,?$")
list(TRANSFORM names REPLACE " *\"(.*)\": ([0-9A-F]+),?" "\\1 \\2")
list(JOIN names " " names)
file(CONFIGURE OUTPUT icon_data.cpp CONTENT [[
namespace sixfold::draw {
extern const char* const kIconFont = "@font@";
extern const char* const kIconNames = "@names@";
}
]] @ONLY)
target_sources(sixfold PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/icon_data.cpp)
