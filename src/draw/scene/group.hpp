// Parts of a scene, which are drawn on their own and then moved, scaled and put together.
#pragma once

#include <string_view>
#include <vector>

#include "draw/scene/geometry.hpp"
#include "draw/scene/scene.hpp"

namespace sixfold::draw {

// Items within the box from the origin to (width, height).
struct Group {
  double width = 0;
  double height = 0;
  std::vector<Item> items;

  void polygon(Path corners, const Paint& paint);
  void line(Path points, const Stroke& stroke);
  // A line as a filled shape, which a cutter engraves as it does letters.
  void bar(Point from, Point to, double thickness, Colour colour);
  void circle(Point centre, double radius, const Paint& paint);
  // Makes the text printable, and small enough for its room. All text enters a scene here. A line
  // under it shows which way is up.
  void write(Text text, bool underlined = false);
  // Adds the part, turned about its origin, and with that at `at`. The box stays as it is.
  void add(Group part, Point at, double scale = 1, double angle = 0);
};

// The drawing, moved so that this box becomes its own.
Group boxed_around(Group drawing, const Box& box);

Group scaled(Group group, double scale);
// Scaled to fit the room, but enlarged by no more than `largest_scale`.
Group fitted(Group group, Point room, double largest_scale = 1);

// Both centre their parts, and leave out empty ones.
Group above(Group upper, Group lower, double gap);
Group beside(Group left, Group right, double gap);

// Centred lines no wider than `width`.
Group paragraph(std::string_view words, double size, Colour colour, double width);

Scene to_scene(Group group, std::string_view title);

}  // namespace sixfold::draw
