#include "draw/cairo/canvas.hpp"

#include <algorithm>
#include <cstring>
#include <numbers>

namespace sixfold::draw {
namespace {

// Text is shaped once at this size, free of any pixel grid, and then scaled like any shape.
constexpr double kLayoutSize = 100;

PangoLayout* new_layout() {
  const Owned<PangoContext, g_object_unref> context(
      pango_font_map_create_context(pango_cairo_font_map_get_default()));
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
      cairo_font_options_create());
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context.get(), options.get());
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  return pango_layout_new(context.get());
}

double anchor_share(Anchor anchor) {
  if (anchor == Anchor::start) return 0;
  return anchor == Anchor::middle ? 0.5 : 1;
}

}  // namespace

Canvas::Canvas(cairo_surface_t* surface, Artworks& artworks, double scale, double hairline)
    : cairo_(cairo_create(surface)),
      layout_(new_layout()),
      artworks_(artworks),
      thinnest_line_(hairline / scale) {
  cairo_scale(cairo_.get(), scale, scale);
  cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
}

void Canvas::clear_to_white() {
  cairo_set_source_rgb(cairo_.get(), 1, 1, 1);
  cairo_paint(cairo_.get());
}

void Canvas::draw(const Scene& scene) {
  for (const Layer& layer : scene.layers) {
    for (const Item& item : layer.items) {
      std::visit([this](const auto& each) { draw_item(each); }, item);
    }
  }
}

void Canvas::end_page() { cairo_show_page(cairo_.get()); }

Outline Canvas::outline(const Text& text) {
  cairo_t* const cairo = cairo_.get();
  cairo_save(cairo);
  lay_out(text);
  pango_cairo_layout_path(cairo, layout_.get());
  cairo_restore(cairo);
  const Owned<cairo_path_t, cairo_path_destroy> flat(cairo_copy_path_flat(cairo));
  cairo_new_path(cairo);

  Outline shape{{}, {.fill = text.colour}};
  for (int index = 0; index < flat->num_data; index += flat->data[index].header.length) {
    const cairo_path_data_type_t type = flat->data[index].header.type;
    if (type == CAIRO_PATH_CLOSE_PATH) continue;
    if (type == CAIRO_PATH_MOVE_TO) shape.paths.emplace_back();
    shape.paths.back().push_back({flat->data[index + 1].point.x, flat->data[index + 1].point.y});
  }
  std::erase_if(shape.paths, [](const Path& path) { return path.size() < 3; });
  // A font of bitmaps, as for coloured emoji, has no outlines.
  if (shape.paths.empty() && unshown_.empty()) unshown_ = text.text;
  return shape;
}

void Canvas::draw_item(const Outline& shape) {
  for (const Path& path : shape.paths) {
    cairo_new_sub_path(cairo_.get());
    for (const Point point : path) cairo_line_to(cairo_.get(), point.x, point.y);
    if (shape.closed) cairo_close_path(cairo_.get());
  }
  apply(shape.paint);
}

void Canvas::draw_item(const Circle& circle) {
  cairo_arc(cairo_.get(), circle.centre.x, circle.centre.y, circle.radius, 0, 2 * std::numbers::pi);
  cairo_close_path(cairo_.get());
  apply(circle.paint);
}

void Canvas::draw_item(const Text& text) {
  cairo_save(cairo_.get());
  set_colour(text.colour);
  lay_out(text);
  pango_cairo_show_layout(cairo_.get(), layout_.get());
  cairo_restore(cairo_.get());
  cairo_new_path(cairo_.get());
}

void Canvas::draw_item(const Image& image) {
  constexpr std::uint32_t kOpaque = 0xff000000;
  const Surface bitmap(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image.columns, image.rows));
  cairo_surface_flush(bitmap.get());
  unsigned char* const data = cairo_image_surface_get_data(bitmap.get());
  const int stride = cairo_image_surface_get_stride(bitmap.get());
  for (int row = 0; data != nullptr && row < image.rows; ++row) {
    for (int column = 0; column < image.columns; ++column) {
      const int number = image.pixels[row * image.columns + column];
      const std::uint32_t pixel = number == 0 ? 0 : kOpaque | image.colours[number].rgb;
      std::memcpy(data + row * stride + column * sizeof pixel, &pixel, sizeof pixel);
    }
  }
  cairo_surface_mark_dirty(bitmap.get());
  cairo_t* const cairo = cairo_.get();
  cairo_save(cairo);
  cairo_translate(cairo, image.corner.x, image.corner.y);
  cairo_scale(cairo, image.pixel, image.pixel);
  cairo_set_source_surface(cairo, bitmap.get(), 0, 0);
  cairo_paint(cairo);
  cairo_restore(cairo);
}

void Canvas::draw_item(const Artwork& artwork) {
  const Artworks::Decoded& decoded = artworks_.of(*artwork.file);
  if (!decoded.surface) return;
  cairo_t* const cairo = cairo_.get();
  cairo_save(cairo);
  cairo_translate(cairo, artwork.centre.x, artwork.centre.y);
  cairo_rotate(cairo, artwork.angle * std::numbers::pi / 180);
  cairo_scale(cairo, artwork.size, artwork.size);
  cairo_rectangle(cairo, -0.5, artwork.top(), 1, artwork.bottom() - artwork.top());
  cairo_clip(cairo);
  const double scale = 1 / std::max(decoded.width, decoded.height);
  cairo_scale(cairo, scale, scale);
  cairo_set_source_surface(cairo, decoded.surface.get(), -decoded.width / 2, -decoded.height / 2);
  cairo_paint(cairo);
  cairo_restore(cairo);
}

void Canvas::set_colour(Colour colour) {
  cairo_set_source_rgb(cairo_.get(), colour.red() / 255.0, colour.green() / 255.0,
                       colour.blue() / 255.0);
}

void Canvas::apply(const Paint& paint) {
  cairo_t* const cairo = cairo_.get();
  if (paint.fill) {
    set_colour(*paint.fill);
    cairo_fill_preserve(cairo);
  }
  if (paint.stroke) {
    set_colour(paint.stroke->colour);
    cairo_set_line_width(cairo, std::max(paint.stroke->width, thinnest_line_));
    cairo_set_dash(cairo, &paint.stroke->dash, paint.stroke->dash > 0 ? 1 : 0, 0);
    cairo_stroke_preserve(cairo);
  }
  cairo_new_path(cairo);
}

void Canvas::lay_out(const Text& text) {
  PangoLayout* const layout = layout_.get();
  const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
  pango_font_description_set_family_static(font.get(), kFontFamily);
  pango_font_description_set_weight(font.get(),
                                    text.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(font.get(),
                                   text.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(font.get(), kLayoutSize * PANGO_SCALE);
  pango_layout_set_font_description(layout, font.get());
  pango_layout_set_text(layout, text.text.data(), static_cast<int>(text.text.size()));
  if (unshown_.empty() && pango_layout_get_unknown_glyphs_count(layout) > 0) unshown_ = text.text;

  // The scene only estimated the width; here it is known.
  PangoRectangle box;
  pango_layout_get_extents(layout, nullptr, &box);
  const double width = pango_units_to_double(box.width);
  double scale = text.size / kLayoutSize;
  if (text.room > 0 && width * scale > text.room) scale = text.room / width;

  cairo_t* const cairo = cairo_.get();
  cairo_translate(cairo, text.at.x, text.at.y);
  cairo_rotate(cairo, text.angle * std::numbers::pi / 180);
  cairo_scale(cairo, scale, scale);
  cairo_move_to(
      cairo, -pango_units_to_double(box.x) - width * anchor_share(text.anchor),
      kBaselineDrop * kLayoutSize - pango_units_to_double(pango_layout_get_baseline(layout)));
}

}  // namespace sixfold::draw
