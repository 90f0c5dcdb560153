#include "draw/cairo/renderer.hpp"

#include <cairo-pdf.h>

#include <cmath>
#include <cstring>
#include <new>
#include <vector>

#include "draw/cairo/canvas.hpp"

namespace sixfold::draw {
namespace {

constexpr double kPointsPerMillimetre = 72 / 25.4;

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned size) {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

void report(Rendering& rendering, const Canvas& canvas, cairo_status_t status) {
  if (canvas.status() != CAIRO_STATUS_SUCCESS) status = canvas.status();
  if (status != CAIRO_STATUS_SUCCESS) rendering.error = cairo_status_to_string(status);
  if (!canvas.error().empty()) rendering.error = canvas.error();
  if (rendering.unshown.empty()) rendering.unshown = canvas.unshown();
}

Rendering render_pdf(std::span<const Scene> pages) {
  Rendering rendering;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_bytes, &rendering.bytes, 1, 1));
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                 pages.front().title.c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "sixfold");
  Artworks artworks;
  for (const Scene& page : pages) {
    cairo_pdf_surface_set_size(surface.get(), page.width * kPointsPerMillimetre,
                               page.height * kPointsPerMillimetre);
    // A context takes its page's size when it is made.
    Canvas canvas(surface.get(), artworks, kPointsPerMillimetre);
    canvas.draw(page);
    canvas.end_page();
    if (&page == &pages.back()) cairo_surface_finish(surface.get());
    report(rendering, canvas, cairo_surface_status(surface.get()));
  }
  return rendering;
}

Rendering render_pixels(const Scene& scene, double pixels_per_millimetre) {
  const auto pixels = [&](double length) {
    return static_cast<int>(std::ceil(length * pixels_per_millimetre));
  };
  Rendering rendering{.columns = pixels(scene.width), .rows = pixels(scene.height)};
  const Surface surface(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, rendering.columns, rendering.rows));
  Artworks artworks;
  Canvas canvas(surface.get(), artworks, pixels_per_millimetre, 0.7);
  canvas.clear_to_white();
  canvas.draw(scene);
  cairo_surface_flush(surface.get());
  report(rendering, canvas, cairo_surface_status(surface.get()));
  if (!rendering.error.empty()) return rendering;
  // Rows of four-byte pixels have no padding.
  const unsigned char* from = cairo_image_surface_get_data(surface.get());
  rendering.bytes.resize(std::size_t{3} * rendering.columns * rendering.rows);
  for (char *to = rendering.bytes.data(), *end = to + rendering.bytes.size(); to != end;
       from += 4) {
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, from, sizeof pixel);
    for (int shift = 16; shift >= 0; shift -= 8) *to++ = static_cast<char>(pixel >> shift);
  }
  return rendering;
}

Rendering outline_text(Scene& scene) {
  // cairo follows a curve to a tenth of its unit, which here is a hundredth of a millimetre.
  constexpr double kUnitsPerMillimetre = 10;
  Rendering rendering;
  const Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
  Artworks artworks;
  Canvas canvas(surface.get(), artworks, kUnitsPerMillimetre);
  for (Layer& layer : scene.layers) {
    for (Item& item : layer.items) {
      if (const Text* const text = std::get_if<Text>(&item)) item = canvas.outline(*text);
    }
  }
  report(rendering, canvas, CAIRO_STATUS_SUCCESS);
  return rendering;
}

}  // namespace

extern "C" __attribute__((visibility("default")))
const Renderer sixfold_renderer{SIXFOLD_VERSION, render_pdf, render_pixels, outline_text};

}  // namespace sixfold::draw
