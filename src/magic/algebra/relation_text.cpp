// Relations in words.
#include <fmt/core.h>

#include <cstdlib>

#include "magic/algebra/relations.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

// The terms whose coefficients have this sign, without it.
std::string side_text(const Relation& relation, int sign) {
  std::vector<std::string> parts;
  for (const auto [cell, coefficient] : relation.terms) {
    const int size = coefficient * sign;
    if (size > 0) parts.push_back((size == 1 ? "" : std::to_string(size)) + text::letters(cell));
  }
  return text::joined(parts, "+");
}

std::string equation_text(const Relation& relation, const std::string& constant) {
  const std::string left = side_text(relation, 1);
  const std::string right = side_text(relation, -1);
  if (right.empty()) return fmt::format("{} = {}", left, constant);
  if (relation.multiple == 0 || constant == "0") return fmt::format("{} = {}", left, right);
  if (constant.starts_with('-')) return fmt::format("{} = {} - {}", left, right, &constant[1]);
  return fmt::format("{} = {} + {}", left, right, constant);
}

}  // namespace

std::string relation_text(const Relation& relation, Value sum) {
  return equation_text(relation, std::to_string(relation.multiple * sum));
}

std::string relation_text(const Relation& relation) {
  if (relation.multiple == 0) return relation_text(relation, 0);
  return equation_text(relation,
                       relation.multiple == 1 ? "sum" : fmt::format("{} x sum", relation.multiple));
}

std::string derivation_text(const Relation& relation, std::span<const board::Line> lines) {
  std::string all;
  for (const int line : relation.added) {
    all += fmt::format("{}({})", all.empty() ? "" : " + ", line_text(lines[line]));
  }
  for (const int line : relation.subtracted) all += fmt::format(" - ({})", line_text(lines[line]));
  if (relation.divisor == 1) return all;
  return all + (relation.divisor == 2 ? ", halved" : fmt::format(", over {}", relation.divisor));
}

std::string line_text(const board::Line& line) {
  constexpr std::size_t kLongestSpelledOut = 12;
  if (line.size() > kLongestSpelledOut) {
    return fmt::format("{}+{}+...+{}", text::letters(line[0]), text::letters(line[1]),
                       text::letters(line.back()));
  }
  std::vector<std::string> names;
  for (const int cell : line) names.push_back(text::letters(cell));
  return text::joined(names, "+");
}

}  // namespace sixfold::magic
