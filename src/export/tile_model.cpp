#include "export/tile_model.hpp"

#include <fmt/core.h>

#include "export/models.hpp"
#include "notation/words.hpp"
#include "sixfold/text.hpp"
#include "write/puzzle_text.hpp"

namespace sixfold::models {
namespace {

tiles::Labels labels_if_small_enough(const TilePuzzle& puzzle) {
  constexpr std::size_t kMostPlacements = 4'000'000;
  tiles::validate(puzzle);
  if (puzzle.pegs.size() * puzzle.tiles.size() * tiles::orientation_count(puzzle) >
      kMostPlacements) {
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
      title.empty() ? "" : fmt::format("{} Title: {}\n", mark, notation::excerpt(title));
  return fmt::format("{} {}, written by sixfold.\n{}", mark, what, named);
}

TileModel::TileModel(const TilePuzzle& puzzle)
    : puzzle_(puzzle),
      labels_(labels_if_small_enough(puzzle)),
      graph_(board::edge_graph(puzzle)),
      given_on_peg_(puzzle.pegs.size()),
      is_placed_(puzzle.tiles.size()),
      orientations_(tiles::orientation_count(puzzle)) {
  for (const Placement& placement : puzzle.placed) {
    given_on_peg_[placement.peg] = placement;
    is_placed_[placement.tile] = true;
  }
}

std::vector<Placement> TileModel::placements_on(int peg) const {
  std::vector<Placement> placements;
  for (int tile = 0; tile < tile_count(); ++tile) {
    for (int turn = 0; turn < orientations(); ++turn)
      placements.push_back(tiles::oriented(puzzle_, peg, tile, turn));
  }
  return placements;
}

bool TileModel::allows(const Placement& placement) const {
  if (!tiles::can_lie(puzzle_, placement)) return false;
  const std::optional<Placement>& given = given_on_peg_[placement.peg];
  if (given ? *given != placement : is_placed_[placement.tile]) return false;
  for (int side = 0; side < graph_.sides; ++side) {
    const bool is_outer = graph_.across(placement.peg, side).cell == board::kOutside;
    if (is_outer && !labels_.suits_rim(labels_.shown(placement, side), placement.peg, side))
      return false;
  }
  return true;
}

std::string TileModel::tile_legend(std::string_view mark) const {
  std::string legend = fmt::format(
      "{0} Pegs, tiles, sides and turns count from 0. Sides go clockwise from the top.\n"
      "{0} In turn N, a tile shows label N of its list at the top.\n",
      mark);
  if (orientations_ > graph_.sides)
    legend += fmt::format("{} Turns from {} on are those of its other face.\n", mark, graph_.sides);
  for (int tile = 0; tile < tile_count(); ++tile) {
    const Tile& typed = puzzle_.tiles[tile];
    legend += fmt::format("{} tile {} is {}: {}\n", mark, tile, to_word(typed.name),
                          writing::peg_row_labels(typed.edges));
    if (tiles::can_lie(puzzle_, {0, tile, 0, true}))
      legend += fmt::format("{}   other face: {}\n", mark,
                            writing::peg_row_labels(tiles::face_labels(puzzle_, tile, true)));
  }
  return legend;
}

}  // namespace sixfold::models

void sixfold::export_model(const Puzzle& puzzle, ModelFormat format, const TextSink& sink) {
  const auto* const set = std::get_if<TilePuzzle>(&puzzle);
  if (format == ModelFormat::minizinc) return models::write_minizinc(puzzle, sink);
  if (!set) {
    const auto write =
        format == ModelFormat::dimacs ? models::write_magic_dimacs : models::write_magic_cover;
    return write(std::get<MagicPuzzle>(puzzle), sink);
  }
  (format == ModelFormat::dimacs ? models::write_dimacs : models::write_exact_cover)(*set, sink);
}
