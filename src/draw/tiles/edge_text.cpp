// Tries ever smaller sizes. At each, lines are filled from the edge inwards, where they get
// shorter.
#include "draw/tiles/edge_text.hpp"

#include <algorithm>
#include <utility>

#include "draw/scene/formula.hpp"
#include "draw/scene/lettering.hpp"

namespace sixfold::draw {
namespace {

constexpr double kShrinking = 0.97;
constexpr double kSmallestEdgeText = 0.02;
constexpr double kHalfLine = 0.5;
constexpr double kLineGap = 0.12;
// Between the corner of a line and the side of its wedge.
constexpr double kWedgeClearance = 0.2;

// Words from `first` up to `end`, which share a line.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;
  double above = kHalfLine;
  double below = kHalfLine;
  double distance = 0;  // of the line's middle from the tile's centre
};

// Where a line may end.
enum class Breaks { nowhere, outside_formulas, anywhere };

std::vector<Stretch> unbreakable_stretches(const std::vector<Word>& words, Breaks breaks) {
  std::vector<Stretch> stretches;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const bool in_formula = index > 0 && words[index - 1].formula && words[index].formula;
    const bool may_break =
        breaks == Breaks::anywhere || (breaks == Breaks::outside_formulas && !in_formula);
    if (index == 0 || (may_break && !words[index - 1].joins_next)) stretches.push_back({index});
    Stretch& last = stretches.back();
    last.end = index + 1;
    if (!words[index].formula) continue;
    last.above = std::max(last.above, words[index].formula->above);
    last.below = std::max(last.below, words[index].formula->below);
  }
  return stretches;
}

struct WedgeFiller {
  TileCell cell;
  WedgeDepth depth;
  const std::vector<Word>& words;
  bool inverted;

  bool fits(const Stretch& line, double start, double size) const {
    double width = -words[line.end - 1].gap;
    for (std::size_t index = line.first; index < line.end; ++index)
      width += words[index].width + words[index].gap;
    const double inner = start - (line.above + line.below) * size;
    return inner >= depth.inner &&
           width * size <= cell.wedge_width(inner - kWedgeClearance) - 2 * kWedgeClearance;
  }

  // Empty if they do not fit.
  std::vector<Stretch> lines(const std::vector<Stretch>& stretches, double size) const {
    std::vector<Stretch> filled;
    double start = depth.outer;
    for (auto next = stretches.begin(); next != stretches.end();) {
      Stretch line = *next++;
      if (!fits(line, start, size)) return {};
      for (; next != stretches.end(); ++next) {
        const Stretch longer{std::min(line.first, next->first), std::max(line.end, next->end),
                             std::max(line.above, next->above), std::max(line.below, next->below)};
        if (!fits(longer, start, size)) break;
        line = longer;
      }
      line.distance = start - (inverted ? line.below : line.above) * size;
      start -= (line.above + line.below + kLineGap) * size;
      filled.push_back(line);
    }
    return filled;
  }

  // A break has to gain much size to be worth it, and so again has one inside a formula.
  std::pair<std::vector<Stretch>, double> best_lines() const {
    constexpr double kWorthBreaking = 0.75;
    std::pair<std::vector<Stretch>, double> best;
    for (const Breaks breaks : {Breaks::nowhere, Breaks::outside_formulas, Breaks::anywhere}) {
      std::vector<Stretch> stretches = unbreakable_stretches(words, breaks);
      if (inverted) std::reverse(stretches.begin(), stretches.end());
      const double least = std::max(kSmallestEdgeText, best.second / kWorthBreaking);
      for (double size = depth.largest; size > least; size *= kShrinking) {
        if (std::vector<Stretch> filled = lines(stretches, size); !filled.empty()) {
          best = {std::move(filled), size};
          break;
        }
      }
    }
    return best;
  }
};

}  // namespace

EdgeText edge_text(TileCell cell, const std::string& label, const LabelStyle& style,
                   WedgeDepth depth, bool inverted) {
  const std::vector<Word> words = wording_of(label, style.ink).words;
  if (words.empty()) return {{}, depth.largest};
  const auto [lines, size] = WedgeFiller{cell, depth, words, inverted}.best_lines();
  EdgeText text{{}, std::max(size, kSmallestEdgeText)};
  const double angle = inverted ? 180 : 0;
  for (const Stretch& line : lines) {
    const Point middle{0, -line.distance};
    if (style.underlined) {
      text.drawing.write({label, middle, text.size, style.ink, 0, Anchor::middle, false, angle},
                         true);
      break;
    }
    Typeset set = set_line(std::span(words).subspan(line.first, line.end - line.first), style.ink,
                           runs_leftwards(label));
    // Plain text may take the whole wedge, should its font be wider than was reckoned.
    if (set.drawing.items.size() == 1 && !words[line.first].formula) {
      const double room = cell.wedge_width(line.distance - kHalfLine * text.size) / text.size;
      if (auto* plain = std::get_if<Text>(set.drawing.items.data())) plain->room = room;
    }
    text.drawing.add(std::move(set.drawing),
                     middle - rotated({set.width * text.size / 2, 0}, angle), text.size, angle);
  }
  return text;
}

}  // namespace sixfold::draw
