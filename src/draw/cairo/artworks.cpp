#include "draw/cairo/artworks.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>

#include <cstring>

namespace sixfold::draw {
namespace {

// Enough for a picture of 50 mm at 300 pixels an inch.
constexpr int kArtworkPixels = 600;

// It stays a drawing. Read from bytes, it has no folder from which to load other files.
DecodedArtwork decoded_svg(const std::string& bytes, GError** error) {
  const Owned<RsvgHandle, g_object_unref> handle(rsvg_handle_new_from_data(
      reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), error));
  if (!handle) return {};
  const cairo_rectangle_t extent{0, 0, kArtworkPixels, kArtworkPixels};
  Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent));
  const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
  const RsvgRectangle viewport{0, 0, kArtworkPixels, kArtworkPixels};
  if (!rsvg_handle_render_document(handle.get(), cairo.get(), &viewport, error)) return {};
  return {std::move(surface), kArtworkPixels, kArtworkPixels};
}

DecodedArtwork decoded_bitmap(const std::string& bytes, GError** error) {
  const Owned<GInputStream, g_object_unref> stream(
      g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr));
  Owned<GdkPixbuf, g_object_unref> pixbuf(gdk_pixbuf_new_from_stream_at_scale(
      stream.get(), kArtworkPixels, kArtworkPixels, TRUE, nullptr, error));
  if (!pixbuf) return {};
  pixbuf.reset(gdk_pixbuf_apply_embedded_orientation(pixbuf.get()));
  pixbuf.reset(gdk_pixbuf_add_alpha(pixbuf.get(), FALSE, 0, 0, 0));
  const int columns = gdk_pixbuf_get_width(pixbuf.get());
  const int rows = gdk_pixbuf_get_height(pixbuf.get());
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, columns, rows));
  cairo_surface_flush(surface.get());
  unsigned char* const to = cairo_image_surface_get_data(surface.get());
  const guint8* const from = gdk_pixbuf_read_pixels(pixbuf.get());
  // Neither pads its rows, at four bytes a pixel. cairo wants colours multiplied by their opacity.
  for (int at = 0; to != nullptr && at < 4 * columns * rows; at += 4) {
    std::uint32_t pixel = from[at + 3];
    for (int channel = 0; channel < 3; ++channel)
      pixel = pixel << 8 | from[at + channel] * from[at + 3] / 255;
    std::memcpy(to + at, &pixel, sizeof pixel);
  }
  cairo_surface_mark_dirty(surface.get());
  return {std::move(surface), static_cast<double>(columns), static_cast<double>(rows)};
}

}  // namespace

DecodedArtwork decoded(const ArtworkFile& file, std::string& complaint) {
  GError* error = nullptr;
  DecodedArtwork artwork =
      (file.type == "image/svg+xml" ? decoded_svg : decoded_bitmap)(file.bytes, &error);
  if (!artwork.surface)
    complaint = "the picture " + file.name + " is damaged" +
                (error ? std::string(": ") + error->message : "");
  g_clear_error(&error);
  return artwork;
}

}  // namespace sixfold::draw
