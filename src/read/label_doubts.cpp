#include "read/label_doubts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// Words for the two halves of a picture.
constexpr std::array<std::array<std::string_view, 2>, 18> kHalfWords{{
    {"head", "tail"},
    {"heads", "tails"},
    {"head", "body"},
    {"head", "feet"},
    {"head", "legs"},
    {"top", "bottom"},
    {"front", "back"},
    {"front", "rear"},
    {"left", "right"},
    {"upper", "lower"},
    {"up", "down"},
    {"male", "female"},
    {"in", "out"},
    {"plus", "minus"},
    {"kopf", "schwanz"},
    {"h", "t"},
    {"t", "b"},
    {"l", "r"},
}};
constexpr std::string_view kHalfJoints = " -_./";

struct OtherHalf {
  std::string spelling;
  std::string picture;
};

// The labels that would be the other half of this one, which is folded.
std::vector<OtherHalf> other_halves(const std::string& label) {
  std::vector<OtherHalf> halves;
  if (label.size() < 2) return halves;
  const std::string rest = label.substr(1);
  const std::string start = label.substr(0, label.size() - 1);
  if (label.front() == '-') halves = {{'+' + rest, rest}, {rest, rest}};
  if (label.back() == '\'') halves.push_back({start, start});
  for (const auto& [first, second] : kHalfWords) {
    if (label.size() <= first.size()) continue;
    // A short word counts only where it is set apart, or follows a number.
    const auto add = [&, word = first](std::string spelling, std::string_view stem, char joint) {
      const bool apart = kHalfJoints.find(joint) != std::string_view::npos || text::is_digit(joint);
      const std::string_view picture = trimmed(stem, kHalfJoints);
      if ((apart || word.size() > 2) && !picture.empty()) {
        halves.push_back({std::move(spelling), std::string(picture)});
      }
    };
    if (label.ends_with(first)) {
      const std::string stem = label.substr(0, label.size() - first.size());
      add(stem + std::string(second), stem, stem.back());
    }
    if (label.starts_with(first) && first.size() > 1) {
      const std::string stem = label.substr(first.size());
      add(std::string(second) + stem, stem, stem.front());
    }
  }
  return halves;
}

// Equal for labels that differ only in punctuation, or in how a number is written.
std::string without_decoration(std::string label) {
  for (const std::string_view ending : {"e+00", ".00", ".0", "."}) {
    if (label.size() > ending.size() && label.ends_with(ending))
      label.resize(label.size() - ending.size());
  }
  if (const auto number = text::parse_integer(label)) return std::to_string(*number);
  std::string bare;
  for (std::size_t at = 0; at < label.size(); ++at) {
    const bool joins_words = at > 0 && at + 1 < label.size() && is_letter_byte(label[at - 1]) &&
                             is_letter_byte(label[at + 1]) &&
                             kHalfJoints.find(label[at]) != std::string_view::npos;
    if (!joins_words) bare += label[at];
  }
  return bare;
}

std::optional<LabelDoubt> doubt_about_twins(std::span<const Tile> tiles) {
  std::map<std::string, std::string_view> spellings;
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    for (const std::string& label : tiles[index].edges) {
      const std::string key = text::folded(label);
      const std::string_view first =
          spellings.emplace(without_decoration(key), label).first->second;
      if (first == label || text::folded(first) == key) continue;
      return LabelDoubt{index,
                        fmt::format("{} and {} look like one label: spell them alike, or add "
                                    "`match: same` if they are two",
                                    cited(first), cited(label))};
    }
  }
  return std::nullopt;
}

std::optional<LabelDoubt> doubt_about_halves(std::span<const Tile> tiles) {
  std::map<std::string, std::string_view> spellings;
  for (const Tile& tile : tiles) {
    for (const std::string& label : tile.edges) spellings.emplace(text::folded(label), label);
  }
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    for (const std::string& label : tiles[index].edges) {
      for (const auto& [spelling, picture] : other_halves(text::folded(label))) {
        const auto other = spellings.find(spelling);
        if (other == spellings.end()) continue;
        return LabelDoubt{
            index,
            fmt::format("{} and {} look like the halves of one picture: write them as {} and "
                        "{} so that they meet each other, or add `match: same` if each "
                        "meets itself",
                        cited(label), cited(other->second), cited(picture + '+'),
                        cited(picture + '-'))};
      }
    }
  }
  return std::nullopt;
}

// A script's list that a spreadsheet has cut up and quoted leaves `c(1` and `6)`.
std::optional<LabelDoubt> doubt_about_brackets(std::span<const Tile> tiles) {
  const auto count_of = [](std::string_view label, std::string_view brackets) {
    return std::count_if(label.begin(), label.end(),
                         [&](char byte) { return brackets.find(byte) != std::string_view::npos; });
  };
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    for (const std::string& label : tiles[index].edges) {
      if (label.size() == 1 || count_of(label, "([{") == count_of(label, ")]}")) continue;
      return LabelDoubt{index, fmt::format("the label {} has a stray bracket: remove it, or add "
                                           "`match: same` if it belongs to the label",
                                           cited(label))};
    }
  }
  return std::nullopt;
}

bool mixes_case(const Tile& tile) {
  bool has_upper = false;
  bool has_lower = false;
  for (const std::string& label : tile.edges) {
    if (!is_letter_byte(label.front()) || text::characters(label).size() > 1) continue;
    has_upper = has_upper || text::lower_case(label) != label;
    has_lower = has_lower || text::upper_case(label) != label;
  }
  return has_upper && has_lower;
}

}  // namespace

std::optional<LabelDoubt> label_doubt(std::span<const Tile> tiles) {
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    if (!mixes_case(tiles[index])) continue;
    return LabelDoubt{
        index,
        "this tile mixes upper- and lower-case letters: add `match: opposite-case` if "
        "`A` meets `a`, `match: exact` if they are unrelated, or `match: same` if "
        "they are one label"};
  }
  for (const auto question : {doubt_about_halves, doubt_about_twins, doubt_about_brackets}) {
    if (auto doubt = question(tiles)) return doubt;
  }
  return std::nullopt;
}

}  // namespace sixfold::reading
