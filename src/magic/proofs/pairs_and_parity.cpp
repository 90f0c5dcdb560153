// Two proofs for figures that have none of their own: lines that differ in one cell each, and lines
// that count every cell an even number of times but have an odd total. The second is why
// pandiagonal and associative squares of order 6, 10, 14, ... cannot have consecutive values.
#include <fmt/core.h>

#include <algorithm>
#include <boost/dynamic_bitset.hpp>
#include <map>

#include "magic/proofs/refutations.hpp"
#include "search/random.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

// Lines times lines times empty cells, of which a word takes 64 at once.
constexpr double kMostParityWork = 2e10;
constexpr std::size_t kMostSlotsToPair = 100'000;

// The slots of one line that the other lacks.
std::vector<int> slots_only_on(const Equation& one, const Equation& other) {
  std::vector<int> slots;
  std::set_difference(one.slots.begin(), one.slots.end(), other.slots.begin(), other.slots.end(),
                      std::back_inserter(slots));
  return slots;
}

// Lines added up modulo 2.
struct ParityRow {
  boost::dynamic_bitset<> slots;
  boost::dynamic_bitset<> lines;
  bool is_odd = false;
};

Proof odd_total(const Remainder& remainder, const boost::dynamic_bitset<>& lines) {
  LineWeights weights(lines.size());
  std::vector<std::string> names;
  Wide total = 0;
  for (int line = 0; line < lines.size(); ++line) {
    if (!lines[line]) continue;
    weights[line] = 1;
    names.push_back(line_text(remainder.figure, line));
    total += remainder.equations.lines[line].total;
  }
  return {
      "parity",
      fmt::format("Add up the lines {}. That counts each empty cell an even number of times, so "
                  "those give an even total. But they must give {}, which is odd.",
                  text::listed(names), total),
      weights};
}

}  // namespace

// Two such lines have the same total, and the same slots once one is left out of each.
std::optional<Proof> refute_by_equal_cells(const Remainder& remainder) {
  const std::vector<Equation>& lines = remainder.equations.lines;
  if (remainder.equations.cells.size() > kMostSlotsToPair) return std::nullopt;
  std::map<std::pair<Value, std::uint64_t>, int> seen;
  for (int line = 0; line < lines.size(); ++line) {
    std::uint64_t hash = 0;
    for (const int slot : lines[line].slots) hash += search::Random(slot).next();
    for (const int slot : lines[line].slots) {
      const auto key = std::pair(lines[line].total, hash - search::Random(slot).next());
      const int other = seen.emplace(key, line).first->second;
      if (other == line) continue;
      const std::vector<int> theirs = slots_only_on(lines[other], lines[line]);
      if (theirs.size() != 1 || slots_only_on(lines[line], lines[other]) != std::vector{slot})
        continue;
      const auto name = [&](int each) {
        return remainder.figure.cell_name(remainder.equations.cells[each]);
      };
      return Proof{
          "equal-cells",
          fmt::format("The lines {} and {} each need {} from their empty cells, so {} and "
                      "{} would hold the same value.",
                      line_text(remainder.figure, other), line_text(remainder.figure, line),
                      lines[line].total, name(theirs[0]), name(slot)),
          weights_for(other, line)};
    }
  }
  return std::nullopt;
}

std::optional<Proof> refute_by_parity(const Remainder& remainder) {
  const std::vector<Equation>& lines = remainder.equations.lines;
  const std::size_t slots = remainder.equations.cells.size();
  const auto count = static_cast<double>(lines.size());
  if (count * count * (count + static_cast<double>(slots)) > kMostParityWork) return std::nullopt;
  std::vector<std::pair<std::size_t, ParityRow>> solved;  // each for a slot that no later one has
  for (int line = 0; line < lines.size(); ++line) {
    ParityRow row{boost::dynamic_bitset<>(slots), boost::dynamic_bitset<>(lines.size()),
                  lines[line].total % 2 != 0};
    row.lines.set(line);
    for (const int slot : lines[line].slots) row.slots.set(slot);
    for (const auto& [slot, earlier] : solved) {
      if (!row.slots[slot]) continue;
      row.slots ^= earlier.slots;
      row.lines ^= earlier.lines;
      row.is_odd = row.is_odd != earlier.is_odd;
    }
    const std::size_t first = row.slots.find_first();
    if (first < slots) {
      solved.emplace_back(first, std::move(row));
    } else if (row.is_odd) {
      return odd_total(remainder, row.lines);
    }
  }
  return std::nullopt;
}

}  // namespace sixfold::magic
