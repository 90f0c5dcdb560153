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

std::string model_heading(std::string_view mark, std::string_view title, std::string_view what) {
  const std::string named =
      title.empty() ? "" : fmt::format("{} Title: {}\n", mark, notation::excerpt(title));
  return fmt::format("{} {}, written by sixfold.\n{}", mark, what, named);
}

TileModel::TileModel(const TilePuzzle& given)
    : puzzle(given),
      labels(labels_if_small_enough(given)),
      given_on_peg(peg_count),
      is_placed(tile_count) {
  for (const Placement& placement : puzzle.placed) {
    given_on_peg[placement.peg] = placement;
    is_placed[placement.tile] = true;
  }
}

std::vector<board::Edge> TileModel::joints() const {
  std::vector<board::Edge> joints;
  for (int edge = 0; edge < graph.edges.size(); ++edge) {
    const int peg = edge / graph.sides;
    if (graph.edges[edge].cell > peg) joints.push_back({peg, edge % graph.sides});
  }
  return joints;
}

std::vector<Placement> TileModel::placements_on(int peg) const {
  std::vector<Placement> placements;
  for (int tile = 0; tile < tile_count; ++tile) {
    for (int turn = 0; turn < orientations; ++turn)
      placements.push_back(tiles::oriented(puzzle, peg, tile, turn));
  }
  return placements;
}

bool TileModel::allows(const Placement& placement) const {
  if (!tiles::can_lie(puzzle, placement)) return false;
  const std::optional<Placement>& given = given_on_peg[placement.peg];
  if (given ? *given != placement : is_placed[placement.tile]) return false;
  for (int side = 0; side < graph.sides; ++side) {
    const bool is_outer = graph.across(placement.peg, side).cell == board::kOutside;
    if (is_outer && !labels.suits_rim(labels.shown(placement, side), placement.peg, side))
      return false;
  }
  return true;
}

std::string TileModel::tile_legend(std::string_view mark) const {
  std::string legend = fmt::format(
      "{0} Pegs, tiles, sides and turns count from 0. Sides go clockwise from the top.\n"
      "{0} In turn N, a tile shows label N of its list at the top.\n",
      mark);
  if (orientations > graph.sides)
    legend += fmt::format("{} Turns from {} on are those of its other face.\n", mark, graph.sides);
  for (int tile = 0; tile < tile_count; ++tile) {
    const Tile& typed = puzzle.tiles[tile];
    legend += fmt::format("{} tile {} is {}: {}\n", mark, tile, to_word(typed.name),
                          writing::peg_row_labels(typed.edges));
    if (tiles::can_lie(puzzle, {0, tile, 0, true}))
      legend += fmt::format("{}   other face: {}\n", mark,
                            writing::peg_row_labels(tiles::face_labels(puzzle, tile, true)));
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
