// The verdict on a position, with a mark for each edge and line that can be judged so far. The
// verifiers say what is wrong; whatever is complete and has no fault is right.
#include <algorithm>
#include <set>

#include "operations.hpp"

namespace sixfold::web {
namespace {

Json edge_marks(const TilePuzzle& set, const BoardView& board, const std::vector<Fault>& faults) {
  std::vector<bool> filled(set.pegs.size());
  for (const Placement& placed : set.placed) filled[placed.peg] = true;
  std::set<std::pair<int, int>> wrong;
  for (const Fault& fault : faults) {
    if (fault.side) wrong.emplace(fault.cells.front(), *fault.side);
  }

  Json marks = Json::array();
  for (int peg = 0; peg < filled.size(); ++peg) {
    for (int side = 0; filled[peg] && side < board.cells[peg].neighbours.size(); ++side) {
      const int other = board.cells[peg].neighbours[side];
      const bool judged =
          other < 0 ? board.cells[peg].rim[side].has_value() : other > peg && filled[other];
      if (!judged) continue;
      marks.push_back({{"peg", peg}, {"side", side}, {"right", !wrong.contains({peg, side})}});
    }
  }
  return marks;
}

Json line_marks(const MagicPuzzle& grid, const BoardView& board, const std::vector<Fault>& faults) {
  Json marks = Json::array();
  for (const BoardView::Line& line : board.lines) {
    Value total = 0;
    int empty = 0;
    for (const int cell : line.cells) {
      total += grid.givens[cell].value_or(0);
      if (!grid.givens[cell]) ++empty;
    }
    const bool wrong = std::any_of(faults.begin(), faults.end(), [&](const Fault& fault) {
      return fault.difference && fault.cells == line.cells;
    });
    marks.push_back({{"total", total}, {"empty", empty}, {"right", empty == 0 && !wrong}});
  }
  return marks;
}

}  // namespace

Json judge_position(const Json& request) {
  const Puzzle& puzzle = puzzle_of(request);
  const Puzzle position = played(puzzle, request);
  const BoardView board = board_view(puzzle);
  const Verdict verdict = check(puzzle, answer_of(position));
  Json judgement{{"solved", verdict.correct},
                 {"empty", 0},
                 {"faults", Json::array()},
                 {"edges", Json::array()},
                 {"lines", Json::array()}};
  for (const Fault& fault : verdict.faults) {
    if (fault.kind == "unfinished") {
      judgement["empty"] = fault.cells.size();
    } else {
      judgement["faults"].push_back(
          {{"kind", fault.kind},
           {"text", fault.text},
           {"cells", board.cells.empty() ? std::vector<int>{} : fault.cells}});
    }
  }
  if (const auto* set = std::get_if<TilePuzzle>(&position)) {
    judgement["edges"] = edge_marks(*set, board, verdict.faults);
  } else {
    judgement["lines"] = line_marks(std::get<MagicPuzzle>(position), board, verdict.faults);
  }
  return judgement;
}

}  // namespace sixfold::web
