#include "tiles/search/sweeper.hpp"

#include <algorithm>

namespace sixfold::tiles {

Sweep Sweeper::run(const Position& position, std::uint64_t nodes,
                   const FullBoardCallback& on_full_board) {
  Sweep sweep;
  bars_ = position.bars();
  top_ = load(position);
  if (top_ == kDeadEnd) return sweep;
  bool go_on = true;
  for (int depth = top_; depth >= top_;) {
    Tries& level = *levels_[depth];
    const int first = level.next;
    if (first == level.try_count) {
      --depth;
      continue;
    }
    if (!go_on || sweep.nodes >= nodes) {
      sweep.rest = rest_from(depth);
      break;
    }
    if (depth < last_depth_) {
      step_down(depth++);
    } else {
      if (!on_full_board) level.next = level.try_count;
      while (go_on && level.next < level.try_count) go_on = on_full_board(path_to(level.next++));
      sweep.full_boards += level.next - first;
    }
    sweep.nodes += level.next - first;
  }
  return sweep;
}

double Sweeper::dive(const Position& position, int width, search::Random& random) {
  double nodes = 0;
  double paths = 1;
  bars_ = position.bars();
  for (int depth = load(position); depth != kDeadEnd; ++depth) {
    Tries& level = *levels_[depth];
    const int tries = level.try_count;
    nodes += paths * tries;
    if (depth == last_depth_ || tries == 0) break;
    level.try_count = std::min(width, tries);
    for (int index = 0; index < level.try_count; ++index) {
      std::swap(level.tries[index], level.tries[index + random.below(tries - index)]);
    }
    step_down(depth);
    paths *= static_cast<double>(tries) / level.next;
  }
  return nodes;
}

void Sweeper::trace(int depth, int index) {
  trail_.resize(depth + 1);
  for (trail_[depth] = index; depth > top_; --depth) {
    trail_[depth - 1] = origin_of(depth, node_of(levels_[depth]->tries[trail_[depth]]));
  }
}

std::span<const PlacedOption> Sweeper::path_to(int index) {
  trace(last_depth_, index);
  path_.clear();
  for (int depth = top_; depth <= last_depth_; ++depth) {
    append_placed(depth, levels_[depth]->tries[trail_[depth]], path_);
  }
  return path_;
}

// Nodes that were built ahead of the first open try are dropped: nothing below them is counted.
std::vector<Sweep::Branch> Sweeper::rest_from(int depth) {
  trace(depth, levels_[depth]->next);
  std::vector<Sweep::Branch> rest;
  for (depth = top_; depth < trail_.size(); ++depth) {
    const Tries& level = *levels_[depth];
    const std::size_t first = rest.size();
    const std::size_t node = node_of(level.tries[trail_[depth]]);
    for (int index = trail_[depth]; index < level.try_count && node_of(level.tries[index]) == node;
         ++index) {
      path_.clear();
      append_placed(depth, level.tries[index], path_);
      rest.resize(first + path_.size());
      // A later try branches off at the first cell in which it differs from the open one.
      for (std::size_t cell = 0; cell < path_.size(); ++cell) {
        Sweep::Branch& branch = rest[first + cell];
        const int option = path_[cell].option;
        branch.cell = path_[cell].cell;
        if (branch.options.empty() || branch.options.back() != option)
          branch.options.push_back(option);
        if (option != branch.options.front()) break;
      }
    }
  }
  return rest;
}

}  // namespace sixfold::tiles
