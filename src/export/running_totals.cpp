// A magic puzzle for solvers that have no arithmetic. Each line is added up a cell at a time, and
// each total that it can have on the way is a state. The choices decide the states, so those add no
// solution. An open sum is one more choice, which each line starts by subtracting.
#include <fmt/core.h>

#include <algorithm>

#include "export/formula.hpp"
#include "export/models.hpp"
#include "magic/sums.hpp"

namespace sixfold::models {
namespace {

constexpr std::size_t kMostTransitions = 10'000'000;
constexpr std::size_t kMostAdditions = 100'000;  // DLX2's names have eight characters

// A choice moves a line's running total from one of `before` to one of `after`.
struct Addition {
  int place = 0;               // a cell, or after the last, the sum
  std::vector<Value> amounts;  // for each choice there
  std::vector<Value> before;   // rising
  std::vector<Value> after;
  bool is_first = false;

  int state_after(int state, int choice) const {
    return magic::rank_among(after, before[state] + amounts[choice]);
  }
};

class RunningTotals {
 public:
  explicit RunningTotals(const MagicPuzzle& given)
      : puzzle(magic::completed(given)), figure(magic::figure_of(puzzle)) {
    // No consecutive values give this sum, and neither do those from 1.
    if (puzzle.values.empty()) puzzle.values = magic::completed({"", puzzle.order}).values;
    charge(puzzle.givens.size(), puzzle.values.size());
    if (has_open_sum()) sums = magic::listed_sums(figure, puzzle);
    for (int line = 0; line < figure.line_count(); ++line) add_line(line);
  }

  bool has_open_sum() const { return magic::has_open_sum(figure, puzzle); }
  int place_count() const { return figure.cell_count + (has_open_sum() ? 1 : 0); }
  int value_count() const { return static_cast<int>(puzzle.values.size()); }
  int choice_count(int place) const {
    return place < figure.cell_count ? value_count() : static_cast<int>(sums.size());
  }
  bool allows(int place, int choice) const {
    return place == figure.cell_count ||
           puzzle.givens[place].value_or(puzzle.values[choice]) == puzzle.values[choice];
  }

  std::string legend(std::string_view mark) const {
    std::string lines;
    for (int cell = 0; cell < figure.cell_count; ++cell)
      lines += fmt::format("{} cell {} is {}\n", mark, cell, figure.cell_name(cell));
    for (int rank = 0; rank < value_count(); ++rank)
      lines += fmt::format("{} value {} is {}\n", mark, rank, puzzle.values[rank]);
    return lines;
  }

  MagicPuzzle puzzle;
  board::Figure figure;
  std::vector<Value> sums;
  std::vector<Addition> additions;

 private:
  void charge(std::size_t states, std::size_t choices) {
    transitions_ += static_cast<double>(states) * static_cast<double>(choices);
    if (transitions_ <= kMostTransitions && additions.size() < kMostAdditions) return;
    throw InputError(fmt::format(
        "the model is too large: the limit is {} steps of addition; `minizinc` has none",
        kMostTransitions));
  }

  // From the end back, so that every state can still reach 0; then forth, keeping those reached.
  void add_line(int line) {
    const std::size_t first = additions.size();
    Value start = -figure.line_total(line, puzzle.sum.value_or(0));
    if (has_open_sum() && figure.target(line).parts != 0) {
      start = 0;
      Addition& addition = additions.emplace_back(Addition{figure.cell_count});
      for (const Value sum : sums) addition.amounts.push_back(-figure.line_total(line, sum));
    }
    for (const int cell : figure.lines()[line]) {
      charge(1, puzzle.values.size());
      additions.push_back({cell, puzzle.values});
    }
    additions[first].is_first = true;
    std::vector<Value> states{0};
    for (std::size_t index = additions.size(); index-- > first;) {
      additions[index].after = states;
      if (index > first) states = moved_states(additions[index], states, -1);
    }
    states = {start};
    for (Addition& addition : std::span(additions).subspan(first)) {
      addition.before = states;
      states = moved_states(addition, states, 1);
      std::erase_if(states, [&](Value state) {
        return magic::rank_among(addition.after, state) == magic::kAbsent;
      });
      addition.after = states;
    }
  }

  std::vector<Value> moved_states(const Addition& addition, const std::vector<Value>& states,
                                  int way) {
    charge(states.size(), addition.amounts.size());
    std::vector<Value> moved;
    for (int choice = 0; choice < addition.amounts.size(); ++choice) {
      if (!allows(addition.place, choice)) continue;
      for (const Value state : states) moved.push_back(state + way * addition.amounts[choice]);
    }
    std::sort(moved.begin(), moved.end());
    moved.erase(std::unique(moved.begin(), moved.end()), moved.end());
    return moved;
  }

  double transitions_ = 0;
};

int choice_variable(const RunningTotals& model, int place, int choice) {
  return 1 + choice + model.value_count() * place;
}

Literals one_new_state(Formula& formula, std::size_t count) {
  Literals states(count);
  for (int& state : states) state = formula.new_variable();
  formula.one_of(states);
  return states;
}

std::string write_clauses(const RunningTotals& model, const TextSink* sink) {
  constexpr std::size_t kGroupSize = 5;
  const int cells = model.figure.cell_count;
  Formula formula(sink, cells * model.value_count() + static_cast<int>(model.sums.size()),
                  kGroupSize);
  std::vector<Literals> of_value(model.value_count());
  for (int place = 0; place < model.place_count(); ++place) {
    Literals choices;
    for (int choice = 0; choice < model.choice_count(place); ++choice) {
      choices.push_back(choice_variable(model, place, choice));
      if (place < cells) of_value[choice].push_back(choices.back());
      if (!model.allows(place, choice)) formula.add({-choices.back()});
    }
    formula.one_of(choices);
  }
  for (const Literals& places : of_value) formula.one_of(places, model.puzzle.pool);
  Literals after;
  for (const Addition& addition : model.additions) {
    const Literals before = addition.is_first ? one_new_state(formula, 1) : after;
    after = one_new_state(formula, addition.after.size());
    for (int state = 0; state < before.size(); ++state) {
      for (int choice = 0; choice < addition.amounts.size(); ++choice) {
        if (!model.allows(addition.place, choice)) continue;
        Literals clause{-before[state], -choice_variable(model, addition.place, choice)};
        if (const int next = addition.state_after(state, choice); next != magic::kAbsent)
          clause.push_back(after[next]);
        formula.add(clause);
      }
    }
  }
  return formula.header();
}

std::string lettered_items(char kind, std::size_t index, std::size_t count,
                           std::optional<int> number = {}) {
  return coloured_items(kind + std::to_string(index), count, number, true);
}

std::string cover_items(const RunningTotals& model) {
  const std::string values = numbered_items('v', model.value_count());
  std::string line = numbered_items('a', model.additions.size()) +
                     numbered_items('c', model.place_count()) +
                     (model.puzzle.pool ? " |" + values : values + " |");
  for (int place = 0; place < model.place_count(); ++place)
    line += lettered_items('x', place, model.choice_count(place));
  for (int index = 0; index < model.additions.size(); ++index)
    line += lettered_items('s', index, model.additions[index].after.size());
  return line.substr(1) + '\n';
}

}  // namespace

void write_magic_dimacs(const MagicPuzzle& puzzle, const TextSink& sink) {
  const RunningTotals model(puzzle);
  sink(model_heading("c", puzzle.title, "A magic " + model.figure.name + " as a formula"));
  sink(
      fmt::format("c Variable 1 + value + {} * cell says that the cell holds the value.\n"
                  "c The variables above {} follow from those.\n",
                  model.value_count(), model.value_count() * model.figure.cell_count));
  sink(model.legend("c") + write_clauses(model, nullptr));
  write_clauses(model, &sink);
}

void write_magic_cover(const MagicPuzzle& puzzle, const TextSink& sink) {
  const RunningTotals model(puzzle);
  sink(model_heading("|", puzzle.title,
                     "A magic " + model.figure.name + " as exact cover with colours"));
  sink(
      "| The option `c3 v5 ...` puts value 5 in cell 3. The other options follow from those:\n"
      "| each `a` adds a cell's choice `x` to a line's running total `s`.\n");
  sink(model.legend("|") + cover_items(model));
  for (int place = 0; place < model.place_count(); ++place) {
    for (int choice = 0; choice < model.choice_count(place); ++choice) {
      if (!model.allows(place, choice)) continue;
      sink(fmt::format("c{}{}{}\n", place,
                       place < model.figure.cell_count ? fmt::format(" v{}", choice) : "",
                       lettered_items('x', place, model.choice_count(place), choice)));
    }
  }
  for (int index = 0; index < model.additions.size(); ++index) {
    const Addition& addition = model.additions[index];
    for (int state = 0; state < addition.before.size(); ++state) {
      for (int choice = 0; choice < addition.amounts.size(); ++choice) {
        const int next = addition.state_after(state, choice);
        if (next == magic::kAbsent || !model.allows(addition.place, choice)) continue;
        sink(fmt::format(
            "a{}{}{}{}\n", index,
            lettered_items('x', addition.place, addition.amounts.size(), choice),
            addition.is_first ? "" : lettered_items('s', index - 1, addition.before.size(), state),
            lettered_items('s', index, addition.after.size(), next)));
      }
    }
  }
}

}  // namespace sixfold::models
