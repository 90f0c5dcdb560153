#include "draw/tiles/label_styles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "draw/scene/colours.hpp"
#include "draw/scene/formula.hpp"
#include "draw/scene/lettering.hpp"
#include "draw/tiles/label_colours.hpp"
#include "notation/words.hpp"
#include "text/unicode.hpp"

namespace sixfold::draw {
namespace {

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
    : labels_(puzzle),
      is_jigsaw_(has_a_pair_for_most_joints(puzzle)),
      tiles_turn_(puzzle.turning != Turning::none),
      all_short_(!is_jigsaw_) {
  const auto is_blank = [&](int label) {
    return !puzzle.pairs.empty() && notation::is_blank_edge(labels_.text(label));
  };
  const auto is_plain = [&](int label) {
    return is_jigsaw_ || label == labels_.unreadable() || labels_.is_paired(label) ||
           is_blank(label);
  };
  FamilyColours families;
  for (int label = 0; label < labels_.size(); ++label) {
    if (!is_plain(label)) families[family_of(labels_.text(label), puzzle)] = {};
  }
  choose_colours(families);
  for (int label = 0; label < labels_.size(); ++label) {
    const std::string& spelling = labels_.text(label);
    const Colour own = is_jigsaw_ ? kWhite : colour_in(spelling).value_or(kWhite);
    const Colour fill =
        legible_shade(is_plain(label) ? own : families[family_of(spelling, puzzle)]);
    const tiles::Half half =
        is_plain(label) ? tiles::Half{0, spelling} : tiles::half_of(spelling, puzzle);
    const auto inverted = upside_down(spelling);
    const int misread = inverted ? labels_.find(*inverted) : tiles::Labels::kNone;
    const bool mistakable = misread != tiles::Labels::kNone && misread != label;
    styles_.push_back({fill, ink_on(fill),
                       std::array{Half::tail, Half::whole, Half::head}[half.sign + 1],
                       mistakable || is_turnable_number(half.picture), is_blank(label)});
    has_halves_ = has_halves_ || styles_.back().half != Half::whole;
    if (spelling.find('\\') == std::string::npos) continue;
    const Wording wording = wording_of(spelling, kInk);
    if (!wording.unknown_command.empty())
      warnings_.push_back(fmt::format("{} is not known in formulas, and is printed as it was typed",
                                      wording.unknown_command));
    if (std::any_of(wording.words.begin(), wording.words.end(), is_bare_formula))
      warnings_.push_back(
          fmt::format("{} is printed as it was typed: put a formula between dollar signs",
                      text::printable(spelling)));
  }
  for (const LabelPicture& picture : puzzle.pictures) add_picture(picture, puzzle);
  for (int label = 0; label < labels_.size(); ++label)
    all_short_ =
        all_short_ && (styles_[label].motif || text::display_width(labels_.text(label)) <= 2);
}

// A picture for one half by its own name, such as `fox+`, is shown whole.
void LabelStyles::add_picture(const LabelPicture& picture, const TilePuzzle& puzzle) {
  const std::string name = text::printable(picture.label);
  if (!Motif::names_icon(picture) && picture.bytes.empty())
    return warnings_.push_back(
        fmt::format("the picture for {} was not supplied, so it is written out", name));
  const auto motif = std::make_shared<const Motif>(picture);
  const bool is_whole = tiles::half_of(picture.label, puzzle).sign == 0 ||
                        puzzle.match == Match::opposite_case ||
                        (puzzle.match == Match::opposite_sign && picture.label[0] != '-');
  const std::string family = family_of(picture.label, puzzle);
  bool is_used = false;
  for (int label = 0; label < labels_.size(); ++label) {
    LabelStyle& style = styles_[label];
    const bool is_half =
        is_whole && style.half != Half::whole && family_of(labels_.text(label), puzzle) == family;
    if (!is_half && label != labels_.find(picture.label)) continue;
    is_used = true;
    style.motif = motif;
    if (!is_half) style.half = Half::whole;
    // A file may have a background of its own.
    if (!motif->is_icon() && !colour_in(labels_.text(label))) style.fill = kWhite;
    style.ink = ink_on(style.fill);
  }
  if (!is_used)
    warnings_.push_back(fmt::format("no tile has the label {}, which has a picture", name));
}

LabelStyle LabelStyles::of(std::string_view label) const {
  const int number = labels_.find(label);
  return number == tiles::Labels::kNone ? LabelStyle{kWhite, kInk} : styles_[number];
}

}  // namespace sixfold::draw
