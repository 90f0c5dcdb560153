#include "tiles/worker.hpp"

#include <algorithm>

namespace sixfold::tiles {
namespace {

constexpr std::int64_t kSliceCost = 80'000;
// Sets of this many words make a node twice as dear.
constexpr int kNodeOverheadWords = 12;
// Describing what is left costs about as much as this many descents, so no slice is shorter.
constexpr int kLeastDescents = 4;

}  // namespace

TileWorker::TileWorker(const Catalogue& catalogue)
    : catalogue_(catalogue),
      position_(catalogue),
      namings_(catalogue.has_spares() ? 1 : catalogue.namings()) {
  frames_.reserve(catalogue.cell_count());
  options_.reserve(catalogue.choice_count());
}

search::Slice TileWorker::run(const search::Unit& unit, std::size_t wanted) {
  return run_for(unit, wanted, slice_nodes());
}

std::uint64_t TileWorker::slice_nodes() const {
  return std::max<std::uint64_t>(nodes_for(kSliceCost), kLeastDescents * catalogue_.cell_count());
}

std::int64_t TileWorker::cost_of(std::uint64_t nodes) const {
  return static_cast<std::int64_t>(nodes * (catalogue_.words() + kNodeOverheadWords) /
                                   kNodeOverheadWords);
}

std::uint64_t TileWorker::nodes_for(std::int64_t cost) const {
  return 1 + cost * kNodeOverheadWords / (catalogue_.words() + kNodeOverheadWords);
}

search::Slice TileWorker::run_for(const search::Unit& unit, std::size_t wanted,
                                  std::uint64_t nodes) {
  search::Slice slice;
  if (!enter(unit)) return slice;
  if (frames_.empty()) record_solution(slice, wanted > 0);
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (frame.next == frame.end) {
      options_.resize(frame.first);
      frames_.pop_back();
      if (!frames_.empty()) position_.undo();
      continue;
    }
    if (slice.tally.nodes >= nodes || (wanted > 0 && slice.solutions.size() >= wanted)) break;
    ++slice.tally.nodes;
    if (partial_namings_.size() > position_.depth()) partial_namings_.resize(position_.depth());
    if (position_.place(frame.cell, options_[frame.next++])) {
      if (!position_.is_full()) {
        open_frame(position_.choose_cell());
        continue;
      }
      record_solution(slice, wanted > 0);
    }
    position_.undo();
  }
  slice.tally.raw *= namings_;
  slice.rest = untried(unit);
  return slice;
}

std::vector<search::Unit> TileWorker::split(const search::Unit& unit) {
  if (!enter(unit)) return {};
  if (frames_.empty()) return {unit};
  const int cell = frames_.back().cell;
  const search::Unit parent = unit_at_depth(unit, position_.depth());
  std::vector<search::Unit> parts;
  for (const int option : options_) {
    if (position_.place(cell, option)) {
      parts.emplace_back(parent).assignments.push_back({cell, catalogue_.choice_of(option)});
    }
    position_.undo();
  }
  return parts;
}

double TileWorker::probe(const search::Unit& unit, int dives, search::Random& random) {
  if (dives <= 0 || !enter(unit) || frames_.empty()) return 0;
  const int depth = position_.depth();
  const std::vector<int> first_options = options_;
  std::vector<int> alive;
  double total = 0;
  for (int dive = 0; dive < dives; ++dive) {
    int cell = frames_.back().cell;
    options_ = first_options;
    // Sampling only among the options that survive keeps the estimate fair and far steadier.
    for (double paths = 1;;) {
      total += paths * static_cast<double>(options_.size());
      alive.clear();
      for (const int option : options_) {
        if (position_.place(cell, option) && !position_.is_full()) alive.push_back(option);
        position_.undo();
      }
      if (alive.empty()) break;
      paths *= static_cast<double>(alive.size());
      position_.place(cell, alive[random.below(alive.size())]);
      cell = position_.choose_cell();
      options_.clear();
      position_.list_options(cell, options_);
    }
    while (position_.depth() > depth) position_.undo();
  }
  return total / dives;
}

// Sets up the unit's board and its first frame, which a full board does not have. False if the
// unit plainly holds no solution.
bool TileWorker::enter(const search::Unit& unit) {
  frames_.clear();
  options_.clear();
  partial_namings_.clear();
  position_.reset(unit.leaders);
  if (catalogue_.contradictory()) return false;
  for (const auto [cell, choice] : unit.assignments) {
    if (!assign(cell, choice)) return false;
  }
  if (const int cell = unit.branch_cell; cell != search::kNoCell) {
    if (!catalogue_.is_given(cell) && position_.option_in(cell) == kNoOption) {
      open_branch(unit);
      return true;
    }
    if (std::none_of(unit.branch_choices.begin(), unit.branch_choices.end(),
                     [&](int choice) { return assign(cell, choice); })) {
      return false;
    }
  }
  if (!position_.is_full()) open_frame(position_.choose_cell());
  return true;
}

// In a cell that is filled already, this only compares.
bool TileWorker::assign(int cell, int choice) {
  if (catalogue_.is_given(cell)) return catalogue_.is_given_choice(cell, choice);
  const int option = catalogue_.option_for(choice);
  if (option == kNoOption) return false;
  if (position_.option_in(cell) != kNoOption) return position_.option_in(cell) == option;
  return position_.allows(cell, option) && position_.place(cell, option);
}

void TileWorker::open_frame(int cell) {
  const int first = static_cast<int>(options_.size());
  position_.list_options(cell, options_);
  frames_.push_back({cell, first, first, static_cast<int>(options_.size())});
}

void TileWorker::open_branch(const search::Unit& unit) {
  std::vector<int> choices = unit.branch_choices;
  std::sort(choices.begin(), choices.end());
  open_frame(unit.branch_cell);
  std::erase_if(options_, [&](int option) {
    return !std::binary_search(choices.begin(), choices.end(), catalogue_.choice_of(option));
  });
  frames_.back().end = static_cast<int>(options_.size());
}

void TileWorker::record_solution(search::Slice& slice, bool collect) {
  const Count images = catalogue_.graph().symmetries.size() / (position_.tied_symmetries() + 1);
  slice.tally.distinct += 1;
  slice.tally.raw += catalogue_.has_spares() ? images * picture_namings() : images;
  if (!collect) return;
  search::Choices& choices = slice.solutions.emplace_back(catalogue_.given());
  for (const int cell : catalogue_.open_cells()) {
    choices[cell] = catalogue_.choice_of(position_.option_in(cell));
  }
}

const Count& TileWorker::picture_namings() {
  if (partial_namings_.empty()) partial_namings_.emplace_back(1);
  while (partial_namings_.size() <= position_.depth()) {
    const int depth = static_cast<int>(partial_namings_.size()) - 1;
    partial_namings_.push_back(partial_namings_.back() * position_.namings_at_depth(depth));
  }
  return partial_namings_.back();
}

search::Unit TileWorker::unit_at_depth(const search::Unit& parent, int depth) const {
  search::Unit unit{.leaders = parent.leaders};
  unit.assignments.reserve(depth + 1);
  for (int step = 0; step < depth; ++step) {
    const int cell = position_.cell_at_depth(step);
    unit.assignments.push_back({cell, catalogue_.choice_of(position_.option_in(cell))});
  }
  return unit;
}

// The deepest frame comes first in search order.
std::vector<search::Unit> TileWorker::untried(const search::Unit& parent) const {
  std::vector<search::Unit> units;
  int depth = position_.depth();
  for (auto frame = frames_.rbegin(); frame != frames_.rend(); ++frame, --depth) {
    if (frame->next == frame->end) continue;
    search::Unit& unit = units.emplace_back(unit_at_depth(parent, depth));
    unit.branch_cell = frame->cell;
    for (int index = frame->next; index < frame->end; ++index) {
      unit.branch_choices.push_back(catalogue_.choice_of(options_[index]));
    }
  }
  return units;
}

}  // namespace sixfold::tiles
