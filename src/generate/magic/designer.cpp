// Makes magic grids: draws a full figure, and takes its numbers away.
#include "generate/designer.hpp"

#include <fmt/core.h>

#include <functional>
#include <utility>

#include "board/hexagonal.hpp"
#include "generate/givens.hpp"
#include "generate/magic/grids.hpp"
#include "generate/magic/pool.hpp"
#include "magic/model.hpp"

namespace sixfold::generating {
namespace {

constexpr int kLeastDesignedOrder = 3;
constexpr int kLargestDesignedOrder = 6;
constexpr int kMostDesignedCells = 100;
constexpr std::size_t kMostDesignedValues = 300;
// A full grid costs more to find than to empty, so each is emptied a few times.
constexpr int kAttemptsPerGrid = 8;

// After so many old answers in a row, the values are taken to have no new one.
constexpr int kMostOldAnswers = 20;

// For hexagons: the sum of the lowest range of positive numbers.
Value least_positive_sum(int order) {
  Value sum = 0;
  while (*magic::first_value(order, sum) < 1) sum += board::hexagon_size(order);
  return sum;
}

MagicPuzzle empty_figure(const MagicRequest& wanted) {
  return {"",           wanted.order, wanted.values, wanted.sum, {}, wanted.figure,
          wanted.lines, wanted.cells, wanted.pool};
}

void require_designable(const MagicPuzzle& empty, std::optional<int> givens) {
  const bool is_hexagon = empty.figure == FigureKind::hexagon;
  if (is_hexagon && (empty.order < kLeastDesignedOrder || empty.order > kLargestDesignedOrder)) {
    throw InputError(fmt::format("grids are generated for orders {} to {}, not {}",
                                 kLeastDesignedOrder, kLargestDesignedOrder, empty.order));
  }
  const int cells = magic::figure_of(empty).cell_count;
  if (cells < 2 || cells > kMostDesignedCells || empty.values.size() > kMostDesignedValues) {
    throw InputError(fmt::format("puzzles are generated with 2 to {} cells, and at most {} values",
                                 kMostDesignedCells, kMostDesignedValues));
  }
  const int fewest = magic::is_plain_hexagon(empty) ? 2 : 0;
  if (givens && (*givens < fewest || *givens >= cells)) {
    throw InputError(fmt::format(
        "{} takes `givens` from {} to {}{}",
        is_hexagon ? fmt::format("a grid of order {}", empty.order) : magic::figure_phrase(empty),
        fewest, cells - 1, *givens < fewest ? ": with fewer, it has several solutions" : ""));
  }
}

class MagicDesigner final : public Designer {
 public:
  explicit MagicDesigner(const Request& request) : request_(request) {
    MagicPuzzle empty = empty_figure(std::get<MagicRequest>(request.kind));
    require_designable(empty, request.givens);
    if (!empty.sum && empty.values.empty() && empty.lines.empty()) {
      pool_.emplace(empty);
      if (magic::is_plain_hexagon(empty)) empty.sum = least_positive_sum(empty.order);
    }
    unless_impossible([&] { source_.emplace(magic::completed(empty), answers_); });
  }

  std::optional<Draft> attempt(int attempt, search::Random& random,
                               hinting::Budget& budget) override {
    if (!solution_ || attempt % kAttemptsPerGrid == 0) {
      solution_.reset();
      if (!pool_ || !is_exhausted()) unless_impossible([&] { draw_from_values(random, budget); });
      if (pool_ && is_exhausted()) draw_from_pool(random, budget);
    }
    if (!solution_) return std::nullopt;
    hinting::MagicPosition& position = source_->position_for(*solution_);
    for (int cell = 0; cell < position.cell_count(); ++cell) {
      position.put(position.free_fill(cell, (*solution_)[cell]));
    }
    choose_givens(position, request_, random, budget);
    Design design = design_of(position, *solution_, budget);
    const bool missed = misses_.record(request_, position.filled_count(), design.grade.difficulty);
    const hinting::Picture givens = position.picture();
    for (int cell = 0; cell < position.cell_count(); ++cell) {
      if (!position.is_empty(cell)) position.clear(cell);
    }
    if (missed) return std::nullopt;
    std::uint64_t hash = 0;
    for (const Value number : source_->canonical(givens))
      hash = search::Random(hash, number).next();
    return Draft{std::move(design), hash, source_->is_used(*solution_)};
  }

  void delivered() override {
    misses_ = {};
    answers_.insert(source_->canonical(*solution_));
    solution_.reset();
  }

  std::string advice() const override {
    if (!misses_.any && !refusal_.empty()) return refusal_;
    if (!misses_.any) {
      return "the search found no solution with these values, though one may exist: try other "
             "`values`, or consecutive ones";
    }
    if (misses_.surplus > 0) {
      return request_.givens ? fmt::format(
                                   "with {} givens the grids come out too easy: ask for "
                                   "fewer `givens`, or an easier `difficulty`",
                                   *request_.givens)
                             : "these grids come out too easy: try other `values`, or an easier "
                               "`difficulty`";
    }
    if (misses_.fewest_givens == 0) return "these grids come out too hard: try another `seed`";
    return fmt::format(
        "no such grid could be proved to have one solution with only {} givens: "
        "ask for `givens` {} or more{}",
        *request_.givens, misses_.fewest_givens,
        request_.difficulty.value_or(Difficulty::hard) == Difficulty::hard
            ? ""
            : ", or a harder `difficulty`");
  }

 private:
  bool is_exhausted() const { return old_answers_ >= kMostOldAnswers; }

  // Values that nobody asked for give way to the pool if they have no solution.
  void unless_impossible(const std::function<void()>& work) {
    try {
      work();
    } catch (const InputError& error) {
      if (!pool_) throw;
      refusal_ = error.what();
      old_answers_ = kMostOldAnswers;
    }
  }

  void draw_from_values(search::Random& random, hinting::Budget& budget) {
    solution_ = source_->draw(random, budget);
    if (!solution_ || is_exhausted()) return;
    old_answers_ = source_->is_used(*solution_) ? old_answers_ + 1 : 0;
    if (old_answers_ > 0) solution_.reset();
  }

  // The puzzle lists just the numbers that its answer uses.
  void draw_from_pool(search::Random& random, hinting::Budget& budget) {
    std::optional<MagicPuzzle> full = pool_->draw(random, budget);
    if (!full) return;
    solution_.emplace();
    for (std::optional<Value>& given : full->givens)
      solution_->push_back(magic::rank_among(full->values, *std::exchange(given, std::nullopt)));
    source_.emplace(*full, answers_);
    if (source_->is_used(*solution_)) return solution_.reset();
    pool_->was_new();
  }

  const Request& request_;
  Answers answers_;
  std::optional<GridSource> source_;
  std::optional<PoolSource> pool_;  // where the request leaves the numbers open
  int old_answers_ = 0;
  std::string refusal_;  // of the usual values
  std::optional<hinting::Picture> solution_;
  Misses misses_;
};

}  // namespace

std::unique_ptr<Designer> make_magic_designer(const Request& request) {
  return std::make_unique<MagicDesigner>(request);
}

}  // namespace sixfold::generating
