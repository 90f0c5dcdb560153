// What `explain` says of the sums that a magic figure can have.
#include "explain/magic_sums.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/words.hpp"
#include "write/json.hpp"
#include "write/reports.hpp"

namespace sixfold::explaining {
namespace {

// A fifth of a second or so.
constexpr std::uint64_t kNodesToCountSums = 10'000'000;

std::string hexagon_sums_sentences(int order, const magic::Facts& facts) {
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

std::string hexagon_sums_record(int order, const magic::Facts& facts, std::int64_t number) {
  writing::Json record = writing::new_record("sums", number);
  record["multiple_of"] = facts.cells;
  if (facts.sums.largest_open) {
    record["open_from"] = -*facts.sums.largest_open;
    record["open_to"] = *facts.sums.largest_open;
  }
  if (facts.sums.proof)
    record["refutation"] = {{"reason", facts.sums.proof->reason}, {"text", facts.sums.proof->text}};
  record["text"] = hexagon_sums_sentences(order, facts);
  return writing::record_line(record);
}

// The sums from 0 up, as far as the first that is refuted. A long list loses its middle.
std::string hexagon_sums_table(int order, const magic::Facts& facts) {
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

std::string open_sums_sentences(const std::optional<std::vector<Value>>& open,
                                const Result& counted) {
  const std::string start = "The values do not fix the sum, so every sum counts. ";
  if (!open) return start + "They are too many to search.";
  if (open->empty()) return start + "But the lines allow none.";
  const std::string range =
      fmt::format("Only those from {} to {} pass every quick test. ", open->front(), open->back());
  if (!counted.counts) return start + range + "Counting the solutions tells how many each has.";
  if (counted.by_sum.empty()) return start + range + "A search shows that none has a solution.";
  return start + range + "A search finds solutions for these:";
}

std::string open_sums_section(const MagicPuzzle& puzzle, const magic::Facts& facts, bool json,
                              std::int64_t number, const search::Limits& limits) {
  const std::optional<std::vector<Value>>& open = facts.open_sums;
  const Result counted = open ? count(puzzle, limits.nested(kNodesToCountSums)) : Result();
  const std::string sentences = open_sums_sentences(open, counted);
  if (!json) return '\n' + text::paragraph(sentences) + writing::by_sum_text(counted);
  writing::Json record = writing::new_record("sums", number);
  if (open && !open->empty()) {
    record["open_from"] = open->front();
    record["open_to"] = open->back();
  }
  if (counted.counts) record["sums"] = writing::by_sum_list(counted);
  record["text"] = sentences;
  return writing::record_line(record);
}

}  // namespace

std::string sums_section(const MagicPuzzle& puzzle, const magic::Facts& facts, bool json,
                         std::int64_t number, const search::Limits& limits) {
  if (magic::is_plain_hexagon(puzzle)) {
    if (json) return hexagon_sums_record(puzzle.order, facts, number);
    return '\n' + text::paragraph(hexagon_sums_sentences(puzzle.order, facts)) +
           hexagon_sums_table(puzzle.order, facts);
  }
  if (facts.equation || !magic::has_open_sum(facts.figure, puzzle)) return {};
  return open_sums_section(puzzle, facts, json, number, limits);
}

}  // namespace sixfold::explaining
