#include "tiles/labels.hpp"

#include <optional>
#include <tuple>

#include "text/unicode.hpp"

namespace sixfold::tiles {
namespace {

bool is_zero(std::string_view digits) {
  return digits.find_first_not_of('0') == std::string_view::npos;
}

// One of the two words: the last that stands apart, or else one that ends or starts the label. The
// longer word wins a tie, as `female` must against `male`.
std::optional<Half> half_by_words(const std::string& label, const TilePuzzle& puzzle) {
  const std::array words{text::folded(puzzle.half_words[0]), text::folded(puzzle.half_words[1])};
  const auto is_letter = [&](std::size_t at) {
    return at < label.size() && ((label[at] & 0x80) != 0 || (label[at] >= 'a' && label[at] <= 'z'));
  };
  std::optional<Half> half;
  std::tuple<int, std::size_t, std::size_t> best;
  for (const int which : {0, 1}) {
    const std::string& word = words[which];
    for (auto at = label.find(word); at != std::string::npos; at = label.find(word, at + 1)) {
      const std::size_t end = at + word.size();
      int fit = at == 0 ? 1 : 0;
      if (end == label.size()) fit = 2;
      if (!is_letter(at - 1) && !is_letter(end)) fit = 3;
      const std::tuple rank(fit, fit == 1 ? 0 : end, word.size());
      if (fit == 0 || rank < best) continue;
      best = rank;
      half = Half{1 - 2 * which, label.substr(0, at) + label.substr(end),
                  label.substr(0, at) + words[1 - which] + label.substr(end)};
    }
  }
  return half;
}

}  // namespace

std::string label_key(std::string_view spelling, Match match) {
  if (match == Match::exact || match == Match::opposite_case) return text::composed(spelling);
  std::string key = text::folded(spelling);
  const bool has_idle_sign =
      key.size() > 1 && (key[0] == '+' || (key[0] == '-' && is_zero(key.substr(1))));
  return match == Match::opposite_sign && has_idle_sign ? key.substr(1) : key;
}

Half half_of(std::string_view label, const TilePuzzle& puzzle) {
  const std::string whole(label);
  if (label.size() > 1 && (label.back() == '+' || label.back() == '-')) {
    const std::string picture = whole.substr(0, label.size() - 1);
    return label.back() == '+' ? Half{1, picture, picture + '-'} : Half{-1, picture, picture + '+'};
  }
  if (label == kUnreadable) return {0, whole, whole};
  if (puzzle.match == Match::opposite_case) {
    // Only changes that undo themselves, so that meeting is mutual.
    const std::string lower = text::lower_case(label);
    const std::string upper = text::upper_case(label);
    if (label == lower && label != upper && text::lower_case(upper) == label)
      return {-1, lower, upper};
    if (label == upper && label != lower && text::upper_case(lower) == label)
      return {1, lower, lower};
  } else if (puzzle.match == Match::opposite_sign) {
    const bool has_sign = label.size() > 1 && (label[0] == '+' || label[0] == '-');
    const std::string size = whole.substr(has_sign ? 1 : 0);
    if (!is_zero(size))
      return has_sign && label[0] == '-' ? Half{-1, size, size} : Half{1, size, '-' + size};
  } else if (puzzle.match == Match::words) {
    if (const auto half = half_by_words(text::folded(label), puzzle)) return *half;
  }
  return {0, whole, whole};
}

Labels::Labels(const TilePuzzle& puzzle)
    : match_(puzzle.match), sides_(board::shape_of(puzzle).sides), faces_(2 * puzzle.tiles.size()) {
  for (int tile = 0; tile < puzzle.tiles.size(); ++tile) {
    const Tile& typed = puzzle.tiles[tile];
    Face& front = faces_[2 * tile];
    Face& back = faces_[2 * tile + 1];
    for (int side = 0; side < sides_; ++side) ++supply_[front[side] = add(typed.edges[side])];
    std::reverse_copy(front.begin(), front.begin() + sides_, back.begin());
    for (int side = 0; side < typed.back.size(); ++side)
      ++supply_[back[side] = add(typed.back[side])];
  }
  if (puzzle.border && *puzzle.border != kUnreadable) border_ = add(*puzzle.border);
  if (!puzzle.frame.empty()) {
    frame_.assign(puzzle.pegs.size() * sides_, kNone);
    auto spelling = puzzle.frame.begin();
    for (const auto [peg, side] : board::outer_rim(puzzle))
      frame_[peg * sides_ + side] = add(*spelling++);
  }
  unreadable_ = find(kUnreadable);
  spell_mates(puzzle);
  find_demands();
}

int Labels::find(std::string_view spelling) const {
  const auto found = numbers_.find(label_key(spelling, match_));
  return found == numbers_.end() ? kNone : found->second;
}

Face Labels::shown(const Placement& placement) const {
  Face face{};
  for (int side = 0; side < sides_; ++side) face[side] = shown(placement, side);
  return face;
}

int Labels::add(const std::string& spelling) {
  const auto [entry, is_new] = numbers_.try_emplace(label_key(spelling, match_), size());
  if (!is_new) return entry->second;
  texts_.push_back(spelling);
  supply_.push_back(0);
  return entry->second;
}

void Labels::spell_mates(const TilePuzzle& puzzle) {
  mate_spellings_.resize(size());
  const auto add_mate = [&](int label, const std::string& mate) {
    const int known = find(mate);
    if (label != kNone) mate_spellings_[label].push_back(known == kNone ? mate : texts_[known]);
  };
  for (const auto& [one, other] : puzzle.pairs) {
    add_mate(find(one), other);
    add_mate(find(other), one);
  }
  for (int label = 0; label < size(); ++label) {
    is_paired_.push_back(!mate_spellings_[label].empty());
    if (!is_paired(label)) add_mate(label, half_of(texts_[label], puzzle).mate);
  }
}

// Two labels meet if each names the other.
void Labels::find_demands() {
  std::vector<std::vector<int>> named(size());
  for (int label = 0; label < size(); ++label) {
    satisfying_.push_back({label});
    std::vector<int>& mates = named[label];
    for (const std::string& spelling : mate_spellings(label)) mates.push_back(find(spelling));
    std::sort(mates.begin(), mates.end());
    mates.erase(std::unique(mates.begin(), mates.end()), mates.end());
  }
  satisfying_.emplace_back();
  std::map<std::vector<int>, int> sets{{{}, size()}};
  for (int label = 0; label < size(); ++label) {
    std::vector<int> mates = named[label];
    std::erase_if(mates, [&](int mate) {
      return mate == kNone || !std::binary_search(named[mate].begin(), named[mate].end(), label);
    });
    if (mates.size() != 1 && sets.try_emplace(mates, demand_count()).second)
      satisfying_.push_back(mates);
    demands_.push_back(mates.size() == 1 ? mates[0] : sets[mates]);
  }
  if (unreadable_ != kNone) demands_[unreadable_] = kAnything;
}

board::EdgeGraph framed_graph(const TilePuzzle& puzzle, const Labels& labels) {
  board::EdgeGraph graph = board::edge_graph(puzzle);
  if (puzzle.frame.empty()) return graph;
  std::erase_if(graph.symmetries, [&](const board::Symmetry& symmetry) {
    for (int edge = 0; edge < graph.edges.size(); ++edge) {
      const board::Edge to = symmetry[edge / graph.sides];
      const int side = edge % graph.sides;
      const int image = (to.side + (symmetry.mirrored ? graph.sides - side : side)) % graph.sides;
      if (labels.frame(edge / graph.sides, side) != labels.frame(to.cell, image)) return true;
    }
    return false;
  });
  return graph;
}

int border_size(const board::EdgeGraph& graph, const TilePuzzle& puzzle) {
  const bool has_border = puzzle.border && *puzzle.border != kUnreadable;
  return has_border ? board::rim_size(graph) - static_cast<int>(puzzle.frame.size()) : 0;
}

std::vector<Clash> clashes(const TilePuzzle& puzzle, const Labels& labels,
                           const board::EdgeGraph& graph) {
  std::vector<const Placement*> on_peg(puzzle.pegs.size());
  for (const Placement& placed : puzzle.placed) on_peg[placed.peg] = &placed;
  std::vector<Clash> found;
  for (const Placement& placed : puzzle.placed) {
    for (int side = 0; side < graph.sides; ++side) {
      const int label = labels.shown(placed, side);
      const board::Edge edge = graph.across(placed.peg, side);
      if (edge.cell == board::kOutside) {
        if (!labels.suits_rim(label, placed.peg, side)) found.push_back({placed, side, nullptr});
      } else if (const Placement* other = on_peg[edge.cell]) {
        if (!labels.meet(label, labels.shown(*other, edge.side)))
          found.push_back({placed, side, other});
      }
    }
  }
  return found;
}

}  // namespace sixfold::tiles
