#include "export/tile_model.hpp"

#include <fmt/core.h>

#include "export/models.hpp"
#include "read/lines.hpp"
#include "write/puzzle_text.hpp"

namespace sixfold::models {
namespace {

tiles::Labels labels_if_small_enough(const TilePuzzle& puzzle) {
  constexpr std::size_t kMostPlacements = 4'000'000;
  tiles::validate(puzzle);
  if (puzzle.pegs.size() * puzzle.tiles.size() * board::shape_of(puzzle).sides > kMostPlacements) {
    throw InputError(fmt::format(
        "the model would be too large: the limit is {} for pegs times tiles times turns; the "
        "MiniZinc model has no such limit",
        kMostPlacements));
  }
  return tiles::Labels(puzzle);
}

}  // namespace

std::vector<Joint> joints_of(const board::EdgeGraph& graph) {
  std::vector<Joint> joints;
  for (int peg = 0; peg < graph.cell_count(); ++peg) {
    for (int side = 0; side < graph.sides; ++side) {
      const board::Edge across = graph.across(peg, side);
      if (across.cell > peg) joints.push_back({{peg, side}, across});
    }
  }
  return joints;
}

std::string model_heading(std::string_view mark, std::string_view title, std::string_view what) {
  const std::string named =
      title.empty() ? "" : fmt::format("{} Title: {}\n", mark, reading::excerpt(title));
  return fmt::format("{} {}, written by sixfold.\n{}", mark, what, named);
}

TileModel::TileModel(const TilePuzzle& puzzle)
    : puzzle_(puzzle),
      labels_(labels_if_small_enough(puzzle)),
      graph_(board::edge_graph(puzzle)),
      given_on_peg_(puzzle.pegs.size()),
      is_placed_(puzzle.tiles.size()),
      colour_count_(labels_.size()) {
  for (const Placement& placement : puzzle.placed) {
    given_on_peg_[placement.peg] = placement;
    is_placed_[placement.tile] = true;
  }
  // A label whose mate is on no tile gets a colour that no first peg shows.
  for (int label = 0; label < labels_.size(); ++label) {
    const int mate = labels_.mate(label);
    second_colours_.push_back(mate == tiles::Labels::kNone ? colour_count_++ : mate);
  }
}

std::vector<Placement> TileModel::placements_on(int peg) const {
  std::vector<Placement> placements;
  for (int tile = 0; tile < tile_count(); ++tile) {
    for (int turn = 0; turn < orientations(); ++turn) placements.push_back({peg, tile, turn});
  }
  return placements;
}

bool TileModel::allows(const Placement& placement) const {
  const std::optional<Placement>& given = given_on_peg_[placement.peg];
  if (given ? *given != placement : is_placed_[placement.tile]) return false;
  for (int side = 0; side < graph_.sides; ++side) {
    const bool is_outer = graph_.across(placement.peg, side).cell == board::kOutside;
    if (is_outer && !labels_.suits_border(labels_.shown(placement, side))) return false;
  }
  return true;
}

std::optional<int> TileModel::colour(const Placement& placement, int side) const {
  const int label = labels_.shown(placement, side);
  if (label == labels_.unreadable()) return std::nullopt;
  return graph_.across(placement.peg, side).cell > placement.peg ? label : second_colours_[label];
}

std::string TileModel::tile_legend(std::string_view mark) const {
  std::string legend = fmt::format(
      "{0} Pegs, tiles, sides and turns count from 0. Sides go clockwise from the top.\n"
      "{0} In turn N, a tile shows label N of its list at the top.\n",
      mark);
  for (int tile = 0; tile < tile_count(); ++tile) {
    const Tile& typed = puzzle_.tiles[tile];
    legend += fmt::format("{} tile {} is {}: {}\n", mark, tile, writing::peg_row_name(typed.name),
                          writing::peg_row_labels(typed.edges));
  }
  return legend;
}

}  // namespace sixfold::models

void sixfold::export_model(const Puzzle& puzzle, ModelFormat format, const TextSink& sink) {
  const auto* const set = std::get_if<TilePuzzle>(&puzzle);
  if (format == ModelFormat::minizinc) return models::write_minizinc(puzzle, sink);
  if (!set) throw InputError("that format is for tiles: export a magic hexagon as `minizinc`");
  (format == ModelFormat::dimacs ? models::write_dimacs : models::write_exact_cover)(*set, sink);
}
