// Tabu search over swaps of near values that move a wrong line towards the sum.
#include <algorithm>
#include <limits>
#include <vector>

#include "magic/builder/stages.hpp"

namespace sixfold::magic {
namespace {

// A wrong row counts double, which discourages the swaps between rows that break up runs.
constexpr int kRowWeight = 2;
constexpr int kLongestTabuStride = 2;
// Above this order a rise is taken only this many times in `order`. A step up takes about `order`
// steps to undo, so the level below must be explored well before it is left.
constexpr int kClimbingOrder = 10;
constexpr int kLinesPerStep = 4;
// A swapped value is tabu for fewer steps than this. Longer tenures keep the errors too high.
constexpr int kTenureBound = 4;

// Each step takes the best swap on a few wrong lines. Most cancel two errors and make two others,
// so the errors wander among the lines until they meet.
//
// Invariant: ranks_ is the inverse of the grid's cells, and cost_ is the total of the squared line
// errors, with the rows weighted.
class TabuSearch {
 public:
  TabuSearch(Arrangement& grid, search::Random& random, MoveMeter& meter)
      : grid_(grid), random_(random), meter_(meter), ranks_(grid.size()), tabu_until_(grid.size()) {
    for (int rank = 0; rank < grid.size() && meter.spend(); ++rank) record(rank);
    for (int line = 1; line <= grid.last_line(); ++line) {
      cost_ += (line <= grid.rows() ? kRowWeight : 1) * grid.error(line) * grid.error(line);
    }
  }

  bool run(int patience) {
    Value least = cost_;
    for (int last_gain = 0; cost_ != 0; ++step_) {
      if (meter_.stopped() || step_ - last_gain > patience) return false;
      take_step();
      if (cost_ < least) {
        least = cost_;
        last_gain = step_;
      }
    }
    return true;
  }

 private:
  struct Choice {
    Value rise = std::numeric_limits<Value>::max();
    int rank = 0;
    int partner = 0;
  };

  void record(int rank) { ranks_[grid_.cell(rank).slot] = rank; }

  // What a cell's first line counts for, beyond the once that every line does.
  int extra_weight(const Crossing& cell) const {
    return cell.row() != 0 && grid_.rows() > 0 ? kRowWeight - 1 : 0;
  }

  Value gradient(const Crossing& cell) const {
    return grid_.total_error(cell) + extra_weight(cell) * grid_.error(cell.row());
  }

  void take_step() {
    wrong_lines_.clear();
    for (int line = 1; line <= grid_.last_line(); ++line) {
      // Rows come first: mending one costs more than a swap inside a row, which would always win.
      if (line == grid_.rows() + 1 && !wrong_lines_.empty()) break;
      if (grid_.error(line) != 0) wrong_lines_.push_back(line);
    }
    random_.shuffle(wrong_lines_);
    if (wrong_lines_.size() > kLinesPerStep) wrong_lines_.resize(kLinesPerStep);
    Choice best;
    for (const int line : wrong_lines_) scan_line(line, best);
    if (best.rank == best.partner) return;
    if (best.rise > 0 && random_.below(grid_.order()) >= kClimbingOrder) return;

    grid_.swap_ranks(best.rank, best.partner);
    cost_ += best.rise;
    for (const int rank : {best.rank, best.partner}) {
      record(rank);
      tabu_until_[rank] = step_ + 1 + random_.below(kTenureBound);
    }
  }

  void scan_line(int line, Choice& best) {
    const int direction = grid_.error(line) > 0 ? -1 : 1;
    // At large orders each of these reads misses the cache. In a loop of their own they overlap.
    on_line_ = grid_.line(line).slots;
    if (on_line_.empty()) return;
    for (int& entry : on_line_) {
      entry = ranks_[entry];
      const int furthest = std::clamp(entry + direction * kLongestTabuStride, 0, grid_.size() - 1);
      __builtin_prefetch(&grid_.cell(entry));
      __builtin_prefetch(&grid_.cell(furthest));
    }
    // The first of equal swaps wins, so start anywhere.
    std::rotate(on_line_.begin(), on_line_.begin() + random_.below(on_line_.size()),
                on_line_.end());
    for (const int rank : on_line_) {
      for (int stride = 1; stride <= kLongestTabuStride; ++stride) {
        const int partner = rank + direction * stride;
        if (partner >= 0 && partner < grid_.size() && grid_.cell(partner).row() != line) {
          consider(rank, partner, best);
        }
      }
    }
    meter_.spend(on_line_.size() * kLongestTabuStride);
  }

  void consider(int rank, int partner, Choice& best) {
    const Crossing& cell = grid_.cell(rank);
    const Crossing& other = grid_.cell(partner);
    const Value change = grid_.value(partner) - grid_.value(rank);
    int apart = cell.lines_apart(other);
    if (cell.row() != other.row()) apart += extra_weight(cell) + extra_weight(other);
    const Value rise = change * (change * apart + 2 * (gradient(cell) - gradient(other)));
    if (rise >= best.rise) return;
    const bool is_tabu = tabu_until_[rank] > step_ || tabu_until_[partner] > step_;
    if (!is_tabu || cost_ + rise == 0) best = {rise, rank, partner};
  }

  Arrangement& grid_;
  search::Random& random_;
  MoveMeter& meter_;
  std::vector<int> ranks_;       // by slot
  std::vector<int> tabu_until_;  // by rank: the first step at which it may move again
  std::vector<int> wrong_lines_;
  std::vector<int> on_line_;
  Value cost_ = 0;
  int step_ = 0;
};

// With errors above this the earlier stages have failed, and another attempt is quicker.
bool within_reach_of_tabu(const Arrangement& grid) {
  constexpr int kMostMeanSquare = 2;
  constexpr int kAllowance = 60;  // few lines stray further from their mean
  double squares = 0;
  for (int line = 1; line <= grid.last_line(); ++line) {
    squares += static_cast<double>(grid.error(line)) * static_cast<double>(grid.error(line));
  }
  return squares <= kMostMeanSquare * grid.last_line() + kAllowance;
}

}  // namespace

bool tabu_search(Arrangement& grid, int patience, search::Random& random, MoveMeter& meter) {
  return !meter.stopped() && within_reach_of_tabu(grid) &&
         TabuSearch(grid, random, meter).run(patience);
}

}  // namespace sixfold::magic
