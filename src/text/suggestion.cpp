#include "text/suggestion.hpp"

#include <algorithm>

namespace sixfold::text {

bool within_slips(std::string_view left, std::string_view right, int slips) {
  while (!left.empty() && !right.empty() && left.front() == right.front()) {
    left.remove_prefix(1);
    right.remove_prefix(1);
  }
  if (left.empty() || right.empty()) return left.size() + right.size() <= slips;
  if (slips-- == 0) return false;
  const bool swapped =
      std::min(left.size(), right.size()) > 1 && left[0] == right[1] && left[1] == right[0];
  return within_slips(left.substr(1), right, slips) || within_slips(left, right.substr(1), slips) ||
         within_slips(left.substr(1), right.substr(1), slips) ||
         (swapped && within_slips(left.substr(2), right.substr(2), slips));
}

std::optional<std::string> closest(std::string_view word, std::span<const std::string> choices) {
  const int most_slips = word.size() > 4 ? 2 : 1;
  for (int slips = 0; slips <= most_slips; ++slips) {
    for (const std::string& choice : choices) {
      if (within_slips(word, choice, slips)) return choice;
    }
  }
  return std::nullopt;
}

}  // namespace sixfold::text
