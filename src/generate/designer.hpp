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
  virtual void delivered() {}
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
struct Misses {
  // Whether a draft lacks the difficulty or the givens that the request names. If so, it counts.
  bool record(const Request& request, int givens, Difficulty difficulty);

  bool any = false;
  int surplus = 0;        // how many more had too many clues than too few
  int fewest_givens = 0;  // of any draft that had too many
};

}  // namespace sixfold::generating
