// A source of full magic figures with given values, each one new for as long as that can be done.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "hint/budget.hpp"
#include "hint/magic/position.hpp"
#include "search/random.hpp"

namespace sixfold::generating {

// The canonical forms of the solutions that have been used.
using Answers = std::set<std::vector<Value>>;

class GridSource {
 public:
  // The puzzle is completed, and has no givens. Throws InputError if it is refuted. The `used`
  // answers must outlive the source, and are not drawn again while there are others.
  GridSource(const MagicPuzzle& empty, const Answers& used);

  // The empty position on which to pose this solution: where the sum is open, one that states it.
  // It must be empty again whenever the source is asked for a grid.
  hinting::MagicPosition& position_for(const hinting::Picture& solution);

  // A solution, held a random way. Nothing if none was found this time. Throws InputError if there
  // is none.
  std::optional<hinting::Picture> draw(search::Random& random, hinting::Budget& budget);
  // The picture's numbers, the same for all its images. INT64_MIN stands for an empty cell.
  std::vector<Value> canonical(const hinting::Picture& picture) const;
  bool is_used(const hinting::Picture& solution) const {
    return used_.contains(canonical(solution));
  }

 private:
  std::optional<hinting::Picture> from_all(search::Random& random, hinting::Budget& budget);
  std::optional<hinting::Picture> built(search::Random& random, hinting::Budget& budget);
  std::optional<hinting::Picture> searched(search::Random& random, hinting::Budget& budget);
  hinting::Picture wandered(search::Random& random, hinting::Budget& budget);
  bool find_first(search::Random& random, hinting::Budget& budget);

  const Answers& used_;
  hinting::MagicPosition position_;
  std::optional<hinting::MagicPosition> with_sum_;
  std::optional<MagicPuzzle> consecutive_;  // the same puzzle, if dividing its values makes them so
  std::vector<hinting::Picture> all_;       // where listing them takes no time
  hinting::Picture last_;
  int free_cells_ = 0;
  int cells_to_keep_ = 0;
};

}  // namespace sixfold::generating
