#include "tiles/verifier.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"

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

// The name of the picture that a label shows, and which half of it.
std::pair<std::string, int> picture_and_half(const std::string& spelling, Match match) {
  const std::string label =
      match == Match::same ? text::folded(spelling) : text::composed(spelling);
  if (label.size() > 1 && (label.ends_with('+') || label.ends_with('-'))) {
    return {"sign " + label.substr(0, label.size() - 1), label.ends_with('+') ? 1 : -1};
  }
  const std::string lower = text::lower_case(label);
  const std::string upper = text::upper_case(label);
  const bool has_two_cases =
      lower != upper && text::lower_case(upper) == lower && text::upper_case(lower) == upper;
  if (match == Match::opposite_case && has_two_cases && (label == lower || label == upper)) {
    return {"case " + lower, label == upper ? 1 : -1};
  }
  return {label == "?" ? "" : "whole " + label, 0};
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

Verifier::Verifier(const TilePuzzle& puzzle) : puzzle_(puzzle), shape_(board::shape_of(puzzle)) {
  std::map<std::string, int> pictures{{"", 0}};
  const auto label_of = [&](const std::string& spelling) {
    const auto [picture, half] = picture_and_half(spelling, puzzle.match);
    return Label{pictures.try_emplace(picture, pictures.size()).first->second, half};
  };
  for (const Tile& tile : puzzle.tiles) {
    for (const std::string& spelling : tile.edges) labels_.push_back(label_of(spelling));
  }
  border_ = label_of(puzzle.border.value_or("?"));
  std::map<std::pair<int, int>, int> peg_at;
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    peg_at[{puzzle.pegs[peg].q, puzzle.pegs[peg].r}] = peg;
  }
  for (const Axial place : puzzle.pegs) {
    for (int side = 0; side < shape_.sides; ++side) {
      const Axial next = shape_.neighbour(place, side);
      const auto found = peg_at.find({next.q, next.r});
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
    if (here.turn < 0 || here.turn >= shape_.sides) return false;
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
  const auto spelt = [&](const Placement& placement, int side) {
    return text::printable(shown_edges(puzzle_, placement)[side]);
  };
  for (const auto& here : pegs) {
    for (int side = 0; here && side < shape_.sides; ++side) {
      const int peg = here->peg;
      const int other = neighbours_[peg * shape_.sides + side];
      const Label label = shown(*here, side);
      if (label.picture == 0) continue;
      if (other < 0 && border_.picture != 0 && label != border_) {
        faults.push_back({"border",
                          fmt::format("Peg {} shows {} on its {} edge, but the border is {}.", peg,
                                      spelt(*here, side), shape_.side_name(puzzle_.pegs[peg], side),
                                      text::printable(*puzzle_.border)),
                          {peg},
                          side});
      }
      if (other < peg || !pegs[other]) continue;
      const int facing = shape_.facing(puzzle_.pegs[peg], side);
      const Label met = shown(*pegs[other], facing);
      if (met.picture == 0 || met == Label{label.picture, -label.half}) continue;
      faults.push_back(
          {"edge",
           fmt::format("Pegs {} and {} do not match: the {} edge of peg {} shows {}, against {}.",
                       peg, other, shape_.side_name(puzzle_.pegs[peg], side), peg,
                       spelt(*here, side), spelt(*pegs[other], facing)),
           {peg, other},
           side});
    }
  }
}

Verifier::Label Verifier::shown(const Placement& placement, int side) const {
  return labels_[placement.tile * shape_.sides + (side + placement.turn) % shape_.sides];
}

bool Verifier::shows_same(const Placement& left, const Placement& right) const {
  for (int side = 0; side < shape_.sides; ++side) {
    if (shown(left, side) != shown(right, side)) return false;
  }
  return left.tile == right.tile;
}

}  // namespace sixfold::tiles
