// Tries the player's tiles, as one rigid piece, in every other place on the board.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "hint/mending.hpp"
#include "hint/tiles/position.hpp"

namespace sixfold::design {
namespace {

constexpr std::uint64_t kNodesPerShift = 2'000'000;

// Moving the cluster mends no edge inside it, and would part it from any given that it touches.
bool is_loose_and_sound(TilePosition& position, const std::vector<Fill>& moves) {
  const Picture givens = position.picture();
  Scratch scratch(position);
  for (const Fill move : moves) scratch.put(move);
  for (const Fill move : moves) {
    for (int side = 0; side < board::kSides; ++side) {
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

using PegIndex = std::map<std::pair<int, int>, int>;

// The moves, turned about the first one, which goes to `target`. Nothing if one leaves the board.
std::optional<Shift> carried(const TilePosition& position, const PegIndex& index,
                             const std::vector<Fill>& moves, Axial target, int turns) {
  const std::vector<Axial>& pegs = position.source().pegs;
  const Axial anchor = pegs[moves[0].cell];
  Shift shift{.turns = turns};
  for (const Fill move : moves) {
    Axial offset{pegs[move.cell].q - anchor.q, pegs[move.cell].r - anchor.r};
    for (int turn = 0; turn < turns; ++turn) offset = board::turned(offset);
    const auto peg = index.find({target.q + offset.q, target.r + offset.r});
    if (peg == index.end()) return std::nullopt;
    const int turn = (position.to_placement(move).turn + board::kSides - turns) % board::kSides;
    shift.moves.push_back(position.to_fill({peg->second, move.piece, turn}));
  }
  return shift;
}

}  // namespace

std::optional<Shift> find_shift(Oracle& oracle, const std::vector<Fill>& moves) {
  auto* position = dynamic_cast<TilePosition*>(&oracle.givens());
  if (!position || oracle.clash(moves) || !is_loose_and_sound(*position, moves))
    return std::nullopt;
  std::vector<Axial> targets = position->source().pegs;
  PegIndex index;
  for (int peg = 0; peg < targets.size(); ++peg) index[{targets[peg].q, targets[peg].r}] = peg;
  const Axial anchor = targets[moves[0].cell];
  const auto rank = [&](Axial peg) { return std::array{steps_between(anchor, peg), peg.q, peg.r}; };
  std::sort(targets.begin(), targets.end(),
            [&](Axial left, Axial right) { return rank(left) < rank(right); });
  // The board's own symmetries stand in for some turns of the cluster.
  const int symmetries =
      position->filled_count() == 0 ? static_cast<int>(position->graph().symmetries.size()) : 1;
  // The known solutions cost nothing to ask, so they have their say before any search.
  for (const bool searching : {false, true}) {
    for (int turns = 0; turns < board::kSides / symmetries; ++turns) {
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

}  // namespace sixfold::design
