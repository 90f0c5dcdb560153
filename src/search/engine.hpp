// What an exact search offers. Threads, progress, estimates, checkpoints and shards are all built
// on this, for every kind of puzzle.
//
// Everything here is a pure function of the puzzle and the arguments: not of the processor, the
// thread, or what the worker did before. That is why results do not depend on the number of
// threads, and why shards are the same on every machine.
#pragma once

#include <cstddef>
#include <exception>
#include <memory>
#include <optional>
#include <vector>

#include "search/limits.hpp"
#include "search/random.hpp"
#include "search/unit.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::search {

// The choice in each cell of a solution.
using Choices = std::vector<int>;

// A bounded piece of work on a unit.
struct Slice {
  Tally tally;                     // of the part that was searched
  std::vector<Choices> solutions;  // of that part, if they were asked for
  std::vector<Unit> rest;          // the part that was not, in search order; empty when finished
};

// Thrown by a worker that watches a limit, so that half a split can never pass for a whole one.
struct LimitReached : std::exception {};

// One thread's scratch space. It must accept any unit whose cells and choices are in range, also
// one that another search made, or one that contradicts itself and so holds no solution.
class Worker {
 public:
  virtual ~Worker() = default;

  // Searches for about 5 to 10 ms, measured in nodes, and always makes progress. With `wanted`
  // above 0 it collects every solution that it counts, and ends soon after it has that many.
  virtual Slice run(const Unit& unit, std::size_t wanted) = 0;

  // Branches once: units that share out this one's solutions, in search order. Branches that are
  // plainly dead are left out. A unit with nothing left to decide comes back alone and unchanged.
  virtual std::vector<Unit> split(const Unit& unit) = 0;

  // An unbiased estimate of the nodes that finishing the unit takes, from `dives` random descents.
  virtual double probe(const Unit& unit, int dives, Random& random) = 0;

  // A positive guess at how rich the unit is, against others as deep. Estimates sample rich units
  // more often, and stay unbiased however poor the guess. Nothing if the engine has none.
  virtual std::optional<double> richness(const Unit& /*unit*/) { return std::nullopt; }

  // On a large board one call can take seconds or minutes. From now on it may throw LimitReached.
  void watch(const Limits& limits) { watched_ = &limits; }

  // From now on, tallies may leave out `raw`, which can cost more than finding the solutions.
  void skip_raw() { counts_raw_ = false; }

  // From now on, the units that it splits off are meant for runs that collect their solutions.
  void split_for_collecting() { splits_for_collecting_ = true; }

 protected:
  bool counts_raw() const { return counts_raw_; }
  bool splits_for_collecting() const { return splits_for_collecting_; }
  void lend_settings(Worker& other) const {
    other.watched_ = watched_;
    other.splits_for_collecting_ = splits_for_collecting_;
  }
  void throw_at_limit() const {
    if (watched_ && watched_->reached()) throw LimitReached();
  }

 private:
  const Limits* watched_ = nullptr;
  bool counts_raw_ = true;
  bool splits_for_collecting_ = false;
};

// A puzzle prepared for search. Immutable, and shared by the threads.
class Engine {
 public:
  virtual ~Engine() = default;

  // The unit that holds one of each distinct solution.
  virtual Unit root() const = 0;
  virtual std::unique_ptr<Worker> make_worker() const = 0;

  // The raw count divided by this is the named count.
  virtual Count symmetry_count() const = 0;
  // Cells and choices run from 0 to below these.
  virtual int cell_count() const = 0;
  virtual int choice_count() const = 0;

  // About what a typical core manages. A fixed figure, so that a budget of a few seconds is the
  // same number of nodes everywhere.
  virtual double nominal_nodes_per_second() const = 0;

  virtual Solution to_solution(const Choices& choices) const = 0;
};

}  // namespace sixfold::search
