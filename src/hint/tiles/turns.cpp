// Goes through the turns of one move after another, and back wherever the oracle sees a dead end.
#include "hint/tiles/turns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hint/moves.hpp"
#include "hint/tiles/position.hpp"
#include "text/unicode.hpp"

namespace sixfold::hinting {
namespace {

constexpr std::uint64_t kNodesPerTurn = 20'000'000;

using Fills = std::vector<Fill>;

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

Turned with_turns(Oracle& oracle, Answer answer, std::uint64_t most_nodes) {
  const auto* givens = dynamic_cast<const TilePosition*>(&oracle.givens());
  if (!givens) return {std::move(answer)};
  std::vector<Fills> ways;
  std::erase_if(answer.moves, [&](const Move& move) {
    Fills each = move.tile.empty() || move.edges.empty() ? ways_to_lie(*givens, move) : Fills{};
    if (each.empty()) return false;
    if (each[0] != givens->at(move.peg)) ways.push_back(std::move(each));
    return true;
  });
  if (ways.empty()) return {std::move(answer)};

  Turned turned;
  Fills moves = read_moves(*givens, answer).possible;
  const std::size_t stated = moves.size();
  oracle.survey();
  oracle.allow(most_nodes);
  if (const Status status = choose_turns(oracle, ways, 0, moves); status != Status::solvable) {
    turned.is_proved = status == Status::unsolvable;
    turned.is_best = oracle.knows_all();
    choose_likeliest(oracle, ways, moves);
  }
  for (std::size_t index = stated; index < moves.size(); ++index) {
    const Fill move = moves[index];
    answer.moves.push_back({move.cell, givens->tile_name(move),
                            tiles::shown_edges(givens->source(), givens->to_placement(move))});
  }
  turned.text = " Your tiles are taken to lie at the turns that allow it.";
  if (ways.size() == 1) {
    turned.text = text::printable(
        fmt::format(" Turn tile {} to show {} clockwise from the {}.",
                    givens->tile_name(moves.back()), givens->edges_text(moves.back()),
                    givens->shape().side_name(givens->source().pegs[moves.back().cell], 0)));
  }
  turned.answer = std::move(answer);
  return turned;
}

}  // namespace sixfold::hinting
