#include "draw/tiles/label_styles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "draw/scene/colours.hpp"
#include "draw/scene/formula.hpp"
#include "draw/scene/lettering.hpp"
#include "draw/tiles/motif.hpp"
#include "notation/figures.hpp"
#include "notation/words.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::draw {
namespace {

struct BasicColour {
  std::string_view initial;
  Colour strong;
  int calm;                // its nearest among the calm colours; -1 for none
  std::string_view words;  // short forms, and German, French, Spanish, Italian and Dutch
};

constexpr std::array<BasicColour, 8> kBasicColours{{
    {"r", {0xd63a35}, 2, "rd rot rouge rojo rosso rood"},
    {"o", {0xf7993b}, 5, "org naranja arancione oranje"},
    {"y", {0xfbdf5a}, 0, "yel ylw gelb jaune amarillo giallo geel"},
    {"g", {0x54b361}, 3, "gn grn grün vert verde groen"},
    {"b", {0x2b6fc9}, 1, "bl blu blau bleu azul blauw"},
    {"p", {0x7d47ab}, 4, "pur lila violett morado viola paars"},
    {"w", kWhite, -1, "wh wht weiß weiss blanc blanco bianco wit"},
    {"k", {0x33383f}, 11, "bk blk schwarz noir negro nero zwart"},
}};

const BasicColour* colour_of_initial(const std::string& label) {
  const auto* const found = std::find_if(
      kBasicColours.begin(), kBasicColours.end(),
      [&](const BasicColour& each) { return each.initial == text::lower_case(label); });
  return found == kBasicColours.end() ? nullptr : found;
}

// That of the longest run of its words which names one: `light blue` in `light blue fish`.
std::optional<Colour> colour_in(std::string_view label) {
  constexpr std::size_t kMostWordsInName = 3;
  const std::string lower = text::lower_case(label);
  std::vector<std::string> words;
  for (const std::string_view word : notation::parts_between(lower, " ()[]_-+/.,:"))
    words.emplace_back(word);
  for (std::size_t size = std::min(kMostWordsInName, words.size()); size > 0; --size) {
    for (std::size_t first = 0; first + size <= words.size(); ++first) {
      const std::string name = text::joined(std::span(words).subspan(first, size), "");
      if (const auto colour = named_colour(name)) return colour;
      for (const BasicColour& basic : kBasicColours) {
        if (notation::is_among(name, basic.words)) return basic.strong;
      }
    }
  }
  return std::nullopt;
}

// By what the labels that meet have in common.
using FamilyColours = std::map<std::string, Colour, decltype(&notation::is_earlier_name)>;

// Each gets the colour that it names, and otherwise one that no label names. Owners type a coloured
// set as `rwobgy`. Among other letters, an `r` may be no colour, but on green it would still
// mislead.
void choose_colours(FamilyColours& families) {
  constexpr Colour kNoColour{0xeceff2};
  const auto is_named = [](const auto& family) { return colour_in(family.first).has_value(); };
  const bool any_named = std::any_of(families.begin(), families.end(), is_named);
  const bool all_colours = std::all_of(families.begin(), families.end(), [&](const auto& family) {
    return is_named(family) || colour_of_initial(family.first);
  });
  std::set<int> taken;
  for (const auto& family : families) {
    if (const BasicColour* basic = colour_of_initial(family.first)) taken.insert(basic->calm);
  }
  int next = 0;
  for (auto& [family, colour] : families) {
    if (const auto named = colour_in(family)) {
      colour = *named;
    } else if (const BasicColour* basic = colour_of_initial(family)) {
      // Where `b` and `B` are unrelated, they are two shades.
      const bool has_twin = families.contains(text::lower_case(family)) &&
                            families.contains(text::upper_case(family));
      const bool is_strong = has_twin ? family == basic->initial : all_colours;
      colour = is_strong || basic->calm < 0 ? basic->strong : calm_colour(basic->calm);
    } else {
      while (taken.contains(next)) ++next;
      colour = any_named ? kNoColour : calm_colour(next++);
    }
  }
}

// What a label has in common with the one that it meets: `bee` for `bee+` and for `bee (head)`.
std::string family_of(const std::string& label, const TilePuzzle& puzzle) {
  const tiles::Half half = tiles::half_of(label, puzzle);
  const std::string_view bare = notation::trimmed(half.picture, half.sign == 0 ? "" : " ()[]_-");
  return puzzle.match == Match::exact ? std::string(bare) : text::folded(bare);
}

// A teacher's list may hold a pair twice.
bool has_a_pair_for_most_joints(const TilePuzzle& puzzle) {
  return !puzzle.pairs.empty() &&
         4 * puzzle.pairs.size() >= 3 * joint_count(board::edge_graph(puzzle));
}

bool is_bare_formula(const Word& word) {
  constexpr std::array kSigns{"\\frac", "\\sqrt", "\\times", "\\(", "\\["};
  return std::any_of(kSigns.begin(), kSigns.end(),
                     [&](const char* sign) { return word.text.find(sign) != std::string::npos; });
}

}  // namespace

LabelStyles::LabelStyles(const TilePuzzle& puzzle)
    : labels(puzzle),
      is_jigsaw(has_a_pair_for_most_joints(puzzle)),
      tiles_turn(puzzle.turning != Turning::none),
      all_short(!is_jigsaw) {
  const auto is_blank = [&](int label) {
    return !puzzle.pairs.empty() && notation::is_blank_edge(labels.text(label));
  };
  const auto is_plain = [&](int label) {
    return is_jigsaw || label == labels.unreadable() || labels.is_paired(label) || is_blank(label);
  };
  // Shorter first, so that numbers are in order and the colours do not depend on the tiles' order.
  FamilyColours families(notation::is_earlier_name);
  for (int label = 0; label < labels.size(); ++label) {
    if (!is_plain(label)) families[family_of(labels.text(label), puzzle)] = {};
  }
  choose_colours(families);
  for (int label = 0; label < labels.size(); ++label) {
    const std::string& spelling = labels.text(label);
    const Colour own = is_jigsaw ? kWhite : colour_in(spelling).value_or(kWhite);
    const Colour fill =
        legible_shade(is_plain(label) ? own : families[family_of(spelling, puzzle)]);
    const tiles::Half half =
        is_plain(label) ? tiles::Half{0, spelling} : tiles::half_of(spelling, puzzle);
    const auto inverted = upside_down(spelling);
    const int misread = inverted ? labels.find(*inverted) : tiles::Labels::kNone;
    const bool mistakable = misread != tiles::Labels::kNone && misread != label;
    styles_.push_back({fill, ink_on(fill),
                       std::array{Half::tail, Half::whole, Half::head}[half.sign + 1],
                       mistakable || is_turnable_number(half.picture), is_blank(label)});
    has_halves = has_halves || styles_.back().half != Half::whole;
    if (spelling.find('\\') == std::string::npos) continue;
    const Wording wording = wording_of(spelling, kInk);
    if (!wording.unknown_command.empty())
      warnings.push_back(fmt::format("{} is not known in formulas, and is printed as it was typed",
                                     wording.unknown_command));
    if (std::any_of(wording.words.begin(), wording.words.end(), is_bare_formula))
      warnings.push_back(
          fmt::format("{} is printed as it was typed: put a formula between dollar signs",
                      text::printable(spelling)));
  }
  for (const LabelPicture& picture : puzzle.pictures) add_picture(picture, puzzle);
  for (int label = 0; label < labels.size(); ++label)
    all_short = all_short && (styles_[label].motif || text::display_width(labels.text(label)) <= 2);
}

// A picture for one half by its own name, such as `fox+`, is shown whole.
void LabelStyles::add_picture(const LabelPicture& picture, const TilePuzzle& puzzle) {
  const std::string name = text::printable(picture.label);
  if (!names_icon(picture) && picture.bytes.empty())
    return warnings.push_back(
        fmt::format("the picture for {} was not supplied, so it is written out", name));
  const auto motif = std::make_shared<const Item>(motif_of(picture));
  const bool is_whole = tiles::half_of(picture.label, puzzle).sign == 0 ||
                        puzzle.match == Match::opposite_case ||
                        (puzzle.match == Match::opposite_sign && picture.label[0] != '-');
  const std::string family = family_of(picture.label, puzzle);
  bool is_used = false;
  for (int label = 0; label < labels.size(); ++label) {
    LabelStyle& style = styles_[label];
    const bool is_half =
        is_whole && style.half != Half::whole && family_of(labels.text(label), puzzle) == family;
    if (!is_half && label != labels.find(picture.label)) continue;
    is_used = true;
    style.motif = motif;
    if (!is_half) style.half = Half::whole;
    // A file may have a background of its own.
    if (!names_icon(picture) && !colour_in(labels.text(label))) style.fill = kWhite;
    style.ink = ink_on(style.fill);
  }
  if (!is_used)
    warnings.push_back(fmt::format("no tile has the label {}, which has a picture", name));
}

LabelStyle LabelStyles::of(std::string_view label) const {
  const int number = labels.find(label);
  return number == tiles::Labels::kNone ? LabelStyle{kWhite, kInk} : styles_[number];
}

}  // namespace sixfold::draw
