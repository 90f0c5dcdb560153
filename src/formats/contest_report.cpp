#include "formats/contest_report.hpp"

#include <cstring>
#include <stdexcept>

#include "tiles/verifier.hpp"

namespace sixfold::formats {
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

char* write_table(char* table, const tiles::FlowerSet& set, const tiles::FlowerSolution& solution) {
  const auto rows = tiles::verified_rows(set, solution);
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

std::string contest_report(std::span<const tiles::FlowerSet> sets) {
  std::string report(sets.size() * (kBlankTable.size() + kRule.size()), '\0');
  char* cursor = report.data();
  for (const tiles::FlowerSet& set : sets) {
    const auto solution = tiles::solve_flower(set);
    cursor = solution ? write_table(cursor, set, *solution) : copy_text(cursor, kNoSolution);
    cursor = copy_text(cursor, kRule);
  }
  report.resize(cursor - report.data());
  return report;
}

}  // namespace sixfold::formats
