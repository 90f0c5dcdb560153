// Tries the player's tiles, as one rigid piece, in every other place on the board.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "hint/mending.hpp"
#include "hint/tiles/position.hpp"

namespace sixfold::hinting {
namespace {

constexpr std::uint64_t kNodesPerShift = 2'000'000;

// Moving the cluster mends no edge inside it, and would part it from any given that it touches.
bool is_loose_and_sound(TilePosition& position, const std::vector<Fill>& moves) {
  const Picture givens = position.picture();
  const Scratch scratch(position, moves);
  for (const Fill move : moves) {
    for (int side = 0; side < position.graph().sides; ++side) {
      const auto [other, facing] = position.graph().across(move.cell, side);
      if (other == board::kOutside || position.is_empty(other)) continue;
      if (givens[other] != kEmpty) return false;
      const int met = position.label(position.picture()[other], facing);
      if (!position.labels().meet(position.label(move.look, side), met)) return false;
    }
  }
  return true;
}

int steps_between(Axial from, Axial to) {
  const int q = to.q - from.q;
  const int r = to.r - from.r;
  return std::max({std::abs(q), std::abs(r), std::abs(q + r)});
}

// The moves, turned about the first one, which goes to `target`. Nothing if one leaves the board.
std::optional<Shift> carried(const TilePosition& position, const board::PegIndex& index,
                             const std::vector<Fill>& moves, Axial target, int turns) {
  const board::TileShape& shape = position.shape();
  Shift shift{.degrees = 360 / shape.direction_count() * turns};
  Axial anchor;
  for (const Fill move : moves) {
    Axial cell = position.source().pegs[move.cell];
    int side = 0;
    for (int turn = 0; turn < turns; ++turn, cell = shape.turned(cell))
      side = shape.turned_side(cell, side);
    if (shift.moves.empty()) anchor = cell;
    Placement placement = position.to_placement(move);
    placement.peg = index.at({target.q + cell.q - anchor.q, target.r + cell.r - anchor.r});
    placement.turn = (placement.turn + shape.sides - side) % shape.sides;
    if (placement.peg == board::kOutside ||
        shape.direction(target, 0) != shape.direction(anchor, 0))
      return std::nullopt;
    shift.moves.push_back(position.to_fill(placement));
  }
  return shift;
}

}  // namespace

std::optional<Shift> find_shift(Oracle& oracle, const std::vector<Fill>& moves) {
  auto* position = dynamic_cast<TilePosition*>(&oracle.givens());
  if (!position || oracle.clash(moves) || !is_loose_and_sound(*position, moves))
    return std::nullopt;
  std::vector<Axial> targets = position->source().pegs;
  const board::PegIndex index(targets);
  const Axial anchor = targets[moves[0].cell];
  const auto rank = [&](Axial peg) { return std::array{steps_between(anchor, peg), peg.q, peg.r}; };
  std::sort(targets.begin(), targets.end(),
            [&](Axial left, Axial right) { return rank(left) < rank(right); });
  // The board's own rotations stand in for some turns of the cluster.
  const auto& symmetries = position->graph().symmetries;
  const auto rotations = position->filled_count() > 0
                             ? 1
                             : std::count_if(symmetries.begin(), symmetries.end(),
                                             [](const auto& each) { return !each.mirrored; });
  const auto most_turns = position->source().turning == Turning::none
                              ? 1
                              : position->shape().direction_count() / rotations;
  // The known solutions cost nothing to ask, so they have their say before any search.
  for (const bool searching : {false, true}) {
    for (int turns = 0; turns < most_turns; ++turns) {
      for (const Axial target : targets) {
        auto shift = carried(*position, index, moves, target, turns);
        if (!shift) continue;
        if (searching ? oracle.test(shift->moves, kNodesPerShift) == Status::solvable
                      : oracle.knows_a_way(shift->moves)) {
          return shift;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace sixfold::hinting
