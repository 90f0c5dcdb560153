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

std::string explaining::whole_group_sentence(const Count& order,
                                             std::span<const std::string> means) {
  if (means.empty()) return "";
  return " Hidden symmetries may also " + text::listed(means) + ": the whole group has " +
         large_count_text(order) + '.';
}

std::string explain(const Puzzle& puzzle, Format format, std::int64_t number,
                    const Options& options) {
  const search::Limits limits(options);
  const bool json = format == Format::json;
  const Puzzle sound = completed(puzzle);
  const auto* grid = std::get_if<MagicPuzzle>(&sound);
  const std::optional<std::string> facts =
      grid ? explaining::explain_kind(*grid, json, number, limits)
           : explaining::explain_kind(std::get<TilePuzzle>(sound), json, number);
  if (!facts) return Report::on(sound, format, number)->result(limits.stopped_result());
  const std::string title = std::visit([](const auto& kind) { return kind.title; }, sound);
  return (json || title.empty() ? "" : printable_text(title) + "\n\n") + *facts;
}

}  // namespace sixfold
