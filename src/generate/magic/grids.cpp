// A figure with few free cells draws from the list of all its solutions. Consecutive values go to
// the builder. Other values are searched for once; each later grid keeps some cells of the last
// one and searches for another way to finish.
#include "generate/magic/grids.hpp"

#include <algorithm>
#include <numeric>

#include "generate/givens.hpp"
#include "magic/magic.hpp"
#include "magic/sums.hpp"

namespace sixfold::generating {
namespace {

constexpr int kMostFreeCellsToList = 7;  // as in the hexagon of order 3
constexpr std::uint64_t kNodesPerBuiltGrid = 200'000'000;
constexpr std::uint64_t kNodesPerSearchedGrid = 20'000'000;
constexpr std::uint64_t kVariationsPerSearch = 4;
// The search finishes a grid quickly when about this many of its cells can be chosen freely.
constexpr int kFreeCellsToSearch = 15;

[[noreturn]] void refuse_values(const Result& proof) {
  throw InputError("no solution has these values, so change `values` or `sum`. " + proof.text);
}

MagicPuzzle unrefuted(MagicPuzzle puzzle) {
  if (const auto proof = magic::refute(puzzle)) refuse_values(*proof);
  return puzzle;
}

std::optional<MagicPuzzle> divided_to_consecutive(const MagicPuzzle& puzzle) {
  if (!magic::is_plain_hexagon(puzzle)) return std::nullopt;
  Value divisor = 0;
  for (const Value value : puzzle.values) divisor = std::gcd(divisor, value);
  MagicPuzzle divided{.order = puzzle.order};
  for (const Value value : puzzle.values) divided.values.push_back(value / divisor);
  if (!magic::is_consecutive(divided.values)) return std::nullopt;
  return magic::completed(divided);
}

}  // namespace

GridSource::GridSource(const MagicPuzzle& empty, const Answers& used)
    : used_(used),
      position_(unrefuted(empty)),
      consecutive_(divided_to_consecutive(empty)),
      free_cells_(magic::free_cell_count(position_.figure()).value_or(position_.cell_count())),
      cells_to_keep_(free_cells_ - kFreeCellsToSearch) {}

hinting::MagicPosition& GridSource::position_for(const hinting::Picture& solution) {
  if (position_.sum() || !position_.figure().has_common_sum) return position_;
  std::vector<Value> cells;
  for (const int rank : solution) cells.push_back(position_.value(rank));
  auto posed = std::get<MagicPuzzle>(position_.puzzle());
  posed.sum = magic::common_sum_of(position_.figure(), cells);
  if (!with_sum_ || with_sum_->sum() != posed.sum) with_sum_.emplace(std::move(posed));
  return *with_sum_;
}

std::optional<hinting::Picture> GridSource::draw(search::Random& random, hinting::Budget& budget) {
  std::optional<hinting::Picture> solution;
  if (free_cells_ <= kMostFreeCellsToList && !position_.has_pool()) {
    solution = from_all(random, budget);
  } else if (consecutive_) {
    solution = built(random, budget);
  } else if (find_first(random, budget)) {
    const bool is_hexagon = position_.figure().hexagon_order && !position_.has_pool();
    solution = is_hexagon ? searched(random, budget) : wandered(random, budget);
  }
  if (!solution) return std::nullopt;
  const std::vector<hinting::Picture> images = position_.images(*solution);
  return images[random.below(images.size())];
}

std::vector<Value> GridSource::canonical(const hinting::Picture& picture) const {
  const std::vector<hinting::Picture> images = position_.images(picture);
  std::vector<Value> numbers;
  for (const int rank : *std::min_element(images.begin(), images.end()))
    numbers.push_back(rank == hinting::kEmpty ? INT64_MIN : position_.value(rank));
  return numbers;
}

std::optional<hinting::Picture> GridSource::from_all(search::Random& random,
                                                     hinting::Budget& budget) {
  if (all_.empty()) {
    const hinting::Found found =
        budget.solve(position_.puzzle(), kAllSolutions, kNodesPerSearchedGrid);
    if (found.result.status == Status::unsolvable) refuse_values(found.result);
    for (const Solution& solution : found.solutions) all_.push_back(position_.picture_of(solution));
    if (all_.empty()) return std::nullopt;
  }
  std::vector<hinting::Picture> fresh = all_;
  if (used_.size() < all_.size())
    std::erase_if(fresh, [&](const hinting::Picture& each) { return is_used(each); });
  return fresh[random.below(fresh.size())];
}

std::optional<hinting::Picture> GridSource::built(search::Random& random, hinting::Budget& budget) {
  const hinting::Found found = budget.solve(*consecutive_, 1, kNodesPerBuiltGrid, random.next());
  if (found.result.status == Status::unsolvable) refuse_values(found.result);
  if (found.solutions.empty()) return std::nullopt;
  hinting::Picture ranks;
  for (const Value value : found.solutions[0].cells) {
    ranks.push_back(magic::rank_among(consecutive_->values, value));
  }
  return is_used(ranks) ? std::nullopt : std::optional(ranks);
}

bool GridSource::find_first(search::Random& random, hinting::Budget& budget) {
  if (!last_.empty()) return true;
  const hinting::Found found =
      budget.solve(position_.puzzle(), 1, kNodesPerBuiltGrid, random.next());
  if (found.result.status == Status::unsolvable) refuse_values(found.result);
  if (!found.solutions.empty()) last_ = position_.picture_of(found.solutions[0]);
  return !last_.empty();
}

// Each stride forces another value into one cell, so that seeds part ways even where the search
// would keep finding the same solution first.
hinting::Picture GridSource::wandered(search::Random& random, hinting::Budget& budget) {
  constexpr int kStrides = 8;
  constexpr int kFreeCellsInStride = 12;
  constexpr std::uint64_t kNodesPerStride = 5'000'000;
  std::vector<int> cells(position_.cell_count());
  std::iota(cells.begin(), cells.end(), 0);
  for (int stride = 0; stride < kStrides; ++stride) {
    random.shuffle(cells);
    const int forced = random.below(position_.value_count());
    hinting::Scratch kept(position_);
    kept.put(position_.free_fill(cells.back(), forced));
    for (int index = 0; index < free_cells_ - kFreeCellsInStride; ++index) {
      kept.put(position_.free_fill(cells[index], last_[cells[index]]));
    }
    const hinting::Found found =
        budget.solve(position_.puzzle(), 1, kNodesPerStride, random.next());
    if (!found.solutions.empty()) last_ = position_.picture_of(found.solutions[0]);
  }
  return last_;
}

std::optional<hinting::Picture> GridSource::searched(search::Random& random,
                                                     hinting::Budget& budget) {
  const std::vector<int> cells = shuffled(position_.cell_count(), random);
  hinting::Found found;
  {
    hinting::Scratch kept(position_);
    for (int index = 0; index < cells_to_keep_; ++index) {
      kept.put(position_.free_fill(cells[index], last_[cells[index]]));
    }
    found = budget.solve(position_.puzzle(), kVariationsPerSearch, kNodesPerSearchedGrid);
  }
  for (const Solution& solution : found.solutions) {
    const hinting::Picture variation = position_.picture_of(solution);
    if (variation != last_ && !is_used(variation)) return last_ = variation;
  }
  cells_to_keep_ =
      std::clamp(cells_to_keep_ + (found.complete ? -1 : 1), 0, position_.cell_count());
  // Where other solutions are out of reach, the same one can still be posed with other givens.
  return is_used(last_) && found.complete ? std::nullopt : std::optional(last_);
}

}  // namespace sixfold::generating
