#include "board/figure.hpp"

#include <algorithm>
#include <array>

#include "text/words.hpp"

namespace sixfold::board {

std::string Figure::cell_name(int cell) const {
  return cell_names.empty() ? text::letters(cell) : cell_names[cell];
}

std::string Figure::line_name(int line) const {
  auto group = line_groups.begin();
  for (; line >= group->count; ++group) line -= group->count;
  return group->name + ' ' + std::to_string(line + 1);
}

Permutation Figure::permutation(int symmetry) const {
  Permutation moved(cell_count);
  for (int cell = 0; cell < cell_count; ++cell) moved[cell] = image(symmetry, cell);
  return moved;
}

std::vector<int> Figure::symmetries_fixing(std::span<const int> cells) const {
  std::vector<int> kept{0};
  for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
    const auto stays = [&](int cell) { return image(symmetry, cell) == cell; };
    if (std::all_of(cells.begin(), cells.end(), stays)) kept.push_back(symmetry);
  }
  return kept;
}

int Figure::line_count() const {
  int count = 0;
  for (const LineGroup& group : line_groups) count += group.count;
  return count;
}

const LineGroup& Figure::group_of(int line) const {
  auto group = line_groups.begin();
  for (; line >= group->count; ++group) line -= group->count;
  return *group;
}

Value Figure::total_of(Target wanted, Value sum) const {
  return wanted.fixed + sum / sum_parts * wanted.parts + sum % sum_parts * wanted.parts / sum_parts;
}

std::span<const FigureType> figure_types() {
  static constexpr auto kTypes = std::to_array<FigureType>({
      {FigureKind::hexagon, "hexagon", 1, 1500, hexagon_figure, "straight line"},
      {FigureKind::square, "square", 1, 1500, square_figure, "row, column and diagonal"},
      {FigureKind::semimagic, "semimagic", 1, 1500, semimagic_figure, "row and column"},
      {FigureKind::pandiagonal, "pandiagonal", 1, 1500, pandiagonal_figure,
       "row, column and diagonal, broken ones too,"},
      {FigureKind::associative, "associative", 1, 1000, associative_figure,
       "row, column and diagonal"},
      {FigureKind::star, "star", 5, 1000, star_figure, "straight line"},
      {FigureKind::triangle, "triangle", 2, 1000, triangle_figure, "side"},
      {FigureKind::t_hexagon, "t-hexagon", 1, 500, t_hexagon_figure,
       "row, in all three directions,"},
  });
  return kTypes;
}

const FigureType& figure_type(FigureKind kind) {
  for (const FigureType& type : figure_types()) {
    if (type.kind == kind) return type;
  }
  throw InputError("there is no such figure");
}

}  // namespace sixfold::board
