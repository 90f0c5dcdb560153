// Steps come from the rules while these give any. Otherwise they come from a solution that the
// search found, and say how much is known about other solutions.
#include "hint/path.hpp"

#include <fmt/core.h>

#include <algorithm>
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
constexpr std::size_t kMostCases = 20;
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

}  // namespace

Path::Path(Position& position, std::vector<Picture> ways, bool knows_all, search::Limits& limits)
    : position_(position),
      ways_(std::move(ways)),
      knows_all_(knows_all),
      budget_(limits, kNodesPerPath),
      for_cases_(limits, kNodesForCases) {}

std::optional<Step> Path::advance() {
  if (position_.is_full()) return std::nullopt;
  keep_going(budget_.limits());
  std::optional<Deduction> found = position_.deduce(Difficulty::hard);
  if (!found && ways_.empty()) return std::nullopt;
  if (!found) found = searched_step();
  const auto differs = [&](const Picture& way) { return way[found->cell] != found->look; };
  if (std::erase_if(ways_, differs) > 0 && found->rule < Rule::choice) {
    throw std::logic_error("a rule gave a step that a solution contradicts");
  }
  const Fill fill = position_.free_fill(found->cell, found->look);
  position_.put(fill);
  Step step = position_.step(fill);
  step.rule = rule_code(found->rule);
  step.where = std::move(found->where);
  step.why = std::move(found->reason);
  step.cases = std::move(found->cases);
  step.text = step.move + ' ' + step.why;
  for (const std::string& each : step.cases) step.text += '\n' + each;
  step.about = std::move(found->about);
  std::erase(step.about, step.cell);
  std::sort(step.about.begin(), step.about.end());
  step.about.erase(std::unique(step.about.begin(), step.about.end()), step.about.end());
  return step;
}

void Path::look_for_other_ways() {
  if (knows_all_ || budget_.is_spent()) return;
  const Found found =
      budget_.solve(position_.puzzle(), kWaysPerSearchedStep, kNodesPerSearchedStep);
  knows_all_ = found.complete && position_.lists_every_filling();
  for (const Solution& solution : found.solutions) {
    for (Picture& image : position_.images(position_.picture_of(solution))) {
      if (std::count(ways_.begin(), ways_.end(), image) == 0) ways_.push_back(std::move(image));
    }
  }
}

bool Path::add_cases(Deduction& step) {
  if (!knows_all_ || for_cases_.is_spent()) return false;
  auto cases = failing_cases(position_, step.cell, ways_, for_cases_);
  if (!cases || cases->empty() || cases->size() > kMostCases) return false;
  step.cases = std::move(*cases);
  return true;
}

Deduction Path::searched_step() {
  const std::vector<Picture> images = position_.images(ways_[0]);
  const int cell = cell_to_try(position_, images);
  const auto is_image = [&](const Picture& way) {
    return std::count(images.begin(), images.end(), way) > 0;
  };
  const auto one_way = [&] { return std::all_of(ways_.begin(), ways_.end(), is_image); };
  if (one_way() || !differ_at(ways_, cell)) look_for_other_ways();
  const bool is_free = differ_at(ways_, cell) || differ_at(images, cell);
  Deduction step{cell, ways_[0][cell], is_free ? Rule::choice : Rule::search,
                 fmt::format("Look at {}.", position_.cell_text(cell))};
  if ((!is_free || one_way()) && add_cases(step)) {
    step.rule = is_free ? Rule::choice : Rule::cases;
    step.reason = "No rule settles it, so try each candidate in turn. ";
    step.reason += is_free ? fmt::format("These fail, and the rest all give one solution, {}:",
                                         position_.symmetry_words())
                           : "All but one fail:";
  } else if (step.rule == Rule::search) {
    step.reason = knows_all_ ? "No rule gives a step here. This one comes from a search, which "
                               "shows that nothing else in this place leads to a solution."
                             : "No rule gives a step here. This one comes from a search: it leads "
                               "to a solution, though something else in this place might too.";
  } else if (one_way()) {
    step.reason = fmt::format(
        "This comes from a search, which found {} solution. The board can still be {}, so which "
        "way round it lies is a free choice.",
        knows_all_ ? "only one" : "a", position_.symmetry_words());
  } else {
    step.reason =
        "This is a choice, not a deduction: a search finds several solutions, which differ here, "
        "and this step leads to one of them.";
  }
  return step;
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
    if (!found) {
      const std::vector<Picture> images = position.images(solution);
      const int cell = cell_to_try(position, images);
      found = {cell, solution[cell], differ_at(images, cell) ? Rule::choice : Rule::search};
    }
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
