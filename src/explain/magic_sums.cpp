// What `explain` says of the sums that a magic figure can have.
#include <fmt/core.h>

#include <algorithm>

#include "board/hexagonal.hpp"
#include "explain/explanations.hpp"
#include "magic/proofs/sums.hpp"
#include "magic/search/problem.hpp"
#include "magic/sums.hpp"
#include "text/words.hpp"
#include "write/json.hpp"
#include "write/reports.hpp"

namespace sixfold::explaining {
namespace {

// A fifth of a second or so.
constexpr std::uint64_t kNodesToCountSums = 10'000'000;

std::string hexagon_sums_sentences(int order, Value cells, const magic::SumRange& sums) {
  if (!sums.proof) return "A single cell allows any sum.";
  if (!sums.largest_open) return "No sum is possible. " + sums.proof->text;
  constexpr std::size_t kLongestProofShown = 800;
  const std::string proof = sums.proof->text.size() <= kLongestProofShown
                                ? sums.proof->text
                                : "Solving with that sum prints the weights that prove it.";
  return fmt::format(
      "With consecutive values, the sum must be a multiple of {0}: the {1} rows total {0} times "
      "the middle value. Those from {2} to {3} pass every quick test, which does not prove that "
      "each has a solution. The sum {4} is refuted, and with it all larger sums and their "
      "negatives. {5}",
      cells, 2 * order - 1, -*sums.largest_open, *sums.largest_open, *sums.largest_open + cells,
      proof);
}

// The sums from 0 up, as far as the first that is refuted. A long list loses its middle.
std::string hexagon_sums_table(int order, Value cells, Value largest_open) {
  constexpr Value kShownAtEachEnd = 5;
  const Value last = largest_open / cells + 1;
  const std::size_t width = std::max<std::size_t>(std::to_string(last * cells).size(), 3);
  std::string table = fmt::format("\n  {:>{}}  values\n", "sum", width);
  for (Value multiple = 0; multiple <= last; ++multiple) {
    if (multiple == kShownAtEachEnd && last > 3 * kShownAtEachEnd) {
      table += fmt::format("  {:>{}}\n", "...", width);
      multiple = last - kShownAtEachEnd + 1;
    }
    const Value first = *magic::first_value(order, multiple * cells);
    table += fmt::format("  {:>{}}  {}..{}{}\n", multiple * cells, width, first, first + cells - 1,
                         multiple == last ? "  refuted" : "");
  }
  return table;
}

// From the least to the greatest that is not refuted. Nothing if they are too many to list.
std::optional<std::vector<Value>> open_sums_of(const MagicPuzzle& puzzle,
                                               const search::Limits& limits) try {
  magic::require_searchable(puzzle);
  const board::Figure figure = magic::figure_of(puzzle);
  const std::vector<Value> sums = magic::listed_sums(figure, puzzle);
  const std::span<const Value> open = magic::unrefuted_sums(figure, puzzle, sums, limits);
  return std::vector(open.begin(), open.end());
} catch (const InputError&) {
  return std::nullopt;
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

}  // namespace

std::string hexagon_sums_section(int order, bool json, std::int64_t number,
                                 const search::Limits& limits) {
  const Value cells = board::hexagon_size(order);
  const magic::SumRange sums = magic::sum_range(order, limits);
  const std::string sentences = hexagon_sums_sentences(order, cells, sums);
  if (!json) {
    return '\n' + text::paragraph(sentences) +
           (sums.largest_open ? hexagon_sums_table(order, cells, *sums.largest_open) : "");
  }
  writing::Json record = writing::new_record("sums", number);
  record["multiple_of"] = cells;
  if (sums.largest_open) {
    record["open_from"] = -*sums.largest_open;
    record["open_to"] = *sums.largest_open;
  }
  if (sums.proof)
    record["refutation"] = {{"reason", sums.proof->reason}, {"text", sums.proof->text}};
  record["text"] = sentences;
  return writing::record_line(record);
}

std::string open_sums_section(const MagicPuzzle& puzzle, bool json, std::int64_t number,
                              const search::Limits& limits) {
  const std::optional<std::vector<Value>> open = open_sums_of(puzzle, limits);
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

}  // namespace sixfold::explaining
