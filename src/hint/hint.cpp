// The public function `hint`: judge the position, mend it if need be, and then walk on from it.
#include <fmt/core.h>

#include <utility>

#include "hint/mending.hpp"
#include "hint/moves.hpp"
#include "hint/path.hpp"
#include "sixfold/design.hpp"
#include "solve/searching.hpp"
#include "text/words.hpp"

namespace sixfold {
namespace hinting {
namespace {

// Each step looks at every number for every line, which takes too long on larger grids.
constexpr int kMostHintedValues = 1200;
constexpr std::uint64_t kFirstLookNodes = 20'000'000;
constexpr std::uint64_t kShiftNodes = 40'000'000;
constexpr std::uint64_t kTakeBackNodes = 200'000'000;

Result no_solution(const Result& proof) {
  return {
      .status = Status::unsolvable,
      .reason = "givens",
      .text = "The puzzle has no solution as it is given, whatever moves are made. " + proof.text};
}

Result undecided(const std::string& remedy) {
  return {.reason = "budget",
          .text = "The search gave up before it could tell whether this can be finished. " + remedy,
          .stopped = true};
}

// Where the search cannot say what is best, a rule that is visibly broken is still worth knowing.
std::string first_plain_fault(Position& givens, const std::vector<Fill>& moves) {
  const auto fault = broken_rule(givens, moves);
  return fault ? " This much is certain: " + fault->text : "";
}

class Adviser {
 public:
  Adviser(const Puzzle& puzzle, const Answer& answer, search::Limits& limits, Hint& advice)
      : position_(make_position(puzzle)),
        oracle_(*position_, limits),
        advice_(advice),
        read_(read_moves(oracle_, answer)),
        moves_(read_.possible) {
    advice_.take_back = read_.impossible;
  }

  void advise(std::uint64_t how_many) {
    const Status status = judge();
    if (status == Status::unsolvable && !read_.is_proved) {
      advice_.result = undecided("Say how your tiles are turned, and it has less to try.");
      return;
    }
    if (status == Status::unsolvable && !mend()) return;
    std::vector<Picture> ways = oracle_.known_with(moves_);
    for (const Fill move : moves_) position_->put(move);
    advice_.position = position_->puzzle();
    if (status == Status::unknown)
      advice_.result = undecided("With a time limit, it searches for that long instead.");
    if (status == Status::solvable) {
      advice_.result = {.status = Status::solvable,
                        .text = position_->is_full()
                                    ? "The puzzle is solved."
                                    : "The puzzle can be finished from here." + read_.turns};
    }
    if (!advice_.take_back.empty() && advice_.shifted.empty()) ask_to_take_back(status);
    walk(*position_, std::move(ways), oracle_.knows_all(), how_many, oracle_.budget().limits(),
         advice_.steps);
  }

 private:
  const Result& survey() {
    if (!surveyed_) surveyed_ = oracle_.survey();
    return *surveyed_;
  }

  Status judge() {
    if (moves_.empty()) return (surveyed_ = oracle_.test_in_full({}))->status;
    oracle_.allow(kFirstLookNodes);
    const Status status = oracle_.test(moves_, kFirstLookNodes);
    if (status != Status::unknown) return status;
    // A player who follows the hints on a large board agrees with the givens' first solution.
    survey();
    if (oracle_.knows_a_way(moves_)) return Status::solvable;
    return oracle_.knows_all() ? Status::unsolvable : oracle_.test_in_full(moves_).status;
  }

  // Leaves moves that can be finished, or else returns false.
  bool mend() {
    if (survey().status == Status::unsolvable) return refuse(survey());
    advice_.result = {.status = Status::unsolvable,
                      .reason = "take-back",
                      .text = "The puzzle cannot be finished from here."};
    oracle_.allow(kShiftNodes);
    if (const auto shift = find_shift(oracle_, moves_)) {
      accept(*shift);
      return true;
    }
    oracle_.allow(kTakeBackNodes);
    auto way_out = find_take_back(oracle_, moves_);
    if (!way_out) {
      const Result givens = oracle_.test_in_full({});
      if (givens.status == Status::unsolvable) return refuse(givens);
      if (givens.status == Status::unknown) return give_up();
      oracle_.allow(kTakeBackNodes);
      way_out = find_take_back(oracle_, moves_);
    }
    accept(*way_out);
    return true;
  }

  bool refuse(const Result& proof) {
    advice_.result = no_solution(proof);
    return false;
  }

  bool give_up() {
    advice_.fewest = false;
    advice_.result.stopped = true;
    advice_.result.text += " The search gave up before it could tell which moves to take back." +
                           first_plain_fault(*position_, moves_);
    return false;
  }

  void accept(const Shift& shift) {
    moves_ = shift.moves;
    for (const Fill move : moves_) advice_.shifted.push_back(*position_->step(move).placement);
    advice_.result.reason = "shift";
    advice_.result.text =
        moves_.size() == 1
            ? "The puzzle cannot be finished with your tile as it lies, but it fits another way."
            : fmt::format(
                  "The puzzle cannot be finished with your tiles where they lie, but they belong "
                  "together: move all {} as one piece{}.",
                  moves_.size(),
                  shift.degrees == 0 ? ""
                                     : fmt::format(", turned {} degrees clockwise", shift.degrees));
  }

  void accept(const TakeBack& way_out) {
    if (!way_out.fewest) plain_fault_ = first_plain_fault(*position_, moves_);
    moves_ = way_out.kept;
    advice_.fewest = way_out.fewest && read_.is_best;
    const Scratch scratch(*position_, moves_);
    for (const Fill move : way_out.removed)
      advice_.take_back.push_back(
          explain_mistake(*position_, move, way_out.removed, advice_.fewest));
  }

  void ask_to_take_back(Status rest) {
    std::string ending = advice_.take_back.size() > 1 ? "; no fewer will do." : ".";
    if (!advice_.fewest)
      ending = ". Fewer might do: the search ran out of its budget." + plain_fault_;
    if (rest == Status::unknown) {
      advice_.fewest = false;
      ending = ". The search gave up before it could tell whether that is enough.";
    }
    advice_.result = {.status = Status::unsolvable,
                      .reason = "take-back",
                      .text = fmt::format("The puzzle cannot be finished from here. Take back {}{}",
                                          text::counted(advice_.take_back.size(), "move"), ending),
                      .stopped = rest == Status::unknown};
  }

  std::unique_ptr<Position> position_;
  Oracle oracle_;
  Hint& advice_;
  Moves read_;
  std::vector<Fill> moves_;
  std::optional<Result> surveyed_;
  std::string plain_fault_;
};

Hint advise(const Puzzle& puzzle, const Answer& answer, std::uint64_t how_many,
            search::Limits& limits) {
  const auto* grid = std::get_if<MagicPuzzle>(&puzzle);
  if (grid && std::max(grid->givens.size(), grid->values.size()) > kMostHintedValues) {
    throw InputError(fmt::format(
        "hints go up to order 20 of a hexagon, or {} values; beyond that, use solve and check",
        kMostHintedValues));
  }
  if (const auto proof = solving::refute(puzzle)) return {.result = no_solution(*proof)};
  Hint advice;
  try {
    keep_going(limits);
    Adviser(puzzle, answer, limits, advice).advise(how_many);
  } catch (const Stopped&) {
    const Result stopped = limits.stopped_result();
    if (advice.result.status == Status::unknown) {
      advice.result = stopped;
    } else {
      advice.result.stopped = true;
      advice.result.text += " " + stopped.text;
    }
  }
  return advice;
}

}  // namespace
}  // namespace hinting

Hint hint(const Puzzle& puzzle, const Answer& answer, std::uint64_t how_many,
          const Options& options) {
  search::Limits limits(options);
  Hint advice = hinting::advise(completed(puzzle), answer, how_many, limits);
  advice.result = limits.with_effort(std::move(advice.result));
  return advice;
}

}  // namespace sixfold
