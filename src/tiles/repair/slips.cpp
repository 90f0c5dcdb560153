#include "tiles/repair/slips.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "text/unicode.hpp"

namespace sixfold::tiles {
namespace {

// Naming more identical tiles than this would tell their owner nothing new.
constexpr std::size_t kMostTwins = 12;

auto order_of(const Suspect& suspect) {
  const Slip& slip = suspect.slips.front();
  return std::tuple(-suspect.evidence, slip.kind, slip.tile, slip.back, slip.side);
}

class SuspectList {
 public:
  SuspectList(const TilePuzzle& puzzle, const Labels& labels)
      : puzzle_(puzzle),
        labels_(labels),
        sides_(board::shape_of(puzzle).sides),
        usual_(usual_labels(puzzle, labels)),
        clashes_(puzzle.tiles.size()) {
    for (const Clash& clash : clashes(puzzle, labels, board::edge_graph(puzzle)))
      ++clashes_[clash.placed.tile];
  }

  std::vector<Suspect> build() {
    for (int tile = 0; tile < puzzle_.tiles.size(); ++tile) {
      add_face(tile, false);
      if (!puzzle_.tiles[tile].back.empty()) add_face(tile, true);
    }
    for (int index = 0; index < puzzle_.frame.size(); ++index) {
      const int label = labels_.find(puzzle_.frame[index]);
      if (label != labels_.unreadable())
        suspects_.push_back({{{SlipKind::frame, 0, index}},
                             labels_.supply()[label] == 0 && oddity(label) > 0 ? 2 : 0});
    }
    std::sort(suspects_.begin(), suspects_.end(),
              [](const auto& left, const auto& right) { return order_of(left) < order_of(right); });
    return std::move(suspects_);
  }

 private:
  void add_face(int tile, bool back) {
    const Placement* placed = placement_of(puzzle_, tile);
    const int clashing = clashes_[tile];
    const Face typed = labels_.shown({0, tile, 0, back});
    const Face look = least_turn(typed, sides_);
    const bool has_a_mirror_image = puzzle_.turning == Turning::none ||
                                    least_turn(moved_face(typed, sides_, 0, true), sides_) != look;
    const int unusual = usual_ && sorted(typed, sides_) != usual_;
    const bool has_twins =
        !placed && puzzle_.turning != Turning::none && puzzle_.tiles[tile].back.empty();
    const auto add = [&](const Slip& slip, const Face& face, int evidence) {
      std::size_t index = suspects_.size();
      if (has_twins) index = index_.try_emplace({slip.kind, face}, index).first->second;
      if (index == suspects_.size()) suspects_.push_back({.evidence = evidence});
      std::vector<Slip>& slips = suspects_[index].slips;
      if (slips.empty() || (slips.back().tile != tile && slips.size() < kMostTwins))
        slips.push_back(slip);
    };
    if (placed && !back) add({SlipKind::moved, tile}, look, clashing);
    for (int side = 0; side < sides_; ++side) {
      const Face turned = labels_.shown({0, tile, side, back});
      const bool is_up = placed && (placed->flipped == back || puzzle_.turning == Turning::flip);
      if (is_up && turned != typed && puzzle_.turning != Turning::none)
        add({SlipKind::turned, tile, side}, turned, clashing);
      // Where the turn matters, the labels may also have been started from any side.
      if (has_a_mirror_image && (placed || puzzle_.turning == Turning::none ||
                                 (side == 0 && puzzle_.turning == Turning::rotate))) {
        add({SlipKind::reversed, tile, side, back}, look, clashing);
      }
      if (turned[0] != turned[1]) add({SlipKind::swapped, tile, side, back}, turned, clashing);
      if (turned[0] != labels_.unreadable()) {
        add({SlipKind::label, tile, side, back}, turned, clashing + unusual + oddity(turned[0]));
      }
    }
  }

  // A label that no other edge can meet is probably misspelt. Inside a border, so is one of a kind
  // that cannot be paired off.
  int oddity(int label) const {
    const int mate = labels_.mate(label);
    if (label == labels_.border()) return 0;
    if (labels_.demand_of(label) > labels_.size()) return 0;
    if (mate == Labels::kNone || (mate == label && labels_.supply()[label] == 1)) return 2;
    if (labels_.border() == Labels::kNone || puzzle_.tiles.size() > puzzle_.pegs.size()) return 0;
    return mate == label ? labels_.supply()[label] % 2
                         : static_cast<int>(labels_.supply()[label] > labels_.supply()[mate]);
  }

  const TilePuzzle& puzzle_;
  const Labels& labels_;
  int sides_;
  std::optional<Face> usual_;
  std::vector<int> clashes_;  // by tile
  std::vector<Suspect> suspects_;
  std::map<std::pair<SlipKind, Face>, std::size_t> index_;
};

// The list of labels that holds the slip.
auto& labels_with(const Slip& slip, auto& puzzle) {
  auto& tile = puzzle.tiles[slip.tile];
  if (slip.kind == SlipKind::frame) return puzzle.frame;
  return slip.back ? tile.back : tile.edges;
}

Repair describe_move(const TilePuzzle& puzzle, const TilePuzzle& repaired, int tile) {
  const Placement& was = *placement_of(puzzle, tile);
  const Placement& now = *placement_of(repaired, tile);
  Repair repair{"moved", puzzle.tiles[tile].name, shown_edges(repaired, now), now.peg};
  const std::string name = text::printable(repair.tile);
  const std::string shows = text::printable(edges_text(repair.edges));
  repair.text = was.peg == now.peg
                    ? fmt::format("Tile {} may lie on peg {} at another turn, showing {}.", name,
                                  now.peg, shows)
                    : fmt::format("Tile {} may belong on peg {}, not peg {}, showing {}.", name,
                                  now.peg, was.peg, shows);
  return repair;
}

}  // namespace

std::vector<Suspect> list_suspects(const TilePuzzle& puzzle, const Labels& labels) {
  return SuspectList(puzzle, labels).build();
}

TilePuzzle without_slip(TilePuzzle puzzle, const Slip& slip, const std::string& label) {
  std::vector<std::string>& edges = labels_with(slip, puzzle);
  const int sides = static_cast<int>(edges.size());
  switch (slip.kind) {
    case SlipKind::turned:
      for (Placement& placed : puzzle.placed) {
        if (placed.tile == slip.tile) placed.turn = (placed.turn + slip.side) % sides;
      }
      break;
    case SlipKind::moved:
      std::erase_if(puzzle.placed, [&](const Placement& each) { return each.tile == slip.tile; });
      break;
    case SlipKind::reversed:
      std::reverse(edges.begin(), edges.end());
      std::rotate(edges.begin(), edges.begin() + slip.side, edges.end());
      break;
    case SlipKind::swapped:
      std::swap(edges[slip.side], edges[(slip.side + 1) % sides]);
      break;
    case SlipKind::label:
    case SlipKind::frame:
      edges[slip.side] = label;
      break;
  }
  return puzzle;
}

Repair describe_repair(const TilePuzzle& puzzle, const TilePuzzle& repaired, const Slip& slip) {
  if (slip.kind == SlipKind::turned || slip.kind == SlipKind::moved) {
    return describe_move(puzzle, repaired, slip.tile);
  }
  Repair repair{.edges = labels_with(slip, repaired), .back = slip.back};
  const std::string label = text::printable(labels_with(slip, puzzle)[slip.side]);
  const std::string other = text::printable(repair.edges[slip.side]);
  if (slip.kind == SlipKind::frame) {
    repair.kind = "frame";
    repair.text =
        fmt::format("Label {} of the frame may be {} in place of {}.", slip.side + 1, label, other);
    return repair;
  }
  repair.tile = puzzle.tiles[slip.tile].name;
  std::string cause;
  if (slip.kind == SlipKind::reversed) {
    repair.kind = "reversed";
    cause = "may have been typed backwards";
  } else if (slip.kind == SlipKind::swapped) {
    repair.kind = "swapped";
    cause = fmt::format("may have {} and {} swapped", label, other);
  } else {
    repair.kind = "label";
    cause = fmt::format("may have {} in place of {}", label, other);
  }
  repair.text =
      fmt::format("{} {} {}: try {}", slip.back ? "The back of tile" : "Tile",
                  text::printable(repair.tile), cause, text::printable(edges_text(repair.edges)));
  if (const Placement* placed = placement_of(repaired, slip.tile)) {
    repair.text +=
        fmt::format(", showing {} on peg {}",
                    text::printable(edges_text(shown_edges(repaired, *placed))), placed->peg);
  }
  repair.text += '.';
  return repair;
}

const Placement* placement_of(const TilePuzzle& puzzle, int tile) {
  const auto found = std::find_if(puzzle.placed.begin(), puzzle.placed.end(),
                                  [&](const Placement& each) { return each.tile == tile; });
  return found == puzzle.placed.end() ? nullptr : &*found;
}

Face sorted(Face face, int sides) {
  std::partial_sort(face.begin(), face.begin() + sides, face.begin() + sides);
  return face;
}

std::optional<Face> usual_labels(const TilePuzzle& puzzle, const Labels& labels) {
  std::map<Face, std::size_t> tiles_with;
  for (int tile = 0; tile < puzzle.tiles.size(); ++tile) {
    const Face set = sorted(labels.shown({0, tile}), board::shape_of(puzzle).sides);
    if (++tiles_with[set] * 4 > puzzle.tiles.size() * 3) return set;
  }
  return std::nullopt;
}

}  // namespace sixfold::tiles

sixfold::TilePuzzle sixfold::with_repair(TilePuzzle puzzle, const Repair& repair) {
  const int tile = tiles::tile_named(puzzle, repair.tile);
  if (repair.kind == "frame") {
    puzzle.frame = repair.edges;
  } else if (tile < 0) {
    throw InputError("the puzzle has no tile " + text::printable(repair.tile));
  } else if (!repair.peg) {
    (repair.back ? puzzle.tiles[tile].back : puzzle.tiles[tile].edges) = repair.edges;
  }
  for (Placement& given : puzzle.placed) {
    if (!repair.peg || given.tile != tile) continue;
    given =
        tiles::resolve(puzzle, {*repair.peg, repair.tile, repair.edges}).value_or(Placement{-1});
  }
  tiles::validate(puzzle);
  return puzzle;
}
