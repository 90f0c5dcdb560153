// Each side is drawn as if it were the top one, and then turned into place.
#include "draw/tiles/face.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/scene/colours.hpp"
#include "draw/scene/lettering.hpp"
#include "draw/tiles/motif.hpp"

namespace sixfold::draw {
namespace {

constexpr double kApothem = kCellSize / 2;
constexpr double kHubRadius = 3.9;
// A jigsaw's pieces leave their room to the text.
constexpr double kJigsawHubRadius = 2.2;
constexpr double kArrowDepth = 3.5;
// Beside words, an arrow is so much smaller.
constexpr double kArrowScaleByWords = 0.6;

bool is_engraved(Finish finish) { return finish == Finish::engraving || finish == Finish::plain; }

// A loose tile that may lie any way round has no top.
double label_angle(double side_angle, Finish finish, const LabelStyles& styles) {
  if (finish != Finish::picture && styles.tiles_turn) return side_angle;
  return styles.all_short ? 0 : std::fmod(side_angle + 90, 180) - 90;
}

WedgeDepth depth_for(const LabelStyles& styles, const board::TileShape& shape,
                     const LabelStyle& style) {
  if (styles.is_jigsaw)
    return {kJigsawHubRadius, kApothem - 1.2, shape.points_two_ways() ? 4.2 : 3};
  const double arrow = kArrowDepth * (styles.all_short ? 1 : kArrowScaleByWords);
  const double margin = styles.all_short ? 0.9 : 0.6;
  return {kHubRadius, kApothem - (style.half == Half::whole ? margin : arrow + 0.2)};
}

// These draw on the top side. `angle` is how far their tops are turned from that edge.
Group short_label(TileCell cell, const std::string& label, const LabelStyle& style,
                  WedgeDepth depth, double angle) {
  const double distance = (depth.outer + depth.inner) / 2 + 0.9;
  Text text{label, {0, -distance}, (depth.outer - depth.inner) * 0.58, style.ink};
  text.room = cell.wedge_width(distance) * 0.62;
  text.angle = angle;
  Group group;
  group.write(std::move(text), style.underlined);
  return group;
}

// A whole one lies in the largest circle of its wedge. A half has its cut on the edge, and the head
// points into its tile.
Group motif_on_edge(TileCell cell, const LabelStyle& style, WedgeDepth depth, double angle) {
  const double slope = cell.wedge_width(0.5);
  Group group;
  Group motif{.items = {motif_part(*style.motif, style.half, style.ink)}};
  if (style.half == Half::whole) {
    const double sine = slope / std::hypot(slope, 1);
    const double radius = std::min(kApothem * sine / (1 + sine), (kApothem - depth.inner) / 2);
    group.add(std::move(motif), {0, radius - kApothem}, 1.55 * radius, angle);
  } else {
    const double reach = std::min(kApothem * slope / (1 + slope), kApothem - depth.inner - 1.5);
    group.add(std::move(motif), {0, -kApothem}, 2 * reach, style.half == Half::head ? 180 : 0);
  }
  return group;
}

// The arrow crosses the edge: it leaves the tile of the tail and points into that of the head.
void draw_half_arrow(Group& group, const LabelStyle& style, double scale) {
  constexpr double kShaft = 0.9;
  constexpr double kBarb = 2.7;
  constexpr double kEdge = -kApothem;
  constexpr double kNeck = kEdge + 0.7;
  constexpr double kEnd = kEdge + kArrowDepth;
  const Path head{{-kShaft, kEdge}, {kShaft, kEdge}, {kShaft, kNeck}, {kBarb, kNeck},
                  {0, kEnd},        {-kBarb, kNeck}, {-kShaft, kNeck}};
  const Path tail{{-kShaft, kEdge}, {kShaft, kEdge},  {kShaft, kEnd - 2}, {2, kEnd - 0.3},
                  {0, kEnd - 1.1},  {-2, kEnd - 0.3}, {-kShaft, kEnd - 2}};
  group.polygon(moved(style.half == Half::head ? head : tail, {0, kEdge * (1 - scale)}, scale),
                {.fill = style.ink});
}

LabelStyle finished_style(const LabelStyles& styles, const std::string& label, Finish finish) {
  LabelStyle style = styles.of(label);
  if (is_engraved(finish)) style.ink = kBlack;
  return style;
}

Group label_on_edge(const LabelStyles& styles, TileCell cell, const std::string& label, int side,
                    Finish finish) {
  const LabelStyle style = finished_style(styles, label, finish);
  const WedgeDepth depth = depth_for(styles, cell.shape, style);
  const double angle = label_angle(cell.angle(side), finish, styles) - cell.angle(side);
  if (style.blank) return {};
  if (style.motif) return motif_on_edge(cell, style, depth, angle);
  Group group = styles.all_short
                    ? short_label(cell, label, style, depth, angle)
                    : edge_text(cell, label, style, depth, std::fmod(angle, 360) != 0).drawing;
  if (style.half != Half::whole)
    draw_half_arrow(group, style, styles.all_short ? 1 : kArrowScaleByWords);
  return group;
}

void draw_spokes(Group& group, const Path& corners, Finish finish) {
  Outline spokes{
      {}, {.stroke = is_engraved(finish) ? Stroke{kBlack, 0.2} : Stroke{kSoftInk, 0.12}}, false};
  for (const Point corner : corners)
    spokes.paths.push_back({corner * (kHubRadius / length(corner)), corner * 0.99});
  group.items.emplace_back(std::move(spokes));
}

Group hub(const std::string& name, Finish finish, bool given) {
  const Colour ink = is_engraved(finish) ? kBlack : kInk;
  Paint paint{.stroke = Stroke{ink, 0.2}};
  if (!is_engraved(finish)) paint.fill = given ? kInk : kWhite;
  Group group;
  group.circle({}, kHubRadius, paint);
  group.write({name, {}, 4, given ? kWhite : ink, kHubRadius * 1.65, Anchor::middle, true},
              is_turnable_number(name));
  return group;
}

}  // namespace

Group tile_face(const LabelStyles& styles, TileCell cell, const Tile& tile, Finish finish,
                bool given) {
  Group group;
  const Path corners = cell.corners();
  for (int side = 0; !is_engraved(finish) && side < cell.shape.sides; ++side) {
    group.polygon({{}, corners[side], corners[(side + 1) % cell.shape.sides]},
                  {.fill = styles.of(tile.edges[side]).fill});
  }
  if (finish != Finish::plain && !styles.is_jigsaw) draw_spokes(group, corners, finish);
  for (int side = 0; side < cell.shape.sides; ++side)
    group.add(label_on_edge(styles, cell, tile.edges[side], side, finish), {}, 1, cell.angle(side));
  if (!is_engraved(finish))
    group.polygon(corners, {.stroke = Stroke{kInk, styles.is_jigsaw ? 0.3 : 0.45}});
  if (finish == Finish::plain) return group;
  group.add(hub(tile.name, finish, given), {},
            styles.is_jigsaw ? 0.85 * kJigsawHubRadius / kHubRadius : 1);
  return group;
}

// The band lies in the wedge of the missing neighbour, so the bands of a board never overlap.
Group border_band(const LabelStyles& styles, TileCell cell, const std::string& label, int side,
                  Finish finish) {
  const double near = cell.wedge_width(kApothem) / 2;
  const double far = cell.wedge_width(kApothem - kBorderDepth) / 2;
  constexpr double kOuter = -kApothem - kBorderDepth;
  const LabelStyle style = finished_style(styles, label, finish);
  Group group;
  if (style.blank) return group;
  if (!is_engraved(finish)) {
    const Path band{{-near, -kApothem}, {-far, kOuter}, {far, kOuter}, {near, -kApothem}};
    group.polygon(turned(band, cell.angle(side)), {style.fill, Stroke{kRule, 0.15}});
  }
  const Point middle = rotated({0, -kApothem - kBorderDepth / 2}, cell.angle(side));
  const double angle = label_angle(cell.angle(side), Finish::picture, styles);
  group.write({label, middle, 3.6, style.ink, 2 * far, Anchor::middle, false, angle},
              style.underlined);
  return group;
}

std::optional<double> smallest_text(const LabelStyles& styles, const board::TileShape& shape) {
  std::optional<double> least;
  for (int label = 0; !styles.all_short && label < styles.labels.size(); ++label) {
    const std::string& spelling = styles.labels.text(label);
    const LabelStyle style = styles.of(spelling);
    if (style.blank || style.motif) continue;
    const double size =
        edge_text({shape}, spelling, style, depth_for(styles, shape, style), false).size;
    least = std::min(least.value_or(size), size);
  }
  return least;
}

}  // namespace sixfold::draw
