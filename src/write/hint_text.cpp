// A hint as people read it.
#include <fmt/core.h>

#include <algorithm>

#include "magic/model.hpp"
#include "text/words.hpp"
#include "write/figure_text.hpp"
#include "write/reports.hpp"
#include "write/tile_picture.hpp"

namespace sixfold::writing {
namespace {

// A larger picture would not fit a terminal, and would push the hint out of sight.
constexpr std::size_t kMostCellsInHintPicture = 91;

// The reasons name cells by letter and pegs by number, so the reader needs the map.
std::string position_picture(const Puzzle& position) {
  if (const auto* set = std::get_if<TilePuzzle>(&position)) {
    if (set->pegs.size() > kMostCellsInHintPicture) return {};
    return tile_picture(*set, set->placed) + '\n';
  }
  const auto& grid = std::get<MagicPuzzle>(position);
  if (grid.givens.size() > kMostCellsInHintPicture) return {};
  const board::Figure figure = magic::figure_of(grid);
  std::vector<std::string> cells;
  cells.reserve(grid.givens.size());
  for (int cell = 0; cell < grid.givens.size(); ++cell) {
    const auto& number = grid.givens[cell];
    cells.push_back(figure.cell_name(cell) + (number ? fmt::format("={}", *number) : ""));
  }
  std::string picture = figure_picture(figure, cells);
  if (picture.empty()) picture = text::paragraph(text::joined(cells, " "));
  if (!figure.has_common_sum) return picture + '\n';
  const bool is_any_other = std::any_of(grid.lines.begin(), grid.lines.end(),
                                        [](const MagicLine& line) { return line.sum.has_value(); });
  return picture + fmt::format("\nEach line{} adds up to {}.\n\n",
                               is_any_other ? " without a sum of its own" : "",
                               grid.sum ? std::to_string(*grid.sum) : "the same sum");
}

std::string judgement_text(const Puzzle& puzzle, const Hint& advice) {
  std::string all = text::paragraph(advice.result.text);
  for (const Mistake& mistake : advice.take_back) all += text::paragraph(mistake.text, "  - ");
  if (!advice.shifted.empty()) {
    all += '\n' + peg_table(std::get<TilePuzzle>(puzzle), advice.shifted);
  }
  if (advice.result.reason != "givens") return all;
  if (count_givens(puzzle) > 0) {
    all +=
        "\nIf some of what is filled in is your own work, give that apart, as an answer:\n"
        "a hint then says which moves to take back.\n";
  } else if (std::holds_alternative<TilePuzzle>(puzzle)) {
    all += "\nSolving it as text looks for a slip in typing the tiles.\n";
  }
  return all;
}

std::string step_text(const std::string& number, const Step& step, HintStage stage) {
  const std::string indent(number.size(), ' ');
  std::string all = text::paragraph(step.where, number + "Where: ");
  if (stage == HintStage::where) return all;
  all += text::paragraph(step.why, indent + "Why:   ");
  for (const std::string& each : step.cases) all += text::paragraph(each, indent + "       - ");
  if (stage == HintStage::why) return all;
  return all + text::paragraph(fmt::format("{} [{}]", step.move, step.rule), indent + "Move:  ");
}

}  // namespace

std::string hint_text(const Puzzle& puzzle, const Hint& advice) {
  std::string all = judgement_text(puzzle, advice);
  if (advice.steps.empty()) return all;
  all += '\n';
  if (advice.result.status == Status::unsolvable) all += "That leaves:\n\n";
  if (advice.result.status == Status::unknown) all += "If it can be finished, this holds:\n\n";
  all += position_picture(*advice.position);
  const std::size_t width = std::to_string(advice.steps.size()).size();
  for (std::size_t index = 0; index < advice.steps.size(); ++index) {
    all += step_text(advice.steps.size() > 1 ? fmt::format("{:>{}}. ", index + 1, width) : "",
                     advice.steps[index], advice.stage);
  }
  return all;
}

}  // namespace sixfold::writing
