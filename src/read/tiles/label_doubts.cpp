#include "read/tiles/label_doubts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <map>

#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/suggestion.hpp"
#include "text/unicode.hpp"
#include "tiles/labels.hpp"
#include "tiles/model.hpp"

namespace sixfold::reading {
namespace {

constexpr std::string_view kHalfWords =
    "head/tail heads/tails head/body head/feet head/legs face/body top/bottom front/back "
    "front/rear left/right upper/lower up/down male/female in/out plus/minus kopf/schwanz h/t t/b "
    "l/r +/-";
constexpr std::string_view kJoints = " -_./()";

struct LabelUse {
  std::string_view typed;
  std::size_t tile = 0;  // the first
  int count = 0;
  std::string_view other_case;  // as it was also typed
};
using LabelUses = std::map<std::string, LabelUse>;  // by folded spelling

LabelUses unpaired_labels(const TilePuzzle& puzzle) {
  LabelUses uses;
  for (std::size_t index = 0; index < puzzle.tiles.size(); ++index) {
    for (const auto* face : {&puzzle.tiles[index].edges, &puzzle.tiles[index].back}) {
      for (const std::string& label : *face) {
        LabelUse& use = uses.try_emplace(text::folded(label), LabelUse{label, index}).first->second;
        ++use.count;
        if (label != use.typed) use.other_case = label;
      }
    }
  }
  for (const auto& pair : puzzle.pairs) {
    for (const std::string& label : pair) uses.erase(text::folded(label));
  }
  return uses;
}

struct OtherHalf {
  std::string spelling;
  std::string picture;
  std::string rule;  // the `match` that would make them meet, if there is one
};

std::vector<OtherHalf> other_halves(const std::string& label) {
  static const std::vector<std::string_view> kWords = parts_between(kHalfWords, " /");
  std::vector<OtherHalf> halves;
  if (label.size() < 2) return halves;
  const std::string rest = label.substr(1);
  const std::string start = label.substr(0, label.size() - 1);
  if (label.front() == '-')
    halves = {{'+' + rest, rest, "opposite-sign"}, {rest, rest, "opposite-sign"}};
  if (label.back() == '\'') halves.push_back({start, start});
  const std::size_t end = label.ends_with(')') ? start.size() : label.size();
  for (std::size_t pair = 0; pair < kWords.size(); pair += 2) {
    const std::string_view word = kWords[pair];
    if (end <= word.size() || (word == "+" && end == label.size())) continue;
    for (const std::size_t at : {end - word.size(), std::size_t{0}}) {
      // A short word counts only where it is set apart, or follows a number.
      const char joint = label[at > 0 ? at - 1 : word.size()];
      const bool is_apart = kJoints.find(joint) != std::string_view::npos || text::is_digit(joint);
      if (label.compare(at, word.size(), word) != 0 || (word.size() < 3 && !is_apart) ||
          (at == 0 && word.size() == 1))
        continue;
      halves.push_back({std::string(label).replace(at, word.size(), kWords[pair + 1]),
                        std::string(trimmed(std::string(label).erase(at, word.size()), kJoints)),
                        fmt::format("{}/{}", word, kWords[pair + 1])});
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
  for (std::size_t at = label.size() - 1; at-- > 1;) {
    const bool joins_words = !text::is_digit(label[at - 1]) && is_letter_byte(label[at + 1]);
    if (joins_words && kJoints.find(label[at]) != std::string_view::npos) label.erase(at, 1);
  }
  return label;
}

bool mixes_case(const Tile& tile) {
  const auto changes = [&](std::string (*change)(std::string_view)) {
    return std::any_of(tile.edges.begin(), tile.edges.end(), [&](const std::string& label) {
      return change(label) != label && text::characters(label).size() == 1;
    });
  };
  return changes(text::lower_case) && changes(text::upper_case);
}

std::string_view without_sign(std::string_view label) {
  return label.substr(
      0,
      label.size() - (label.size() > 1 && (label.ends_with('+') || label.ends_with('-')) ? 1 : 0));
}

}  // namespace

std::optional<LabelDoubt> label_doubt(const TilePuzzle& puzzle) {
  const std::vector<Tile>& tiles = puzzle.tiles;
  if (const auto tile = std::find_if(tiles.begin(), tiles.end(), mixes_case); tile != tiles.end()) {
    return LabelDoubt{
        static_cast<std::size_t>(tile - tiles.begin()),
        "this tile mixes upper- and lower-case letters: add `match: opposite-case` if `A` meets "
        "`a`, `match: exact` if they are unrelated, or `match: same` if they are one label"};
  }
  const LabelUses uses = unpaired_labels(puzzle);
  std::map<std::string, const LabelUse*> spellings;
  for (const auto& [key, use] : uses) {
    for (const auto& [spelling, picture, rule] : other_halves(key)) {
      if (!uses.contains(spelling) || picture.empty()) continue;
      return LabelDoubt{
          use.tile,
          fmt::format("{} and {} look like the halves of one picture: {}write them as {} and {} so "
                      "that they meet each other, or add `match: same` if each meets itself",
                      cited(use.typed), cited(uses.at(spelling).typed),
                      rule.empty() ? "" : "add `match: " + rule + "` or ", cited(picture + '+'),
                      cited(picture + '-'))};
    }
    const LabelUse* twin = spellings.emplace(without_decoration(key), &use).first->second;
    if (const auto bare = uses.find(key.substr(0, key.find(" (")));
        twin == &use && bare != uses.end())
      twin = &bare->second;
    if (twin != &use) {
      return LabelDoubt{std::max(use.tile, twin->tile),
                        fmt::format("{} and {} look like one label: spell them alike, or add "
                                    "`match: same` if they are two",
                                    cited(twin->typed), cited(use.typed))};
    }
  }
  // A script's list that a spreadsheet has cut up and quoted leaves `c(1` and `6)`.
  for (const auto& [key, use] : uses) {
    const std::string_view label = use.typed;
    if (!is_spreadsheet_error(label) && (label.size() == 1 || bracket_balance(label) == 0))
      continue;
    return LabelDoubt{
        use.tile,
        fmt::format("the label {} {}: correct it, or add `match: same` if it is meant",
                    cited(label),
                    label[0] == '#' ? "is a spreadsheet's error" : "has a stray bracket")};
  }
  return std::nullopt;
}

std::vector<LabelDoubt> likely_slips(const TilePuzzle& puzzle) {
  constexpr int kCommon = 3;
  const LabelUses uses = unpaired_labels(puzzle);
  std::map<std::string_view, int> counts;  // both halves together
  for (const auto& [key, use] : uses) counts[without_sign(key)] += use.count;
  std::vector<std::string_view> common;
  for (const auto& [word, count] : counts) {
    if (count >= kCommon && word.size() > 2 && has_letter(word)) common.push_back(word);
  }
  std::vector<LabelDoubt> slips;
  const auto has_two_cases = [](const auto& each) { return !each.second.other_case.empty(); };
  // People do capitalise a row, or its first word.
  const auto mixes_words = [](const Tile& tile) {
    const auto small =
        std::count_if(tile.edges.begin() + 1, tile.edges.end(),
                      [](const std::string& label) { return text::lower_case(label) == label; });
    return small > 0 && small + 1 < tile.edges.size();
  };
  if (!uses.empty() && std::all_of(uses.begin(), uses.end(), has_two_cases) &&
      std::any_of(puzzle.tiles.begin(), puzzle.tiles.end(), mixes_words)) {
    const LabelUse& use = uses.begin()->second;
    const bool meet = tiles::half_of(use.typed, puzzle).mate == use.other_case;
    if (!meet && puzzle.match != Match::exact) {
      slips.push_back(
          {use.tile,
           fmt::format("{} and {} are not read as halves: if they are, write {} and {}",
                       cited(use.typed), cited(use.other_case), cited(uses.begin()->first + '+'),
                       cited(uses.begin()->first + '-'))});
    }
  }
  const auto is_word = [](const LabelUses::value_type& each) {
    return each.first != tiles::kUnreadable && !text::is_integer(without_sign(each.first));
  };
  const auto words = std::count_if(uses.begin(), uses.end(), is_word);
  for (const auto& [key, use] : uses) {
    const std::string_view word = without_sign(key);
    if (uses.contains(key + '+') || uses.contains(key + '-')) {
      slips.push_back(
          {use.tile, fmt::format("{} meets only itself: if it is a half, write {} or {}",
                                 cited(use.typed), cited(key + '+'), cited(key + '-'))});
    }
    const std::string grey = boost::replace_first_copy(std::string(word), "gray", "grey");
    if (grey != word && counts.contains(grey)) {
      slips.push_back(
          {use.tile, fmt::format("{} is read as another label than {}: if they are one, "
                                 "spell them alike",
                                 cited(use.typed), cited(grey))});
      continue;
    }
    const bool is_only_word =
        use.count == 1 && uses.size() > 3 && words == 1 && is_word({key, use});
    if (is_only_word || is_among(key, "nan na n/a null") || (key == "-" && use.count == 1)) {
      slips.push_back({use.tile, cited(use.typed) +
                                     " is read as a label: write `?` for an edge that is unknown"});
    }
    if (counts[word] > 1 || word.find_first_of("0123456789") != std::string_view::npos) continue;
    const auto meant = std::find_if(common.begin(), common.end(), [&](std::string_view each) {
      return text::within_slips(word, each, 1);
    });
    if (meant != common.end())
      slips.push_back({use.tile, fmt::format("{} occurs only once: is it a slip for {}?",
                                             cited(use.typed), cited(*meant))});
  }
  return slips;
}

}  // namespace sixfold::reading
