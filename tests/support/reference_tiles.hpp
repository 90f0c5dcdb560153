// A plain, slow solver for tile puzzles. It works on spellings and on points in the plane, tries
// every named tile in every orientation in the order of pegs, and shares no code with the engine.
#pragma once

#include <algorithm>
#include <cctype>
#include <cmath>
#include <complex>
#include <cstdint>
#include <functional>
#include <numbers>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sixfold/solve.hpp"

namespace sixfold::testing {

// Letter case is understood for ASCII only.
class ReferenceTiles {
 public:
  using Face = std::vector<int>;
  // What a board looks like: the label at each peg * sides + side.
  using Picture = std::vector<int>;

  explicit ReferenceTiles(TilePuzzle puzzle)
      : puzzle_(std::move(puzzle)), sides_(static_cast<int>(puzzle_.tiles[0].edges.size())) {
    for (const Tile& tile : puzzle_.tiles) {
      std::vector<std::string> other = tile.back;
      if (puzzle_.turning == Turning::flip) other.assign(tile.edges.rbegin(), tile.edges.rend());
      for (const auto& labels : {tile.edges, other}) {
        for (int turn = 0; turn < sides_; ++turn) {
          Face& face = faces_.emplace_back();
          if (turn > 0 && puzzle_.turning == Turning::none) continue;
          for (int side = 0; side < labels.size(); ++side)
            face.push_back(number(labels[(side + turn) % sides_]));
        }
      }
    }
    lay_out();
    const std::vector<int> around = rim();
    frame_.assign(across_.size(), -1);
    for (int index = 0; index < puzzle_.frame.size(); ++index)
      frame_[around[index]] = number(puzzle_.frame[index]);
    for (const std::string& left : spellings_) {
      on_border_.push_back(!puzzle_.border || *puzzle_.border == "?" || left == "?" ||
                           left == folded(*puzzle_.border));
      for (const std::string& right : spellings_) meets_.push_back(meet(left, right));
    }
    find_symmetries();
  }

  // For each peg * sides + side, the one that it touches, or -1.
  const std::vector<int>& across() const { return across_; }

  // Those that touch none, clockwise from the first of the top peg. For convex boards.
  std::vector<int> rim() const {
    std::vector<int> edges;
    for (int edge = 0; edge < across_.size(); ++edge) {
      if (across_[edge] < 0) edges.push_back(edge);
    }
    const auto place = [&](int edge) {
      const Axial peg = puzzle_.pegs[edge / sides_];
      return std::tuple(2 * peg.r + (sides_ == 6 ? peg.q : 0), peg.q, edge);
    };
    const Point first = middles_[*std::min_element(
        edges.begin(), edges.end(), [&](int a, int b) { return place(a) < place(b); })];
    const auto angle = [&](int edge) {
      return std::fmod(std::arg(middles_[edge] / first) + kTau + kTiny, kTau);
    };
    std::sort(edges.begin(), edges.end(), [&](int a, int b) { return angle(a) < angle(b); });
    return edges;
  }

  // Visits every raw solution, until `visit` returns false.
  void for_each_solution(const std::function<bool(const Solution&)>& visit) const {
    Solution solution;
    std::vector<char> used(puzzle_.tiles.size(), 0);
    for (const Placement& placed : puzzle_.placed) used[placed.tile] = 1;
    fill(solution, used, visit);
  }

  bool solvable() const {
    bool found = false;
    for_each_solution([&](const Solution&) { return !(found = true); });
    return found;
  }

  Counts counts() const {
    std::uint64_t raw = 0;
    std::set<Picture> looks;
    for_each_solution([&](const Solution& solution) {
      looks.insert(look(solution));
      return ++raw > 0;
    });
    return {raw, raw / symmetries_.size(), looks.size()};
  }

  // The same for solutions that only differ in names, equal turns and how the board is held.
  Picture look(const Solution& solution) const {
    Picture least;
    for (const std::vector<int>& symmetry : symmetries_) {
      Picture picture;
      for (const int edge : symmetry)
        picture.push_back(face_of(solution.tiles[edge / sides_])[edge % sides_]);
      if (least.empty() || picture < least) least = picture;
    }
    return least;
  }

  bool accepts(const Solution& solution) const {
    std::set<int> tiles;
    for (int peg = 0; peg < solution.tiles.size(); ++peg) {
      const Placement& placement = solution.tiles[peg];
      if (placement.peg != peg || !fits(solution, placement)) return false;
      tiles.insert(placement.tile);
    }
    return solution.tiles.size() == puzzle_.pegs.size() && tiles.size() == puzzle_.pegs.size() &&
           std::all_of(puzzle_.placed.begin(), puzzle_.placed.end(), [&](const Placement& placed) {
             return solution.tiles[placed.peg] == placed;
           });
  }

 private:
  using Point = std::complex<double>;  // y grows downwards
  static constexpr double kTau = 2 * std::numbers::pi;
  static constexpr double kTiny = 1e-6;

  static int index_of(const std::vector<Point>& points, Point point, int except = -1) {
    for (int index = 0; index < points.size(); ++index) {
      if (index != except && std::norm(points[index] - point) < kTiny) return index;
    }
    return -1;
  }

  // About the board's centre, with each cell's edges 1 from its own.
  void lay_out() {
    Point total;
    for (const auto [q, r] : puzzle_.pegs) {
      const bool up = sides_ == 3 && (q + r) % 2 != 0;
      Point centre(2 * q, 2 * r);
      if (sides_ != 4) centre = {std::numbers::sqrt3 * q, sides_ == 6 ? 2.0 * r + q : 3.0 * r + up};
      for (int side = 0; side < sides_; ++side) {
        const Point out = Point(0, -1) * std::polar(1.0, kTau * (side + (up ? 0.5 : 0)) / sides_);
        total += middles_.emplace_back(centre + out);
        insides_.push_back(centre + out / 2.0);
      }
    }
    for (auto* points : {&middles_, &insides_}) {
      for (Point& point : *points) point -= total / static_cast<double>(points->size());
    }
    for (int edge = 0; edge < middles_.size(); ++edge)
      across_.push_back(index_of(middles_, middles_[edge], edge));
  }

  void find_symmetries() {
    const bool is_fixed = puzzle_.turning == Turning::none || !puzzle_.placed.empty();
    const int motions = puzzle_.turning == Turning::flip ? 24 : 12;
    for (int motion = 0; motion < (is_fixed ? 1 : motions); ++motion) {
      std::vector<int> image;
      for (const Point point : insides_) {
        const int edge = index_of(insides_, (motion < 12 ? point : std::conj(point)) *
                                                std::polar(1.0, kTau * motion / 12));
        if (edge < 0 || frame_[edge] != frame_[image.size()]) break;
        image.push_back(edge);
      }
      if (image.size() == insides_.size()) symmetries_.push_back(image);
    }
  }

  std::string folded(std::string label) const {
    for (char& letter : label) {
      if (puzzle_.match != Match::exact && puzzle_.match != Match::opposite_case)
        letter = static_cast<char>(std::tolower(letter));
    }
    return puzzle_.match == Match::opposite_sign && label[0] == '+' ? label.substr(1) : label;
  }

  int number(const std::string& spelling) {
    const auto found = std::find(spellings_.begin(), spellings_.end(), folded(spelling));
    if (found != spellings_.end()) return static_cast<int>(found - spellings_.begin());
    spellings_.push_back(folded(spelling));
    return static_cast<int>(spellings_.size()) - 1;
  }

  bool meet(std::string left, const std::string& right) const {
    if (left == "?" || right == "?") return true;
    bool is_paired = false;
    for (const auto& [one, other] : puzzle_.pairs) {
      const std::multiset pair{folded(one), folded(other)};
      if (pair == std::multiset{left, right}) return true;
      is_paired = is_paired || pair.contains(left) || pair.contains(right);
    }
    if (is_paired) return false;
    if (left.size() > 1 && (left.back() == '+' || left.back() == '-')) {
      left.back() = left.back() == '+' ? '-' : '+';
    } else if (puzzle_.match == Match::opposite_sign) {
      return std::stoi(left) == -std::stoi(right);
    } else if (puzzle_.match == Match::words) {
      for (const int word : {0, 1}) {
        const std::size_t at = left.find(puzzle_.half_words[word]);
        if (at != std::string::npos)
          return left.replace(at, puzzle_.half_words[word].size(), puzzle_.half_words[1 - word]) ==
                 right;
      }
    } else if (puzzle_.match == Match::opposite_case) {
      for (char& letter : left)
        letter = static_cast<char>(letter ^ (std::isalpha(letter) ? 32 : 0));
    }
    return left == right;
  }

  const Face& face_of(const Placement& placement) const {
    return faces_[(2 * placement.tile + placement.flipped) * sides_ + placement.turn];
  }

  // Against the rim and the earlier pegs.
  bool fits(const Solution& solution, const Placement& placement) const {
    const Face& face = face_of(placement);
    for (int side = 0; side < face.size(); ++side) {
      const int other = across_[placement.peg * sides_ + side];
      int facing = frame_[placement.peg * sides_ + side];
      if (other < 0 && facing < 0 && !on_border_[face[side]]) return false;
      if (other >= 0 && other / sides_ < placement.peg)
        facing = face_of(solution.tiles[other / sides_])[other % sides_];
      if (facing >= 0 && !meets_[face[side] * spellings_.size() + facing]) return false;
    }
    return !face.empty();
  }

  bool fill(Solution& solution, std::vector<char>& used,
            const std::function<bool(const Solution&)>& visit) const {
    const int peg = static_cast<int>(solution.tiles.size());
    if (peg == puzzle_.pegs.size()) return visit(solution);
    const auto attempt = [&](const Placement& placement) {
      if (!fits(solution, placement)) return true;
      solution.tiles.push_back(placement);
      const char was_used = std::exchange(used[placement.tile], 1);
      const bool go_on = fill(solution, used, visit);
      used[placement.tile] = was_used;
      solution.tiles.pop_back();
      return go_on;
    };
    for (const Placement& placed : puzzle_.placed) {
      if (placed.peg == peg) return attempt(placed);
    }
    for (int tile = 0; tile < used.size(); ++tile) {
      for (int turn = 0; turn < 2 * sides_ && !used[tile]; ++turn) {
        if (!attempt({peg, tile, turn % sides_, turn >= sides_})) return false;
      }
    }
    return true;
  }

  TilePuzzle puzzle_;
  int sides_;
  std::vector<std::string> spellings_;
  std::vector<Face> faces_;  // for each tile, side and turn; empty where it cannot lie so
  std::vector<char> meets_;
  std::vector<char> on_border_;
  std::vector<Point> middles_;
  std::vector<Point> insides_;  // half way to each middle
  std::vector<int> across_;
  std::vector<int> frame_;
  std::vector<std::vector<int>> symmetries_;
};

}  // namespace sixfold::testing
