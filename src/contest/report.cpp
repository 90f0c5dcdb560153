#include "contest/report.hpp"

#include <cstring>
#include <stdexcept>

#include "contest/reader.hpp"
#include "contest/verifier.hpp"
#include "sixfold/report.hpp"

namespace sixfold::contest {
namespace {

// Every table has this shape, so writing one is a copy and fourteen small stores.
constexpr std::string_view kBlankTable =
    "PEG   HEX   POSITION\n"
    "---   ---   --------\n"
    " 0     ?     ??????\n"
    " 1     ?     ??????\n"
    " 2     ?     ??????\n"
    " 3     ?     ??????\n"
    " 4     ?     ??????\n"
    " 5     ?     ??????\n"
    " 6     ?     ??????\n"
    "\n";
constexpr std::size_t kFirstName = kBlankTable.find('?');
constexpr std::size_t kFirstDigits = kBlankTable.find("??????");
constexpr std::size_t kTableRowBytes = kBlankTable.find(" 1") - kBlankTable.find(" 0");

char* copy_text(char* cursor, std::string_view text) {
  std::memcpy(cursor, text.data(), text.size());
  return cursor + text.size();
}

char* write_table(char* table, const ContestSet& set, const FlowerSolution& solution) {
  const auto rows = verified_rows(set, solution);
  if (!rows) throw std::logic_error("the search gave an arrangement that the verifier rejects");
  char* const end = copy_text(table, kBlankTable);
  for (const auto& [tile, digits] : *rows) {
    table[kFirstName] = static_cast<char>('A' + tile);
    std::memcpy(table + kFirstDigits, digits.data(), digits.size());
    table += kTableRowBytes;
  }
  return end;
}

}  // namespace
}  // namespace sixfold::contest

namespace sixfold {

std::string contest_report(std::span<const ContestSet> sets) {
  std::string report(sets.size() * (contest::kBlankTable.size() + kAsterisks.size()), '\0');
  char* cursor = report.data();
  for (const ContestSet& set : sets) {
    if (!contest::has_only_digits(set)) throw InputError("a contest set has only digits");
    const auto solution = contest::solve_flower(set);
    cursor = solution ? contest::write_table(cursor, set, *solution)
                      : contest::copy_text(cursor, contest::kNoSolution);
    cursor = contest::copy_text(cursor, kAsterisks);
  }
  report.resize(cursor - report.data());
  return report;
}

}  // namespace sixfold
