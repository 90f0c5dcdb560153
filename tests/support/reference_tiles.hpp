// A plain, slow solver for tile puzzles. It works on spellings and coordinates, tries every named
// tile at every turn in the order of pegs, and shares no code with the engine.
#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sixfold/solve.hpp"

namespace sixfold::testing {

// Letter case is understood for ASCII only.
class ReferenceTiles {
 public:
  using Face = std::array<int, 6>;
  // What a board looks like: its faces by place, moved so that the least place is the origin.
  using Picture = std::map<std::pair<int, int>, Face>;

  explicit ReferenceTiles(TilePuzzle puzzle) : puzzle_(std::move(puzzle)) {
    for (const Tile& tile : puzzle_.tiles) {
      for (int turn = 0; turn < 6; ++turn) {
        Face& face = faces_.emplace_back();
        for (int side = 0; side < 6; ++side) face[side] = number(tile.edges[(side + turn) % 6]);
      }
    }
    for (const std::string& left : spellings_) {
      on_border_.push_back(!puzzle_.border || *puzzle_.border == "?" || left == "?" ||
                           left == folded(*puzzle_.border));
      for (const std::string& right : spellings_) meets_.push_back(meet(left, right));
    }
    for (const Axial peg : puzzle_.pegs) {
      for (const auto& [q, r] : kSteps) {
        const auto found =
            std::find(puzzle_.pegs.begin(), puzzle_.pegs.end(), Axial{peg.q + q, peg.r + r});
        neighbours_.push_back(found == puzzle_.pegs.end() ? -1 : found - puzzle_.pegs.begin());
      }
    }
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
    std::set<std::vector<Face>> seen;
    std::set<Picture> looks;
    Solution blank;
    for (int peg = 0; peg < puzzle_.pegs.size(); ++peg) blank.tiles.push_back({peg, 0, 0});
    for_each_solution([&](const Solution& solution) {
      std::vector<Face> faces;
      faces.reserve(solution.tiles.size());
      for (const Placement& placement : solution.tiles) faces.push_back(face_of(placement));
      if (seen.insert(faces).second) looks.insert(look(solution));
      return ++raw > 0;
    });
    return {raw, raw / views(blank).size(), looks.size()};
  }

  // The same for solutions that only differ in names, equal turns and how the board is held.
  Picture look(const Solution& solution) const {
    const std::vector<Picture> all = views(solution);
    return *std::min_element(all.begin(), all.end());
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
  static constexpr std::array<std::pair<int, int>, 6> kSteps{
      {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};

  std::string folded(std::string label) const {
    for (char& letter : label) {
      if (puzzle_.match == Match::same) letter = static_cast<char>(std::tolower(letter));
    }
    return label;
  }

  int number(const std::string& spelling) {
    const auto found = std::find(spellings_.begin(), spellings_.end(), folded(spelling));
    if (found != spellings_.end()) return static_cast<int>(found - spellings_.begin());
    spellings_.push_back(folded(spelling));
    return static_cast<int>(spellings_.size()) - 1;
  }

  bool meet(std::string left, const std::string& right) const {
    if (left == "?" || right == "?") return true;
    if (left.size() > 1 && (left.back() == '+' || left.back() == '-')) {
      left.back() = left.back() == '+' ? '-' : '+';
    } else if (puzzle_.match == Match::opposite_case) {
      for (char& letter : left)
        letter = static_cast<char>(letter ^ (std::isalpha(letter) ? 32 : 0));
    }
    return left == right;
  }

  const Face& face_of(const Placement& placement) const {
    return faces_[placement.tile * 6 + placement.turn];
  }

  // Against the border and the earlier pegs.
  bool fits(const Solution& solution, const Placement& placement) const {
    for (int side = 0; side < 6; ++side) {
      const int label = face_of(placement)[side];
      const int other = neighbours_[placement.peg * 6 + side];
      if (other < 0 && !on_border_[label]) return false;
      if (other < 0 || other > placement.peg) continue;
      const int facing = face_of(solution.tiles[other])[(side + 3) % 6];
      if (!meets_[label * spellings_.size() + facing]) return false;
    }
    return true;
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
      for (int turn = 0; turn < 6 && !used[tile]; ++turn) {
        if (!attempt({peg, tile, turn})) return false;
      }
    }
    return true;
  }

  static Picture shifted(const Picture& picture) {
    const auto [least_q, least_r] = picture.begin()->first;
    Picture moved;
    for (const auto& [at, face] : picture) moved[{at.first - least_q, at.second - least_r}] = face;
    return moved;
  }

  std::vector<Picture> views(const Solution& solution) const {
    Picture picture;
    for (const Placement& placement : solution.tiles) {
      picture[{puzzle_.pegs[placement.peg].q, puzzle_.pegs[placement.peg].r}] = face_of(placement);
    }
    std::vector<Picture> all{shifted(picture)};
    for (int turn = 1; turn < 6 && puzzle_.placed.empty(); ++turn) {
      Picture turned;
      for (auto [at, face] : picture) {
        std::rotate(face.begin(), face.begin() + 5, face.end());
        turned[{-at.second, at.first + at.second}] = face;
      }
      picture = shifted(turned);
      if (std::equal(
              picture.begin(), picture.end(), all[0].begin(),
              [](const auto& left, const auto& right) { return left.first == right.first; })) {
        all.push_back(picture);
      }
    }
    return all;
  }

  TilePuzzle puzzle_;
  std::vector<std::string> spellings_;
  std::vector<Face> faces_;  // at tile * 6 + turn
  std::vector<char> meets_;
  std::vector<char> on_border_;
  std::vector<int> neighbours_;
};

}  // namespace sixfold::testing
