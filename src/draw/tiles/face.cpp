// Each side is drawn as if it were the top one, and then turned into place.
#include "draw/tiles/face.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/scene/colours.hpp"
#include "draw/scene/lettering.hpp"

namespace sixfold::draw {
namespace {

constexpr double kApothem = kCellSize / 2;
constexpr double kHubRadius = 3.9;
constexpr double kArrowDepth = 3.5;
constexpr double kLabelLeading = 1.1;

Path turned_to(double angle, Path path) {
  for (Point& point : path) point = rotated(point, angle);
  return path;
}

// A loose tile that may lie any way round has no top.
double label_angle(double side_angle, Finish finish, const LabelStyles& styles) {
  if (finish != Finish::picture && styles.tiles_turn()) return side_angle;
  return styles.all_short() ? 0 : std::fmod(side_angle + 90, 180) - 90;
}

struct LabelLines {
  std::vector<std::string> lines;
  double size = 0;
};

// The lines, as large as they can be in a wedge that they may fill out to `reach`.
LabelLines sized_for_wedge(TileCell cell, std::vector<std::string> lines, double reach) {
  constexpr double kLargest = 4.4;
  constexpr double kClearance = 0.9;
  const double depth = static_cast<double>(lines.size()) * kLabelLeading;
  double size = std::min(kLargest, (reach - kHubRadius) / depth);
  // A picture turns some labels over, so any line may be the innermost.
  for (const std::string& line : lines) {
    size = std::min(size, (cell.wedge_width(reach) - kClearance) /
                              (width_in_ems(line) + cell.wedge_width(depth)));
  }
  return {std::move(lines), size};
}

LabelLines broken_for_wedge(TileCell cell, const std::string& label, double reach) {
  constexpr double kEasyToRead = 2.4;
  constexpr double kWorthBreaking = 1.15;
  LabelLines best = sized_for_wedge(cell, {label}, reach);
  if (best.size >= kEasyToRead) return best;
  const double ems = width_in_ems(label);
  for (const double share : {0.7, 0.55, 0.4, 0.3, 0.2}) {
    LabelLines broken = sized_for_wedge(cell, wrapped(label, ems * share), reach);
    if (broken.size > best.size * kWorthBreaking) best = std::move(broken);
  }
  return best;
}

void write_label_line(Group& group, const Text& text, const LabelStyle& style) {
  if (style.underlined) {
    write_underlined(group, text);
  } else {
    group.write(text);
  }
}

void write_label(Group& group, TileCell cell, const std::string& label, const LabelStyle& style,
                 int side, double angle, bool is_short) {
  const double reach = kApothem - (style.half == Half::whole ? 0.9 : kArrowDepth + 0.2);
  const Point out = rotated({0, -1}, cell.angle(side));
  if (is_short) {
    const double distance = (reach + kHubRadius) / 2 + 0.9;
    const Text text{label,
                    out * distance,
                    (reach - kHubRadius) * 0.58,
                    style.ink,
                    cell.wedge_width(distance) * 0.62,
                    Anchor::middle,
                    false,
                    angle};
    write_label_line(group, text, style);
    return;
  }
  const auto [lines, size] = broken_for_wedge(cell, label, reach);
  const double step = size * kLabelLeading;
  const double depth = static_cast<double>(lines.size()) * step;
  const Point down = rotated({0, 1}, angle);
  Point at = out * (reach - depth / 2) - down * ((depth - step) / 2);
  for (const std::string& line : lines) {
    const double room = cell.wedge_width(reach - depth);
    write_label_line(group, {line, at, size, style.ink, room, Anchor::middle, false, angle}, style);
    at = at + down * step;
  }
}

// The arrow crosses the edge: it leaves the tile of the tail and points into that of the head.
void draw_half_arrow(Group& group, const LabelStyle& style, double angle) {
  constexpr double kShaft = 0.9;
  constexpr double kBarb = 2.7;
  constexpr double kEdge = -kApothem;
  constexpr double kNeck = kEdge + 0.7;
  constexpr double kEnd = kEdge + kArrowDepth;
  const Path head{{-kShaft, kEdge}, {kShaft, kEdge}, {kShaft, kNeck}, {kBarb, kNeck},
                  {0, kEnd},        {-kBarb, kNeck}, {-kShaft, kNeck}};
  const Path tail{{-kShaft, kEdge}, {kShaft, kEdge},  {kShaft, kEnd - 2}, {2, kEnd - 0.3},
                  {0, kEnd - 1.1},  {-2, kEnd - 0.3}, {-kShaft, kEnd - 2}};
  group.polygon(turned_to(angle, style.half == Half::head ? head : tail), {.fill = style.ink});
}

LabelStyle finished_style(const LabelStyles& styles, const std::string& label, Finish finish) {
  LabelStyle style = styles.of(label);
  if (finish == Finish::engraving) style.ink = kBlack;
  return style;
}

void draw_hub(Group& group, std::string_view name, Finish finish, bool given) {
  Paint paint{given ? kInk : kWhite, Stroke{kInk, 0.2}};
  Text text{std::string(name), {}, 4, given ? kWhite : kInk, kHubRadius * 1.65};
  text.bold = true;
  if (finish == Finish::engraving) {
    paint = {.stroke = Stroke{kBlack, 0.2}};
    text.colour = kBlack;
  }
  group.circle({}, kHubRadius, paint);
  if (is_turnable_number(name)) {
    write_underlined(group, text);
  } else {
    group.write(text);
  }
}

}  // namespace

Group tile_face(const LabelStyles& styles, TileCell cell, std::string_view name,
                std::span<const std::string> edges, Finish finish, bool given) {
  Group group;
  const Path corners = cell.corners();
  const bool engraved = finish == Finish::engraving;
  Outline spokes{{}, {.stroke = engraved ? Stroke{kBlack, 0.2} : Stroke{kSoftInk, 0.12}}, false};
  for (int side = 0; side < cell.shape.sides; ++side) {
    const Point corner = corners[side];
    spokes.paths.push_back({corner * (kHubRadius / std::hypot(corner.x, corner.y)), corner * 0.99});
    if (engraved) continue;
    group.polygon({{}, corner, corners[(side + 1) % cell.shape.sides]},
                  {.fill = styles.of(edges[side]).fill});
  }
  group.items.emplace_back(std::move(spokes));
  if (!engraved) group.polygon(corners, {.stroke = Stroke{kInk, 0.45}});
  for (int side = 0; side < cell.shape.sides; ++side) {
    const LabelStyle style = finished_style(styles, edges[side], finish);
    if (style.half != Half::whole) draw_half_arrow(group, style, cell.angle(side));
    write_label(group, cell, edges[side], style, side,
                label_angle(cell.angle(side), finish, styles), styles.all_short());
  }
  draw_hub(group, name, finish, given);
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
  if (finish != Finish::engraving) {
    const Path band{{-near, -kApothem}, {-far, kOuter}, {far, kOuter}, {near, -kApothem}};
    group.polygon(turned_to(cell.angle(side), band), {style.fill, Stroke{kRule, 0.15}});
  }
  const Point middle = rotated({0, -kApothem - kBorderDepth / 2}, cell.angle(side));
  const double angle = label_angle(cell.angle(side), Finish::picture, styles);
  write_label_line(group, {label, middle, 3.6, style.ink, 2 * far, Anchor::middle, false, angle},
                   style);
  return group;
}

void write_underlined(Group& group, const Text& text) {
  group.write(text);
  const double size = std::get<Text>(group.items.back()).size;
  const double half = width_in_ems(text.text, text.bold) * size * 0.42;
  const bool descends = text.text.find_first_of("pq") != std::string::npos;
  const double drop = size * (descends ? 0.66 : 0.52);
  group.line(
      {text.at + rotated({-half, drop}, text.angle), text.at + rotated({half, drop}, text.angle)},
      {text.colour, size * 0.075});
}

}  // namespace sixfold::draw
