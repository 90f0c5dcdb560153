// `explain` for magic hexagons.
#include "magic/magic.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "explain/explanations.hpp"
#include "magic/facts.hpp"
#include "magic/model.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "write/json.hpp"
#include "write/puzzle_text.hpp"

namespace sixfold::explaining {
namespace {

// "6.1e10". The mantissa is cut, not rounded, so that it cannot reach 10.
std::string scientific_text(const magic::LargeNumber& number) {
  return text::scientific(static_cast<int>(number.mantissa * 10), 1, number.exponent - 1);
}

std::string arrangement_count_text(const magic::LargeNumber& number) {
  return number.exact ? large_count_text(*number.exact) : "about " + scientific_text(number);
}

std::string magic_relation_text(const magic::Relation& relation, const MagicPuzzle& puzzle) {
  return puzzle.sum ? magic::relation_text(relation, *puzzle.sum) : magic::relation_text(relation);
}

writing::Json refutation_json(const Result& refutation) {
  return {{"reason", refutation.reason}, {"text", refutation.text}};
}

std::string magic_facts_record(const MagicPuzzle& puzzle, const magic::Facts& facts,
                               const std::optional<Result>& refutation, std::int64_t number) {
  writing::Json record = writing::new_record("facts", number);
  record["kind"] = "magic";
  record["order"] = puzzle.order;
  record["cells"] = facts.cells;
  record["givens"] = facts.cells - facts.empty_cells;
  record["lines"] = facts.lines.size();
  if (puzzle.sum) record["sum"] = *puzzle.sum;
  record["symmetries"] = facts.symmetries;
  const auto add_count = [&](const std::string& name, const magic::LargeNumber& count) {
    if (count.exact) {
      record[name] = count.exact->to_string();
    } else {
      record[name + "_about"] = scientific_text(count);
    }
  };
  add_count("arrangements", facts.arrangements);
  add_count("distinct_arrangements", facts.distinct_arrangements);
  record["free_cells"] = facts.free_cells;
  if (facts.free_cells_left) record["free_cells_left"] = *facts.free_cells_left;
  if (refutation) record["refutation"] = refutation_json(*refutation);
  return writing::record_line(record);
}

std::string relation_record(const magic::Relation& relation, const MagicPuzzle& puzzle,
                            const magic::Facts& facts, std::int64_t number) {
  writing::Json record = writing::new_record("relation", number);
  for (const auto [cell, coefficient] : relation.terms) {
    record["terms"][text::letters(cell)] = coefficient;
  }
  record["equals"] = nullptr;
  if (puzzle.sum || relation.multiple == 0) {
    record["equals"] = relation.multiple * puzzle.sum.value_or(0);
  }
  record["multiple"] = relation.multiple;
  const auto lines_json = [&](const std::vector<int>& lines) {
    writing::Json all = writing::Json::array();
    for (const int line : lines) {
      all.push_back(writing::Json::array());
      for (const int cell : facts.lines[line]) all.back().push_back(text::letters(cell));
    }
    return all;
  };
  record["added"] = lines_json(relation.added);
  record["subtracted"] = lines_json(relation.subtracted);
  record["divisor"] = relation.divisor;
  record["family"] = relation.family;
  record["text"] = fmt::format("{}, from {}", magic_relation_text(relation, puzzle),
                               magic::derivation_text(relation, facts.lines));
  return writing::record_line(record);
}

std::string sums_sentences(int order, const magic::Facts& facts) {
  const magic::SumRange& sums = facts.sums;
  if (!sums.proof) return "A single cell allows any sum.";
  if (!sums.largest_open) return "No sum is possible. " + sums.proof->text;
  constexpr std::size_t kLongestProofShown = 800;
  const std::string proof = sums.proof->text.size() <= kLongestProofShown
                                ? sums.proof->text
                                : "Solving with that sum prints the weights that prove it.";
  return fmt::format(
      "With consecutive values, the sum must be a multiple of {0}: the {1} rows total {0} times "
      "the "
      "middle value. Those from {2} to {3} pass every quick test, which does not prove that each "
      "has a solution. The sum {4} is refuted, and with it all larger sums and their negatives. "
      "{5}",
      facts.cells, 2 * order - 1, -*sums.largest_open, *sums.largest_open,
      *sums.largest_open + facts.cells, proof);
}

std::string sums_record(int order, const magic::Facts& facts, std::int64_t number) {
  writing::Json record = writing::new_record("sums", number);
  record["multiple_of"] = facts.cells;
  if (facts.sums.largest_open) {
    record["open_from"] = -*facts.sums.largest_open;
    record["open_to"] = *facts.sums.largest_open;
  }
  if (facts.sums.proof) record["refutation"] = refutation_json(*facts.sums.proof);
  record["text"] = sums_sentences(order, facts);
  return writing::record_line(record);
}

// The sums from 0 up, as far as the first that is refuted. A long list loses its middle.
std::string sums_table(int order, const magic::Facts& facts) {
  if (!facts.sums.largest_open) return "";
  constexpr Value kShownAtEachEnd = 5;
  const Value last = *facts.sums.largest_open / facts.cells + 1;
  const std::size_t width = std::max<std::size_t>(std::to_string(last * facts.cells).size(), 3);
  std::string table = fmt::format("\n  {:>{}}  values\n", "sum", width);
  for (Value multiple = 0; multiple <= last; ++multiple) {
    if (multiple == kShownAtEachEnd && last > 3 * kShownAtEachEnd) {
      table += fmt::format("  {:>{}}\n", "...", width);
      multiple = last - kShownAtEachEnd + 1;
    }
    const Value first = *magic::first_value(order, multiple * facts.cells);
    table += fmt::format("  {:>{}}  {}..{}{}\n", multiple * facts.cells, width, first,
                         first + facts.cells - 1, multiple == last ? "  refuted" : "");
  }
  return table;
}

std::string lettered_boards(const MagicPuzzle& puzzle) {
  if (puzzle.order > magic::kLargestLetteredOrder) {
    return fmt::format("Cells are lettered in reading order, from A to {}.\n\n",
                       text::letters(std::ssize(puzzle.givens) - 1));
  }
  std::vector<std::string> cells(puzzle.givens.size());
  for (int cell = 0; cell < cells.size(); ++cell) cells[cell] = text::letters(cell);
  std::string boards = writing::honeycomb(puzzle.order, cells) + '\n';
  if (!magic::has_givens(puzzle)) return boards;
  for (int cell = 0; cell < cells.size(); ++cell) {
    if (puzzle.givens[cell]) cells[cell] = std::to_string(*puzzle.givens[cell]);
  }
  return boards + "With the givens:\n\n" + writing::honeycomb(puzzle.order, cells) + '\n';
}

std::string size_sentences(const magic::Facts& facts) {
  const std::string start = fmt::format(
      "{} can be filled in {}! = {} {}.",
      text::counted(facts.empty_cells, facts.empty_cells == facts.cells ? "cell" : "empty cell"),
      facts.empty_cells, arrangement_count_text(facts.arrangements),
      facts.empty_cells < 2 ? "way" : "ways");
  if (facts.symmetries == 1) {
    return start + (facts.cells == 1 ? "" : " Every rotation and reflection moves a given.");
  }
  return fmt::format(
      "{} The board has {} symmetries (rotations and reflections{}), which leaves {} "
      "that really differ.",
      start, facts.symmetries, facts.empty_cells == facts.cells ? "" : " that move no given",
      arrangement_count_text(facts.distinct_arrangements));
}

std::string sum_sentence(const MagicPuzzle& puzzle, const magic::Facts& facts) {
  if (!facts.total) return "";
  const int rows = 2 * puzzle.order - 1;
  const std::string values = magic::is_consecutive(puzzle.values)
                                 ? fmt::format(" {}..{}", puzzle.values[0], puzzle.values.back())
                                 : "";
  return fmt::format(
      "The values{} total {}, which {} must share equally, so each line totals {} / "
      "{}{}. ",
      values, *facts.total, text::counted(rows, "row"), *facts.total, rows,
      *facts.total % rows == 0 ? fmt::format(" = {}", *facts.total / rows)
                               : ", and that is no whole number");
}

std::string freedom_sentences(const magic::Facts& facts) {
  std::string sentences = fmt::format(
      "The {} lines give {}, so {} free: once those are chosen, the lines fix all the others.",
      facts.lines.size(), text::counted(facts.cells - facts.free_cells, "independent equation"),
      text::counted(facts.free_cells, "cell is", "cells are"));
  if (facts.free_cells_left) {
    sentences += fmt::format(" The givens leave {} free.", *facts.free_cells_left);
  }
  return sentences;
}

// The lines of a relation, each named by its ends: "A..C", "+ D..G", "- A..H".
std::vector<std::string> line_terms(const magic::Relation& relation, const magic::Facts& facts) {
  std::vector<std::string> terms;
  const auto add = [&](const std::vector<int>& lines, std::string_view sign) {
    for (const int line : lines) {
      terms.push_back(fmt::format("{}{}..{} ", terms.empty() ? "" : sign,
                                  text::letters(facts.lines[line].front()),
                                  text::letters(facts.lines[line].back())));
    }
  };
  add(relation.added, "+ ");
  add(relation.subtracted, "- ");
  if (relation.divisor > 1) terms.push_back(fmt::format("(all over {})", relation.divisor));
  return terms;
}

std::string relations_section(const MagicPuzzle& puzzle, const magic::Facts& facts) {
  if (facts.relations.empty()) return "";
  const board::Line& top = facts.lines.front();
  std::string section =
      '\n' + text::paragraph(fmt::format("These relations follow from adding and subtracting "
                                         "lines. Each group is one relation in all "
                                         "its orientations, and A..{0} is the line from A to {0}.",
                                         text::letters(top.back())));
  for (auto first = facts.relations.begin(); first != facts.relations.end();) {
    std::vector<std::string> equations;
    std::size_t width = 0;
    for (auto each = first; each != facts.relations.end() && each->family == first->family;
         ++each) {
      width = std::max(width, equations.emplace_back(magic_relation_text(*each, puzzle)).size());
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

std::string explain_kind(const MagicPuzzle& puzzle, bool json, std::int64_t number) {
  const magic::Facts facts = magic::facts_of(puzzle);
  const std::optional<Result> refutation = magic::refute(puzzle);
  if (json) {
    std::string records = magic_facts_record(puzzle, facts, refutation, number);
    for (const magic::Relation& relation : facts.relations)
      records += relation_record(relation, puzzle, facts, number);
    return records + sums_record(puzzle.order, facts, number);
  }
  return lettered_boards(puzzle) + text::paragraph(size_sentences(facts)) + '\n' +
         text::paragraph(sum_sentence(puzzle, facts) + freedom_sentences(facts)) +
         relations_section(puzzle, facts) + '\n' +
         text::paragraph(sums_sentences(puzzle.order, facts)) + sums_table(puzzle.order, facts) +
         (refutation ? '\n' + text::paragraph("This puzzle has no solution. " + refutation->text)
                     : "");
}

}  // namespace sixfold::explaining
