// `explain` for magic figures.
#include "magic/magic.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "explain/explanations.hpp"
#include "explain/magic_sums.hpp"
#include "magic/facts.hpp"
#include "magic/model.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "write/figure_text.hpp"
#include "write/json.hpp"

namespace sixfold::explaining {
namespace {

// "6.1e10". The mantissa is cut, not rounded, so that it cannot reach 10.
std::string scientific_text(const magic::LargeNumber& number) {
  return text::scientific(static_cast<int>(number.mantissa * 10), 1, number.exponent - 1);
}

std::string arrangement_count_text(const magic::LargeNumber& number) {
  return number.exact ? large_count_text(*number.exact) : "about " + scientific_text(number);
}

// Those of a hexagon are few. Another figure may have hundreds, of which the shortest are enough.
std::span<const magic::Relation> shown_relations(const magic::Facts& facts) {
  constexpr int kMostFamilies = 8;
  const auto end = std::find_if(
      facts.relations.begin(), facts.relations.end(), [&](const magic::Relation& each) {
        return !facts.figure.hexagon_order && each.family >= kMostFamilies;
      });
  return std::span(facts.relations).first(end - facts.relations.begin());
}

writing::Json cell_names_json(const board::Figure& figure, const board::Line& line) {
  writing::Json names = writing::Json::array();
  for (const int cell : line) names.push_back(figure.cell_name(cell));
  return names;
}

// Null where that depends on a sum that is not known.
writing::Json total_json(const board::Figure& figure, board::Target target,
                         std::optional<Value> sum) {
  if (!sum && target.parts != 0) return nullptr;
  return figure.total_of(target, sum.value_or(0));
}

std::string magic_facts_record(const MagicPuzzle& puzzle, const magic::Facts& facts,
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
  record["lines"] = facts.lines;
  if (puzzle.pool) record["pool"] = puzzle.values.size();
  if (puzzle.sum) record["sum"] = *puzzle.sum;
  record["symmetries"] = writing::number_or_digits(facts.symmetries);
  if (facts.whole_group) {
    record["whole_group"] = writing::number_or_digits(facts.whole_group->order());
  }
  const auto add_count = [&](const std::string& name, const magic::LargeNumber& count) {
    if (count.exact) {
      record[name] = count.exact->to_string();
    } else {
      record[name + "_about"] = scientific_text(count);
    }
  };
  add_count("arrangements", facts.arrangements);
  add_count("distinct_arrangements", facts.distinct_arrangements);
  if (facts.free_cells) record["free_cells"] = *facts.free_cells;
  if (facts.free_cells_left) record["free_cells_left"] = *facts.free_cells_left;
  if (refutation)
    record["refutation"] = {{"reason", refutation->reason}, {"text", refutation->text}};
  return writing::record_line(record);
}

// A plain hexagon's lines can be seen in its picture, and a large figure's would fill pages.
bool lists_lines(const magic::Facts& facts) {
  return !facts.figure.hexagon_order &&
         (facts.figure.is_own || facts.cells <= magic::kMostLetteredCells);
}

std::string line_records(const MagicPuzzle& puzzle, const magic::Facts& facts,
                         std::int64_t number) {
  std::string records;
  for (int line = 0; lists_lines(facts) && line < facts.lines; ++line) {
    writing::Json record = writing::new_record("line", number);
    record["name"] = facts.figure.line_name(line);
    record["cells"] = cell_names_json(facts.figure, facts.figure.lines()[line]);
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
    for (const int line : lines) all.push_back(cell_names_json(figure, figure.lines()[line]));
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
  if (figure.cell_count > magic::kMostLetteredCells && !figure.is_own) {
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

std::string lines_section(const MagicPuzzle& puzzle, const magic::Facts& facts) {
  if (!lists_lines(facts)) return "";
  std::string section = "The lines:\n\n";
  for (int line = 0; line < facts.lines; ++line) {
    const board::Target target = facts.figure.target(line);
    section +=
        fmt::format("  {} = {}\n", magic::line_text(facts.figure, facts.figure.lines()[line]),
                    magic::target_text(facts.figure, target, puzzle.sum));
  }
  return section + '\n';
}

std::string size_sentences(const MagicPuzzle& puzzle, const magic::Facts& facts) {
  const bool is_empty = facts.empty_cells == facts.cells;
  const std::int64_t unused = std::ssize(puzzle.values) - facts.cells + facts.empty_cells;
  const std::string start = fmt::format(
      "{} can be filled {}{} {}.",
      text::counted(facts.empty_cells, is_empty ? "cell" : "empty cell"),
      puzzle.pool ? fmt::format("from {} in ", text::counted(unused, "value"))
                  : fmt::format("in {}! = ", facts.empty_cells),
      arrangement_count_text(facts.arrangements), facts.arrangements.exact == 1 ? "way" : "ways");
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
                     kept, arrangement_count_text(facts.distinct_arrangements));
}

std::string hidden_sentence(const magic::Facts& facts) {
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

std::string sum_sentence(const MagicPuzzle& puzzle, const magic::Facts& facts) {
  if (!facts.total) return "";
  const std::string start =
      fmt::format("The values{} total {}",
                  magic::is_consecutive(puzzle.values)
                      ? fmt::format(" {}..{}", puzzle.values[0], puzzle.values.back())
                      : "",
                  *facts.total);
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

std::string freedom_sentences(const MagicPuzzle& puzzle, const magic::Facts& facts) {
  if (!facts.free_cells) return fmt::format("There are {} lines.", facts.lines);
  std::string sentences = fmt::format(
      "{} {} lines give {}, so {} free: once those are chosen, the lines fix all the others.",
      facts.equation || !magic::has_open_sum(facts.figure, puzzle) ? "The" : "For any one sum, the",
      facts.lines, text::counted(facts.cells - *facts.free_cells, "independent equation"),
      text::counted(*facts.free_cells, "cell is", "cells are"));
  if (facts.free_cells_left) {
    sentences += fmt::format(" The givens leave {} free.", *facts.free_cells_left);
  }
  return sentences;
}

// The lines of a relation: "A..C", "+ D..G", "- A..H". Only a hexagon's are known by their ends.
std::vector<std::string> line_terms(const magic::Relation& relation, const magic::Facts& facts) {
  const board::Figure& figure = facts.figure;
  std::vector<std::string> terms;
  const auto add = [&](const std::vector<int>& lines, std::string_view sign) {
    for (const int line : lines) {
      const board::Line& cells = figure.lines()[line];
      std::string name = figure.hexagon_order ? figure.cell_name(cells.front()) + ".." +
                                                    figure.cell_name(cells.back())
                                              : '(' + magic::line_text(figure, cells) + ')';
      if (line == facts.lines) name = "(all cells)";
      terms.push_back(fmt::format("{}{} ", terms.empty() && sign == "+ " ? "" : sign, name));
    }
  };
  add(relation.added, "+ ");
  add(relation.subtracted, "- ");
  if (relation.divisor > 1) terms.push_back(fmt::format("(all over {})", relation.divisor));
  return terms;
}

std::string relations_section(const MagicPuzzle& puzzle, const magic::Facts& facts) {
  const std::span<const magic::Relation> relations = shown_relations(facts);
  if (relations.empty()) return "";
  const board::Figure& figure = facts.figure;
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
  const std::optional<magic::Facts> facts = magic::facts_of(puzzle, limits);
  if (!facts) return std::nullopt;
  const std::optional<Result> refutation = magic::refute(puzzle, limits);
  const std::string sums = sums_section(puzzle, *facts, json, number, limits);
  if (limits.reached()) return std::nullopt;
  if (json) {
    std::string records = magic_facts_record(puzzle, *facts, refutation, number) +
                          line_records(puzzle, *facts, number);
    for (const magic::Relation& relation : shown_relations(*facts)) {
      records += relation_record(relation, puzzle, facts->figure, number);
    }
    return records + sums;
  }
  return lettered_boards(puzzle, facts->figure) + lines_section(puzzle, *facts) +
         text::paragraph(size_sentences(puzzle, *facts) + hidden_sentence(*facts)) + '\n' +
         text::paragraph(sum_sentence(puzzle, *facts) + freedom_sentences(puzzle, *facts)) +
         relations_section(puzzle, *facts) + sums +
         (refutation ? '\n' + text::paragraph("This puzzle has no solution. " + refutation->text)
                     : "");
}

}  // namespace sixfold::explaining
