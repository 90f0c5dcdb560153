// Numbers, times and codes in words, for front ends to share.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "sixfold/report.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold {

std::string_view code_of(Status status) {
  return std::array{"solvable", "unsolvable", "unknown"}.at(static_cast<int>(status));
}

std::string_view code_of(Difficulty difficulty) {
  return std::array{"easy", "medium", "hard"}.at(static_cast<int>(difficulty));
}

std::string progress_text(const Progress& progress) {
  const std::string rate =
      text::rounded(static_cast<double>(progress.nodes) / std::max(progress.seconds, 1e-3));
  if (!progress.share) {
    return fmt::format("Searching: {} so far, {} steps/s", duration_text(progress.seconds), rate);
  }
  const bool few = progress.solutions < Count(1'000'000'000'000);
  std::string line = fmt::format(
      "{:.1f}% done, {} distinct so far, {} nodes/s", std::min(*progress.share * 100, 99.9),
      few ? count_text(progress.solutions) : text::rounded(progress.solutions.to_double()), rate);
  if (progress.seconds_left && *progress.seconds_left < 1e300) {
    line += ", about " + duration_text(*progress.seconds_left) + " left";
  }
  return line;
}

std::string duration_text(double seconds) {
  constexpr std::array<std::pair<double, std::string_view>, 4> kUnits{
      {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "hours"}, {60, "min"}}};
  const auto* unit = std::find_if(kUnits.begin(), kUnits.end(),
                                  [&](const auto& each) { return seconds >= 2 * each.first; });
  const double amount = unit == kUnits.end() ? seconds : seconds / unit->first;
  return fmt::format("{} {}", amount < 10 ? fmt::format("{:.1f}", amount) : text::rounded(amount),
                     unit == kUnits.end() ? "s" : unit->second);
}

std::string count_text(const Count& count) { return text::grouped(count.to_string()); }

std::string printable_text(std::string_view text) { return text::printable(text); }

}  // namespace sixfold
