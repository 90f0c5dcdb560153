#include "tiles/search/worker.hpp"

#include <algorithm>

namespace sixfold::tiles {
namespace {

constexpr std::int64_t kSliceTicks = 400'000;
// A node outside a sweep takes this many ticks, one more for each word of its sets, and more again
// for a long frontier.
constexpr int kTicksPerNode = 4;
constexpr int kCellsPerTick = 100;
// Roughly: there are a few dozen patterns for each choice.
constexpr int kPlanTicksPerChoice = 600;
// Describing what is left costs about as much as this many descents, so no slice is shorter.
constexpr int kLeastDescents = 2;
// Ticks leave out the listing of options, so a slice that holds this many runs far past its time.
constexpr std::size_t kOptionsOfASlowSlice = 100'000;
constexpr std::size_t kOptionsInADive = 8;
// A few paths at once cost little more than one, and vary much less. A scan's cost even less.
constexpr int kPathsInADive = 4;
// Fresh starts: how long each is, how many there are, and a cap for large boards.
constexpr int kDescentsPerStart = 24;
constexpr std::int64_t kMostStarts = 48;
constexpr std::int64_t kMostTicksOfStarts = 4'000'000;

bool has_enough(const search::Slice& slice, std::size_t wanted) {
  return wanted > 0 && slice.solutions.size() >= wanted;
}

bool is_root(const search::Unit& unit) {
  return unit.assignments.empty() && unit.branch_cell == search::kNoCell;
}

}  // namespace

TileWorker::TileWorker(const LongSearch& long_search, Guidance guidance,
                       search::Instructions instructions)
    : catalogue_(long_search.catalogue()),
      position_(catalogue_),
      long_search_(long_search),
      guidance_(guidance),
      instructions_(instructions),
      shared_namings_(catalogue_.shared_namings()),
      ticks_per_node_(kTicksPerNode + catalogue_.words + catalogue_.cell_count / kCellsPerTick) {
  frames_.reserve(catalogue_.cell_count);
  options_.reserve(catalogue_.choice_count());
}

std::int64_t TileWorker::slice_ticks() const {
  return std::max(kSliceTicks, kLeastDescents * ticks_per_node_ * catalogue_.cell_count);
}

std::int64_t TileWorker::plan_ticks() const {
  return std::int64_t{kPlanTicksPerChoice} * catalogue_.choice_count();
}

// Any unit but the root shows that the search is long.
search::Slice TileWorker::run(const search::Unit& unit, std::size_t wanted) {
  const std::int64_t opening = is_root(unit) ? std::min(plan_ticks() / 2, slice_ticks()) : 0;
  search::Slice slice = run_for(unit, wanted, {slice_ticks(), opening});
  if (!is_root(unit) || wanted == 0 || !slice.solutions.empty() || slice.rest.empty()) return slice;
  try_fresh_starts(unit, slice);
  // Only now is a guide worth planning: choosing cells is the better way to one of many solutions.
  if (!slice.solutions.empty() || !gains_by_starting_afresh()) return slice;
  search::Slice again = run_for(unit, wanted, {slice_ticks(), 0});
  again.tally.nodes += slice.tally.nodes;
  return again;
}

// What lies on the board follows neither a guide nor the hidden symmetries.
bool TileWorker::gains_by_starting_afresh() const {
  return guidance_ == kGuided && (long_search_.guide() != nullptr || long_search_.hidden_root());
}

// Where solutions abound, a search that has found none has most likely made an early mistake that
// it would take ages to undo. The first short search in a shuffled order that finds one replaces
// the slice; the others are forgotten.
void TileWorker::try_fresh_starts(const search::Unit& root, search::Slice& slice) {
  const std::int64_t ticks = kDescentsPerStart * ticks_per_node_ * catalogue_.cell_count;
  const std::int64_t starts = std::min(kMostStarts, kMostTicksOfStarts / ticks);
  for (int start = 0; start < starts && slice.solutions.empty(); ++start) {
    shuffler_.emplace(start);
    search::Slice fresh = explore(root, 1, {ticks, INT64_MAX});
    shuffler_.reset();
    slice.tally.nodes += fresh.tally.nodes;
    if (fresh.solutions.empty()) continue;
    fresh.tally.nodes = slice.tally.nodes;
    fresh.rest = untried();
    slice = std::move(fresh);
  }
}

search::Slice TileWorker::run_for(const search::Unit& unit, std::size_t wanted, Effort effort) {
  search::Slice slice = explore(unit, wanted, effort);
  slice.rest = untried();
  return slice;
}

// Leaves the rest in the frames.
search::Slice TileWorker::explore(const search::Unit& unit, std::size_t wanted, Effort effort) {
  search::Slice slice;
  ticks_ = 0;
  const bool is_long = effort.ticks_before_sweeping <= 0;
  if (!enter(unit, is_long)) return slice;
  if (frames_.empty()) record_solution(slice, wanted > 0);
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (frame.next == frame.end) {
      options_.resize(frame.first);
      frames_.pop_back();
      if (!frames_.empty()) position_.undo();
      continue;
    }
    const bool may_sweep = ticks_ >= effort.ticks_before_sweeping;
    if (!is_long && wanted == 0 && may_sweep && gains_by_starting_afresh()) {
      search::Slice again = explore(unit, wanted, {effort.ticks, 0});
      again.tally.nodes += slice.tally.nodes;
      return again;
    }
    if ((ticks_ >= effort.ticks && slice.tally.nodes > 0) || has_enough(slice, wanted)) break;
    ++slice.tally.nodes;
    if (!place(frame.cell, options_[frame.next++])) {
      position_.undo();
    } else if (position_.is_full()) {
      record_solution(slice, wanted > 0);
      position_.undo();
    } else if (may_sweep && ready_sweeper() != nullptr) {
      sweep(slice, wanted, std::max(effort.ticks - ticks_, effort.least_sweep_ticks));
    } else {
      open_frame(choose_cell());
    }
  }
  if (shared_namings_) slice.tally.raw *= *shared_namings_;
  return slice;
}

std::vector<search::Unit> TileWorker::split(const search::Unit& unit) {
  if (!enter(unit, true)) return {};
  if (frames_.empty()) return {unit};
  const int cell = frames_.back().cell;
  const search::Unit parent = unit_at_depth(position_.depth());
  std::vector<search::Unit> parts;
  for (const int option : options_) {
    throw_at_limit();
    if (position_.leads_on(cell, option))
      parts.emplace_back(parent).assignments.push_back({cell, catalogue_.choice_of(option)});
  }
  return parts;
}

double TileWorker::probe(const search::Unit& unit, int dives, search::Random& random) {
  return probe_widely(unit, dives, kPathsInADive, random);
}

double TileWorker::probe_widely(const search::Unit& unit, int dives, int width,
                                search::Random& random) {
  throw_at_limit();
  if (dives <= 0 || !enter(unit, true) || frames_.empty()) return 0;
  const int depth = position_.depth();
  const std::vector<int> first_options = options_;
  double total = 0;
  for (int count = 0; count < dives; ++count) {
    options_ = first_options;
    total += dive(frames_.back().cell, width, random);
    position_.retreat_to(depth);
  }
  return total / dives;
}

// Knuth's estimate, from the options in options_. Drawing among those that survive is as fair as
// drawing among all, and far steadier.
double TileWorker::dive(int cell, int width, search::Random& random) {
  double nodes = 0;
  for (double paths = 1;;) {
    throw_at_limit();
    nodes += paths * static_cast<double>(options_.size());
    random.shuffle(options_);
    const std::size_t drawn = std::min(options_.size(), kOptionsInADive);
    paths *=
        static_cast<double>(options_.size()) / static_cast<double>(std::max<std::size_t>(drawn, 1));
    options_.resize(drawn);
    std::erase_if(options_, [&](int option) {
      const bool leads_on = position_.place(cell, option) && !position_.is_full();
      position_.undo();
      return !leads_on;
    });
    if (options_.empty()) return nodes;
    paths *= static_cast<double>(options_.size());
    position_.place(cell, options_.front());
    if (Sweeper* sweeper = ready_sweeper()) {
      const int paths_at_once = is_guided() ? Sweeper::kWidestDive : width;
      return nodes + paths * sweeper->dive(position_, paths_at_once, random);
    }
    cell = choose_cell();
    options_.clear();
    position_.list_options(cell, options_);
  }
}

bool TileWorker::place(int cell, int option) {
  ticks_ += ticks_per_node_;
  if (partial_namings_.size() > position_.depth() + 1)
    partial_namings_.resize(position_.depth() + 1);
  return position_.place(cell, option);
}

int TileWorker::choose_cell() const {
  if (const int leader = position_.awaited_leader(); leader != search::kNoCell) return leader;
  return is_guided() ? guide_->next_cell(position_) : position_.choose_cell();
}

// Null while the position needs another tile first, or has no plan.
Sweeper* TileWorker::ready_sweeper() {
  if (position_.awaited_leader() != search::kNoCell) return nullptr;
  if (is_guided()) {
    if (!guided_sweeper_) guided_sweeper_ = guide_->make_sweeper(instructions_);
    return guide_->can_sweep(position_) ? guided_sweeper_.get() : nullptr;
  }
  if (!sweeper_ && long_search_.sweep_plan() != nullptr)
    sweeper_ = make_sweeper(*long_search_.sweep_plan(), instructions_);
  return sweeper_.get();
}

// Searches below the tile that was just placed. What the sweep leaves becomes frames.
void TileWorker::sweep(search::Slice& slice, std::size_t wanted, std::int64_t ticks) {
  const int top = position_.depth();
  const std::int64_t deadline = ticks_ + ticks;
  // Where full boards differ in what they stand for, the position follows the sweep to each.
  FullBoardCallback on_full_board;
  if (wanted > 0 || !shared_namings_ || !position_.is_surely_least()) {
    on_full_board = [&](std::span<const PlacedOption> path) {
      if (follow(path, top)) record_solution(slice, wanted > 0);
      return ticks_ < deadline && !has_enough(slice, wanted);
    };
  }
  const int nodes_per_tick = is_guided() ? guide_->nodes_per_tick : 1;
  const Sweep swept = ready_sweeper()->run(position_, ticks * nodes_per_tick, on_full_board);
  ticks_ += static_cast<std::int64_t>(swept.nodes) / nodes_per_tick;
  slice.tally.nodes += swept.nodes;
  if (!on_full_board) {
    slice.tally.distinct +=
        swept.full_boards * (position_.group().size() / position_.picture_group().size());
    slice.tally.raw += swept.full_boards * position_.group().size();
  }
  position_.retreat_to(top);
  open_frames(swept.rest);
}

// Takes the position to the end of a path that starts at depth `top`. False if it is no solution.
bool TileWorker::follow(std::span<const PlacedOption> path, int top) {
  int depth = top;
  while (depth < position_.depth() && position_.cell_at_depth(depth) == path[depth - top].cell &&
         position_.option_in(path[depth - top].cell) == path[depth - top].option) {
    ++depth;
  }
  position_.retreat_to(depth);
  for (const auto [cell, option] : path.subspan(depth - top)) {
    if (place(cell, option)) continue;
    position_.undo();
    return false;
  }
  return true;
}

// The position prunes a little more than a sweep does, so it may cut the branches short.
void TileWorker::open_frames(const std::vector<Sweep::Branch>& branches) {
  for (const Sweep::Branch& branch : branches) {
    const int first = static_cast<int>(options_.size());
    options_.insert(options_.end(), branch.options.begin(), branch.options.end());
    frames_.push_back({branch.cell, first, first, static_cast<int>(options_.size())});
    if (&branch == &branches.back()) return;
    if (!place(branch.cell, options_[frames_.back().next++])) break;
  }
  position_.undo();
}

// Sets up the unit's board and its first frame, which a full board does not have. False if the
// unit plainly holds no solution.
bool TileWorker::enter(const search::Unit& unit, bool is_long) {
  const bool may_plan = is_long && guidance_ == kGuided;
  guide_ = may_plan ? long_search_.guide() : nullptr;
  empty_unit_ = {.leaders = unit.leaders, .whole_group = unit.whole_group};
  if (may_plan && is_root(unit)) empty_unit_ = long_search_.hidden_root().value_or(empty_unit_);
  const Symmetries* hidden = empty_unit_.whole_group ? long_search_.hidden_group() : nullptr;
  if (empty_unit_.whole_group && hidden == nullptr)
    throw InputError("the count was begun with hidden symmetries that cannot be found again");
  frames_.clear();
  options_.clear();
  partial_namings_.clear();
  position_.reset(empty_unit_.leaders, hidden);
  if (catalogue_.contradictory) return false;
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
  if (!position_.is_full()) open_frame(choose_cell());
  return true;
}

// In a cell that is filled already, this only compares.
bool TileWorker::assign(int cell, int choice) {
  if (catalogue_.is_given(cell)) return catalogue_.is_given_choice(cell, choice);
  const int option = catalogue_.option_for(choice);
  if (option == kNoOption) return false;
  if (position_.option_in(cell) != kNoOption) return position_.option_in(cell) == option;
  return position_.allows(cell, option) && place(cell, option);
}

void TileWorker::open_frame(int cell) {
  if (options_.size() > kOptionsOfASlowSlice) throw_at_limit();
  const int first = static_cast<int>(options_.size());
  position_.list_options(cell, options_, shuffler_ ? &*shuffler_ : nullptr);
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
  const Symmetries& group = position_.group();
  const Symmetries& picture = position_.picture_group();
  const Count images = group.size() / (position_.tied_symmetries() + 1);
  if (position_.shared_faces()) {
    if (counts_raw())
      slice.tally.raw += images * position_.shared_faces()->namings([&] { throw_at_limit(); });
  } else {
    slice.tally.raw += shared_namings_ ? images : images * picture_namings();
  }
  const auto collect_board = [&](const std::vector<int>& board) {
    search::Choices& choices = slice.solutions.emplace_back(catalogue_.given);
    for (const int cell : catalogue_.open_cells) choices[cell] = catalogue_.choice_of(board[cell]);
  };
  if (group.size() == picture.size() || (!collect && position_.tied_symmetries() == 0)) {
    slice.tally.distinct += group.size() / picture.size();
    if (collect) collect_board(position_.board());
    return;
  }
  const auto boards =
      distinct_images(catalogue_, group, picture, position_.board(), position_.leader());
  slice.tally.distinct += boards.size();
  ticks_ += static_cast<std::int64_t>(group.size()) * ticks_per_node_;
  if (collect) std::for_each(boards.begin(), boards.end(), collect_board);
}

const Count& TileWorker::picture_namings() {
  if (partial_namings_.empty()) partial_namings_.emplace_back(1);
  while (partial_namings_.size() <= position_.depth()) {
    const int depth = static_cast<int>(partial_namings_.size()) - 1;
    partial_namings_.push_back(partial_namings_.back() * position_.namings_at_depth(depth));
  }
  return partial_namings_.back();
}

search::Unit TileWorker::unit_at_depth(int depth) const {
  search::Unit unit = empty_unit_;
  unit.assignments.reserve(depth + 1);
  for (int step = 0; step < depth; ++step) {
    const int cell = position_.cell_at_depth(step);
    unit.assignments.push_back({cell, catalogue_.choice_of(position_.option_in(cell))});
  }
  return unit;
}

// The deepest frame comes first in search order.
std::vector<search::Unit> TileWorker::untried() const {
  std::vector<search::Unit> units;
  int depth = position_.depth();
  for (auto frame = frames_.rbegin(); frame != frames_.rend(); ++frame, --depth) {
    if (frame->next == frame->end) continue;
    search::Unit& unit = units.emplace_back(unit_at_depth(depth));
    unit.branch_cell = frame->cell;
    for (int index = frame->next; index < frame->end; ++index) {
      unit.branch_choices.push_back(catalogue_.choice_of(options_[index]));
    }
  }
  return units;
}

}  // namespace sixfold::tiles
