#include "draw/scene/png.hpp"

#include <cmath>
#include <string_view>

namespace sixfold::draw {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t kPngHeaderEnd = 33;  // the signature and the IHDR chunk

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::uint32_t crc32(std::string_view bytes) {
  constexpr std::uint32_t kPolynomial = 0xedb88320;
  std::uint32_t crc = UINT32_MAX;
  for (const char byte : bytes) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * kPolynomial);
  }
  return ~crc;
}

std::uint32_t adler32(std::string_view bytes) {
  constexpr std::uint32_t kModulus = 65521;
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const char byte : bytes) {
    low = (low + static_cast<unsigned char>(byte)) % kModulus;
    high = (high + low) % kModulus;
  }
  return high << 16 | low;
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  return big_endian(data.size()) + body + big_endian(crc32(body));
}

std::string stored_as_zlib(std::string_view bytes) {
  constexpr std::size_t kLargestBlock = 0xffff;
  std::string stream = "\x78\x01";
  for (std::size_t start = 0; start < bytes.size(); start += kLargestBlock) {
    const std::string_view block = bytes.substr(start, kLargestBlock);
    stream += static_cast<char>(start + block.size() == bytes.size());
    for (const std::size_t length : {block.size(), ~block.size()}) {
      stream += static_cast<char>(length);
      stream += static_cast<char>(length >> 8);
    }
    stream += block;
  }
  return stream + big_endian(adler32(bytes));
}

}  // namespace

std::string to_png(const Image& image) {
  constexpr std::string_view kEightBitsIndexed("\x08\x03\0\0\0", 5);
  std::string palette;
  for (const Colour colour : image.colours) palette += big_endian(colour.rgb).substr(1);
  std::string rows;
  for (auto row = image.pixels.begin(); row != image.pixels.end(); row += image.columns) {
    rows += '\0';  // no filter
    rows.append(row, row + image.columns);
  }
  const std::string size = big_endian(image.columns) + big_endian(image.rows);
  return std::string(kPngSignature) + png_chunk("IHDR", size + std::string(kEightBitsIndexed)) +
         png_chunk("PLTE", palette) + png_chunk("tRNS", std::string(1, '\0')) +
         png_chunk("IDAT", stored_as_zlib(rows)) + png_chunk("IEND", "");
}

std::string with_resolution(std::string png, double pixels_per_millimetre) {
  const std::string per_metre = big_endian(std::lround(pixels_per_millimetre * 1000));
  png.insert(kPngHeaderEnd, png_chunk("pHYs", per_metre + per_metre + '\x01'));
  return png;
}

}  // namespace sixfold::draw
