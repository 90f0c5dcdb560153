// Draws the items of a scene on a cairo surface.
#pragma once

#include <cairo.h>
#include <pango/pangocairo.h>

#include <memory>
#include <string>

#include "draw/cairo/artworks.hpp"

namespace sixfold::draw {

class Canvas {
 public:
  // `scale` is in the surface's units for a millimetre. No line is drawn thinner than `hairline`
  // of those units.
  Canvas(cairo_surface_t* surface, Artworks& artworks, double scale, double hairline = 0);

  void clear_to_white();
  void draw(const Scene& scene);
  void end_page();
  Outline outline(const Text& text);

  cairo_status_t status() const { return cairo_status(cairo_.get()); }
  const std::string& unshown() const { return unshown_; }
  const std::string& error() const { return artworks_.error(); }

 private:
  void draw_item(const Outline& shape);
  void draw_item(const Circle& circle);
  void draw_item(const Text& text);
  void draw_item(const Image& image);
  void draw_item(const Artwork& artwork);
  void set_colour(Colour colour);
  void apply(const Paint& paint);
  // Shapes the text, and transforms the context so that the layout lands in its place.
  void lay_out(const Text& text);

  Owned<cairo_t, cairo_destroy> cairo_;
  Owned<PangoLayout, g_object_unref> layout_;
  Artworks& artworks_;
  double thinnest_line_;
  std::string unshown_;
};

}  // namespace sixfold::draw
