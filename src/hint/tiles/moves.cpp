// Reads a player's tiles. Where turns are left open, it goes through those of one move after
// another, and back wherever the oracle sees a dead end.
#include "hint/moves.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "hint/tiles/position.hpp"
#include "text/unicode.hpp"

namespace sixfold::hinting {
namespace {

constexpr std::uint64_t kNodesPerTurn = 20'000'000;

using Fills = std::vector<Fill>;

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
  const int named = tiles::tile_named(puzzle, move.tile);
  if (named < 0) return mistake("unknown-tile", "the puzzle has no such tile");
  if (move.peg < 0 || move.peg >= puzzle.pegs.size()) {
    return mistake("unknown-peg", fmt::format("the pegs run from 0 to {}", puzzle.pegs.size() - 1));
  }
  const Tile& tile = puzzle.tiles[named];
  const std::string back =
      tile.back.empty() ? "" : ", and " + tiles::edges_text(tile.back) + " on its back";
  return mistake("altered",
                 fmt::format("it reads {} clockwise{}, so it cannot be laid to show {}",
                             tiles::edges_text(tile.edges), back, tiles::edges_text(move.edges)));
}

void add_move(const TilePosition& givens, Fill move, Moves& moves) {
  const auto refuse = [&](const std::string& cause) {
    moves.impossible.push_back({move.cell, "given", givens.undoing(move) + ": " + cause + "."});
  };
  const Fill given = givens.at(move.cell);
  if (given == move) return;
  if (!givens.is_empty(move.cell)) {
    refuse(fmt::format("the puzzle has {} there, showing {}", givens.tile_name(given),
                       givens.edges_text(given)));
  } else if (givens.cell_of(move.piece) != kEmpty) {
    refuse(fmt::format("the puzzle has it on peg {}", givens.cell_of(move.piece)));
  } else if (std::count(moves.possible.begin(), moves.possible.end(), move) == 0) {
    moves.possible.push_back(move);
  }
}

// Each way for the move to lie, the one that was typed first.
Fills ways_to_lie(const TilePosition& givens, const Move& move) {
  const TilePuzzle& puzzle = givens.source();
  Fills ways;
  if (move.peg < 0 || move.peg >= puzzle.pegs.size()) return ways;
  const auto add = [&](const Placement& placement) {
    if (tiles::can_lie(puzzle, placement)) ways.push_back(givens.to_fill(placement));
  };
  for (int tile = 0; tile < puzzle.tiles.size(); ++tile) {
    for (int orientation = 0;
         puzzle.tiles[tile].name == move.tile && orientation < tiles::orientation_count(puzzle);
         ++orientation)
      add(tiles::oriented(puzzle, move.peg, tile, orientation));
    Move named{move.peg, puzzle.tiles[tile].name, move.edges};
    for (std::size_t turn = 0; turn < move.edges.size(); ++turn) {
      if (const auto typed = tiles::resolve(puzzle, named)) {
        for (int more = 0; more < givens.graph().sides; ++more)
          add({move.peg, tile, (typed->turn + more) % givens.graph().sides, typed->flipped});
        break;
      }
      std::rotate(named.edges.begin(), named.edges.begin() + 1, named.edges.end());
    }
  }
  const auto given = std::find(ways.begin(), ways.end(), givens.at(move.peg));
  return given == ways.end() ? ways : Fills{*given};
}

// Adds a way of each move from `next` on, such that all can be finished.
Status choose_turns(Oracle& oracle, const std::vector<Fills>& ways, std::size_t next,
                    Fills& moves) {
  if (next == ways.size()) return Status::solvable;
  Status failure = Status::unsolvable;
  for (const Fill way : ways[next]) {
    moves.push_back(way);
    Status status = oracle.test(moves, kNodesPerTurn);
    if (status == Status::solvable) status = choose_turns(oracle, ways, next + 1, moves);
    if (status == Status::solvable) return status;
    if (status == Status::unknown) failure = status;
    moves.pop_back();
  }
  return failure;
}

// Where there is no such choice: the turn that agrees with the known solution which most moves do.
void choose_likeliest(const Oracle& oracle, const std::vector<Fills>& ways, Fills& moves) {
  Fills best;
  std::ptrdiff_t most = -1;
  for (const Fills& each : ways) best.push_back(each[0]);
  for (const Picture& solution : oracle.known()) {
    const auto agrees = [&](Fill move) { return solution[move.cell] == move.look; };
    Fills chosen;
    for (const Fills& each : ways) {
      const auto way = std::find_if(each.begin(), each.end(), agrees);
      chosen.push_back(way == each.end() ? each[0] : *way);
    }
    const auto right = std::count_if(moves.begin(), moves.end(), agrees) +
                       std::count_if(chosen.begin(), chosen.end(), agrees);
    if (right > most) best = std::move(chosen);
    most = std::max(most, right);
  }
  moves.insert(moves.end(), best.begin(), best.end());
}

}  // namespace

Moves read_tile_moves(Oracle& oracle, const Answer& answer, std::uint64_t nodes_for_turns) {
  if (!answer.cells.empty()) throw InputError("a tile puzzle is answered with moves, not numbers");
  const auto& givens = dynamic_cast<const TilePosition&>(oracle.givens());
  Moves moves;
  std::vector<Fills> ways;
  for (const Move& move : answer.moves) {
    Fills open = move.tile.empty() || move.edges.empty() ? ways_to_lie(givens, move) : Fills{};
    if (!open.empty()) {
      if (open[0] != givens.at(move.peg)) ways.push_back(std::move(open));
    } else if (const auto placement = tiles::resolve(givens.source(), move)) {
      add_move(givens, givens.to_fill(*placement), moves);
    } else {
      moves.impossible.push_back(unresolved_move(givens.source(), move));
    }
  }
  if (ways.empty()) return moves;

  Fills all = moves.possible;
  oracle.survey();
  oracle.allow(nodes_for_turns);
  if (const Status status = choose_turns(oracle, ways, 0, all); status != Status::solvable) {
    moves.is_proved = status == Status::unsolvable;
    moves.is_best = oracle.knows_all();
    choose_likeliest(oracle, ways, all);
  }
  for (const Fill move : std::span(all).last(ways.size())) add_move(givens, move, moves);
  moves.turns = " Your tiles are taken to lie at the turns that allow it.";
  if (ways.size() == 1) {
    moves.turns = text::printable(
        fmt::format(" Turn tile {} to show {} clockwise from the {}.", givens.tile_name(all.back()),
                    givens.edges_text(all.back()),
                    givens.shape().side_name(givens.source().pegs[all.back().cell], 0)));
  }
  return moves;
}

}  // namespace sixfold::hinting
