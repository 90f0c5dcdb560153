// Draws the items of a scene on a cairo surface.
#pragma once

#include <cairo.h>
#include <pango/pangocairo.h>

#include <memory>
#include <string>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

template <auto Release>
struct Releaser {
  void operator()(auto* object) const { Release(object); }
};
template <typename Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Release>>;

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

class Canvas {
 public:
  // `scale` is in the surface's units for a millimetre. No line is drawn thinner than `hairline`
  // of those units.
  Canvas(cairo_surface_t* surface, double scale, double hairline = 0);

  void clear_to_white();
  void draw(const Scene& scene);
  void end_page();
  Outline outline(const Text& text);

  cairo_status_t status() const { return cairo_status(cairo_.get()); }
  const std::string& unshown() const { return unshown_; }

 private:
  void draw_item(const Outline& shape);
  void draw_item(const Circle& circle);
  void draw_item(const Text& text);
  void draw_item(const Image& image);
  void set_colour(Colour colour);
  void apply(const Paint& paint);
  // Shapes the text, and transforms the context so that the layout lands in its place.
  void lay_out(const Text& text);

  Owned<cairo_t, cairo_destroy> cairo_;
  Owned<PangoLayout, g_object_unref> layout_;
  double thinnest_line_;
  std::string unshown_;
};

}  // namespace sixfold::draw
