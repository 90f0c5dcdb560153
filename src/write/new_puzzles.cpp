// What `generate` makes, as puzzle files or JSON records.
#include <fmt/core.h>

#include <algorithm>

#include "notation/boards.hpp"
#include "sixfold/text.hpp"
#include "text/words.hpp"
#include "write/json.hpp"
#include "write/reports.hpp"

namespace sixfold {

std::size_t writing::count_givens(const Puzzle& puzzle) {
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) return set->placed.size();
  const auto& givens = std::get<MagicPuzzle>(puzzle).givens;
  return givens.size() - std::count(givens.begin(), givens.end(), std::nullopt);
}

std::string design_report(const Design& design, std::uint64_t seed, Format format,
                          std::int64_t number) {
  std::string file = to_text(design.puzzle);
  // Without a setting, sets of digits that end in `*` would read as the contest's format.
  const auto* set = std::get_if<TilePuzzle>(&design.puzzle);
  if (set && ('\n' + file).find("\nboard: ") == std::string::npos) {
    file.insert(0, "board: " + notation::written_board(set->pegs, set->shape).value + '\n');
  }
  const Grade& grade = design.grade;
  file = fmt::format("# Puzzle {} of seed {}. One solution. Grade {} (hardest rule {}, {}).\n{}*\n",
                     number, seed, code_of(grade.difficulty), grade.hardest_rule,
                     set ? text::counted(grade.tries, "wrong try", "wrong tries")
                         : text::counted(grade.trials, "trial"),
                     file);
  if (format != Format::json) return file;
  writing::Json record = writing::new_record("puzzle", number);
  record["kind"] = set ? "tiles" : "magic";
  record["seed"] = std::to_string(seed);
  record["difficulty"] = code_of(grade.difficulty);
  record["hardest_rule"] = grade.hardest_rule;
  record["trials"] = grade.trials;
  if (set) record["tries"] = grade.tries;
  record["givens"] = writing::count_givens(design.puzzle);
  // Programs join these texts with `*` themselves.
  record["text"] = file.substr(0, file.size() - 2);
  return writing::record_line(record);
}

}  // namespace sixfold
