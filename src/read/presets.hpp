// The built-in puzzles, as the text of puzzle files, so that flags apply to them as to any file.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sixfold::reading {

struct PresetFile {
  std::string_view name;
  std::string_view credit;
  std::string text;
};

// In the order of their names.
std::span<const PresetFile> preset_files();

// Throws InputError, with the names, if there is no such preset.
std::string_view preset_text(std::string_view name);

}  // namespace sixfold::reading
