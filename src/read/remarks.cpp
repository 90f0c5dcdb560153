#include "read/remarks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "read/tiles/columns.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::reading {
namespace {

// Its runs of letters, in lower case, and its whole numbers.
std::vector<std::string> words_and_numbers(std::string_view remark) {
  std::vector<std::string> words;
  char last = ' ';
  for (const char byte : text::lower_case(remark)) {
    const bool is_digit = text::is_digit(byte);
    const bool goes_on = is_digit ? text::is_digit(last) || (last == '-' && words.back() == "-")
                                  : is_letter_byte(byte) && is_letter_byte(last);
    if (goes_on) {
      words.back() += byte;
    } else if (is_digit || is_letter_byte(byte) ||
               (byte == '-' && !text::is_digit(last) && !is_letter_byte(last))) {
      words.emplace_back(1, byte);
    }
    last = byte;
  }
  std::erase(words, "-");
  std::replace(words.begin(), words.end(), std::string("zero"), std::string("0"));
  return words;
}

bool has_any(const std::vector<std::string>& words, std::string_view list) {
  return std::any_of(words.begin(), words.end(),
                     [&](const std::string& word) { return is_among(word, list); });
}

// Phrases that say what a setting should have said, each with hyphens between its words.
struct Claim {
  std::string_view settings;  // any of which settles it, where `?` stands for that label
  std::string_view phrases;
  std::string_view advice;
  std::string_view context;  // for everyday phrases: the remark has one of these words too
};
constexpr std::string_view kHowToPair = "which labels meet: add `pair: LABEL LABEL`";
constexpr auto kClaims = std::to_array<Claim>({
    {"border frame", "border outer-edges outside-edges", "a border: add `border: LABEL`"},
    {"turning back", "flipped flipping turned-over double-sided two-sided",
     "turning over: add `turning: flip`, or a `back:` for each tile"},
    {"turning",
     "no-rotation no-rotations no-turning without-rotation without-rotating not-rotate not-rotated "
     "not-be-rotated cannot-rotate cannot-be-rotated t-rotate t-be-rotated",
     "tiles that do not turn: add `turning: none`"},
    {"direction", "backwards right-to-left reverse-order reversed-order",
     "the way that labels go round: add `direction: anticlockwise`"},
    {"pair match", "add-up-to adds-up-to sum-to sums-to", kHowToPair},
    {"pair match", "must-differ must-be-different", kHowToPair,
     "touching adjacent neighbouring neighboring meet meeting"},
    {"pair match ?", "wildcard wildcards matches-anything match-anything matches-any",
     "a label that meets any: write it as `?`, or add `pair: LABEL LABEL`"},
    {"", "ditto same-as-above", "a copy: write its labels out"},
    {"place", "fixed must-be-in", "a tile that stays in its place: add `place: PEG TILE LABELS`",
     "centre center middle peg corner"},
});

// Unless it is denied, by a word that is not its own.
bool has_phrase(const std::vector<std::string>& words, std::string_view phrase) {
  const std::vector<std::string_view> parts = parts_between(phrase, "-");
  constexpr std::string_view kDenials = "no not never cannot without t";
  return std::search(words.begin(), words.end(), parts.begin(), parts.end()) != words.end() &&
         (is_among(parts[0], kDenials) || !has_any(words, kDenials));
}

bool makes_claim(const std::vector<std::string>& words, const Claim& claim) {
  const std::vector<std::string_view> phrases = parts_between(claim.phrases, " ");
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](std::string_view phrase) { return has_phrase(words, phrase); }) &&
         (claim.context.empty() || has_any(words, claim.context));
}

bool says_anticlockwise(const std::vector<std::string>& words) {
  const std::string all = text::joined(words, "");
  for (const char* word :
       {"anticlock", "counterclock", "gegendenuhr", "gegenuhr", "antihora", "sensinverse"}) {
    if (all.find(word) != std::string::npos) return true;
  }
  return has_any(words, "ccw acw widdershins");
}

bool is_title(const KeptLine& remark, const Settings& settings) {
  return settings.find("title") != nullptr && settings.find("title")->line.number == remark.number;
}

// `x2`, `two of these`, `twice`, `reversed` or `(back: ...)`.
bool alters_tile(std::vector<std::string> words, std::string_view remark) {
  if (words.size() == 1) return has_any(words, "twice duplicate reversed flipped mirrored");
  if (text::lower_case(remark).starts_with("(back:")) return true;
  const auto units = std::erase_if(words, [](const std::string& word) {
    return is_among(word, "x \u00d7 copies times of these qty");
  });
  return units > 0 && words.size() == 1 &&
         (has_any(words, "two three") || text::parse_integer(words[0]).value_or(0) > 1);
}

// The compass points of the first run of words that names every side. `NSWE` is such a run too.
std::vector<int> sides_named(const std::vector<std::string>& words, int sides) {
  std::vector<int> points;
  for (std::size_t at = 0; at < words.size() && points.size() < sides; ++at) {
    const std::string& word = words[at];
    const auto spells = [&](std::string_view letters) {
      return std::is_permutation(word.begin(), word.end(), letters.begin(), letters.end());
    };
    const auto corner =
        sides > 4 && at + 1 < words.size() && is_among(words[at + 1], "left right east west")
            ? compass_point(word + words[at + 1])
            : std::nullopt;
    if (const auto point = corner ? corner : compass_point(word)) {
      points.push_back(*point);
      at += corner ? 1 : 0;
    } else if (!is_among(word, "and then")) {
      points.clear();
    }
    if (sides != 4 || is_among(word, "news sewn") ||
        !(spells("nesw") || spells("trbl") || spells("urdl")))
      continue;
    for (const char letter : word) points.push_back(*compass_point({letter}));
  }
  return std::set(points.begin(), points.end()).size() == sides ? points : std::vector<int>{};
}

// How often the order falls, all the way round: once, if it is clockwise.
template <typename Place>
int falls_in(const std::vector<Place>& order) {
  int falls = 0;
  for (std::size_t side = 0; side < order.size(); ++side)
    falls += order[side] > order[(side + 1) % order.size()] ? 1 : 0;
  return falls;
}

// Whether it names columns that are other than the sides in their order.
bool says_other_columns(std::string_view remark, int sides) {
  remark = trimmed(remark.substr(remark.find(':') + 1).substr(0, kMaxWordBytes), "#/() ");
  const Columns columns = columns_in(remark);
  const auto found = std::ssize(columns.sides);

  if (columns.by_compass ? found < sides
                         : found + 1 < sides || !is_among(columns.stem, "e edge side"))
    return false;
  return columns.has(Role::copies) || found != sides || falls_in(columns.sides) > 1;
}

// The 3 of `numbers start at 3`; or of `3..21` or `3 to 21`, if that is a value for each cell.
std::optional<Value> first_value_said(const std::vector<std::string>& words, std::size_t at,
                                      Value cells) {
  const std::size_t next =
      at + (at + 1 < words.size() && is_among(words[at + 1], "to thru through bis and") ? 2 : 1);
  const auto first = text::parse_integer(words[at]);
  if (!first || *first > kLargestValue) return std::nullopt;
  if (at > 2 && is_among(words[at - 3], "values numbers") &&
      is_among(words[at - 2], "start starting begin beginning"))
    return first;
  if (next >= words.size()) return std::nullopt;
  return text::parse_integer(words[next]) == *first + cells - 1 ? first : std::nullopt;
}

// The number in `sum 38`, `each row adds up to 38` or `zero-sum`, if words[at] is such a word. One
// that stands farther off counts only if consecutive values in a hexagon could give it.
std::optional<Value> sum_said(const std::vector<std::string>& words, std::size_t at, Value cells) {
  const std::size_t reach = words[at] == "m" ? 2 : 7;
  if (!is_among(words[at],
                "sum sums summing total totals constant target m add adds adding makes summe somme "
                "suma") &&
      (at == 0 || words[at - 1] != "magic" || words[at] != "number"))
    return std::nullopt;
  if (at > 0 && words[at - 1] == "0") return 0;
  bool is_near = true;
  for (std::size_t next = at + 1; next < std::min(at + reach, words.size()); ++next) {
    const bool counts_things =
        next + 1 < words.size() &&
        is_among(words[next + 1], "cells numbers rows lines directions solutions givens");
    const auto number = text::parse_integer(words[next]);
    if (number && first_value_said(words, next, cells)) break;
    if (number && !counts_things) return is_near || *number % cells == 0 ? number : std::nullopt;
    is_near = is_near && is_among(words[next], "is of up to be must should equal equals");
  }
  return std::nullopt;
}

// What the words say of the sum or the values, where no setting does; or "".
std::string figure_doubt(const std::vector<std::string>& words, const MagicPuzzle& puzzle,
                         const Settings& settings) {
  const Value cells = std::ssize(puzzle.givens);
  const bool has_values = settings.find("values") != nullptr || settings.find("pool") != nullptr;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto sum = sum_said(words, at, cells);
    if (sum && sum != puzzle.sum && settings.find("sum") == nullptr)
      return fmt::format("this speaks of a sum: add `sum: {}` if that is meant", *sum);
    if (has_values || puzzle.values.empty()) continue;
    if (at > 0 && words[at] == "numbers" && is_among(words[at - 1], "even odd prime"))
      return "this speaks of values: list them after `values:`";
    const Value first = first_value_said(words, at, cells).value_or(puzzle.values.front());
    if (first != puzzle.values.front()) {
      return fmt::format("this speaks of values: add `values: {}..{}` if they are meant", first,
                         first + cells - 1);
    }
  }
  return "";
}

}  // namespace

void Remarks::add(const Line& remark) {
  bytes_ += remark.text.size() + sizeof(KeptLine);
  if (bytes_ > kMaxPuzzleBytes)
    refuse(remark, past_limit("the puzzle is too large", kMaxPuzzleBytes / kMebibyte, " MiB"));
  remarks_.push_back({remark.number, std::string(remark.text)});
}

void Remarks::pass_over(const Line& remark, std::string_view what) {
  const std::string name = text::lower_case(remark.text.substr(0, word_size(remark.text)));
  if (is_valid_setting(name, trimmed(remark.text.substr(word_size(remark.text)), kSeparators))) {
    refuse(remark, fmt::format("expected a colon after the setting `{}`", name));
  }
  add(remark);
  note(remark.number, fmt::format("passed over {} as {}", cited(remark.text), what));
}

std::size_t Remarks::possible_tiles() const {
  return std::count_if(remarks_.begin(), remarks_.end(), [](const KeptLine& remark) {
    return remark.text.find_first_of("#/") != 0 || text::is_digits(remark.text.substr(1, 1));
  });
}

void Remarks::question(const KeptLine& remark, const std::string& doubt, const Settings& settings) {
  if (remark.text.find_first_of("#/(") != 0 && !is_title(remark, settings))
    refuse(remark, doubt + ", or make it a comment with `#`");
  note(remark.number, doubt);
}

void Remarks::check_tiles(const board::TileShape& shape, const Settings& settings,
                          bool has_unreadable) {
  std::vector<std::string> stated(has_unreadable ? 1 : 0, "?");
  for (const Stated& each : settings.all()) stated.emplace_back(each.name);
  const auto turning = settings.read("turning", read_turning);
  for (const KeptLine& remark : remarks_) {
    const std::vector<std::string> words = words_and_numbers(remark.text);
    if (alters_tile(words, remark.text) && !is_title(remark, settings))
      refuse(remark,
             cited(remark.text) + " may alter a tile: list each copy as it lies, and remove this");
    for (const Claim& claim : kClaims) {
      if (makes_claim(words, claim) && !has_any(stated, claim.settings))
        question(remark, fmt::format("this speaks of {}", claim.advice), settings);
    }
    if (settings.find("direction") != nullptr) continue;
    if (says_anticlockwise(words)) {
      refuse(remark,
             "this speaks of the way that labels go round: add `direction: anticlockwise`, or "
             "`direction: clockwise` if they were typed so");
    }
    const std::vector<int> points = sides_named(words, shape.sides);
    if (says_other_columns(remark.text, shape.sides) || falls_in(points) > 1 ||
        (turning == Turning::none && !points.empty() && points[0] != 0)) {
      refuse(remark,
             "this names the sides in another order than clockwise from the top: make it a heading "
             "of names alone, with no `#`. Only if the tiles are in fact typed clockwise, add "
             "`direction: clockwise`");
    }
  }
}

void Remarks::check_figure(const MagicPuzzle& puzzle, const Settings& settings) {
  const bool is_hexagon = magic::is_plain_hexagon(puzzle);
  for (const KeptLine& remark : remarks_) {
    const std::string doubt = figure_doubt(words_and_numbers(remark.text), puzzle, settings);
    if (doubt.empty()) continue;
    if (is_hexagon)
      refuse(remark, fmt::format("{}, or else `values: 1..{}`", doubt, puzzle.values.size()));
    question(remark, doubt, settings);
  }
}

}  // namespace sixfold::reading
