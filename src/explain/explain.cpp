// The public function `explain`.
#include "explain/explanations.hpp"
#include "sixfold/report.hpp"
#include "text/words.hpp"

namespace sixfold {

std::string explaining::large_count_text(const Count& count) {
  constexpr std::size_t kMostDigitsShown = 30;
  const std::string digits = count.to_string();
  if (digits.size() <= kMostDigitsShown) return text::grouped(digits);
  return "about " + text::scientific(std::stoi(digits.substr(0, 2)), 1, std::ssize(digits) - 2);
}

std::string explain(const Puzzle& puzzle, Format format, std::int64_t number) {
  const bool json = format == Format::json;
  const auto explain_kind = [&](const auto& kind) {
    return (json || kind.title.empty() ? "" : printable_text(kind.title) + "\n\n") +
           explaining::explain_kind(kind, json, number);
  };
  return std::visit(explain_kind, completed(puzzle));
}

}  // namespace sixfold
