// A puzzle of either kind, partly filled: what hints, grades and the choice of givens work on.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sixfold/design.hpp"

namespace sixfold::hinting {

// From the simplest to the hardest.
enum class Rule {
  last_cell,
  only_tile,
  only_peg,
  only_pair,
  bound,
  only_place,
  only_number,
  relation,
  look_ahead,
  trial,
  choice,
  cases,
  search,
};

std::string_view rule_code(Rule rule);

// A reason that rests on more lines than this is hard to find.
inline constexpr int kMostLinesInMedium = 3;

inline constexpr int kEmpty = -1;

// A piece is a tile, or the rank of a number. A look is what a piece shows in its cell: identical
// tiles share their looks, and a number's look is its rank.
struct Fill {
  int cell = 0;
  int look = 0;
  int piece = 0;
  bool operator==(const Fill&) const = default;
};

// The look in each cell, or kEmpty.
using Picture = std::vector<int>;

// A look that a cell has in every way to finish.
struct Deduction {
  int cell = 0;
  int look = 0;
  Rule rule = Rule::search;
  std::string where;  // to look
  std::string reason;
  std::vector<int> about;
  int lines = 0;  // of a grid, on which the reason rests
  std::vector<std::string> cases;

  Difficulty difficulty() const;
};

// Where someone who tries things out goes next, and what fits there.
struct Branch {
  int cell = 0;
  std::vector<int> looks;
  int work = 0;  // of finding this, in nodes
};

// What the moves of a trial lead to at once: a fault, or else perhaps a forced move.
struct Consequence {
  std::string fault;       // a clause, or empty
  std::vector<int> about;  // the cells that it speaks of
  std::optional<Fill> forced;
};

class Position {
 public:
  virtual ~Position() = default;

  int cell_count() const { return static_cast<int>(picture_.size()); }
  int filled_count() const { return filled_count_; }
  bool is_full() const { return filled_count_ == cell_count(); }
  bool is_empty(int cell) const { return picture_[cell] == kEmpty; }
  const Picture& picture() const { return picture_; }
  Fill at(int cell) const { return {cell, picture_[cell], pieces_[cell]}; }
  // The cell that holds this piece, or kEmpty.
  int cell_of(int piece) const { return cells_[piece]; }

  void put(Fill fill);
  void clear(int cell);

  // The first free piece that can show this look. There must be one.
  virtual Fill free_fill(int cell, int look) const = 0;

  // Whether one look shows that it cannot be finished: a bad edge, or a line out of reach.
  virtual bool is_broken() const = 0;
  // A step by the simplest rule that gives one, among the rules of this difficulty or below.
  virtual std::optional<Deduction> deduce(Difficulty hardest) = 0;
  // The empty cell with the fewest candidates.
  virtual int tightest_cell() const = 0;
  // The looks that fit an empty cell; it may stop once it has `most` of them.
  virtual std::vector<int> candidates(int cell, int most) const = 0;
  virtual Branch branch() = 0;
  virtual Consequence consequence(std::span<const Fill> tried) const = 0;
  // A clause that says why this cannot be finished, if a short argument shows it.
  virtual std::optional<std::string> refutation(Fill fill) = 0;

  // The puzzle whose givens are all that is filled.
  virtual Puzzle puzzle() const = 0;
  virtual Picture picture_of(const Solution& solution) const = 0;
  // A full picture, and then its images under the symmetries that this position has.
  virtual std::vector<Picture> images(const Picture& full) const = 0;

  // The step, with a `move` that says what to do but not why.
  virtual Step step(Fill fill) const = 0;
  // "Take 5 out of C (row 1, cell 3)"
  virtual std::string undoing(Fill fill) const = 0;
  // "peg 3", or "C (row 1, cell 3)"
  virtual std::string cell_text(int cell) const = 0;
  // "B on peg 3", or "C=5"
  virtual std::string fill_text(Fill fill) const = 0;
  // As one of its cell's candidates: "B (124536)", or "C = 5"
  virtual std::string look_text(Fill fill) const = 0;
  // These pieces, which rise, as candidates for the cell: "Tile A or B", "J from 9 to 19"
  virtual std::string case_text(int cell, const std::vector<int>& pieces) const = 0;
  // "on peg 3", or "in C (row 1, cell 3)"
  virtual std::string where(int cell) const = 0;
  // "turned", or "turned or mirrored"
  virtual std::string_view symmetry_words() const = 0;

  // If not, a list of all the distinct solutions may still miss ways to finish.
  virtual bool lists_every_filling() const = 0;

 protected:
  Position(int cells, int pieces);

 private:
  // Hears that a piece was put (+1) or cleared (-1).
  virtual void changed(Fill fill, int sign) = 0;

  Picture picture_;
  std::vector<int> pieces_;
  std::vector<int> cells_;
  int filled_count_ = 0;
};

// The position that holds the givens. A magic puzzle must be completed, and not refuted.
std::unique_ptr<Position> make_position(const Puzzle& puzzle);

// Remembers what it puts on a position, and takes it off again when it goes.
class Scratch {
 public:
  explicit Scratch(Position& position, std::span<const Fill> fills = {});
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  // False, and nothing is put, if the cell or the piece is taken.
  bool put(Fill fill);
  const std::vector<Fill>& fills() const { return fills_; }

 private:
  Position& position_;
  std::vector<Fill> fills_;
};

}  // namespace sixfold::hinting
