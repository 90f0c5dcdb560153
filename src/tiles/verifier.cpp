#include "tiles/verifier.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "board/hexagonal.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::tiles {
namespace {

Fault impossible_move(const TilePuzzle& puzzle, const Move& move) {
  const std::string name = text::printable(move.tile);
  if (move.peg < 0 || move.peg >= puzzle.pegs.size()) {
    return {"unknown-peg", fmt::format("There is no peg {}: the pegs are 0 to {}.", move.peg,
                                       puzzle.pegs.size() - 1)};
  }
  const auto tile = std::find_if(puzzle.tiles.begin(), puzzle.tiles.end(),
                                 [&](const Tile& each) { return each.name == move.tile; });
  if (tile == puzzle.tiles.end()) {
    return {
        "unknown-tile", fmt::format("Peg {}: there is no tile {}.", move.peg, name), {move.peg}};
  }
  return {"altered",
          fmt::format("Peg {}: tile {} is altered. It is {}, and no turn of that shows {}.",
                      move.peg, name, text::printable(edges_text(tile->edges)),
                      text::printable(edges_text(move.edges))),
          {move.peg}};
}

Fault empty_pegs(std::vector<int> pegs) {
  constexpr std::size_t kMostNamed = 12;
  std::vector<std::string> names;
  for (const int peg : pegs) names.push_back(std::to_string(peg));
  if (names.size() > kMostNamed) {
    names.resize(kMostNamed);
    names.back() = fmt::format("{} more", pegs.size() - kMostNamed + 1);
  }
  return {"unfinished",
          fmt::format("Unfinished: {} {} {} empty.", pegs.size() == 1 ? "peg" : "pegs",
                      text::listed(names), pegs.size() == 1 ? "is" : "are"),
          std::move(pegs)};
}

}  // namespace

Verifier::Verifier(const TilePuzzle& puzzle) : puzzle_(puzzle), labels_(puzzle) {
  std::map<std::pair<int, int>, int> peg_at;
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    peg_at[{puzzle.pegs[peg].q, puzzle.pegs[peg].r}] = peg;
  }
  for (const Axial place : puzzle.pegs) {
    for (const Axial step : board::kSteps) {
      const auto found = peg_at.find({place.q + step.q, place.r + step.r});
      neighbours_.push_back(found == peg_at.end() ? -1 : found->second);
    }
  }
}

std::vector<Fault> Verifier::faults(std::span<const Move> moves) const {
  std::vector<Fault> faults;
  const Pegs pegs = lay_out(moves, faults);
  find_reuse(pegs, faults);
  find_bad_edges(pegs, faults);
  std::vector<int> empty;
  for (int peg = 0; peg < pegs.size(); ++peg) {
    const auto is_here = [&](const Move& move) { return move.peg == peg; };
    if (!pegs[peg] && std::none_of(moves.begin(), moves.end(), is_here)) empty.push_back(peg);
  }
  if (!empty.empty()) faults.push_back(empty_pegs(std::move(empty)));
  return faults;
}

bool Verifier::accepts(std::span<const Placement> solution) const {
  if (solution.size() != puzzle_.pegs.size()) return false;
  for (int peg = 0; peg < solution.size(); ++peg) {
    const Placement& here = solution[peg];
    if (here.peg != peg || here.tile < 0 || here.tile >= puzzle_.tiles.size()) return false;
    if (here.turn < 0 || here.turn >= board::kSides) return false;
  }
  for (const Placement& given : puzzle_.placed) {
    if (!shows_same(given, solution[given.peg])) return false;
  }
  const Pegs pegs(solution.begin(), solution.end());
  std::vector<Fault> faults;
  find_reuse(pegs, faults);
  find_bad_edges(pegs, faults);
  return faults.empty();
}

Verifier::Pegs Verifier::lay_out(std::span<const Move> moves, std::vector<Fault>& faults) const {
  Pegs pegs(puzzle_.pegs.size());
  for (const Placement& given : puzzle_.placed) pegs[given.peg] = given;
  std::vector<bool> moved(pegs.size());
  for (const Move& move : moves) {
    const auto placement = resolve(puzzle_, move);
    if (!placement) {
      faults.push_back(impossible_move(puzzle_, move));
      continue;
    }
    std::optional<Placement>& here = pegs[move.peg];
    if (moved[move.peg]) {
      faults.push_back({"peg-twice", fmt::format("Peg {} is listed twice.", move.peg), {move.peg}});
    } else if (here && !shows_same(*here, *placement)) {
      faults.push_back({"given",
                        fmt::format("Peg {} must keep its given tile, {}, showing {}.", move.peg,
                                    text::printable(puzzle_.tiles[here->tile].name),
                                    text::printable(edges_text(shown_edges(puzzle_, *here)))),
                        {move.peg}});
    } else {
      here = placement;
    }
    moved[move.peg] = true;
  }
  return pegs;
}

void Verifier::find_reuse(const Pegs& pegs, std::vector<Fault>& faults) const {
  std::vector<int> first_peg(puzzle_.tiles.size(), -1);
  for (const auto& here : pegs) {
    if (!here) continue;
    int& first = first_peg[here->tile];
    if (first < 0) {
      first = here->peg;
      continue;
    }
    faults.push_back(
        {"reused",
         fmt::format("Tile {} is reused: it is on peg {} and on peg {}.",
                     text::printable(puzzle_.tiles[here->tile].name), first, here->peg),
         {first, here->peg}});
  }
}

void Verifier::find_bad_edges(const Pegs& pegs, std::vector<Fault>& faults) const {
  const auto spelt = [&](int label) { return text::printable(labels_.text(label)); };
  for (const auto& here : pegs) {
    for (int side = 0; here && side < board::kSides; ++side) {
      const int peg = here->peg;
      const int other = neighbours_[peg * board::kSides + side];
      const int label = labels_.shown(*here, side);
      if (other < 0 && !labels_.suits_border(label)) {
        faults.push_back(
            {"border",
             fmt::format("Peg {} shows {} on its {} edge, but the border is {}.", peg, spelt(label),
                         board::kSideNames[side], spelt(labels_.border())),
             {peg},
             side});
      }
      if (other < peg || !pegs[other]) continue;
      const int facing = labels_.shown(*pegs[other], board::opposite(side));
      if (labels_.meet(label, facing)) continue;
      faults.push_back(
          {"edge",
           fmt::format("Pegs {} and {} do not match: the {} edge of peg {} shows {}, against {}.",
                       peg, other, board::kSideNames[side], peg, spelt(label), spelt(facing)),
           {peg, other},
           side});
    }
  }
}

bool Verifier::shows_same(const Placement& left, const Placement& right) const {
  for (int side = 0; side < board::kSides; ++side) {
    if (labels_.shown(left, side) != labels_.shown(right, side)) return false;
  }
  return left.tile == right.tile;
}

}  // namespace sixfold::tiles
