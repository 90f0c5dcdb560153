#include "tiles/search/position.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <tuple>
#include <utility>

namespace sixfold::tiles {
namespace {

constexpr Word kLowBitOfBytes = 0x0101010101010101;

// How many bytes are not zero.
int kinds_in_word(Word options) {
  const Word low_seven = kLowBitOfBytes * 0x7f;
  const Word flags = ((((options & low_seven) + low_seven) | options) >> 7) & kLowBitOfBytes;
  return static_cast<int>((flags * kLowBitOfBytes) >> 56);
}

}  // namespace

Position::Position(const Catalogue& catalogue)
    : catalogue_(catalogue),
      words_(catalogue.words()),
      symmetries_(static_cast<int>(catalogue.graph().symmetries.size())),
      options_(catalogue.first_options()),
      available_(words_, ~Word{0}),
      held_(catalogue.cell_count(), kNoOption),
      kind_counts_(catalogue.cell_count(), 0),
      frontier_index_(catalogue.cell_count(), kAbsent) {
  if (catalogue.shares_faces()) shared_faces_.emplace(catalogue);
  left_.reserve(catalogue.kinds().size());
  for (const Kind& kind : catalogue.kinds()) left_.push_back(kind.copies);
  frontier_.reserve(catalogue.cell_count());
  steps_.reserve(catalogue.cell_count());
  trail_.reserve(catalogue.graph().edges.size() / 2 + kMaxSymmetries);
  trail_options_.reserve(trail_.capacity() * words_);
  for (const int cell : catalogue.open_cells()) {
    for (int side = 0; side < catalogue.sides(); ++side) {
      const int other = catalogue.graph().across(cell, side).cell;
      if (other != board::kOutside && catalogue.is_given(other)) join_frontier(cell);
    }
    if (frontier_index_[cell] != kAbsent) kind_counts_[cell] = count_kinds(cell);
  }
}

void Position::reset(std::span<const int> leaders) {
  while (!steps_.empty()) undo();
  if (symmetries_ == 1) return;
  // A cell that comes twice is equal the second time, so the leaders need not be left out.
  order_.assign(leaders.begin(), leaders.end());
  for (int cell = 0; cell < catalogue_.cell_count(); ++cell) order_.push_back(cell);
}

bool Position::allows(int cell, int option) const {
  return left_[kind_of(option)] > 0 && holds(options_of(cell), option);
}

bool Position::place(int cell, int option) {
  const int kind = kind_of(option);
  Step step = steps_.empty() ? Step{.tied = symmetries_ - 1} : steps_.back();
  step.cell = cell;
  step.namings = namings_of(kind);
  step.frontier_index = frontier_index_[cell];
  step.trail_size = static_cast<int>(trail_.size());
  leave_frontier(cell);
  step.frontier_size = static_cast<int>(frontier_.size());
  held_[cell] = option;

  const bool was_tied = step.tied > 0;
  step.has_tile = !shared_faces_ || shared_faces_->take(kind);
  bool alive = change_stock(kind, -1) && step.has_tile;
  alive = alive && (!was_tied || compare_images(step)) && narrow_neighbours(cell, option);
  steps_.push_back(step);
  return alive && (!was_tied || cell != order_.front() || narrow_orbit(cell));
}

void Position::undo() {
  const Step& step = steps_.back();
  for (; trail_.size() > step.trail_size; trail_.pop_back()) {
    const auto saved = trail_options_.end() - words_;
    std::copy_n(saved, words_, options_at(trail_.back().cell));
    trail_options_.erase(saved, trail_options_.end());
    kind_counts_[trail_.back().cell] = trail_.back().kinds;
  }
  for (; frontier_.size() > step.frontier_size; frontier_.pop_back()) {
    frontier_index_[frontier_.back()] = kAbsent;
  }
  const int kind = kind_of(held_[step.cell]);
  change_stock(kind, 1);
  if (shared_faces_ && step.has_tile) shared_faces_->release(kind);
  held_[step.cell] = kNoOption;
  if (step.frontier_index != kAbsent) {
    frontier_.push_back(step.cell);
    std::swap(frontier_.back(), frontier_[step.frontier_index]);
    frontier_index_[frontier_.back()] = step.frontier_size;
    frontier_index_[step.cell] = step.frontier_index;
  }
  steps_.pop_back();
}

bool Position::is_surely_least() const {
  if (tied_symmetries() == 0) return true;
  if (!has_leader_filled() || left_[kind_of(held_[leader()])] > 0) return false;
  const auto& agreed = steps_.back().agreed;
  return std::all_of(agreed.begin(), agreed.end(), [](int cells) { return cells <= 0; });
}

int Position::choose_cell() const {
  if (!has_leader_filled()) return leader();
  const std::vector<int>& cells = catalogue_.open_cells();
  const int ranks = static_cast<int>(cells.size());
  int least = INT_MAX;
  for (const int cell : frontier_) {
    least = std::min(least, kind_counts_[cell] * ranks + catalogue_.rank(cell));
  }
  for (int rank = 0; frontier_.empty() && rank < ranks; ++rank) {
    if (held_[cells[rank]] != kNoOption) continue;
    least = std::min(least, count_kinds(cells[rank]) * ranks + rank);
  }
  return cells[least % ranks];
}

void Position::list_options(int cell, std::vector<int>& options, search::Random* random) const {
  const std::size_t first = options.size();
  bool has_copies = false;
  for (int word = 0; word < words_; ++word) {
    for (Word bits = options_of(cell)[word] & available_[word]; bits != 0; bits &= bits - 1) {
      options.push_back(word * kWordBits + std::countr_zero(bits));
      has_copies |= left_[kind_of(options.back())] > 1;
    }
  }
  std::span<int> listed = std::span(options).subspan(first);
  // Spending the most plentiful kinds first keeps a variety of tiles for the last cells. Symmetric
  // tiles fit less often, so they count for more.
  if (has_copies) {
    const unsigned salt = random ? static_cast<unsigned>(random->next()) | 1 : 1;  // odd: no ties
    const auto key = [&](int option) {
      return std::pair(-namings_of(kind_of(option)), option * salt);
    };
    std::sort(listed.begin(), listed.end(),
              [&](int left, int right) { return key(left) < key(right); });
  } else if (random) {
    random->shuffle(listed);
  }
}

int Position::namings_of(int kind) const {
  return left_[kind] * catalogue_.kinds()[kind].equal_turns;
}

int Position::count_kinds(int cell) const {
  int kinds = 0;
  const Word* options = options_of(cell);
  for (int word = 0; word < words_; ++word)
    kinds += kinds_in_word(options[word] & available_[word]);
  return kinds;
}

void Position::save(int cell) {
  trail_.push_back({cell, kind_counts_[cell]});
  trail_options_.insert(trail_options_.end(), options_of(cell), options_of(cell) + words_);
}

void Position::join_frontier(int cell) {
  if (frontier_index_[cell] != kAbsent) return;
  frontier_index_[cell] = static_cast<int>(frontier_.size());
  frontier_.push_back(cell);
}

void Position::leave_frontier(int cell) {
  const int index = frontier_index_[cell];
  if (index == kAbsent) return;
  frontier_[index] = frontier_.back();
  frontier_index_[frontier_.back()] = index;
  frontier_.pop_back();
  frontier_index_[cell] = kAbsent;
}

// One tile of the kind, and so of its twin, is taken or put back. False if a cell is left with
// nothing.
bool Position::change_stock(int kind, int change) {
  bool alive = true;
  for (const int each : {kind, catalogue_.kinds()[kind].twin}) {
    if (each < 0) break;
    left_[each] += change;
    if (left_[each] == std::max(change, 0)) alive &= adjust_counts(each, change);
  }
  return alive;
}

// The kind has just run out, or come back. False if a cell is left with nothing.
bool Position::adjust_counts(int kind, int change) {
  available_[kind / kKindsPerWord] ^= all_turns_of(kind);
  bool alive = true;
  for (const int cell : frontier_) {
    kind_counts_[cell] += turns_in(options_of(cell), kind) != 0 ? change : 0;
    alive &= kind_counts_[cell] > 0;
  }
  return alive;
}

bool Position::narrow_neighbours(int cell, int option) {
  for (int side = 0; side < catalogue_.sides(); ++side) {
    const auto [other, other_side] = catalogue_.graph().across(cell, side);
    if ((catalogue_.open_sides(cell) >> side & 1) == 0 || held_[other] != kNoOption) continue;
    save(other);
    join_frontier(other);
    const int demand = catalogue_.demand(option, side);
    if (demand != Catalogue::kAnything) catalogue_.narrow(options_at(other), other_side, demand);
    kind_counts_[other] = count_kinds(other);
    if (kind_counts_[other] == 0) return false;
  }
  return true;
}

// Carries each comparison on as far as the filled cells allow. False if an image is less.
bool Position::compare_images(Step& step) const {
  for (int symmetry = 1; symmetry < symmetries_; ++symmetry) {
    int& agreed = step.agreed[symmetry];
    for (; agreed != kSettled && agreed < order_.size(); ++agreed) {
      const int own = held_[order_[agreed]];
      const board::Symmetry& moves = catalogue_.graph().symmetries[symmetry];
      const board::Edge source = moves[order_[agreed]];
      if (own == kNoOption || held_[source.cell] == kNoOption) break;
      const int image = catalogue_.image(held_[source.cell], source.side, moves.mirrored);
      if (image < own) return false;
      if (image == own) continue;
      agreed = kSettled;
      --step.tied;
      break;
    }
  }
  return true;
}

// A mirror exchanges twins, so it rules out neither.
int Position::least_kind(const board::Symmetry& symmetry) const {
  const int kind = kind_of(held_[leader()]);
  const int twin = catalogue_.kinds()[kind].twin;
  return symmetry.mirrored && twin >= 0 ? std::min(kind, twin) : kind;
}

bool Position::narrow_orbit(int leader) {
  bool narrowed = false;
  for (const board::Symmetry& symmetry : catalogue_.graph().symmetries) {
    const int kind = least_kind(symmetry);
    const int cell = symmetry[leader].cell;
    if (held_[cell] != kNoOption) continue;
    save(cell);
    std::fill_n(options_at(cell), kind / kKindsPerWord, 0);
    options_at(cell)[kind / kKindsPerWord] &= ~Word{0} << (kind % kKindsPerWord * kTurnSlots);
    kind_counts_[cell] = count_kinds(cell);
    if (kind_counts_[cell] == 0) return false;
    narrowed = true;
  }
  return !narrowed || catalogue_.has_spares() || shared_faces_ || every_kind_has_a_place();
}

bool Position::every_kind_has_a_place() const {
  std::vector<Word> somewhere(words_, 0);
  for (const int cell : catalogue_.open_cells()) {
    if (held_[cell] != kNoOption) continue;
    for (int word = 0; word < words_; ++word) somewhere[word] |= options_of(cell)[word];
  }
  for (int kind = 0; kind < left_.size(); ++kind) {
    const int twin = catalogue_.kinds()[kind].twin;
    const bool has_a_place = turns_in(somewhere.data(), kind) != 0 ||
                             (twin >= 0 && turns_in(somewhere.data(), twin) != 0);
    if (left_[kind] > 0 && !has_a_place) return false;
  }
  return true;
}

std::vector<int> choose_leaders(const Catalogue& catalogue) {
  const auto& symmetries = catalogue.graph().symmetries;
  if (symmetries.size() == 1) return {};
  int leader = 0;
  int least = INT_MAX;
  for (const int cell : catalogue.open_cells()) {
    int options = 0;
    for (int word = 0; word < catalogue.words(); ++word) {
      options += std::popcount(catalogue.first_options()[cell * catalogue.words() + word]);
    }
    // The symmetries that leave the cell in place rule out their share of its options at once.
    options /=
        static_cast<int>(std::count_if(symmetries.begin(), symmetries.end(),
                                       [&](const auto& to) { return to[cell].cell == cell; }));
    if (options < least) std::tie(least, leader) = std::tie(options, cell);
  }
  return {leader};
}

}  // namespace sixfold::tiles
