// Cells of a grid go by their letters in these records, and pegs by their numbers.
#include "write/design_records.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "read/board_text.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"
#include "write/json.hpp"
#include "write/puzzle_text.hpp"
#include "write/records.hpp"

namespace sixfold::writing {
namespace {

Json place_name(const Puzzle& puzzle, int cell) {
  return std::holds_alternative<TilePuzzle>(puzzle) ? Json(cell) : Json(text::letters(cell));
}

Json placement_object(const TilePuzzle& puzzle, const Placement& placement) {
  return {{"peg", placement.peg},
          {"q", puzzle.pegs[placement.peg].q},
          {"r", puzzle.pegs[placement.peg].r},
          {"tile", puzzle.tiles[placement.tile].name},
          {"edges", tiles::shown_edges(puzzle, placement)}};
}

std::size_t count_givens(const Puzzle& puzzle) {
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) return set->placed.size();
  const auto& givens = std::get<MagicPuzzle>(puzzle).givens;
  return givens.size() - std::count(givens.begin(), givens.end(), std::nullopt);
}

}  // namespace

std::string step_record(const Puzzle& puzzle, const Step& step, std::int64_t number) {
  Json record = new_record("step", number);
  if (step.placement) {
    record.update(placement_object(std::get<TilePuzzle>(puzzle), *step.placement));
  } else {
    record["cell"] = text::letters(step.cell);
    record["value"] = *step.value;
  }
  record["rule"] = step.rule;
  record["text"] = step.text;
  Json& about = record["about"] = Json::array();
  for (const int cell : step.about) about.push_back(place_name(puzzle, cell));
  return record_line(record);
}

std::string hint_record(const Puzzle& puzzle, const Hint& hint, std::int64_t number) {
  Json record = new_record("result", number);
  record["status"] = status_code(hint.result.status);
  if (!hint.result.reason.empty()) record["reason"] = hint.result.reason;
  record["text"] = hint.result.text;
  const char* const place = std::holds_alternative<TilePuzzle>(puzzle) ? "peg" : "cell";
  for (const Mistake& mistake : hint.take_back) {
    record["take_back"].push_back({{place, place_name(puzzle, mistake.cell)},
                                   {"kind", mistake.kind},
                                   {"text", mistake.text}});
  }
  if (!hint.take_back.empty()) record["fewest"] = hint.fewest;
  for (const Placement& placement : hint.shifted) {
    record["shifted"].push_back(placement_object(std::get<TilePuzzle>(puzzle), placement));
  }
  return record_line(record);
}

std::string design_record(const Design& design, std::uint64_t seed, std::int64_t number) {
  Json record = new_record("puzzle", number);
  record["kind"] = std::holds_alternative<TilePuzzle>(design.puzzle) ? "tiles" : "magic";
  record["seed"] = std::to_string(seed);
  record["difficulty"] = difficulty_name(design.grade.difficulty);
  record["hardest_rule"] = design.grade.hardest_rule;
  record["trials"] = design.grade.trials;
  record["givens"] = count_givens(design.puzzle);
  record["text"] = design_text(design, seed, number);
  return record_line(record);
}

std::string contest_set_record(std::string_view lines, std::string_view outcome, std::uint64_t seed,
                               std::int64_t number) {
  Json record = new_record("set", number);
  record["seed"] = std::to_string(seed);
  record["outcome"] = outcome;
  record["text"] = lines;
  return record_line(record);
}

std::string design_text(const Design& design, std::uint64_t seed, std::int64_t number) {
  std::string file = puzzle_text(design.puzzle);
  // Without a setting, sets of digits parted by `*` would read as the contest's format.
  const auto* set = std::get_if<TilePuzzle>(&design.puzzle);
  if (set && !file.starts_with("board: ") && file.find("\nboard: ") == std::string::npos) {
    file.insert(0, "board: " + reading::written_board(set->pegs).value + '\n');
  }
  return fmt::format("# Puzzle {} of seed {}. One solution. Grade {} (hardest rule {}, {}).\n",
                     number, seed, difficulty_name(design.grade.difficulty),
                     design.grade.hardest_rule, text::counted(design.grade.trials, "trial")) +
         file;
}

std::string_view difficulty_name(Difficulty difficulty) {
  if (difficulty == Difficulty::easy) return "easy";
  return difficulty == Difficulty::medium ? "medium" : "hard";
}

}  // namespace sixfold::writing
