// A figure's lines as equations in its empty cells, and the sums of those equations.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/figure.hpp"
#include "magic/algebra/tableau.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::magic {

// What a line still needs: the numbers in these slots add up to `total`. A full line has no slots.
struct Equation {
  std::vector<int> slots;
  Value total = 0;
};

// A slot is an empty cell's place among the empty cells.
struct Equations {
  std::vector<int> cells;  // for each slot, rising
  std::vector<Equation> lines;

  int slot_count() const { return static_cast<int>(cells.size()); }
};

// `entries` has one for each cell, or none.
Equations equations_of(const board::Figure& figure,
                       std::span<const std::optional<Value>> entries = {}, Value sum = 0);

// How many of them are not full.
int open_count(std::span<const Equation> lines);

// What a tableau carries after its column for each slot: one column of totals, or a record of the
// lines from which each row was made.
enum class Carried { totals, record };

// Whether `reduced` takes no more than a hundredth of a second or so.
bool is_quick_to_reduce(std::span<const Equation> lines, int slots);

// A row for each line that is not full, reduced.
Tableau reduced(std::span<const Equation> lines, int slots, Carried carried);

// Of a tableau of totals: whether a row says that 0 is something else.
bool is_inconsistent(const Tableau& tableau);

// How often each line is added.
using LineWeights = std::vector<std::int64_t>;

std::int64_t lines_used(const LineWeights& weights);

// Of a tableau with a record: the weights that make this row, and the redundancies, which are
// weights that cancel in every empty cell.
LineWeights weights_of(std::span<const Equation> lines, const Tableau& tableau, int row);
std::vector<LineWeights> redundancies_of(std::span<const Equation> lines, const Tableau& tableau);

// Adds redundancies other than `weights` itself, with these signs, for as long as that saves lines.
void shorten(LineWeights& weights, const std::vector<LineWeights>& redundancies,
             std::initializer_list<int> signs = {1, -1});

}  // namespace sixfold::magic
