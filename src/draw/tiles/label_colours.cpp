#include "draw/tiles/label_colours.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "draw/scene/colours.hpp"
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

}  // namespace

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

// Owners type a coloured set as `rwobgy`. Among other letters, an `r` may be no colour, but on
// green it would still mislead.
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

}  // namespace sixfold::draw
