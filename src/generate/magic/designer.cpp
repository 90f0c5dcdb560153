// Makes magic grids: draws a full figure, and takes its numbers away.
#include "generate/designer.hpp"

#include <fmt/core.h>

#include <deque>

#include "board/hexagonal.hpp"
#include "generate/givens.hpp"
#include "generate/magic/grids.hpp"
#include "magic/model.hpp"

namespace sixfold::generating {
namespace {

constexpr int kLeastDesignedOrder = 3;
constexpr int kLargestDesignedOrder = 6;
constexpr int kMostDesignedCells = 100;
constexpr std::size_t kMostDesignedValues = 300;
// A full grid costs more to find than to empty, so each is emptied a few times.
constexpr int kAttemptsPerGrid = 8;

// For hexagons. The lowest range of positive numbers first, and then each range below it, down to
// the one around zero. Order 3 has so few solutions that it takes the two below that as well.
std::vector<Value> varied_sums(int order) {
  const Value cells = board::hexagon_size(order);
  Value sum = 0;
  while (*magic::first_value(order, sum) < 1) sum += cells;
  const Value lowest = order == kLeastDesignedOrder ? -sum : 0;
  std::vector<Value> sums;
  for (; sum >= lowest; sum -= cells) sums.push_back(sum);
  return sums;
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
    const auto& wanted = std::get<MagicRequest>(request.kind);
    const int order = wanted.order;
    const MagicPuzzle empty{"",           order,        wanted.values,
                            wanted.sum,   {},           wanted.figure,
                            wanted.lines, wanted.cells, wanted.pool};
    require_designable(empty, request.givens);
    if (wanted.sum || !wanted.values.empty() || !magic::is_plain_hexagon(empty)) {
      sources_.emplace_back(magic::completed(empty));
      return;
    }
    for (const Value each : varied_sums(order)) {
      sources_.emplace_back(magic::completed({.order = order, .sum = each}));
    }
  }

  std::optional<Draft> attempt(int attempt, search::Random& random,
                               hinting::Budget& budget) override {
    GridSource& source = sources_[current_];

    if (!solution_ || attempt % kAttemptsPerGrid == 0) solution_ = source.draw(random, budget);
    if (!solution_) return std::nullopt;
    hinting::MagicPosition& position = source.position_for(*solution_);
    for (int cell = 0; cell < position.cell_count(); ++cell) {
      position.put(position.free_fill(cell, (*solution_)[cell]));
    }
    choose_givens(position, request_, random, budget);
    Design design = design_of(position, *solution_, budget);
    const bool suitable = suits(position, design.grade, request_);
    if (!suitable) misses_.record(request_, position.filled_count(), design.grade.difficulty);
    const hinting::Picture givens = position.picture();
    for (int cell = 0; cell < position.cell_count(); ++cell) {
      if (!position.is_empty(cell)) position.clear(cell);
    }
    if (!suitable) return std::nullopt;
    std::uint64_t hash = current_;
    for (const int look : source.least_image(givens)) hash = search::Random(hash, look + 1).next();
    return Draft{std::move(design), hash};
  }

  void delivered() override {
    misses_ = {};
    sources_[current_].retire(*solution_);
    solution_.reset();
    // The next range that still has a new answer; if none has, simply the next.
    for (int tried = 0; tried <= sources_.size(); ++tried) {
      current_ = (current_ + 1) % static_cast<int>(sources_.size());
      if (!sources_[current_].is_used_up()) break;
    }
  }

  std::string advice() const override {
    if (!misses_.any()) {
      return "the search found no solution with these values, though one may exist: try other "
             "`values`, or consecutive ones";
    }
    if (misses_.wants_fewer_clues()) {
      return request_.givens ? fmt::format(
                                   "with {} givens the grids come out too easy: ask for "
                                   "fewer `givens`, or an easier `difficulty`",
                                   *request_.givens)
                             : "these grids come out too easy: try other `values`, or an easier "
                               "`difficulty`";
    }
    if (misses_.fewest_givens() == 0) return "these grids come out too hard: try another `seed`";
    return fmt::format(
        "no such grid could be proved to have one solution with only {} givens: "
        "ask for `givens` {} or more{}",
        *request_.givens, misses_.fewest_givens(),
        request_.difficulty.value_or(Difficulty::hard) == Difficulty::hard
            ? ""
            : ", or a harder `difficulty`");
  }

 private:
  const Request& request_;
  std::deque<GridSource> sources_;
  int current_ = 0;
  std::optional<hinting::Picture> solution_;
  Misses misses_;
};

}  // namespace

std::unique_ptr<Designer> make_magic_designer(const Request& request) {
  return std::make_unique<MagicDesigner>(request);
}

}  // namespace sixfold::generating
