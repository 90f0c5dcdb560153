// A source of full magic figures with given values, each one new for as long as that can be done.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "hint/budget.hpp"
#include "hint/magic/position.hpp"
#include "search/random.hpp"

namespace sixfold::design {

class GridSource {
 public:
  // The puzzle is completed, and has no givens. Throws InputError if it is refuted.
  explicit GridSource(const MagicPuzzle& empty);

  // The empty position on which to pose this solution: where the sum is open, one that states it.
  // It must be empty again whenever the source is asked for a grid.
  MagicPosition& position_for(const Picture& solution);

  // A solution, held a random way. Nothing if none was found this time. Throws InputError if there
  // is none.
  std::optional<Picture> draw(search::Random& random, Budget& budget);
  // Asks that this solution, however it is held, not be drawn again while there are others.
  void retire(const Picture& solution) { retired_.insert(least_image(solution)); }
  // Whether every solution is known, and retired.
  bool is_used_up() const { return !all_.empty() && retired_.size() >= all_.size(); }
  // The same for pictures that are images of each other.
  Picture least_image(const Picture& picture) const;

 private:
  bool is_retired(const Picture& solution) const {
    return retired_.contains(least_image(solution));
  }
  std::optional<Picture> from_all(search::Random& random, Budget& budget);
  std::optional<Picture> built(search::Random& random, Budget& budget);
  std::optional<Picture> searched(search::Random& random, Budget& budget);

  std::optional<Picture> wandered(search::Random& random, Budget& budget);
  bool find_first(search::Random& random, Budget& budget);

  MagicPosition position_;
  std::optional<MagicPosition> with_sum_;
  std::optional<MagicPuzzle> consecutive_;  // the same puzzle, if dividing its values makes them so
  std::vector<Picture> all_;                // where listing them takes no time
  std::set<Picture> retired_;
  Picture last_;
  int free_cells_ = 0;
  int cells_to_keep_ = 0;
};

}  // namespace sixfold::design
