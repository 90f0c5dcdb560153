// Lines that the user states: a whole figure of them, or more for one that is built in.
#include <algorithm>
#include <memory>
#include <set>

#include "board/figures/layouts.hpp"

namespace sixfold::board {
namespace {

using AimedLine = std::pair<Line, Target>;

// The figure's own lines map onto each other, so only those that were added can spoil a symmetry.
void drop_spoilt_symmetries(Figure& figure, const std::set<AimedLine>& added) {
  std::vector<int> kept;
  for (int symmetry = 0; symmetry < figure.symmetry_count; ++symmetry) {
    const auto has_image = [&](AimedLine line) {
      for (int& cell : line.first) cell = figure.image(symmetry, cell);
      std::sort(line.first.begin(), line.first.end());
      return added.contains(line);
    };
    if (std::all_of(added.begin(), added.end(), has_image)) kept.push_back(symmetry);
  }
  figure.symmetry_count = static_cast<int>(kept.size());
  figure.image = [kept, image = figure.image](int symmetry, int cell) {
    return image(kept[symmetry], cell);
  };
}

std::vector<Point> spaced_places(const std::vector<MagicCell>& cells,
                                 const std::vector<MagicLine>& lines) {
  std::vector<Point> places;
  for (const MagicCell& cell : cells) {
    if (cell.place) places.push_back({cell.place->x, cell.place->y});
  }
  if (places.empty()) places = chosen_places(static_cast<int>(cells.size()), lines);
  const double scale = kCircleSpacing / least_distance(places);
  const Point origin = places.front();
  for (Point& place : places) place = {(place.x - origin.x) * scale, (place.y - origin.y) * scale};
  return places;
}

}  // namespace

Figure with_lines(Figure figure, const std::vector<MagicLine>& lines) {
  if (lines.empty()) return figure;
  std::vector<Line> all = std::move(figure.lines)();
  const int first = static_cast<int>(all.size());
  std::set<AimedLine> added;
  std::vector<Target> targets;
  for (const MagicLine& line : lines) {
    Line cells = line.cells;
    std::sort(cells.begin(), cells.end());
    const Target target = line.sum ? Target{0, *line.sum} : Target{figure.sum_parts};
    const int same = static_cast<int>(std::find(all.begin(), all.end(), cells) - all.begin());
    if (same < first && figure.target(same) == target) continue;
    if (!added.emplace(cells, target).second) continue;
    all.push_back(std::move(cells));
    targets.push_back(target);
    figure.has_common_sum = figure.has_common_sum || !line.sum;
  }
  figure.lines = OnDemand(std::move(all));
  if (added.empty()) return figure;
  figure.line_groups.push_back(
      {first == 0 ? "Line" : "Extra line", static_cast<int>(added.size()), 0, false});
  figure.target = [first, targets, earlier = figure.target](int line) {
    return line < first ? earlier(line) : targets[line - first];
  };
  figure.rank.reset();
  figure.hexagon_order.reset();
  drop_spoilt_symmetries(figure, added);
  return figure;
}

Figure own_figure(const std::vector<MagicCell>& cells, const std::vector<MagicLine>& lines) {
  const int count = static_cast<int>(cells.size());
  const auto places = std::make_shared<OnDemand<std::vector<Point>>>(
      [cells, lines] { return spaced_places(cells, lines); });
  Figure figure{.name = "figure",
                .cell_count = count,
                .lines = OnDemand(std::vector<Line>()),
                .has_common_sum = false,
                .is_own = true,
                .layout = circles_at(count, [places](int cell) { return (*places)()[cell]; })};
  figure.layout.is_chosen = !cells.front().place;
  for (const MagicCell& cell : cells) figure.cell_names.push_back(cell.name);
  return with_lines(std::move(figure), lines);
}

}  // namespace sixfold::board
