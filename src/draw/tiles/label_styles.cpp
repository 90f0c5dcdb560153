#include "draw/tiles/label_styles.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "draw/scene/colours.hpp"
#include "draw/scene/lettering.hpp"
#include "text/unicode.hpp"

namespace sixfold::draw {
namespace {

// Shorter first, so that numbers are in order and the colours do not depend on the tiles' order.
struct ShortestFirst {
  bool operator()(const std::string& left, const std::string& right) const {
    return left.size() != right.size() ? left.size() < right.size() : left < right;
  }
};
using FamilyColours = std::map<std::string, Colour, ShortestFirst>;

// What a label has in common with the one that it meets.
std::string family_of(const std::string& label, const TilePuzzle& puzzle) {
  const std::string picture = tiles::half_of(label, puzzle).picture;
  return puzzle.match == Match::exact ? picture : text::folded(picture);
}

std::optional<Colour> colour_of_initial(std::string_view label) {
  constexpr std::string_view kInitials = "roygbpwk";
  constexpr std::array<Colour, kInitials.size()> kColours{
      {{0xd63a35}, {0xf7993b}, {0xfbdf5a}, {0x54b361}, {0x2b6fc9}, {0x7d47ab}, kWhite, {0x33383f}}};
  const std::size_t index = label.size() == 1 ? kInitials.find(label) : std::string_view::npos;
  return index == std::string_view::npos ? std::nullopt : std::optional(kColours[index]);
}

// Owners type a coloured set as `rwobgy`, and an `r` on blue would mislead them.
void choose_colours(FamilyColours& families) {
  constexpr std::size_t kFewestInitials = 3;
  const bool initials = families.size() >= kFewestInitials &&
                        std::all_of(families.begin(), families.end(), [](const auto& family) {
                          return colour_of_initial(family.first).has_value();
                        });
  int unnamed = 0;
  for (auto& [family, colour] : families) {
    const auto named = initials ? colour_of_initial(family) : named_colour(family);
    colour = named ? *named : calm_colour(unnamed++);
  }
}

}  // namespace

LabelStyles::LabelStyles(const TilePuzzle& puzzle)
    : labels_(puzzle), tiles_turn_(puzzle.turning != Turning::none) {
  const auto is_plain = [&](int label) {
    return label == labels_.unreadable() || labels_.is_paired(label);
  };
  FamilyColours families;
  for (int label = 0; label < labels_.size(); ++label) {
    if (!is_plain(label)) families[family_of(labels_.text(label), puzzle)] = {};
  }
  choose_colours(families);
  for (int label = 0; label < labels_.size(); ++label) {
    const std::string& spelling = labels_.text(label);
    const Colour fill = is_plain(label) ? kWhite : families[family_of(spelling, puzzle)];
    const tiles::Half half =
        is_plain(label) ? tiles::Half{0, spelling} : tiles::half_of(spelling, puzzle);
    const auto turned = upside_down(spelling);
    const int misread = turned ? labels_.find(*turned) : tiles::Labels::kNone;
    const bool mistakable = misread != tiles::Labels::kNone && misread != label;
    styles_.push_back({fill, ink_on(fill),
                       std::array{Half::tail, Half::whole, Half::head}[half.sign + 1],
                       mistakable || is_turnable_number(half.picture)});
    has_halves_ = has_halves_ || styles_.back().half != Half::whole;
    all_short_ = all_short_ && text::display_width(spelling) <= 2;
  }
}

LabelStyle LabelStyles::of(std::string_view label) const {
  const int number = labels_.find(label);
  return number == tiles::Labels::kNone ? LabelStyle{kWhite, kInk} : styles_[number];
}

}  // namespace sixfold::draw
