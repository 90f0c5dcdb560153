#include "draw/cairo/renderer.hpp"

#include <cairo-pdf.h>
#include <png.h>

#include <cmath>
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
  if (rendering.unshown.empty()) rendering.unshown = canvas.unshown();
}

Rendering render_pdf(std::span<const Scene> pages) {
  Rendering rendering;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_bytes, &rendering.bytes, 1, 1));
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                 pages.front().title.c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "sixfold");
  for (const Scene& page : pages) {
    cairo_pdf_surface_set_size(surface.get(), page.width * kPointsPerMillimetre,
                               page.height * kPointsPerMillimetre);
    // A context takes its page's size when it is made.
    Canvas canvas(surface.get(), kPointsPerMillimetre);
    canvas.draw(page);
    canvas.end_page();
    if (&page == &pages.back()) cairo_surface_finish(surface.get());
    report(rendering, canvas, cairo_surface_status(surface.get()));
  }
  return rendering;
}

// cairo's own writer states no resolution, without which a picture prints at the wrong size.
cairo_status_t write_png(cairo_surface_t* surface, double pixels_per_millimetre,
                         std::string& bytes) {
  cairo_surface_flush(surface);
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  if (info == nullptr || setjmp(png_jmpbuf(png))) {
    png_destroy_write_struct(&png, &info);
    return CAIRO_STATUS_WRITE_ERROR;
  }
  const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
    if (append_bytes(png_get_io_ptr(writer), data, size)) png_error(writer, "out of memory");
  };
  png_set_write_fn(png, &bytes, append, [](png_structp /*writer*/) {});
  png_set_IHDR(png, info, cairo_image_surface_get_width(surface),
               cairo_image_surface_get_height(surface), 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  const auto per_metre = std::lround(pixels_per_millimetre * 1000);
  png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  png_write_info(png, info);
  png_set_bgr(png);
  png_set_filler(png, 0, PNG_FILLER_AFTER);
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface);
  for (int row = 0; row < cairo_image_surface_get_height(surface); ++row)
    png_write_row(png, cairo_image_surface_get_data(surface) + row * stride);
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return CAIRO_STATUS_SUCCESS;
}

Rendering render_png(const Scene& scene, double pixels_per_millimetre) {
  const auto pixels = [&](double length) {
    return static_cast<int>(std::ceil(length * pixels_per_millimetre));
  };
  Rendering rendering;
  const Surface surface(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(scene.width), pixels(scene.height)));
  Canvas canvas(surface.get(), pixels_per_millimetre, 0.7);
  canvas.clear_to_white();
  canvas.draw(scene);
  report(rendering, canvas, write_png(surface.get(), pixels_per_millimetre, rendering.bytes));
  return rendering;
}

Rendering outline_text(Scene& scene) {
  // cairo follows a curve to a tenth of its unit, which here is a hundredth of a millimetre.
  constexpr double kUnitsPerMillimetre = 10;
  Rendering rendering;
  const Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
  Canvas canvas(surface.get(), kUnitsPerMillimetre);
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
const Renderer sixfold_renderer{SIXFOLD_VERSION, render_pdf, render_png, outline_text};

}  // namespace sixfold::draw
