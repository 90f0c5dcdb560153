#include "draw/cairo/renderer.hpp"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <new>
#include <numbers>

#include "draw/cairo/artworks.hpp"

namespace sixfold::draw {
namespace {

constexpr double kPointsPerMillimetre = 72 / 25.4;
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

// It shares the image's pixels.
Surface surface_of(const Image& image) {
  auto* const pixels = const_cast<std::uint32_t*>(image.pixels.data());
  return Surface(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels),
                                                     CAIRO_FORMAT_ARGB32, image.columns, image.rows,
                                                     4 * image.columns));
}

// Draws on a surface, and notes in the rendering what went wrong.
class Canvas {
 public:
  Canvas(cairo_surface_t* surface, Rendering& rendering)
      : surface_(surface), rendering_(rendering) {}

  // A context takes its page's size when it is made. `scale` is in the surface's units for a
  // millimetre. No line is drawn thinner than `hairline` of those units.
  void start_page(double scale, double hairline = 0) {
    cairo_ = cairo_create(surface_);
    context_.reset(cairo_);
    thinnest_line_ = hairline / scale;
    cairo_scale(cairo_, scale, scale);
    cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
  }

  void end_page() {
    cairo_show_page(cairo_);
    note(cairo_status(cairo_));
  }

  void finish() {
    cairo_surface_finish(surface_);
    note(cairo_surface_status(surface_));
  }

  void draw(const Scene& scene) {
    for (const Layer& layer : scene.layers) {
      for (const Item& item : layer.items) {
        cairo_save(cairo_);
        std::visit([this](const auto& each) { this->draw_item(each); }, item);
        cairo_restore(cairo_);
        cairo_new_path(cairo_);
      }
    }
  }

  Outline outline(const Text& text) {
    cairo_save(cairo_);
    lay_out(text);
    pango_cairo_layout_path(cairo_, layout_.get());
    cairo_restore(cairo_);
    const Owned<cairo_path_t, cairo_path_destroy> flat(cairo_copy_path_flat(cairo_));
    cairo_new_path(cairo_);

    Outline shape{{}, {.fill = text.colour}};
    for (int index = 0; index < flat->num_data; index += flat->data[index].header.length) {
      const cairo_path_data_type_t type = flat->data[index].header.type;
      if (type == CAIRO_PATH_CLOSE_PATH) continue;
      if (type == CAIRO_PATH_MOVE_TO) shape.paths.emplace_back();
      shape.paths.back().push_back({flat->data[index + 1].point.x, flat->data[index + 1].point.y});
    }
    std::erase_if(shape.paths, [](const Path& path) { return path.size() < 3; });
    // A font of bitmaps, as for coloured emoji, has no outlines.
    if (shape.paths.empty() && rendering_.unshown.empty()) rendering_.unshown = text.text;
    return shape;
  }

 private:
  void note(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS && rendering_.error.empty())
      rendering_.error = cairo_status_to_string(status);
  }

  void draw_item(const Outline& shape) {
    for (const Path& path : shape.paths) {
      cairo_new_sub_path(cairo_);
      for (const Point point : path) cairo_line_to(cairo_, point.x, point.y);
      if (shape.closed) cairo_close_path(cairo_);
    }
    apply(shape.paint);
  }

  void draw_item(const Circle& circle) {
    cairo_arc(cairo_, circle.centre.x, circle.centre.y, circle.radius, 0, 2 * std::numbers::pi);
    cairo_close_path(cairo_);
    apply(circle.paint);
  }

  void draw_item(const Text& text) {
    set_colour(text.colour);
    lay_out(text);
    pango_cairo_show_layout(cairo_, layout_.get());
  }

  void draw_item(const Image& image) {
    transform(image.corner, 0, image.pixel);
    cairo_set_source_surface(cairo_, surface_of(image).get(), 0, 0);
    cairo_paint(cairo_);
  }

  void draw_item(const Artwork& artwork) {
    const auto [entry, is_new] = artworks_.try_emplace(artwork.file->hash);
    DecodedArtwork& picture = entry->second;
    if (is_new) picture = decoded(*artwork.file, rendering_.error);
    if (!picture.surface) return;
    transform(artwork.centre, artwork.angle, artwork.size);
    cairo_rectangle(cairo_, -0.5, artwork.top(), 1, artwork.bottom() - artwork.top());
    cairo_clip(cairo_);
    transform({}, 0, 1 / std::max(picture.width, picture.height));
    cairo_set_source_surface(cairo_, picture.surface.get(), -picture.width / 2,
                             -picture.height / 2);
    cairo_paint(cairo_);
  }

  void transform(Point origin, double angle, double scale) {
    cairo_translate(cairo_, origin.x, origin.y);
    cairo_rotate(cairo_, angle * std::numbers::pi / 180);
    cairo_scale(cairo_, scale, scale);
  }

  void set_colour(Colour colour) {
    cairo_set_source_rgb(cairo_, colour.red() / 255.0, colour.green() / 255.0,
                         colour.blue() / 255.0);
  }

  void apply(const Paint& paint) {
    if (paint.fill) {
      set_colour(*paint.fill);
      cairo_fill_preserve(cairo_);
    }
    if (paint.stroke) {
      set_colour(paint.stroke->colour);
      cairo_set_line_width(cairo_, std::max(paint.stroke->width, thinnest_line_));
      cairo_set_dash(cairo_, &paint.stroke->dash, paint.stroke->dash > 0 ? 1 : 0, 0);
      cairo_stroke(cairo_);
    }
  }

  // Shapes the text, and transforms the context so that the layout lands in its place.
  void lay_out(const Text& text) {
    PangoLayout* const layout = layout_.get();
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_new());
    pango_font_description_set_family_static(font.get(), kFontFamily);
    if (text.bold) pango_font_description_set_weight(font.get(), PANGO_WEIGHT_BOLD);
    if (text.italic) pango_font_description_set_style(font.get(), PANGO_STYLE_ITALIC);
    pango_font_description_set_absolute_size(font.get(), kLayoutSize * PANGO_SCALE);
    pango_layout_set_font_description(layout, font.get());
    pango_layout_set_text(layout, text.text.data(), static_cast<int>(text.text.size()));
    if (rendering_.unshown.empty() && pango_layout_get_unknown_glyphs_count(layout) > 0)
      rendering_.unshown = text.text;

    // The scene only estimated the width; here it is known.
    PangoRectangle box;
    pango_layout_get_extents(layout, nullptr, &box);
    const double width = pango_units_to_double(box.width);
    double scale = text.size / kLayoutSize;
    if (text.room > 0 && width * scale > text.room) scale = text.room / width;

    double shift = 0;
    if (text.anchor != Anchor::start) shift = text.anchor == Anchor::middle ? width / 2 : width;
    transform(text.at, text.angle, scale);
    cairo_move_to(
        cairo_, -pango_units_to_double(box.x) - shift,
        kBaselineDrop * kLayoutSize - pango_units_to_double(pango_layout_get_baseline(layout)));
  }

  cairo_surface_t* surface_;
  Rendering& rendering_;
  Owned<cairo_t, cairo_destroy> context_;
  cairo_t* cairo_ = nullptr;
  double thinnest_line_ = 0;
  Owned<PangoLayout, g_object_unref> layout_{new_layout()};
  // Each is decoded once, and so a PDF holds it once.
  std::map<std::uint64_t, DecodedArtwork> artworks_;
};

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned size) {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

Rendering render_pdf(std::span<const Scene> pages) {
  Rendering rendering;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_bytes, &rendering.pdf, 1, 1));
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                 pages.front().title.c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "sixfold");
  Canvas canvas(surface.get(), rendering);
  for (const Scene& page : pages) {
    cairo_pdf_surface_set_size(surface.get(), page.width * kPointsPerMillimetre,
                               page.height * kPointsPerMillimetre);
    canvas.start_page(kPointsPerMillimetre);
    canvas.draw(page);
    canvas.end_page();
  }
  canvas.finish();
  return rendering;
}

Rendering render_image(const Scene& scene, double pixels_per_millimetre) {
  const auto pixels = [&](double length) {
    return static_cast<int>(std::ceil(length * pixels_per_millimetre));
  };
  Rendering rendering{.image = {.columns = pixels(scene.width), .rows = pixels(scene.height)}};
  rendering.image.pixels.assign(rendering.image.columns * rendering.image.rows, kOpaque | 0xffffff);
  const Surface surface = surface_of(rendering.image);
  Canvas canvas(surface.get(), rendering);
  canvas.start_page(pixels_per_millimetre, 0.7);
  canvas.draw(scene);
  canvas.end_page();
  canvas.finish();
  return rendering;
}

Rendering outline_text(Scene& scene) {
  // cairo follows a curve to a tenth of its unit, which here is a hundredth of a millimetre.
  constexpr double kUnitsPerMillimetre = 10;
  Rendering rendering;
  const Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
  Canvas canvas(surface.get(), rendering);
  canvas.start_page(kUnitsPerMillimetre);
  for (Layer& layer : scene.layers) {
    for (Item& item : layer.items) {
      if (const Text* const text = std::get_if<Text>(&item)) item = canvas.outline(*text);
    }
  }
  canvas.end_page();
  return rendering;
}

}  // namespace

extern "C" __attribute__((visibility("default")))
const Renderer sixfold_renderer{SIXFOLD_VERSION, render_pdf, render_image, outline_text};

}  // namespace sixfold::draw
