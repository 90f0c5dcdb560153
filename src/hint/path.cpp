// Steps come from the rules while these give any. Otherwise they come from a solution that the
// search found, and say how much is known about other solutions.
#include "hint/path.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace sixfold::hinting {
namespace {

constexpr std::uint64_t kNodesPerPath = 300'000'000;
constexpr std::uint64_t kNodesPerSearchedStep = 100'000'000;
constexpr std::uint64_t kWaysPerSearchedStep = 16;

bool differ_at(const std::vector<Picture>& ways, int cell) {
  return std::any_of(ways.begin(), ways.end(),
                     [&](const Picture& way) { return way[cell] != ways[0][cell]; });
}

}  // namespace

Path::Path(Position& position, std::vector<Picture> ways, bool knows_all, search::Limits& limits)
    : position_(position),
      ways_(std::move(ways)),
      knows_all_(knows_all),
      budget_(limits, kNodesPerPath) {}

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
  step.text += " " + found->reason;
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

Deduction Path::searched_step() {
  const int cell = position_.tightest_cell();
  const std::vector<Picture> images = position_.images(ways_[0]);
  const auto is_image = [&](const Picture& way) {
    return std::count(images.begin(), images.end(), way) > 0;
  };
  const auto one_way = [&] { return std::all_of(ways_.begin(), ways_.end(), is_image); };
  if (one_way() || !differ_at(ways_, cell)) look_for_other_ways();
  const bool is_free = differ_at(ways_, cell) || differ_at(images, cell);
  Deduction step{cell, ways_[0][cell], is_free ? Rule::choice : Rule::search};
  if (step.rule == Rule::search) {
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
  Rule hardest = Rule::last_cell;
  // An empty board has to be opened with a guess, so that alone does not make a puzzle hard.
  bool may_open = position.filled_count() == 0;
  Scratch scratch(position);
  for (; !position.is_full(); may_open = false) {
    keep_going(limits);
    std::optional<Deduction> found = position.deduce(Difficulty::hard);
    if (!found) {
      const int cell = position.tightest_cell();
      const bool is_free = differ_at(position.images(solution), cell);
      found = {cell, solution[cell], is_free ? Rule::choice : Rule::search};
    }
    if (solution[found->cell] != found->look) {
      throw std::logic_error("a rule gave a step that the solution contradicts");
    }
    scratch.put(position.free_fill(found->cell, found->look));
    const Difficulty difficulty = difficulty_of(found->rule);
    if (difficulty == Difficulty::hard) ++grade.trials;
    grade.difficulty = std::max(grade.difficulty,
                                may_open ? std::min(difficulty, Difficulty::medium) : difficulty);
    hardest = std::max(hardest, found->rule);
  }
  grade.hardest_rule = rule_code(hardest);
  return grade;
}

}  // namespace sixfold::hinting
