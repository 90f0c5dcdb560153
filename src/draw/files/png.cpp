#include <algorithm>
#include <cmath>
#include <cstdint>
#include <new>

#include "draw/files/formats.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace sixfold::draw {
namespace {

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
  return bytes;
}

// stb writes none.
std::string resolution_chunk(double pixels_per_millimetre) {
  const std::string per_metre = big_endian(std::lround(pixels_per_millimetre * 1000));
  std::string body = "pHYs" + per_metre + per_metre + '\1';
  return big_endian(body.size() - 4) + body +
         big_endian(stbiw__crc32(reinterpret_cast<unsigned char*>(body.data()),
                                 static_cast<int>(body.size())));
}

}  // namespace

std::string to_png(const Image& image, std::optional<double> pixels_per_millimetre) {
  constexpr std::size_t kEndOfHeader = 33;
  const int channels = std::count(image.pixels.begin(), image.pixels.end(), 0) > 0 ? 4 : 3;
  std::string bytes;
  bytes.reserve(image.pixels.size() * channels);
  for (const std::uint32_t pixel : image.pixels) {
    // Some viewers blend in the colour of what is transparent.
    const Colour colour{pixel == 0 ? 0xffffff : pixel - kOpaque};
    for (const int channel : {colour.red(), colour.green(), colour.blue()})
      bytes += static_cast<char>(channel);
    if (channels == 4) bytes += static_cast<char>(pixel >> 24);
  }
  std::string png;
  const auto append = [](void* file, void* data, int size) {
    static_cast<std::string*>(file)->append(static_cast<char*>(data), size);
  };
  if (!stbi_write_png_to_func(append, &png, image.columns, image.rows, channels, bytes.data(), 0))
    throw std::bad_alloc();
  if (pixels_per_millimetre) png.insert(kEndOfHeader, resolution_chunk(*pixels_per_millimetre));
  return png;
}

}  // namespace sixfold::draw
