// Lays out a figure by stress majorisation (Gansner, Koren and North, 2004). Two cells of a line
// should lie as far apart as their places in it, which only a straight line gives; any other two as
// far as the shortest way along lines. Several starts are relaxed, and the least strained is kept.
#include <algorithm>
#include <cmath>

#include "board/figures/layouts.hpp"
#include "search/random.hpp"

namespace sixfold::board {
namespace {

constexpr int kRelaxations = 200;
constexpr int kMostStarts = 24;
constexpr int kPairsInAllStarts = 40'000;
// Against a pair that shares no line.
constexpr double kWeightOnLine = 12;
constexpr double kClosest = 0.7;

class Springs {
 public:
  Springs(int count, const std::vector<MagicLine>& lines)
      : lengths_(count, std::vector<double>(count, count)),
        weights_(count, std::vector<double>(count, 1)) {
    for (const MagicLine& line : lines) {
      for (int one = 0; one < line.cells.size(); ++one) {
        for (int other = 0; other < line.cells.size(); ++other) {
          double& length = lengths_[line.cells[one]][line.cells[other]];
          length = std::min<double>(length, std::abs(one - other));
          weights_[line.cells[one]][line.cells[other]] = kWeightOnLine;
        }
      }
    }
    shorten_by_detours();
  }

  void relax(std::vector<Point>& places) const {
    for (int cell = 0; cell < places.size(); ++cell) {
      Point pulled;
      double total = 0;
      for (int other = 0; other < places.size(); ++other) {
        if (other == cell) continue;
        const Point from = places[other];
        const double distance = std::max(distance_between(places[cell], from), 1e-9);
        const double stretch = lengths_[cell][other] / distance;
        const double weight = weight_of(cell, other, distance);
        pulled.x += weight * (from.x + (places[cell].x - from.x) * stretch);
        pulled.y += weight * (from.y + (places[cell].y - from.y) * stretch);
        total += weight;
      }
      if (total > 0) places[cell] = {pulled.x / total, pulled.y / total};
    }
  }

  double strain(const std::vector<Point>& places) const {
    double total = 0;
    for (int cell = 0; cell < places.size(); ++cell) {
      for (int other = 0; other < cell; ++other) {
        const double distance = distance_between(places[cell], places[other]);
        const double error = distance - lengths_[cell][other];
        total += weight_of(cell, other, distance) * error * error;
      }
    }
    return total;
  }

 private:
  // Cells that crowd each other push as hard as neighbours on a line.
  double weight_of(int cell, int other, double distance) const {
    const double length = lengths_[cell][other];
    return (distance < kClosest ? kWeightOnLine : weights_[cell][other]) / (length * length);
  }

  // Parts that no line joins are kept a little farther apart than any that are joined.
  void shorten_by_detours() {
    const int count = static_cast<int>(lengths_.size());
    for (int via = 0; via < count; ++via) {
      for (std::vector<double>& from : lengths_) {
        for (int to = 0; to < count; ++to) {
          from[to] = std::min(from[to], from[via] + lengths_[via][to]);
        }
      }
    }
    double longest = 0;
    for (const std::vector<double>& from : lengths_) {
      for (const double length : from) longest = std::max(longest, length < count ? length : 0);
    }
    for (std::vector<double>& from : lengths_) {
      for (double& length : from) length = std::min(length, longest + 1);
    }
  }

  std::vector<std::vector<double>> lengths_;
  std::vector<std::vector<double>> weights_;
};

// The springs leave lines bowed. This moves each cell and its neighbours on a line into one row,
// and returns how far the worst was out.
double straighten(std::vector<Point>& places, const std::vector<MagicLine>& lines) {
  double worst = 0;
  for (const MagicLine& line : lines) {
    for (std::size_t index = 1; index + 1 < line.cells.size(); ++index) {
      Point& before = places[line.cells[index - 1]];
      Point& middle = places[line.cells[index]];
      Point& after = places[line.cells[index + 1]];
      const double length = std::max(distance_between(before, after), 1e-9);
      const Point normal{(before.y - after.y) / length, (after.x - before.x) / length};
      const double out = (middle.x - before.x) * normal.x + (middle.y - before.y) * normal.y;
      worst = std::max(worst, std::abs(out));
      const auto push = [&](Point& place, double share) {
        place = {place.x + normal.x * out * share, place.y + normal.y * out * share};
      };
      push(before, 1.0 / 3);
      push(middle, -2.0 / 3);
      push(after, 1.0 / 3);
    }
  }
  return worst;
}

// Unless the lines can be straight only if cells crowd together.
void straighten_if_possible(std::vector<Point>& places, const std::vector<MagicLine>& lines) {
  constexpr double kStraightEnough = 1e-4;
  std::vector<Point> straight = places;
  for (int round = 0; round < 10 * kRelaxations; ++round) {
    if (straighten(straight, lines) > kStraightEnough) continue;
    if (least_distance(straight) > kClosest * least_distance(places)) places = straight;
    return;
  }
}

// Turns the figure so that this line runs to the right, and mirrors it so that most lies below.
void level(std::vector<Point>& places, const std::vector<int>& line) {
  const Point first = places[line.front()];
  const Point last = places[line.back()];
  const double length = distance_between(first, last);
  if (length == 0) return;
  const Point along{(last.x - first.x) / length, (last.y - first.y) / length};
  double depth = 0;
  for (Point& place : places) {
    const Point away{place.x - first.x, place.y - first.y};
    place = {away.x * along.x + away.y * along.y, away.y * along.x - away.x * along.y};
    depth += place.y;
  }
  for (Point& place : places) place.y = depth < 0 ? -place.y : place.y;
}

// In a tangle the springs leave some cells on top of others. Each such cell moves to the right.
void part_crowded(std::vector<Point>& places) {
  for (auto place = places.begin(); place != places.end(); ++place) {
    const auto crowds = [&](Point other) { return distance_between(*place, other) < kClosest / 2; };
    while (std::any_of(places.begin(), place, crowds)) place->x += kClosest / 4;
  }
}

}  // namespace

std::vector<Point> chosen_places(int cell_count, const std::vector<MagicLine>& lines) {
  const Springs springs(cell_count, lines);
  const int starts = std::clamp(kPairsInAllStarts / (cell_count * cell_count), 1, kMostStarts);
  search::Random random(0);
  std::vector<Point> best;
  for (int start = 0; start < starts; ++start) {
    std::vector<Point> places(cell_count);
    for (Point& place : places) place = {random.unit(), random.unit()};
    for (int round = 0; round < kRelaxations; ++round) springs.relax(places);
    if (best.empty() || springs.strain(places) < springs.strain(best)) best = std::move(places);
  }
  straighten_if_possible(best, lines);
  level(best, lines.front().cells);
  part_crowded(best);
  return best;
}

}  // namespace sixfold::board
