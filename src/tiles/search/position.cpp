#include "tiles/search/position.hpp"

#include <algorithm>
#include <bit>
#include <climits>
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
      words_(catalogue.words),
      picture_group_(picture_symmetries(catalogue)),
      sets_(catalogue.cell_count),
      available_(words_, ~Word{0}),
      held_(catalogue.cell_count, kNoOption),
      kind_counts_(catalogue.cell_count, 0),
      frontier_index_(catalogue.cell_count, kAbsent) {
  if (catalogue.looks.shares_faces()) shared_faces_.emplace(catalogue);
  left_.reserve(catalogue.kinds.size());
  for (const Kind& kind : catalogue.kinds) left_.push_back(kind.copies);
  frontier_.reserve(catalogue.cell_count);
  steps_.reserve(catalogue.cell_count);
  trail_.reserve(catalogue.graph.edges.size() / 2 + picture_group_.size());
  std::span<const Word> previous;
  Set set;
  for (const int cell : catalogue.open_cells) {
    const std::span<const Word> options = catalogue.first_options(cell);
    if (!std::equal(options.begin(), options.end(), previous.begin(), previous.end())) {
      for (int word = 0; word < words_; ++word) chunks_.push_back({options[word], word});
      set = {chunk_count_, chunk_count_ + words_, ~Word{0}};
      chunk_count_ += words_;
      previous = options;
    }
    sets_[cell] = set;
    if (!catalogue.cells[cell].touches_given) continue;
    join_frontier(cell);
    kind_counts_[cell] = count_kinds(cell);
  }
}

void Position::reset(std::span<const int> leaders, const Symmetries* hidden_group) {
  retreat_to(0);
  group_ = hidden_group != nullptr ? hidden_group : &picture_group_;
  ties_.clear();
  bars_.clear();
  if (group_->size() == 1) return;
  for (const TileSymmetry& symmetry : std::span(*group_).subspan(1)) ties_.push_back({&symmetry});
  // A cell that comes twice is equal the second time, so the leaders need not be left out.
  const auto is_given = [&](int cell) { return catalogue_.is_given(cell); };
  order_.assign(leaders.begin(), leaders.end());
  std::erase_if(order_, is_given);
  leader_count_ = static_cast<int>(order_.size());
  for (int cell = 0; cell < catalogue_.cell_count; ++cell) {
    if (!is_given(cell)) order_.push_back(cell);
  }
}

bool Position::allows(int cell, int option) const {
  return left_[kind_of(option)] > 0 &&
         (word_of(cell, option / kWordBits) >> option % kWordBits & 1) != 0;
}

bool Position::place(int cell, int option) {
  const int kind = kind_of(option);
  Step step{.cell = cell, .first_tie = static_cast<int>(ties_.size())};
  step.namings = namings_of(kind);
  step.frontier_index = frontier_index_[cell];
  step.trail_size = static_cast<int>(trail_.size());
  step.chunk_count = chunk_count_;
  leave_frontier(cell);
  step.frontier_size = static_cast<int>(frontier_.size());
  held_[cell] = option;

  step.has_tile = !shared_faces_ || shared_faces_->take(kind);
  bool alive = change_stock(kind, -1) && step.has_tile;
  alive = alive && compare_images(step.first_tie - tied_symmetries()) &&
          narrow_neighbours(cell, option);
  steps_.push_back(step);
  return alive && (cell != leader() || narrow_orbit());
}

void Position::undo() {
  const Step& step = steps_.back();
  for (; trail_.size() > step.trail_size; trail_.pop_back()) {
    sets_[trail_.back().cell] = trail_.back().set;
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
  chunk_count_ = step.chunk_count;
  ties_.resize(step.first_tie);
  steps_.pop_back();
}

void Position::retreat_to(int depth) {
  while (steps_.size() > depth) undo();
}

bool Position::leads_on(int cell, int option) {
  const bool alive = place(cell, option);
  undo();
  return alive;
}

int Position::ties_past_leader() const {
  return static_cast<int>(
      std::count_if(ties().begin(), ties().end(), [](const Tie& tie) { return tie.agreed > 0; }));
}

int Position::awaited_leader() const {
  if (group_->size() == 1) return search::kNoCell;
  if (held_[leader()] == kNoOption) return leader();
  const auto leaders = std::span(order_).first(leader_count_);
  const bool can_settle = std::any_of(ties().begin(), ties().end(), [&](const Tie& tie) {
    return tie.agreed < leader_count_ &&
           std::count(leaders.begin(), leaders.end(), tie.symmetry->source(order_[tie.agreed])) > 0;
  });
  if (!can_settle) return search::kNoCell;
  return *std::find_if(leaders.begin(), leaders.end(),
                       [&](int cell) { return held_[cell] == kNoOption; });
}

bool Position::is_surely_least() const {
  return std::all_of(ties().begin(), ties().end(),
                     [&](const Tie& tie) { return tie.agreed == 0 && bars_settle_ties_; });
}

int Position::choose_cell() const {
  const std::vector<int>& cells = catalogue_.open_cells;
  const int ranks = static_cast<int>(cells.size());
  int least = INT_MAX;
  int last_forced = -1;
  for (const int cell : frontier_) {
    least = std::min(least, kind_counts_[cell] * ranks + catalogue_.cells[cell].rank);
    last_forced = std::max(last_forced, kind_counts_[cell] == 1 ? catalogue_.cells[cell].rank : -1);
  }
  // Forced moves head for the rim. A patch that is right but lies in the wrong place fails only
  // where it leaves the solution, and a path gets there far sooner than a disc.
  if (last_forced >= 0 && least >= ranks) return cells[last_forced];
  for (int rank = 0; frontier_.empty() && rank < ranks; ++rank) {
    if (held_[cells[rank]] != kNoOption) continue;
    least = std::min(least, count_kinds(cells[rank]) * ranks + rank);
  }
  return cells[least % ranks];
}

void Position::list_options(int cell, std::vector<int>& options, search::Random* random) const {
  const std::size_t first = options.size();
  bool has_copies = false;
  for (const auto [suiting, word] : chunks_of(cell)) {
    for (Word bits = suiting & available_[word]; bits != 0; bits &= bits - 1) {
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
  return left_[kind] * catalogue_.kinds[kind].equal_turns;
}

int Position::count_kinds(int cell) const {
  int kinds = 0;
  for (const auto [options, word] : chunks_of(cell))
    kinds += kinds_in_word(options & available_[word]);
  return kinds;
}

Word Position::word_of(int cell, int word) const {
  if ((sets_[cell].words >> word % kWordBits & 1) == 0) return 0;
  const std::span<const Chunk> chunks = chunks_of(cell);
  if (chunks.size() == words_) return chunks[word].options;
  for (const Chunk& chunk : chunks) {
    if (chunk.word == word) return chunk.options;
  }
  return 0;
}

template <typename Kept>
bool Position::narrow(int cell, Kept kept_in_word) {
  trail_.push_back({cell, kind_counts_[cell], sets_[cell]});
  if (chunks_.size() < chunk_count_ + words_) chunks_.resize(2 * (chunks_.size() + words_));
  Chunk* end = &chunks_[chunk_count_];
  Word words = 0;
  for (const auto [options, word] : chunks_of(cell)) {
    const Word kept = options & kept_in_word(word);
    if (kept == 0) continue;
    *end++ = {kept, word};
    words |= Word{1} << word % kWordBits;
  }
  sets_[cell] = {chunk_count_, static_cast<int>(end - chunks_.data()), words};
  chunk_count_ = sets_[cell].end;
  kind_counts_[cell] = count_kinds(cell);
  return kind_counts_[cell] > 0;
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
  for (const int each : {kind, catalogue_.kinds[kind].twin}) {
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
    kind_counts_[cell] +=
        (word_of(cell, kind / kKindsPerWord) & all_turns_of(kind)) != 0 ? change : 0;
    alive &= kind_counts_[cell] > 0;
  }
  return alive;
}

bool Position::narrow_neighbours(int cell, int option) {
  for (int side = 0; side < catalogue_.sides; ++side) {
    const auto [other, other_side] = catalogue_.graph.across(cell, side);
    if (!catalogue_.cells[cell].is_open(side) || held_[other] != kNoOption) continue;
    join_frontier(other);
    const int demand = catalogue_.demand(option, side);
    const auto kept = catalogue_.satisfying(other_side, std::max(demand, 0));
    const Word always = demand == Catalogue::kAnything ? ~Word{0} : 0;
    if (!narrow(other, [&](int word) { return kept[word] | always; })) return false;
  }
  return true;
}

// Carries each comparison from this one on as far as the filled cells allow, and appends those that
// are still tied. False if an image is less.
bool Position::compare_images(int first_tie) {
  for (const std::size_t end = ties_.size(); first_tie < end; ++first_tie) {
    Tie tie = ties_[first_tie];
    int excess = 0;
    for (; tie.agreed < order_.size(); ++tie.agreed) {
      const int cell = order_[tie.agreed];
      const int source = held_[tie.symmetry->source(cell)];
      if (held_[cell] == kNoOption || source == kNoOption) break;
      excess = tie.symmetry->image(catalogue_, cell, source) - held_[cell];
      if (excess != 0) break;
    }
    if (excess < 0) return false;
    if (excess == 0) ties_.push_back(tie);
  }
  return true;
}

void Position::find_bars() {
  bars_.clear();
  bars_settle_ties_ = true;
  // Visits each kind in stock that an open comparison may bring to the leader, with the bar of the
  // cell that it comes from, and the least and the greatest image that it can have.
  const auto for_each_rival = [&](auto visit) {
    for (const Tie& tie : ties()) {
      if (tie.agreed > 0) continue;
      const int cell = tie.symmetry->source(leader());
      auto bar = std::find_if(bars_.begin(), bars_.end(),
                              [&](const Bar& each) { return each.cell == cell; });
      if (bar == bars_.end()) bar = bars_.insert(bar, {cell, std::vector<Word>(words_)});
      for (int kind = 0; kind < left_.size(); ++kind) {
        int least = INT_MAX;
        int greatest = -1;
        unsigned turns =
            left_[kind] > 0 ? turns_in(catalogue_.first_options(cell).data(), kind) : 0;
        for (; turns != 0; turns &= turns - 1) {
          const int image =
              tie.symmetry->image(catalogue_, leader(), option_of(kind, std::countr_zero(turns)));
          least = std::min(least, image);
          greatest = std::max(greatest, image);
        }
        if (greatest >= 0) visit(*bar, kind, least, greatest);
      }
    }
  };
  const int own = held_[leader()];
  for_each_rival([&](Bar& bar, int kind, int /*least*/, int greatest) {
    if (greatest < own) bar.options[kind / kKindsPerWord] |= all_turns_of(kind);
  });
  for_each_rival([&](const Bar& bar, int kind, int least, int /*greatest*/) {
    bars_settle_ties_ &= least > own || turns_in(bar.options.data(), kind) != 0;
  });
}

bool Position::narrow_orbit() {
  find_bars();
  for (const Bar& bar : bars_) {
    if (!narrow(bar.cell, [&](int word) { return ~bar.options[word]; })) return false;
  }
  return bars_.empty() || catalogue_.has_spares() || shared_faces_ || every_kind_has_a_place();
}

bool Position::every_kind_has_a_place() const {
  std::vector<Word> somewhere(words_, 0);
  for (const int cell : catalogue_.open_cells) {
    if (held_[cell] != kNoOption) continue;
    for (const auto [options, word] : chunks_of(cell)) somewhere[word] |= options;
  }
  for (int kind = 0; kind < left_.size(); ++kind) {
    const int twin = catalogue_.kinds[kind].twin;
    const bool has_a_place = turns_in(somewhere.data(), kind) != 0 ||
                             (twin >= 0 && turns_in(somewhere.data(), twin) != 0);
    if (left_[kind] > 0 && !has_a_place) return false;
  }
  return true;
}

}  // namespace sixfold::tiles
