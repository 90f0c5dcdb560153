// What makes the puzzles of one request, an attempt at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "hint/budget.hpp"
#include "search/random.hpp"
#include "sixfold/design.hpp"

namespace sixfold::generating {

struct Draft {
  Design design;
  std::uint64_t canonical_hash = 0;  // the same for puzzles that are one puzzle in disguise
  bool repeats_answer = false;
};

class Designer {
 public:
  virtual ~Designer() = default;

  // A puzzle that has one solution and suits the request, or nothing this time. `attempt` counts
  // from 0 for each puzzle. Throws InputError once it knows that no attempt can succeed.
  virtual std::optional<Draft> attempt(int attempt, search::Random& random,
                                       hinting::Budget& budget) = 0;
  // Hears that the last draft was delivered.
  virtual void delivered() = 0;
  // What went wrong with the attempts so far, and what to change.
  virtual std::string advice() const = 0;
};

// The request must outlive the designer, and its difficulty may change between puzzles. These throw
// InputError if it makes no sense.
std::unique_ptr<Designer> make_tile_designer(const Request& request);
std::unique_ptr<Designer> make_jigsaw_designer(const Request& request);
std::unique_ptr<Designer> make_magic_designer(const Request& request);

// Throws InputError unless the puzzle, which has no tiles yet, would be well formed with some.
void require_sound_board(TilePuzzle empty);

// How the drafts that had one solution missed the request.
class Misses {
 public:
  void record(const Request& request, int givens, Difficulty difficulty);
  bool any() const { return too_easy_ + too_hard_ + too_many_givens_ + too_few_givens_ > 0; }
  // Whether they would have needed fewer clues, rather than more.
  bool wants_fewer_clues() const {
    return too_easy_ + too_few_givens_ > too_hard_ + too_many_givens_;
  }
  // The fewest givens of any draft that had too many, or 0.
  int fewest_givens() const { return fewest_givens_; }

 private:
  int too_easy_ = 0;
  int too_hard_ = 0;
  int too_many_givens_ = 0;
  int too_few_givens_ = 0;
  int fewest_givens_ = 0;
};

}  // namespace sixfold::generating
