#include "draw/scene/group.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/scene/lettering.hpp"
#include "text/unicode.hpp"

namespace sixfold::draw {
namespace {

struct ItemMover {
  Point offset;
  double scale;
  double angle;

  void move(Point& point) const {
    point = offset + (angle == 0 ? point : rotated(point, angle)) * scale;
  }
  void resize(Paint& paint) const {
    if (!paint.stroke) return;
    paint.stroke->width *= scale;
    paint.stroke->dash *= scale;
  }

  void operator()(Outline& shape) const {
    for (Path& path : shape.paths) {
      for (Point& point : path) move(point);
    }
    resize(shape.paint);
  }
  void operator()(Circle& circle) const {
    move(circle.centre);
    circle.radius *= scale;
    resize(circle.paint);
  }
  void operator()(Text& text) const {
    move(text.at);
    text.size *= scale;
    text.room *= scale;
    text.angle = std::fmod(text.angle + angle, 360);
  }
  void operator()(Image& image) const {
    move(image.corner);
    image.pixel *= scale;
  }
  void operator()(Artwork& artwork) const {
    move(artwork.centre);
    artwork.size *= scale;
    artwork.angle += angle;
  }
};

}  // namespace

void Group::polygon(Path corners, const Paint& paint) {
  items.emplace_back(Outline{{std::move(corners)}, paint});
}

void Group::line(Path points, const Stroke& stroke) {
  items.emplace_back(Outline{{std::move(points)}, {.stroke = stroke}, false});
}

void Group::bar(Point from, Point to, double thickness, Colour colour) {
  const Point along = to - from;
  const Point aside = Point{-along.y, along.x} * (thickness / 2 / length(along));
  polygon({from - aside, to - aside, to + aside, from + aside}, {.fill = colour});
}

void Group::circle(Point centre, double radius, const Paint& paint) {
  items.emplace_back(Circle{centre, radius, paint});
}

void Group::write(Text text, bool underlined) {
  text.text = text::printable(text.text);
  const double ems = width_in_ems(text.text, text.bold);
  if (text.room > 0 && ems * text.size > text.room) text.size = text.room / ems;
  items.emplace_back(text);
  if (!underlined) return;
  const double half = ems * text.size * 0.42;
  const bool descends = text.text.find_first_of("pq") != std::string::npos;
  const double drop = text.size * (descends ? 0.66 : 0.52);
  bar(text.at + rotated({-half, drop}, text.angle), text.at + rotated({half, drop}, text.angle),
      text.size * 0.075, text.colour);
}

void Group::add(Group part, Point at, double scale, double angle) {
  for (Item& item : part.items) {
    std::visit(ItemMover{at, scale, angle}, item);
    items.push_back(std::move(item));
  }
}

Group boxed_around(Group drawing, const Box& box) {
  Group group{box.width(), box.height()};
  group.add(std::move(drawing), box.low * -1);
  return group;
}

Group scaled(Group group, double scale) {
  Group whole{group.width * scale, group.height * scale};
  whole.add(std::move(group), {}, scale);
  return whole;
}

Group fitted(Group group, Point room, double largest_scale) {
  if (group.items.empty()) return group;
  const double scale = std::min({room.x / group.width, room.y / group.height, largest_scale});
  return scaled(std::move(group), scale);
}

Group above(Group upper, Group lower, double gap) {
  if (upper.items.empty()) return lower;
  if (lower.items.empty()) return upper;
  Group whole{std::max(upper.width, lower.width), upper.height + gap + lower.height};
  const Point first{(whole.width - upper.width) / 2, 0};
  const Point second{(whole.width - lower.width) / 2, upper.height + gap};
  whole.add(std::move(upper), first);
  whole.add(std::move(lower), second);
  return whole;
}

Group beside(Group left, Group right, double gap) {
  if (left.items.empty()) return right;
  if (right.items.empty()) return left;
  Group whole{left.width + gap + right.width, std::max(left.height, right.height)};
  const Point first{0, (whole.height - left.height) / 2};
  const Point second{left.width + gap, (whole.height - right.height) / 2};
  whole.add(std::move(left), first);
  whole.add(std::move(right), second);
  return whole;
}

Group paragraph(std::string_view words, double size, Colour colour, double width) {
  constexpr double kLeading = 1.4;
  Group group{width};
  for (std::string& line : wrapped(words, width / size)) {
    const Point middle{width / 2, group.height + size * kLeading / 2};
    group.write({std::move(line), middle, size, colour, width});
    group.height += size * kLeading;
  }
  return group;
}

Scene to_scene(Group group, std::string_view title) {
  Scene scene{group.width, group.height, text::printable(title)};
  scene.layers.push_back({"", std::move(group.items)});
  return scene;
}

}  // namespace sixfold::draw
