#include "magic/search/whole_group.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "magic/sums.hpp"

namespace sixfold::magic {
namespace {

// What a line's slots add up to, and what their complements then do.
struct SlotLine {
  std::span<const int> slots;
  board::Target target;
  Value complement_total = 0;
};

bool is_own_complement(std::span<const Value> rising) {
  return rising.size() > 1 &&
         std::equal(rising.begin(), rising.end(), rising.rbegin(), [&](Value one, Value other) {
           return one + other == rising.front() + rising.back();
         });
}

// Lines that say the same are one vertex, and full ones are none.
std::vector<int> add_lines(board::Graph& graph, std::span<const SlotLine> lines, bool complemented,
                           std::map<board::Target, int>& colours) {
  std::set<std::pair<std::vector<int>, int>> different;
  for (auto [slots, target, complement_total] : lines) {
    if (slots.empty()) continue;
    if (complemented) target.fixed = complement_total;
    different.emplace(std::vector(slots.begin(), slots.end()),
                      colours.emplace(target, colours.size() + 1).first->second);
  }
  std::vector<int> vertices;
  for (const auto& [slots, colour] : different) {
    vertices.push_back(graph.add_vertex(colour));
    for (const int slot : slots) graph.edges.emplace_back(slot, vertices.back());
  }
  return vertices;
}

board::FigureSymmetries moves_of(int slots, std::span<const SlotLine> lines) {
  board::Graph graph{.colours = std::vector<int>(slots)};
  std::map<board::Target, int> colours;
  add_lines(graph, lines, false, colours);
  return {std::move(graph), slots};
}

// The lines and their complements each hang on a vertex, and a symmetry must swap the two.
std::optional<board::Permutation> complementing_move(int slots, std::span<const SlotLine> lines,
                                                     std::span<const Value> rising) {
  if (slots == 0 || !is_own_complement(rising)) return std::nullopt;
  board::Graph graph{.colours = std::vector<int>(slots)};
  std::map<board::Target, int> colours;
  const std::array<int, 2> hooks{graph.add_vertex(-1), graph.add_vertex(-1)};
  for (const int hook : hooks) {
    for (const int line : add_lines(graph, lines, hook == hooks[1], colours))
      graph.edges.emplace_back(hook, line);
  }
  for (const board::Permutation& move :
       board::required_automorphisms(graph, slots + 2, hooks).generators) {
    if (move[hooks[0]] != hooks[0]) return board::Permutation(move.begin(), move.begin() + slots);
  }
  return std::nullopt;
}

// The complement of a solution with an open sum has another sum, and the two have a fixed total:
// what the lines with that sum ask for, on average. Nothing if that is not whole.
std::optional<Value> total_of_sums(const board::Figure& figure, std::span<const SlotLine> lines) {
  Wide total = 0;
  Value common = 0;
  for (const SlotLine& line : lines) {
    if (line.target.parts != figure.sum_parts) continue;
    total += line.complement_total - line.target.fixed;
    ++common;
  }
  if (common == 0 || total % common != 0) return std::nullopt;
  return static_cast<Value>(total / common);
}

}  // namespace

Problem with_whole_group(Problem problem) {
  std::vector<SlotLine> lines;
  for (const auto& [slots, total] : problem.lines) {
    lines.push_back({slots, {.fixed = total}, std::ssize(slots) * problem.range() - total});
  }
  problem.hidden = std::make_shared<const board::FigureSymmetries>(moves_of(problem.size(), lines));
  problem.complement = complementing_move(problem.size(), lines, problem.numbers);
  return problem;
}

std::optional<WholeGroupFacts> whole_group_facts(const board::Figure& figure,
                                                 const MagicPuzzle& puzzle) try {
  require_searchable(puzzle);
  const std::vector<Value> unused = unused_values(puzzle);
  const Value ends = unused.empty() ? 0 : unused.front() + unused.back();

  const Equations equations = equations_of(figure, puzzle.givens, puzzle.sum.value_or(0));
  const bool is_open = has_open_sum(figure, puzzle);
  std::vector<SlotLine> lines;
  for (const auto& [slots, total] : equations.lines) {
    const int parts = is_open ? figure.target(static_cast<int>(lines.size())).parts : 0;
    lines.push_back({slots, {parts, total}, std::ssize(slots) * ends - total});
  }
  const std::optional<Value> sums = is_open ? total_of_sums(figure, lines) : 0;
  for (SlotLine& line : lines) {
    line.complement_total -= figure.total_of({line.target.parts}, sums.value_or(0));
  }
  WholeGroupFacts facts{.moves = moves_of(equations.slot_count(), lines).count()};
  if (sums && complementing_move(equations.slot_count(), lines, unused)) facts.complemented = ends;
  return facts;
} catch (const InputError&) {
  return std::nullopt;
}

HiddenImages::HiddenImages(const Problem& problem, std::span<const int> leaders)
    : problem_(problem), least_(problem.symmetries->along(leaders)) {
  if (problem.distinct_images() > kMost) {
    throw InputError(fmt::format(
        "this count's solutions come {} at a time, which is too many to keep: start it again, "
        "keeping them from the first",
        problem.distinct_images().to_string()));
  }
}

// A hidden symmetry takes the solution's values to others. Renaming them so in any image gives an
// image again, and renames the images that differ by the figure's own symmetries alike.
void HiddenImages::add(const search::Choices& solution,
                       std::vector<search::Choices>& images) const {
  const std::vector<int>& cells = problem_.cells;
  std::vector<int> slot_of_rank(problem_.number_count());
  for (int slot = 0; slot < problem_.size(); ++slot) {
    slot_of_rank[problem_.rank_of_choice(solution[cells[slot]])] = slot;
  }
  std::size_t next = images.size();
  images.push_back(least_(solution));
  std::set<search::Choices> seen{images.back()};
  for (; problem_.distinct_images() > seen.size(); ++next) {
    for (const board::Permutation& move : problem_.hidden->moves()) {
      search::Choices image = images[next];
      for (const int cell : cells) {
        image[cell] = solution[cells[move[slot_of_rank[problem_.rank_of_choice(image[cell])]]]];
      }
      image = least_(std::move(image));
      if (seen.insert(image).second) images.push_back(std::move(image));
    }
  }
}

search::Choices HiddenImages::complement_of(const search::Choices& solution) const {
  search::Choices image = solution;
  for (int slot = 0; slot < problem_.size(); ++slot) {
    const int rank = problem_.rank_of_choice(solution[problem_.cells[slot]]);
    image[problem_.cells[(*problem_.complement)[slot]]] = problem_.number_choices.rbegin()[rank];
  }
  return image;
}

}  // namespace sixfold::magic
