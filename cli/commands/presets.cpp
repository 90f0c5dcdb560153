// sixfold presets

#include <fmt/core.h>

#include "invocation.hpp"
#include "io/records.hpp"
#include "sixfold/text.hpp"

namespace sixfold::cli {
namespace {

std::string preset_record(const Preset& preset) {
  const auto& puzzle = std::get<TilePuzzle>(preset.puzzle);
  return record_line({{"type", "preset"},
                      {"name", preset.name},
                      {"title", puzzle.title},
                      {"tiles", puzzle.tiles.size()},
                      {"credit", preset.credit},
                      {"file", preset_text(preset.name)}});
}

int run_presets(Invocation& invocation) {
  const std::vector<std::string>& names = invocation.arguments().files();
  if (names.size() > 1) throw InputError("presets takes at most one name");
  if (!names.empty()) {
    const std::string_view file = preset_text(names[0]);
    if (!invocation.json()) invocation.write(file);
  }
  for (const Preset& preset : presets()) {
    if (invocation.json()) {
      if (names.empty() || names[0] == preset.name) invocation.write(preset_record(preset));
    } else if (names.empty()) {
      invocation.write(fmt::format("{:<18} {:>2} tiles  {}\n", preset.name,
                                   std::get<TilePuzzle>(preset.puzzle).tiles.size(),
                                   preset.credit));
    }
  }
  return kAnswered;
}

}  // namespace

Command presets_command() {
  return {"presets",
          "[NAME]",
          "List the built-in puzzles, or print one as a puzzle file",
          {},
          {{"sixfold presets", "list them"},
           {"sixfold presets drive-ya-nuts -o mine.txt", "start a file of your own from one"}},
          run_presets,
          false};
}

}  // namespace sixfold::cli
