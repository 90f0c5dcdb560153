// Names each wrong move as plainly as it can be named.
#include "hint/moves.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hint/magic/position.hpp"
#include "hint/tiles/position.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::hinting {
namespace {

Mistake unresolved_move(const TilePuzzle& puzzle, const Move& move) {
  const auto mistake = [&](std::string kind, const std::string& cause) {
    return Mistake{
        move.peg, std::move(kind),
        text::printable(fmt::format("Take tile {} off peg {}: {}.", move.tile, move.peg, cause))};
  };
  if (move.tile.empty()) {
    return {move.peg, "unknown-tile",
            text::printable(fmt::format("Look again at peg {}: no tile reads {} clockwise.",
                                        move.peg, tiles::edges_text(move.edges)))};
  }
  const auto tile = std::find_if(puzzle.tiles.begin(), puzzle.tiles.end(),
                                 [&](const Tile& each) { return each.name == move.tile; });
  if (tile == puzzle.tiles.end()) return mistake("unknown-tile", "the puzzle has no such tile");
  if (move.peg < 0 || move.peg >= puzzle.pegs.size()) {
    return mistake("unknown-peg", fmt::format("the pegs run from 0 to {}", puzzle.pegs.size() - 1));
  }
  return mistake(
      "altered",
      fmt::format(
          "it reads {} clockwise{}, so it cannot be laid to show {}",
          tiles::edges_text(tile->edges),
          tile->back.empty() ? "" : ", and " + tiles::edges_text(tile->back) + " on its back",
          tiles::edges_text(move.edges)));
}

void read_tile_moves(const TilePosition& givens, const Answer& answer, Moves& moves) {
  if (!answer.cells.empty()) throw InputError("a tile puzzle is answered with moves, not numbers");
  for (const Move& move : answer.moves) {
    const auto placement = tiles::resolve(givens.source(), move);
    if (!placement) {
      moves.impossible.push_back(unresolved_move(givens.source(), move));
      continue;
    }
    const Fill fill = givens.to_fill(*placement);
    const auto refuse = [&](const std::string& cause) {
      moves.impossible.push_back({fill.cell, "given", givens.undoing(fill) + ": " + cause + "."});
    };
    if (givens.at(fill.cell) == fill) continue;
    if (!givens.is_empty(fill.cell)) {
      const Fill given = givens.at(fill.cell);
      refuse(fmt::format("the puzzle has {} there, showing {}", givens.tile_name(given),
                         givens.edges_text(given)));
    } else if (givens.cell_of(fill.piece) != kEmpty) {
      refuse(fmt::format("the puzzle has it on peg {}", givens.cell_of(fill.piece)));
    } else if (std::count(moves.possible.begin(), moves.possible.end(), fill) == 0) {
      moves.possible.push_back(fill);
    }
  }
}

void read_number_moves(const MagicPosition& givens, const Answer& answer, Moves& moves) {
  if (!answer.moves.empty()) throw InputError("a magic figure is answered with numbers, not tiles");
  if (!answer.cells.empty() && answer.cells.size() != givens.cell_count()) {
    throw InputError(fmt::format("the answer has {}, but the puzzle has {}",
                                 text::counted(answer.cells.size(), "cell"), givens.cell_count()));
  }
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

}  // namespace

Moves read_moves(const Position& givens, const Answer& answer) {
  Moves moves;
  if (const auto* board = dynamic_cast<const TilePosition*>(&givens)) {
    read_tile_moves(*board, answer, moves);
  } else {
    read_number_moves(dynamic_cast<const MagicPosition&>(givens), answer, moves);
  }
  return moves;
}

std::vector<Mistake> explain_mistakes(Position& kept, const std::vector<Fill>& removed,
                                      bool proved) {
  std::vector<Mistake> mistakes;
  mistakes.reserve(removed.size());
  for (const Fill move : removed) mistakes.push_back(explain_mistake(kept, move, removed, proved));
  return mistakes;
}

std::optional<Fault> broken_rule(Position& position, const std::vector<Fill>& moves, int cell) {
  Scratch scratch(position);
  for (const Fill move : moves) {
    if (position.can_put(move)) scratch.put(move);
  }
  if (!position.is_broken()) return std::nullopt;
  for (const Fault& fault : check(position.puzzle()).faults) {
    const bool concerned =
        cell == kEmpty || std::count(fault.cells.begin(), fault.cells.end(), cell) > 0;
    if (concerned && fault.kind != "unfinished") return fault;
  }
  return std::nullopt;
}

}  // namespace sixfold::hinting
