#include "draw/figure.hpp"

#include <algorithm>
#include <utility>

#include "draw/lettering.hpp"
#include "text/unicode.hpp"

namespace sixfold::draw {
namespace {

struct ItemMover {
  Point offset;
  double scale;

  void move(Point& point) const { point = offset + point * scale; }
  void resize(Paint& paint) const {
    if (!paint.stroke) return;
    paint.stroke->width *= scale;
    paint.stroke->dash *= scale;
  }

  void operator()(Shape& shape) const {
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
  }
  void operator()(Image& image) const {
    move(image.corner);
    image.pixel *= scale;
  }
};

}  // namespace

void Figure::polygon(Path corners, const Paint& paint) {
  items.emplace_back(Shape{{std::move(corners)}, paint});
}

void Figure::line(Path points, const Stroke& stroke) {
  items.emplace_back(Shape{{std::move(points)}, {.stroke = stroke}, false});
}

void Figure::circle(Point centre, double radius, const Paint& paint) {
  items.emplace_back(Circle{centre, radius, paint});
}

void Figure::write(Text text) {
  text.text = text::printable(text.text);
  const double ems = width_in_ems(text.text, text.bold);
  if (text.room > 0 && ems * text.size > text.room) text.size = text.room / ems;
  items.emplace_back(std::move(text));
}

void Figure::add(Figure part, Point at, double scale) {
  for (Item& item : part.items) {
    std::visit(ItemMover{at, scale}, item);
    items.push_back(std::move(item));
  }
}

Figure scaled(Figure figure, double scale) {
  Figure whole{figure.width * scale, figure.height * scale};
  whole.add(std::move(figure), {}, scale);
  return whole;
}

Figure fitted(Figure figure, double width, double height, double largest_scale) {
  if (figure.items.empty()) return figure;
  const double scale = std::min({width / figure.width, height / figure.height, largest_scale});
  return scaled(std::move(figure), scale);
}

Figure above(Figure upper, Figure lower, double gap) {
  if (upper.items.empty()) return lower;
  if (lower.items.empty()) return upper;
  Figure whole{std::max(upper.width, lower.width), upper.height + gap + lower.height};
  const Point first{(whole.width - upper.width) / 2, 0};
  const Point second{(whole.width - lower.width) / 2, upper.height + gap};
  whole.add(std::move(upper), first);
  whole.add(std::move(lower), second);
  return whole;
}

Figure beside(Figure left, Figure right, double gap) {
  if (left.items.empty()) return right;
  if (right.items.empty()) return left;
  Figure whole{left.width + gap + right.width, std::max(left.height, right.height)};
  const Point first{0, (whole.height - left.height) / 2};
  const Point second{left.width + gap, (whole.height - right.height) / 2};
  whole.add(std::move(left), first);
  whole.add(std::move(right), second);
  return whole;
}

Figure paragraph(std::string_view words, double size, Colour colour, double width) {
  constexpr double kLeading = 1.4;
  Figure figure{width};
  for (std::string& line : wrapped(words, width / size)) {
    const Point middle{width / 2, figure.height + size * kLeading / 2};
    figure.write({std::move(line), middle, size, colour, width});
    figure.height += size * kLeading;
  }
  return figure;
}

Scene to_scene(Figure figure, std::string_view title) {
  Scene scene{figure.width, figure.height, text::printable(title)};
  scene.layers.push_back({"", std::move(figure.items)});
  return scene;
}

}  // namespace sixfold::draw
