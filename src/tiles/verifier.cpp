#include "tiles/verifier.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"  // only to word a fault

namespace sixfold::tiles {
namespace {

Fault impossible_move(const TilePuzzle& puzzle, const Move& move) {
  const std::string name = text::printable(move.tile);
  if (move.peg < 0 || move.peg >= puzzle.pegs.size()) {
    return {"unknown-peg", fmt::format("There is no peg {}: the pegs are 0 to {}.", move.peg,
                                       puzzle.pegs.size() - 1)};
  }
  if (move.tile.empty() || move.edges.empty()) {
    return {move.tile.empty() ? "unknown-tile" : "altered",
            fmt::format("Peg {}: give both the tile and the labels that it shows.", move.peg),
            {move.peg}};
  }
  const int index = tile_named(puzzle, move.tile);
  if (index < 0) {
    return {
        "unknown-tile", fmt::format("Peg {}: there is no tile {}.", move.peg, name), {move.peg}};
  }
  const Tile& tile = puzzle.tiles[index];
  return {
      "altered",
      fmt::format("Peg {}: tile {} is altered. It is {}, and no {} shows {}.", move.peg, name,
                  text::printable(edges_text(tile.edges)),
                  puzzle.turning == Turning::rotate && tile.back.empty() ? "turn of that"
                                                                         : "way that it may lie",
                  text::printable(edges_text(move.edges))),
      {move.peg}};
}

std::string plain_spelling(std::string_view spelling, Match match) {
  const bool keeps_case = match == Match::exact || match == Match::opposite_case;
  std::string label = keeps_case ? text::composed(spelling) : text::folded(spelling);
  const bool is_zero = label.find_first_not_of('0', 1) == std::string::npos;
  if (match == Match::opposite_sign && label.size() > 1 &&
      (label[0] == '+' || (label[0] == '-' && is_zero)))
    label.erase(0, 1);
  return label;
}

// Where one of the words makes the label a half: from the end, first as a whole word, then as the
// label's end, then as its start.
std::optional<std::pair<std::string, int>> split_at_word(const std::string& label,
                                                         const TilePuzzle& puzzle) {
  std::array<std::pair<std::string, int>, 2> words{
      {{text::folded(puzzle.half_words[0]), 1}, {text::folded(puzzle.half_words[1]), -1}}};
  if (words[0].first.size() < words[1].first.size()) std::swap(words[0], words[1]);
  const auto is_gap = [](unsigned char byte) { return byte < 0x80 && (byte < 'a' || byte > 'z'); };
  const std::string padded = ' ' + label + ' ';
  const auto half = [&](std::size_t start, const auto& word) {
    return std::pair("word " + std::string(label).replace(start, word.first.size(), "\n"),
                     word.second);
  };
  for (std::size_t end = label.size(); end > 0; --end) {
    for (const auto& word : words) {
      const std::size_t start = end - word.first.size();
      if (label.substr(0, end).ends_with(word.first) && is_gap(padded[start]) &&
          is_gap(padded[end + 1]))
        return half(start, word);
    }
  }
  for (const auto& word : words) {
    if (label.ends_with(word.first)) return half(label.size() - word.first.size(), word);
  }
  for (const auto& word : words) {
    if (label.starts_with(word.first)) return half(0, word);
  }
  return std::nullopt;
}

// The name of the picture that a label shows, and which half of it.
std::pair<std::string, int> picture_and_half(const std::string& label, const TilePuzzle& puzzle) {
  if (label == "?") return {};
  if (label.size() > 1 && (label.ends_with('+') || label.ends_with('-'))) {
    return {"sign " + label.substr(0, label.size() - 1), label.ends_with('+') ? 1 : -1};
  }
  if (puzzle.match == Match::opposite_sign && label.find_first_not_of('0') != std::string::npos) {
    const bool negative = label.size() > 1 && label[0] == '-';
    return {"size " + label.substr(negative ? 1 : 0), negative ? -1 : 1};
  }
  if (puzzle.match == Match::words)
    return split_at_word(label, puzzle).value_or(std::pair("whole " + label, 0));
  const std::string lower = text::lower_case(label);
  const std::string upper = text::upper_case(label);
  const bool has_two_cases =
      lower != upper && text::lower_case(upper) == lower && text::upper_case(lower) == upper;
  if (puzzle.match == Match::opposite_case && has_two_cases && (label == lower || label == upper)) {
    return {"case " + lower, label == upper ? 1 : -1};
  }
  return {"whole " + label, 0};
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
  for (const auto& pair : puzzle.pairs) {
    for (const std::string& spelling : pair) paired_.insert(plain_spelling(spelling, puzzle.match));
    pairs_.insert(std::minmax({label_of(pair[0]).picture, label_of(pair[1]).picture}));
  }
  for (const Tile& tile : puzzle.tiles) {
    for (const std::string& spelling : tile.edges) labels_.push_back(label_of(spelling));
    for (int side = 0; side < shape_.sides; ++side)
      labels_.push_back(
          label_of(tile.back.empty() ? tile.edges[shape_.sides - 1 - side] : tile.back[side]));
  }
  if (puzzle.border) border_ = label_of(*puzzle.border);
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
  if (!puzzle.frame.empty()) lay_frame();
}

// A paired label counts as a half whose other half is nowhere.
Verifier::Label Verifier::label_of(std::string_view spelling) {
  const std::string label = plain_spelling(spelling, puzzle_.match);
  const auto [picture, half] =
      paired_.contains(label) ? std::pair("pair " + label, 1) : picture_and_half(label, puzzle_);
  return {pictures_.try_emplace(picture, pictures_.size()).first->second, half, spelling};
}

bool Verifier::meet(const Label& left, const Label& right) const {
  return left.picture == 0 || right.picture == 0 || left == Label{right.picture, -right.half} ||
         pairs_.contains(std::minmax(left.picture, right.picture));
}

// Walks round each corner, from cell to cell, until it comes out at the rim again.
void Verifier::lay_frame() {
  const auto height = [&](int peg) {
    return std::pair(puzzle_.pegs[peg].r + puzzle_.pegs[peg].q * shape_.column_y,
                     puzzle_.pegs[peg].q);
  };
  int peg = 0;
  for (int other = 1; other < puzzle_.pegs.size(); ++other)
    peg = height(other) < height(peg) ? other : peg;
  int side = 0;
  while (neighbours_[peg * shape_.sides + side] >= 0) ++side;
  for (const std::string& spelling : puzzle_.frame) {
    frame_[peg * shape_.sides + side] = label_of(spelling);
    side = (side + 1) % shape_.sides;
    while (neighbours_[peg * shape_.sides + side] >= 0) {
      const int facing = shape_.facing(puzzle_.pegs[peg], side);
      peg = neighbours_[peg * shape_.sides + side];
      side = (facing + 1) % shape_.sides;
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
    if (here.peg != peg || !is_allowed(here)) return false;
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

bool Verifier::is_allowed(const Placement& placement) const {
  return placement.tile >= 0 && placement.tile < puzzle_.tiles.size() && placement.turn >= 0 &&
         placement.turn < (puzzle_.turning == Turning::none ? 1 : shape_.sides) &&
         (!placement.flipped || puzzle_.turning == Turning::flip ||
          !puzzle_.tiles[placement.tile].back.empty());
}

std::optional<Placement> Verifier::placement_of(const Move& move) const {
  const auto tile = std::find_if(puzzle_.tiles.begin(), puzzle_.tiles.end(),
                                 [&](const Tile& each) { return each.name == move.tile; });
  if (move.peg < 0 || move.peg >= puzzle_.pegs.size() || move.edges.size() != shape_.sides)
    return std::nullopt;
  for (int way = 0; way < 2 * shape_.sides; ++way) {
    const Placement placement{move.peg, static_cast<int>(tile - puzzle_.tiles.begin()),
                              way % shape_.sides, way >= shape_.sides};
    bool fits = is_allowed(placement);
    for (int side = 0; fits && side < shape_.sides; ++side) {
      fits = plain_spelling(shown(placement, side).spelling, puzzle_.match) ==
             plain_spelling(move.edges[side], puzzle_.match);
    }
    if (fits) return placement;
  }
  return std::nullopt;
}

Verifier::Pegs Verifier::lay_out(std::span<const Move> moves, std::vector<Fault>& faults) const {
  Pegs pegs(puzzle_.pegs.size());
  for (const Placement& given : puzzle_.placed) pegs[given.peg] = given;
  std::vector<bool> moved(pegs.size());
  for (const Move& move : moves) {
    const auto placement = placement_of(move);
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
  // The peg, its label, the side, the label that is wanted, and the peg across.
  using Wording = fmt::format_string<const int&, std::string, std::string, std::string, const int&>;
  for (const auto& here : pegs) {
    for (int side = 0; here && side < shape_.sides; ++side) {
      const int peg = here->peg;
      const int other = neighbours_[peg * shape_.sides + side];
      const Label& label = shown(*here, side);
      const auto add_fault = [&](const char* kind, Wording wording, const Label& wanted,
                                 std::vector<int> cells) {
        faults.push_back({kind,
                          fmt::format(wording, peg, text::printable(label.spelling),
                                      std::string(shape_.side_name(puzzle_.pegs[peg], side)),
                                      text::printable(wanted.spelling), other),
                          std::move(cells), side});
      };
      if (other > peg && pegs[other]) {
        const Label& across = shown(*pegs[other], shape_.facing(puzzle_.pegs[peg], side));
        if (meet(label, across)) continue;
        add_fault("edge",
                  "Pegs {0} and {4} do not match: the {2} edge of peg {0} shows {1}, against {3}.",
                  across, {peg, other});
      }
      if (other >= 0 || label.picture == 0) continue;
      if (const auto frame = frame_.find(peg * shape_.sides + side); frame != frame_.end()) {
        if (meet(label, frame->second)) continue;
        add_fault("frame", "Peg {} shows {} on its {} edge, against {} of the frame.",
                  frame->second, {peg});
      } else if (border_.picture != 0 && label != border_) {
        add_fault("border", "Peg {} shows {} on its {} edge, but the border is {}.", border_,
                  {peg});
      }
    }
  }
}

const Verifier::Label& Verifier::shown(const Placement& placement, int side) const {
  const int face = 2 * placement.tile + (placement.flipped ? 1 : 0);
  return labels_[face * shape_.sides + (side + placement.turn) % shape_.sides];
}

bool Verifier::shows_same(const Placement& left, const Placement& right) const {
  for (int side = 0; side < shape_.sides; ++side) {
    if (shown(left, side) != shown(right, side)) return false;
  }
  return left.tile == right.tile;
}

}  // namespace sixfold::tiles
