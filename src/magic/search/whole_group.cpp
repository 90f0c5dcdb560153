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

class LineGraph {
 public:
  LineGraph(int slots, std::vector<SlotLine> lines) : slots_(slots), lines_(std::move(lines)) {
    const auto is_full = [](const SlotLine& line) { return line.slots.empty(); };
    std::erase_if(lines_, is_full);
  }

  board::FigureSymmetries moves() {
    board::Graph graph{.colours = std::vector<int>(slots_)};
    add_lines(graph, false);
    return {std::move(graph), slots_};
  }

  // The lines and their complements each hang on a vertex, and a symmetry must swap the two.
  std::optional<board::Permutation> complement() {
    board::Graph graph{.colours = std::vector<int>(slots_)};
    const std::array<int, 2> hooks{graph.add_vertex(-1), graph.add_vertex(-1)};
    for (const int hook : hooks) {
      for (const int line : add_lines(graph, hook == hooks[1]))
        graph.edges.emplace_back(hook, line);
    }
    for (board::Permutation& move :
         board::required_automorphisms(graph, slots_ + 2, hooks).generators) {
      if (move[hooks[0]] == hooks[0]) continue;
      move.resize(slots_);
      return std::move(move);
    }
    return std::nullopt;
  }

 private:
  // Lines that say the same are one vertex.
  std::vector<int> add_lines(board::Graph& graph, bool complemented) {
    std::set<std::pair<std::vector<int>, int>> different;
    for (const SlotLine& line : lines_) {
      board::Target target = line.target;
      if (complemented) target.fixed = line.complement_total;
      different.emplace(std::vector(line.slots.begin(), line.slots.end()),
                        colours_.emplace(target, colours_.size() + 1).first->second);
    }
    std::vector<int> vertices;
    for (const auto& [slots, colour] : different) {
      vertices.push_back(graph.add_vertex(colour));
      for (const int slot : slots) graph.edges.emplace_back(slot, vertices.back());
    }
    return vertices;
  }

  int slots_;
  std::vector<SlotLine> lines_;
  std::map<board::Target, int> colours_;
};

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
  LineGraph graph(problem.size(), std::move(lines));
  problem.hidden = std::make_shared<const board::FigureSymmetries>(graph.moves());
  if (problem.size() > 0 && is_own_complement(problem.numbers)) {
    problem.complement = graph.complement();
  }
  return problem;
}

std::optional<WholeGroupFacts> whole_group_facts(const board::Figure& figure,
                                                 const MagicPuzzle& puzzle) try {
  require_searchable(puzzle);
  const std::set<std::optional<Value>> given(puzzle.givens.begin(), puzzle.givens.end());
  std::vector<Value> unused = puzzle.values;
  std::erase_if(unused, [&](Value value) { return given.contains(value); });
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
  LineGraph graph(equations.slot_count(), std::move(lines));
  WholeGroupFacts facts{.moves = graph.moves().count()};
  if (sums && equations.slot_count() > 0 && is_own_complement(unused) && graph.complement()) {
    facts.complemented = ends;
  }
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
