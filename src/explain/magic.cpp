// `explain` for magic figures.
#include "magic/magic.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/figure_symmetries.hpp"
#include "explain/explanations.hpp"
#include "magic/algebra/relations.hpp"
#include "magic/model.hpp"
#include "magic/search/problem.hpp"
#include "magic/search/whole_group.hpp"
#include "magic/sums.hpp"
#include "text/words.hpp"
#include "write/figure_text.hpp"
#include "write/json.hpp"

namespace sixfold::explaining {
namespace {

// Beyond this, a board of letters is wider than a screen.
constexpr int kMostLetteredCells = 400;

struct LargeNumber {
  std::optional<Count> exact;  // unless it would fill a page
  std::string about;           // or else "6.1e10"

  std::string text() const { return exact ? large_count_text(*exact) : "about " + about; }
};

// The ways to give `cells` cells each another of `values` values, over the divisor.
LargeNumber arrangements_over(std::int64_t values, std::int64_t cells, Count divisor) {
  constexpr std::int64_t kLargestExactFactorial = 1000;
  constexpr int kDigitsAtOnce = 100;
  if (cells <= kLargestExactFactorial) {
    Count exact = 1;
    for (std::int64_t factor = values - cells + 1; factor <= values; ++factor) exact *= factor;
    return {exact / divisor};
  }
  std::int64_t exponent = 0;
  for (; divisor.to_double() > 1e15; divisor /= 10) --exponent;
  double mantissa = 1 / divisor.to_double();
  for (std::int64_t factor = values - cells + 1; factor <= values; ++factor) {
    mantissa *= static_cast<double>(factor);
    if (mantissa < 1e100) continue;
    mantissa /= 1e100;
    exponent += kDigitsAtOnce;
  }
  for (; mantissa >= 10; mantissa /= 10) ++exponent;
  for (; mantissa < 1; mantissa *= 10) --exponent;
  // The mantissa is cut, not rounded, so that it cannot reach 10.
  return {.about = text::scientific(static_cast<int>(mantissa * 10), 1, exponent - 1)};
}

// Those of a hexagon are few. Another figure may have hundreds, of which the shortest are enough.
std::vector<magic::Relation> shown_relations(const board::Figure& figure) {
  constexpr int kMostFamilies = 8;
  if (figure.cell_count > kMostLetteredCells) return {};
  std::vector<magic::Relation> relations = magic::short_relations(figure);
  std::erase_if(relations, [&](const magic::Relation& each) {
    return !figure.hexagon_order && each.family >= kMostFamilies;
  });
  return relations;
}

// What can be said of a puzzle without searching it.
struct MagicFacts {
  const MagicPuzzle& puzzle;
  board::Figure figure = magic::figure_of(puzzle);
  std::int64_t cells = figure.cell_count;
  std::int64_t empty_cells = std::count(puzzle.givens.begin(), puzzle.givens.end(), std::nullopt);
  std::int64_t unused = empty_cells + (puzzle.pool ? std::ssize(puzzle.values) - cells : 0);
  std::optional<magic::SumEquation> equation = magic::sum_equation(figure, puzzle.values);
  Count symmetries = board::symmetry_count(figure, magic::given_cells(puzzle));
  std::optional<magic::WholeGroupFacts> whole_group = magic::whole_group_facts(figure, puzzle);
  LargeNumber arrangements = arrangements_over(unused, empty_cells, 1);
  LargeNumber distinct_arrangements = arrangements_over(unused, empty_cells, symmetries);
  std::optional<int> free_cells = magic::free_cell_count(figure);  // when it is empty, for one sum
  board::Figure summed = magic::with_total(figure, puzzle.values);
  std::vector<magic::Relation> relations = shown_relations(summed);
};

// With the givens, where those are consistent and leave few enough cells.
std::optional<int> free_cells_left(const MagicFacts& facts) try {
  if (!facts.puzzle.sum || facts.empty_cells == facts.cells ||
      facts.empty_cells > magic::kMostEmptyCells)
    return std::nullopt;
  const magic::Problem problem = magic::make_problem(facts.figure, facts.puzzle);
  return problem.contradictory ? std::nullopt : std::optional(problem.free_count);
} catch (const InputError&) {
  return std::nullopt;  // too large for the search, which is no reason to explain nothing
}

writing::Json cell_names_json(const board::Figure& figure, int line) {
  writing::Json names = writing::Json::array();
  for (const int cell : figure.lines()[line]) names.push_back(figure.cell_name(cell));
  return names;
}

// Null where that depends on a sum that is not known.
writing::Json total_json(const board::Figure& figure, board::Target target,
                         std::optional<Value> sum) {
  if (!sum && target.parts != 0) return nullptr;
  return figure.total_of(target, sum.value_or(0));
}

std::string magic_facts_record(const MagicPuzzle& puzzle, const MagicFacts& facts,
                               const std::optional<Result>& refutation, std::int64_t number) {
  writing::Json record = writing::new_record("facts", number);
  record["kind"] = "magic";
  if (facts.figure.is_own) {
    record["figure"] = "own";
  } else {
    record["figure"] = board::figure_type(puzzle.figure).word;
    record["order"] = puzzle.order;
  }
  record["cells"] = facts.cells;
  record["givens"] = facts.cells - facts.empty_cells;
  record["lines"] = facts.figure.line_count();
  if (puzzle.pool) record["pool"] = puzzle.values.size();
  if (puzzle.sum) record["sum"] = *puzzle.sum;
  record["symmetries"] = writing::number_or_digits(facts.symmetries);
  if (facts.whole_group) {
    record["whole_group"] = writing::number_or_digits(facts.whole_group->order());
  }
  const auto add_count = [&](const std::string& name, const LargeNumber& count) {
    if (count.exact) {
      record[name] = count.exact->to_string();
    } else {
      record[name + "_about"] = count.about;
    }
  };
  add_count("arrangements", facts.arrangements);
  add_count("distinct_arrangements", facts.distinct_arrangements);
  if (facts.free_cells) record["free_cells"] = *facts.free_cells;
  if (const auto left = free_cells_left(facts)) record["free_cells_left"] = *left;
  if (refutation)
    record["refutation"] = {{"reason", refutation->reason}, {"text", refutation->text}};
  return writing::record_line(record);
}

// A plain hexagon's lines can be seen in its picture, and a large figure's would fill pages.
bool lists_lines(const MagicFacts& facts) {
  return !facts.figure.hexagon_order && (facts.figure.is_own || facts.cells <= kMostLetteredCells);
}

std::string line_records(const MagicPuzzle& puzzle, const MagicFacts& facts, std::int64_t number) {
  std::string records;
  for (int line = 0; lists_lines(facts) && line < facts.figure.line_count(); ++line) {
    writing::Json record = writing::new_record("line", number);
    record["name"] = facts.figure.line_name(line);
    record["cells"] = cell_names_json(facts.figure, line);
    record["equals"] = total_json(facts.figure, facts.figure.target(line), puzzle.sum);
    records += writing::record_line(record);
  }
  return records;
}

std::string relation_record(const magic::Relation& relation, const MagicPuzzle& puzzle,
                            const board::Figure& figure, std::int64_t number) {
  writing::Json record = writing::new_record("relation", number);
  for (const auto [cell, coefficient] : relation.terms) {
    record["terms"][figure.cell_name(cell)] = coefficient;
  }
  record["equals"] = total_json(figure, relation.target(), puzzle.sum);
  record["multiple"] = relation.multiple / figure.sum_parts;
  if (relation.multiple % figure.sum_parts != 0) {
    record["multiple"] = static_cast<double>(relation.multiple) / figure.sum_parts;
  }
  if (relation.constant != 0) record["constant"] = relation.constant;
  const auto lines_json = [&](const std::vector<int>& lines) {
    writing::Json all = writing::Json::array();
    for (const int line : lines) all.push_back(cell_names_json(figure, line));
    return all;
  };
  record["added"] = lines_json(relation.added);
  record["subtracted"] = lines_json(relation.subtracted);
  record["divisor"] = relation.divisor;
  record["family"] = relation.family;
  record["text"] = fmt::format("{}, from {}", magic::relation_text(figure, relation, puzzle.sum),
                               magic::derivation_text(figure, relation));
  return writing::record_line(record);
}

std::string lettered_boards(const MagicPuzzle& puzzle, const board::Figure& figure) {
  if (figure.cell_count > kMostLetteredCells && !figure.is_own) {
    return fmt::format("Cells are lettered {}, from A to {}.\n\n",
                       figure.row_lengths.empty() ? "clockwise" : "in reading order",
                       figure.cell_name(figure.cell_count - 1));
  }
  std::vector<std::string> cells(figure.cell_count);
  for (int cell = 0; cell < cells.size(); ++cell) cells[cell] = figure.cell_name(cell);
  const std::string names = writing::figure_picture(figure, cells);
  if (!magic::has_givens(puzzle)) return names.empty() ? "" : names + '\n';
  for (const int cell : magic::given_cells(puzzle)) {
    cells[cell] = (names.empty() ? cells[cell] + '=' : "") + std::to_string(*puzzle.givens[cell]);
  }
  if (names.empty()) return text::paragraph(text::joined(cells, " "), "Cells: ") + '\n';
  return names + "\nWith the givens:\n\n" + writing::figure_picture(figure, cells) + '\n';
}

std::string lines_section(const MagicPuzzle& puzzle, const MagicFacts& facts) {
  if (!lists_lines(facts)) return "";
  std::string section = "The lines:\n\n";
  for (int line = 0; line < facts.figure.line_count(); ++line) {
    section += fmt::format("  {} = {}\n", magic::line_text(facts.figure, line),
                           magic::target_text(facts.figure, facts.figure.target(line), puzzle.sum));
  }
  return section + '\n';
}

std::string size_sentences(const MagicPuzzle& puzzle, const MagicFacts& facts) {
  const bool is_empty = facts.empty_cells == facts.cells;
  const std::string start =
      fmt::format("{} can be filled {}{} {}.",
                  text::counted(facts.empty_cells, is_empty ? "cell" : "empty cell"),
                  puzzle.pool ? fmt::format("from {} in ", text::counted(facts.unused, "value"))
                              : fmt::format("in {}! = ", facts.empty_cells),
                  facts.arrangements.text(), facts.arrangements.exact == 1 ? "way" : "ways");
  const bool has_lines = !puzzle.lines.empty();
  if (facts.symmetries == 1) {
    if (has_lines)
      return start + " No symmetry keeps the lines" + (is_empty ? "." : " and the givens.");
    return start + (facts.cells == 1 ? "" : " Every rotation and reflection moves a given.");
  }
  std::string kept = has_lines ? " that keep its lines" : "";
  if (!is_empty) kept += has_lines ? " and move no given" : " that move no given";
  return fmt::format("{} The board has {} symmetries ({}{}), which leaves {} that really differ.",
                     start, large_count_text(facts.symmetries),
                     facts.figure.is_own ? "ways to move its cells" : "rotations and reflections",
                     kept, facts.distinct_arrangements.text());
}

std::string hidden_sentence(const MagicFacts& facts) {
  if (!facts.whole_group) return "";
  std::vector<std::string> means;
  if (facts.whole_group->moves > facts.symmetries)
    means.emplace_back("move the cells in other ways");
  if (const std::optional<Value> total = facts.whole_group->complemented) {
    const std::string_view which = facts.empty_cells < facts.cells ? "unused value" : "value";
    means.push_back(*total == 0 ? fmt::format("negate each {}", which)
                                : fmt::format("take each {} from {}", which, *total));
  }
  return whole_group_sentence(facts.whole_group->order(), means);
}

std::string sum_sentence(const MagicPuzzle& puzzle, const MagicFacts& facts) {
  if (puzzle.values.empty() || puzzle.pool) return "";
  const std::string start =
      fmt::format("The values{} total {}",
                  magic::is_consecutive(puzzle.values)
                      ? fmt::format(" {}..{}", puzzle.values[0], puzzle.values.back())
                      : "",
                  magic::total_of(puzzle.values));
  if (!facts.equation) return start + ". ";
  const magic::SumEquation& equation = *facts.equation;
  return fmt::format(
      "{}{}, so each line totals {} / {}{}. ", start,
      facts.figure.row_lengths.empty()
          ? ". " + magic::sharing_text(facts.figure, equation)
          : fmt::format(", which {} must share equally", text::counted(equation.times, "row")),
      equation.total, equation.times,
      equation.total % equation.times == 0 ? fmt::format(" = {}", equation.total / equation.times)
                                           : ", and that is no whole number");
}

std::string freedom_sentences(const MagicPuzzle& puzzle, const MagicFacts& facts) {
  if (!facts.free_cells) return fmt::format("There are {} lines.", facts.figure.line_count());
  std::string sentences = fmt::format(
      "{} {} lines give {}, so {} free: once those are chosen, the lines fix all the others.",
      facts.equation || !magic::has_open_sum(facts.figure, puzzle) ? "The" : "For any one sum, the",
      facts.figure.line_count(),
      text::counted(facts.cells - *facts.free_cells, "independent equation"),
      text::counted(*facts.free_cells, "cell is", "cells are"));
  if (const auto left = free_cells_left(facts)) {
    sentences += fmt::format(" The givens leave {} free.", *left);
  }
  return sentences;
}

// The lines of a relation: "A..C", "+ D..G", "- A..H". Only a hexagon's are known by their ends.
std::vector<std::string> line_terms(const magic::Relation& relation, const MagicFacts& facts) {
  const board::Figure& figure = facts.summed;
  std::vector<std::string> terms;
  const auto add = [&](const std::vector<int>& lines, std::string_view sign) {
    for (const int line : lines) {
      const board::Line& cells = figure.lines()[line];
      std::string name = figure.hexagon_order ? figure.cell_name(cells.front()) + ".." +
                                                    figure.cell_name(cells.back())
                                              : '(' + magic::line_text(figure, line) + ')';
      if (line == facts.figure.line_count()) name = "(all cells)";
      terms.push_back(fmt::format("{}{} ", terms.empty() && sign == "+ " ? "" : sign, name));
    }
  };
  add(relation.added, "+ ");
  add(relation.subtracted, "- ");
  if (relation.divisor > 1) terms.push_back(fmt::format("(all over {})", relation.divisor));
  return terms;
}

std::string relations_section(const MagicPuzzle& puzzle, const MagicFacts& facts) {
  const std::vector<magic::Relation>& relations = facts.relations;
  if (relations.empty()) return "";
  const board::Figure& figure = facts.summed;
  const std::string naming = fmt::format(", and A..{0} is the line from A to {0}",
                                         figure.cell_name(figure.lines()[0].back()));
  std::string section = '\n' + text::paragraph(fmt::format(
                                   "These relations follow from adding and subtracting "
                                   "lines. Each group is one relation in all its orientations{}.",
                                   figure.hexagon_order ? naming : ""));
  for (auto first = relations.begin(); first != relations.end();) {
    std::vector<std::string> equations;
    std::size_t width = 0;
    for (auto each = first; each != relations.end() && each->family == first->family; ++each) {
      equations.push_back(magic::relation_text(figure, *each, puzzle.sum));
      width = std::max(width, equations.back().size());
    }
    section += '\n';
    for (const std::string& equation : equations) {
      const std::string start = fmt::format("  {:<{}}   from ", equation, width);
      section += text::paragraph(line_terms(*first++, facts), start);
    }
  }
  return section;
}

}  // namespace

std::optional<std::string> explain_kind(const MagicPuzzle& puzzle, bool json, std::int64_t number,
                                        const search::Limits& limits) {
  const MagicFacts facts{puzzle};
  const std::optional<Result> refutation = magic::refute(puzzle, limits);
  std::string sums;
  if (magic::is_plain_hexagon(puzzle)) {
    sums = hexagon_sums_section(puzzle.order, json, number, limits);
  } else if (!facts.equation && magic::has_open_sum(facts.figure, puzzle)) {
    sums = open_sums_section(puzzle, json, number, limits);
  }
  if (limits.reached()) return std::nullopt;
  if (json) {
    std::string records =
        magic_facts_record(puzzle, facts, refutation, number) + line_records(puzzle, facts, number);
    for (const magic::Relation& relation : facts.relations) {
      records += relation_record(relation, puzzle, facts.summed, number);
    }
    return records + sums;
  }
  return lettered_boards(puzzle, facts.figure) + lines_section(puzzle, facts) +
         text::paragraph(size_sentences(puzzle, facts) + hidden_sentence(facts)) + '\n' +
         text::paragraph(sum_sentence(puzzle, facts) + freedom_sentences(puzzle, facts)) +
         relations_section(puzzle, facts) + sums +
         (refutation ? '\n' + text::paragraph("This puzzle has no solution. " + refutation->text)
                     : "");
}

}  // namespace sixfold::explaining
