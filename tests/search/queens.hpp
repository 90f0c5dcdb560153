// N queens as an engine: a puzzle with published counts that has nothing to do with hexagons.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "search/engine.hpp"

namespace sixfold::testing {

class QueensWorker : public search::Worker {
 public:
  QueensWorker(int size, std::uint64_t slice_nodes) : size_(size), slice_nodes_(slice_nodes) {}

  search::Slice run(const search::Unit& unit, std::size_t wanted) override {
    search::Slice slice;
    std::vector<search::Unit> stack{unit};
    while (!stack.empty() && slice.tally.nodes < slice_nodes_ &&
           (wanted == 0 || slice.solutions.size() < wanted)) {
      const search::Unit top = std::move(stack.back());
      stack.pop_back();
      ++slice.tally.nodes;
      if (top.assignments.size() < size_) {
        const std::vector<search::Unit> parts = split(top);
        stack.insert(stack.end(), parts.rbegin(), parts.rend());
        continue;
      }
      slice.tally += {1, 1, 0};
      if (wanted == 0) continue;
      search::Choices& columns = slice.solutions.emplace_back();
      for (const auto [row, column] : top.assignments) columns.push_back(column);
    }
    slice.rest.assign(stack.rbegin(), stack.rend());
    return slice;
  }

  std::vector<search::Unit> split(const search::Unit& unit) override {
    const int row = static_cast<int>(unit.assignments.size());
    if (row == size_) return {unit};
    std::vector<search::Unit> parts;
    for (int column = 0; column < size_; ++column) {
      const auto attacks = [&](search::Assignment queen) {
        return queen.choice == column || std::abs(queen.choice - column) == row - queen.cell;
      };
      if (std::any_of(unit.assignments.begin(), unit.assignments.end(), attacks)) continue;
      parts.emplace_back(unit).assignments.push_back({row, column});
    }
    return parts;
  }

  double probe(const search::Unit& unit, int dives, search::Random& random) override {
    double nodes = 0;
    for (int dive = 0; dive < dives; ++dive) {
      throw_at_limit();
      search::Unit here = unit;
      for (double paths = 1;;) {
        nodes += paths;
        const std::vector<search::Unit> parts = split(here);
        if (parts.empty() || here.assignments.size() == size_) break;
        paths *= static_cast<double>(parts.size());
        here = parts[random.below(parts.size())];
      }
    }
    return nodes / dives;
  }

 private:
  int size_;
  std::uint64_t slice_nodes_;
};

class Queens : public search::Engine {
 public:
  explicit Queens(int size, std::uint64_t slice_nodes = 200)
      : size_(size), slice_nodes_(slice_nodes) {}

  search::Unit root() const override { return {}; }
  std::unique_ptr<search::Worker> make_worker() const override {
    ++workers_made_;
    return std::make_unique<QueensWorker>(size_, slice_nodes_);
  }
  Count symmetry_count() const override { return 1; }
  int cell_count() const override { return size_; }
  int choice_count() const override { return size_; }
  double nominal_nodes_per_second() const override { return 1e6; }
  Solution to_solution(const search::Choices& choices) const override {
    return {.cells = {choices.begin(), choices.end()}};
  }

  // Each thread that a search starts makes one.
  int workers_made() const { return workers_made_; }

 private:
  mutable std::atomic<int> workers_made_ = 0;
  int size_;
  std::uint64_t slice_nodes_;
};

// OEIS A000170.
inline constexpr std::uint64_t kTenQueens = 724;
inline constexpr std::uint64_t kElevenQueens = 2680;
inline constexpr std::uint64_t kFourteenQueens = 365'596;

}  // namespace sixfold::testing
