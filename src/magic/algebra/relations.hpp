// What follows from the lines by adding and subtracting them, whatever the values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/figure.hpp"
#include "magic/algebra/equations.hpp"

namespace sixfold::magic {

// In a larger figure, the only short relations are differences of two lines.
inline constexpr int kMostCellsToEliminate = 40;

struct Term {
  int cell = 0;
  int coefficient = 0;
};

// The terms add up to `multiple` parts of the common sum, and `constant` more.
struct Relation {
  std::vector<Term> terms;  // by rising cell
  int multiple = 0;         // negative only where no coefficient is
  Value constant = 0;
  // Indices of lines, each as often as it is used. The added lines less the subtracted ones are
  // the terms, `divisor` times over.
  std::vector<int> added;
  std::vector<int> subtracted;
  int divisor = 1;
  int family = 0;  // relations that are images of each other share it; counted from 0

  board::Target target() const { return {multiple, constant}; }
};

// The sum of the lines with these weights, or with their negatives: whichever has a positive term,
// and after that, a multiple that is not negative.
Relation relation_of(const board::Figure& figure, const LineWeights& weights);

// How many cells can be chosen freely before the lines fix all the others. Nothing for a
// large figure with extra lines.
std::optional<int> free_cell_count(const board::Figure& figure);

// The short relations other than the lines themselves: families by rising number of terms, each in
// every orientation that the figure's symmetries give. Takes a few milliseconds at small orders,
// so keep the list.
std::vector<Relation> short_relations(const board::Figure& figure);

// "38", or if the sum is not known, "2 x sum - 45".
std::string target_text(const board::Figure& figure, board::Target target,
                        std::optional<Value> sum);

// "B = J+N+O", or with a line sum of 38, "B+E+F+I+J+K = 38". A sum that is not known is called
// `sum`: "A+C+H+J+L+Q+S = 2 x sum".
std::string relation_text(const board::Figure& figure, const Relation& relation,
                          std::optional<Value> sum);

// "(A+B+C) + (D+E+F+G) - (A+D+H)", with ", halved" or the like where there is a divisor.
std::string derivation_text(const board::Figure& figure, const Relation& relation);

// "A+B+C", or for a long line of a built-in figure, "A+B+...+Z".
std::string line_text(const board::Figure& figure, int line);

}  // namespace sixfold::magic
