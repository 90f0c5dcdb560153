// Indexes the looks by the labels that they show.
#include "hint/tiles/position.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

#include "text/words.hpp"

namespace sixfold::hinting {

TilePosition::TilePosition(TilePuzzle puzzle)
    : Position(static_cast<int>(puzzle.pegs.size()), static_cast<int>(puzzle.tiles.size())),
      puzzle_(std::move(puzzle)),
      labels_(puzzle_),
      graph_(framed_graph(puzzle_, labels_)),
      looks_(puzzle_, labels_),
      neighbours_(cell_count()),
      showing_(slot(0, labels_.size())) {
  for (int edge = 0; edge < graph_.edges.size(); ++edge) {
    const int other = graph_.edges[edge].cell;
    if (other != board::kOutside) neighbours_[edge / graph_.sides].push_back(other);
  }
  for (const tiles::TileKind& kind : looks_.kinds())
    free_.push_back(static_cast<int>(kind.tiles.size()));
  for (int look = 0; look < looks_.size(); ++look) {
    for (int side = 0; side < graph_.sides; ++side)
      showing_[slot(side, label(look, side))].push_back(look);
  }
  for (const Placement& placement : puzzle_.placed) put(to_fill(placement));
}

Fill TilePosition::to_fill(const Placement& placement) const {
  return {placement.peg, looks_.of(placement), placement.tile};
}

Placement TilePosition::to_placement(Fill fill) const {
  return looks_.showing(fill.cell, fill.piece, looks_[fill.look].edges);
}

TilePosition::Needs TilePosition::needs(int peg) const {
  Needs result{};
  result.fill(kAnything);
  for (int side = 0; side < graph_.sides; ++side) {
    const board::Edge other = graph_.across(peg, side);
    if (other.cell == board::kOutside) {
      result[side] = labels_.rim_demand(peg, side);
    } else if (!is_empty(other.cell)) {
      result[side] = labels_.demand_of(label(picture()[other.cell], other.side));
    }
  }
  return result;
}

bool TilePosition::fits(int look, const Needs& needs) const {
  for (int side = 0; side < graph_.sides; ++side) {
    if (!labels_.satisfies(label(look, side), needs[side])) return false;
  }
  return true;
}

std::vector<int> TilePosition::candidates(int peg, int most) const {
  const Needs wanted = needs(peg);
  std::vector<int> found;
  const auto collect = [&](const std::vector<int>& looks) {
    for (const int look : looks) {
      if (found.size() == most) return;
      if (free_[looks_[look].kind] > 0 && fits(look, wanted)) found.push_back(look);
    }
  };
  for (int side = 0; side < graph_.sides; ++side) {
    if (wanted[side] == kAnything) continue;
    for (const int satisfying : labels_.satisfying(wanted[side]))
      collect(showing_[slot(side, satisfying)]);
    collect(showing_[slot(side, labels_.unreadable())]);
    return found;
  }
  for (int kind = 0; kind < free_.size() && found.size() < most; ++kind) {
    if (free_[kind] > 0) collect(looks_.kinds()[kind].looks);
  }
  return found;
}

std::string TilePosition::edges_text(Fill fill) const {
  return tiles::edges_text(tiles::shown_edges(puzzle_, to_placement(fill)));
}

Fill TilePosition::free_fill(int cell, int look) const {
  const std::vector<int>& twins = looks_.kinds()[looks_[look].kind].tiles;
  const auto is_free = [&](int tile) { return cell_of(tile) == kEmpty; };
  return {cell, look, *std::find_if(twins.begin(), twins.end(), is_free)};
}

bool TilePosition::is_broken() const {
  for (int peg = 0; peg < cell_count(); ++peg) {
    if (!is_empty(peg) && !fits(picture()[peg], needs(peg))) return true;
  }
  return false;
}

// Among equals, the peg that touches the most tiles, and then the one with the most neighbours.
int TilePosition::tightest_cell() const {
  constexpr int kPlenty = 64;
  int best = kEmpty;
  std::array<int, 3> best_rank{kPlenty, 0, 0};
  for (int peg = 0; peg < cell_count(); ++peg) {
    if (!is_empty(peg)) continue;
    std::array<int, 3> rank{};
    for (const int other : neighbours_[peg]) {
      if (!is_empty(other)) --rank[1];
      --rank[2];
    }
    // A peg that asks for nothing takes all that any other does.
    const bool is_free = rank[1] == 0 && !puzzle_.border && puzzle_.frame.empty();
    if (is_free && best_rank[1] < 0) continue;
    rank[0] = static_cast<int>(candidates(peg, std::min(kPlenty, best_rank[0] + 1)).size());
    if (best == kEmpty || rank < best_rank) {
      best = peg;
      best_rank = rank;
    }
  }
  return best;
}

Branch TilePosition::branch() {
  constexpr int kNodesPerPeg = 40;
  const int peg = tightest_cell();
  return {peg, candidates(peg, INT_MAX), kNodesPerPeg * (cell_count() - filled_count())};
}

std::string TilePosition::case_text(int /*cell*/, const std::vector<int>& pieces) const {
  std::vector<std::string> names;
  for (const int tile : pieces) names.push_back(puzzle_.tiles[tile].name);
  return "Tile " + text::listed(names, "or");
}

Puzzle TilePosition::puzzle() const {
  TilePuzzle posed = puzzle_;
  posed.placed.clear();
  for (int peg = 0; peg < cell_count(); ++peg) {
    if (!is_empty(peg)) posed.placed.push_back(to_placement(at(peg)));
  }
  return posed;
}

Picture TilePosition::picture_of(const Solution& solution) const {
  Picture full(cell_count());
  for (const Placement& placement : solution.tiles) full[placement.peg] = to_fill(placement).look;
  return full;
}

std::vector<Picture> TilePosition::images(const Picture& full) const {
  if (filled_count() > 0) return {full};
  std::vector<Picture> all;
  for (const board::Symmetry& symmetry : graph_.symmetries) {
    Picture& image = all.emplace_back(cell_count());
    for (int peg = 0; peg < cell_count(); ++peg) {
      const tiles::Look& look = looks_[full[peg]];
      const int from = symmetry.mirrored ? symmetry[peg].side : graph_.sides - symmetry[peg].side;
      const tiles::Face moved =
          tiles::moved_face(look.edges, graph_.sides, from, symmetry.mirrored);
      image[symmetry[peg].cell] = looks_.of(looks_.showing(0, look.example.tile, moved));
    }
  }
  return all;
}

Step TilePosition::step(Fill fill) const {
  return {.cell = fill.cell,
          .placement = to_placement(fill),
          .move = fmt::format("Put tile {} on peg {}, {}showing {} clockwise from the {}.",
                              tile_name(fill), fill.cell,
                              to_placement(fill).flipped ? "turned over, " : "", edges_text(fill),
                              shape().side_name(puzzle_.pegs[fill.cell], 0))};
}

std::string TilePosition::undoing(Fill fill) const {
  return fmt::format("Take tile {} off peg {}", tile_name(fill), fill.cell);
}

}  // namespace sixfold::hinting
