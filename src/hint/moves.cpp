// Names each wrong move as plainly as it can be named.
#include "hint/moves.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hint/magic/position.hpp"
#include "text/words.hpp"

namespace sixfold::hinting {
namespace {

Moves read_number_moves(const MagicPosition& givens, const Answer& answer) {
  if (!answer.moves.empty()) throw InputError("a magic figure is answered with numbers, not tiles");
  if (!answer.cells.empty() && answer.cells.size() != givens.cell_count()) {
    throw InputError(fmt::format("the answer has {}, but the puzzle has {}",
                                 text::counted(answer.cells.size(), "cell"), givens.cell_count()));
  }
  Moves moves;
  for (int cell = 0; cell < answer.cells.size(); ++cell) {
    if (!answer.cells[cell]) continue;
    const int rank = givens.rank_of(*answer.cells[cell]);
    const auto refuse = [&](std::string kind, const std::string& cause) {
      moves.impossible.push_back({cell, std::move(kind),
                                  fmt::format("Take {} out of {}: {}.", *answer.cells[cell],
                                              givens.cell_text(cell), cause)});
    };
    if (!givens.is_empty(cell)) {
      const int given = givens.picture()[cell];
      if (rank != given) refuse("given", fmt::format("the puzzle gives {}", givens.value(given)));
    } else if (rank == kEmpty) {
      refuse("unknown-number", "it is not one of the puzzle's numbers");
    } else if (givens.cell_of(rank) != kEmpty) {
      refuse("reused", "the puzzle already has it in " + givens.cell_text(givens.cell_of(rank)));
    } else {
      moves.possible.push_back(givens.free_fill(cell, rank));
    }
  }
  return moves;
}

}  // namespace

Moves read_moves(Oracle& oracle, const Answer& answer) {
  const auto* grid = dynamic_cast<const MagicPosition*>(&oracle.givens());
  return grid ? read_number_moves(*grid, answer) : read_tile_moves(oracle, answer);
}

Mistake explain_mistake(Position& kept, Fill move, const std::vector<Fill>& removed, bool proved) {
  const std::string undoing = kept.undoing(move);
  if (const int other = kept.cell_of(move.piece); other != kEmpty) {
    return {move.cell, "reused", fmt::format("{}: it is also {}.", undoing, kept.where(other))};
  }
  if (!kept.is_empty(move.cell)) {
    return {move.cell, "occupied", undoing + ": another tile is on that peg."};
  }
  for (const Fill other : removed) {
    if (other.piece != move.piece || other.cell == move.cell) continue;
    return {move.cell, "reused",
            fmt::format("{}: it is also {}.", undoing, kept.where(other.cell))};
  }
  // A fault against what stays is the plainer reason.
  Scratch scratch(kept);
  scratch.put(move);
  std::optional<Fault> fault = broken_rule(kept, {}, move.cell);
  if (!fault) fault = broken_rule(kept, removed, move.cell);
  if (fault) return {move.cell, fault->kind, undoing + ". " + fault->text};
  return {move.cell, "dead-end",
          undoing + (proved ? ": it breaks no rule yet, but it leads to a dead end."
                            : ": the search found no way to finish with it.")};
}

std::optional<Fault> broken_rule(Position& position, const std::vector<Fill>& moves, int cell) {
  const Scratch scratch(position, moves);
  if (!position.is_broken()) return std::nullopt;
  for (const Fault& fault : check(position.puzzle()).faults) {
    const bool concerned =
        cell == kEmpty || std::count(fault.cells.begin(), fault.cells.end(), cell) > 0;
    if (concerned && fault.kind != "unfinished") return fault;
  }
  return std::nullopt;
}

}  // namespace sixfold::hinting
