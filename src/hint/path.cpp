// Steps come from the rules while these give any. Otherwise they come from a solution that the
// search found, and say how much is known about other solutions.
#include "hint/path.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include "hint/cases.hpp"
#include "hint/tiles/position.hpp"

namespace sixfold::hinting {
namespace {

constexpr std::uint64_t kNodesPerPath = 300'000'000;
constexpr std::uint64_t kNodesPerSearchedStep = 100'000'000;
constexpr std::uint64_t kWaysPerSearchedStep = 16;
constexpr std::uint64_t kNodesForCases = 100'000'000;
// A medium set of tiles needs at most so many tries for each peg.
constexpr int kMediumTriesPerPeg = 2;
constexpr int kMostCountedTries = 1000;

bool differ_at(const std::vector<Picture>& ways, int cell) {
  return std::any_of(ways.begin(), ways.end(),
                     [&](const Picture& way) { return way[cell] != ways[0][cell]; });
}

// A cell that stays put however the board is held comes first, as its step needs no choice.
int cell_to_try(const Position& position, const std::vector<Picture>& images) {
  for (int cell = 0; images.size() > 2 && cell < position.cell_count(); ++cell) {
    if (position.is_empty(cell) && !differ_at(images, cell)) return cell;
  }
  return position.tightest_cell();
}

// A step, without its reason, towards the first of these images of one solution.
Deduction step_towards(const Position& position, const std::vector<Picture>& images) {
  const int cell = cell_to_try(position, images);
  return {cell, images[0][cell], differ_at(images, cell) ? Rule::choice : Rule::search,
          fmt::format("Look at {}.", position.cell_text(cell))};
}

// Gives the steps that no rule does.
struct Searcher {
  Position& position;
  std::vector<Picture>& ways;
  bool knows_all;
  Budget for_ways;
  Budget for_cases;

  void look_for_other_ways() {
    if (knows_all || for_ways.is_spent()) return;
    const Found found =
        for_ways.solve(position.puzzle(), kWaysPerSearchedStep, kNodesPerSearchedStep);
    knows_all = found.complete && position.lists_every_filling();
    for (const Solution& solution : found.solutions) {
      for (Picture& image : position.images(position.picture_of(solution))) {
        if (std::count(ways.begin(), ways.end(), image) == 0) ways.push_back(std::move(image));
      }
    }
  }

  Deduction step() {
    const std::vector<Picture> images = position.images(ways[0]);
    Deduction step = step_towards(position, images);
    const auto is_image = [&](const Picture& way) {
      return std::count(images.begin(), images.end(), way) > 0;
    };
    const auto one_way = [&] { return std::all_of(ways.begin(), ways.end(), is_image); };
    if (one_way() || !differ_at(ways, step.cell)) look_for_other_ways();
    if (differ_at(ways, step.cell)) step.rule = Rule::choice;
    const bool is_free = step.rule == Rule::choice;
    if ((!is_free || one_way()) && knows_all && !for_cases.is_spent())
      step.cases = failing_cases(position, step.cell, ways, for_cases);
    if (!step.cases.empty()) {
      step.rule = is_free ? Rule::choice : Rule::cases;
      step.reason = "No rule settles it, so try each candidate in turn. ";
      step.reason += is_free ? fmt::format("These fail, and the rest all give one solution, {}:",
                                           position.symmetry_words())
                             : "All but one fail:";
    } else if (!is_free) {
      step.reason = knows_all ? "No rule gives a step here. This one comes from a search, which "
                                "shows that nothing else in this place leads to a solution."
                              : "No rule gives a step here. This one comes from a search: it leads "
                                "to a solution, though something else in this place might too.";
    } else if (one_way()) {
      step.reason = fmt::format(
          "This comes from a search, which found {} solution. The board can still be {}, so which "
          "way round it lies is a free choice.",
          knows_all ? "only one" : "a", position.symmetry_words());
    } else {
      step.reason =
          "This is a choice, not a deduction: a search finds several solutions, which differ here, "
          "and this step leads to one of them.";
    }
    return step;
  }
};

// Makes the step on the position, and puts it in words.
Step take_step(Position& position, Deduction found) {
  const Fill fill = position.free_fill(found.cell, found.look);
  position.put(fill);
  Step step = position.step(fill);
  step.rule = rule_code(found.rule);
  step.where = std::move(found.where);
  step.why = std::move(found.reason);
  step.cases = std::move(found.cases);
  step.text = step.move + ' ' + step.why;
  for (const std::string& each : step.cases) step.text += '\n' + each;
  std::set<int> about(found.about.begin(), found.about.end());
  about.erase(step.cell);
  step.about.assign(about.begin(), about.end());
  return step;
}

}  // namespace

void walk(Position& position, std::vector<Picture> ways, bool knows_all, std::uint64_t how_many,
          search::Limits& limits, std::vector<Step>& steps) {
  Searcher searcher{position, ways, knows_all, {limits, kNodesPerPath}, {limits, kNodesForCases}};
  while (steps.size() < how_many && !position.is_full()) {
    keep_going(limits);
    std::optional<Deduction> found = position.deduce(Difficulty::hard);
    if (!found && ways.empty()) return;
    if (!found) found = searcher.step();
    const auto differs = [&](const Picture& way) { return way[found->cell] != found->look; };
    if (std::erase_if(ways, differs) > 0 && found->rule < Rule::choice) {
      throw std::logic_error("a rule gave a step that a solution contradicts");
    }
    steps.push_back(take_step(position, std::move(*found)));
  }
}

Grade grade_of(Position& position, const Picture& solution, search::Limits& limits) {
  Grade grade;
  const bool is_tiles = dynamic_cast<const TilePosition*>(&position) != nullptr;
  const int most_for_medium = kMediumTriesPerPeg * position.cell_count();
  if (is_tiles) {
    grade.tries = expected_tries(position, solution,
                                 std::max(kMostCountedTries, most_for_medium + 1), limits);
  }
  std::pair hardest(Difficulty::easy, Rule::last_cell);
  Scratch scratch(position);
  while (!position.is_full()) {
    keep_going(limits);
    std::optional<Deduction> found = position.deduce(Difficulty::hard);
    if (!found) found = step_towards(position, position.images(solution));
    if (solution[found->cell] != found->look) {
      throw std::logic_error("a rule gave a step that the solution contradicts");
    }
    scratch.put(position.free_fill(found->cell, found->look));
    if (found->rule >= Rule::trial) ++grade.trials;
    hardest = std::max(hardest, {found->difficulty(), found->rule});
  }
  grade.difficulty = hardest.first;
  if (is_tiles && grade.difficulty != Difficulty::easy)
    grade.difficulty = grade.tries > most_for_medium ? Difficulty::hard : Difficulty::medium;
  grade.hardest_rule = rule_code(hardest.second);
  return grade;
}

}  // namespace sixfold::hinting
