// The public functions that read and write puzzle files, and the presets.
#include <fmt/core.h>

#include <algorithm>

#include "read/presets.hpp"
#include "sixfold/reader.hpp"
#include "sixfold/text.hpp"
#include "write/puzzle_text.hpp"

namespace sixfold {

std::vector<Puzzle> read_puzzles(std::string_view bytes, std::vector<std::string>* notes) {
  PuzzleReader reader(bytes_of(bytes));
  std::vector<Puzzle> puzzles;
  while (auto entry = reader.next()) {
    for (const Note& note : entry->notes) {
      if (notes != nullptr) notes->push_back(fmt::format("line {}: {}", note.line, note.text));
    }
    if (entry->error) throw InputError(*entry->error);
    puzzles.push_back(std::move(*entry->puzzle));
  }
  return puzzles;
}

Answer read_answer(const Puzzle& puzzle, std::string_view bytes) {
  return AnswerReader(bytes_of(bytes)).next(puzzle).value_or(Answer{});
}

std::string to_text(const Puzzle& puzzle) { return writing::puzzle_text(puzzle); }

const std::vector<Preset>& presets() {
  static const std::vector<Preset> kPresets = [] {
    std::vector<Preset> all;
    for (const auto& [name, credit, text] : reading::preset_files()) {
      all.push_back({std::string(name), std::string(credit), read_puzzles(text).front()});
    }
    return all;
  }();
  return kPresets;
}

const Puzzle& preset(std::string_view name) {
  const auto files = reading::preset_files();
  const std::string_view text = reading::preset_text(name);
  const auto file = std::find_if(files.begin(), files.end(), [&](const reading::PresetFile& each) {
    return each.text == text;
  });
  return presets()[file - files.begin()].puzzle;
}

std::string_view preset_text(std::string_view name) { return reading::preset_text(name); }

}  // namespace sixfold
