// Relations in words.
#include <fmt/core.h>

#include <numeric>

#include "magic/algebra/relations.hpp"
#include "text/words.hpp"

namespace sixfold::magic {
namespace {

// The terms whose coefficients have this sign, without it.
std::string side_text(const board::Figure& figure, const Relation& relation, int sign) {
  std::vector<std::string> parts;
  for (const auto [cell, coefficient] : relation.terms) {
    const int size = coefficient * sign;
    if (size > 0) parts.push_back((size == 1 ? "" : std::to_string(size)) + figure.cell_name(cell));
  }
  return text::joined(parts, "+");
}

}  // namespace

std::string target_text(const board::Figure& figure, board::Target target,
                        std::optional<Value> sum) {
  if (sum || target.parts == 0) return std::to_string(figure.total_of(target, sum.value_or(0)));
  if (target.parts < 0)
    return fmt::format("{} - {}", target.fixed, target_text(figure, {-target.parts}, sum));
  const int common = std::gcd(target.parts, figure.sum_parts);
  std::string times = std::to_string(target.parts / common);
  if (common != figure.sum_parts) times += fmt::format("/{}", figure.sum_parts / common);
  std::string share = times == "1" ? "sum" : times + " x sum";
  if (target.fixed == 0) return share;
  return fmt::format("{} {} {}", share, target.fixed < 0 ? '-' : '+', std::abs(target.fixed));
}

std::string relation_text(const board::Figure& figure, const Relation& relation,
                          std::optional<Value> sum) {
  const std::string left = side_text(figure, relation, 1);
  const std::string right = side_text(figure, relation, -1);
  const std::string constant = target_text(figure, relation.target(), sum);
  if (right.empty()) return fmt::format("{} = {}", left, constant);
  if (constant == "0") return fmt::format("{} = {}", left, right);
  if (constant.starts_with('-')) return fmt::format("{} = {} - {}", left, right, &constant[1]);
  return fmt::format("{} = {} + {}", left, right, constant);
}

std::string derivation_text(const board::Figure& figure, const Relation& relation) {
  const auto bracketed = [&](int line) { return '(' + line_text(figure, line) + ')'; };
  std::string all;
  for (const int line : relation.added) all += (all.empty() ? "" : " + ") + bracketed(line);
  for (const int line : relation.subtracted) all += " - " + bracketed(line);
  if (relation.divisor == 1) return all;
  return all + (relation.divisor == 2 ? ", halved" : fmt::format(", over {}", relation.divisor));
}

std::string line_text(const board::Figure& figure, int line) {
  constexpr std::size_t kLongestSpelledOut = 12;
  const board::Line& cells = figure.lines()[line];
  if (cells.size() > kLongestSpelledOut && (!figure.is_own || cells.size() == figure.cell_count)) {
    return fmt::format("{}+{}+...+{}", figure.cell_name(cells[0]), figure.cell_name(cells[1]),
                       figure.cell_name(cells.back()));
  }
  std::vector<std::string> names;
  for (const int cell : cells) names.push_back(figure.cell_name(cell));
  return text::joined(names, "+");
}

}  // namespace sixfold::magic
