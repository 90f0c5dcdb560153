// A supply of full magic hexagons with given values, each one new for as long as that can be done.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "hint/budget.hpp"
#include "hint/magic/position.hpp"
#include "search/random.hpp"

namespace sixfold::design {

class GridSupply {
 public:
  // The puzzle is completed, and has no givens. Throws InputError if it is refuted.
  explicit GridSupply(const MagicPuzzle& empty);

  // Empty whenever the supply is asked for a grid.
  MagicPosition& position() { return position_; }

  // A solution, held a random way. Nothing if none was found this time. Throws InputError if there
  // is none.
  std::optional<Picture> draw(search::Random& random, Budget& budget);
  // Asks that this solution, however it is held, not be drawn again while there are others.
  void retire(const Picture& solution);
  // Whether every solution is known, and retired.
  bool is_used_up() const { return !all_.empty() && retired_.size() >= all_.size(); }

 private:
  bool is_retired(const Picture& solution) const;
  std::optional<Picture> from_all(search::Random& random, Budget& budget);
  std::optional<Picture> built(search::Random& random, Budget& budget);
  std::optional<Picture> searched(search::Random& random, Budget& budget);

  MagicPosition position_;
  std::optional<MagicPuzzle> consecutive_;  // the same puzzle, if dividing its values makes them so
  std::vector<Picture> all_;                // at order 3, where listing them takes no time
  std::set<Picture> retired_;
  Picture last_;
  int cells_to_keep_ = 0;
};

}  // namespace sixfold::design
