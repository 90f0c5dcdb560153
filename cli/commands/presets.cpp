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
  const std::string_view wanted = names.empty() ? "" : preset_text(names[0]);
  for (const Preset& preset : presets()) {
    if (!names.empty() && preset_text(preset.name) != wanted) continue;
    if (invocation.json()) {
      invocation.write(preset_record(preset));
    } else if (!names.empty()) {
      invocation.write(wanted);
    } else {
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
