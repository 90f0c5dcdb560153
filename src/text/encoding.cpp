#include "text/encoding.hpp"

#ifndef __EMSCRIPTEN__
#include <uchardet.h>
#endif

#include <array>
#include <cerrno>
#include <cstdint>

#include "sixfold/puzzle.hpp"
#include "text/unicode.hpp"

namespace sixfold::text {
namespace {

iconv_t opened_converter(const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) != -1) return converter;
  throw InputError::in_setting("encoding",
                               "expected a name such as `UTF-16LE` or `Windows-1250`, "
                               "but found `" +
                                   printable(encoding) + '`');
}

}  // namespace

std::string likely_encoding([[maybe_unused]] std::string_view line) {
#ifdef __EMSCRIPTEN__
  return "UTF-8";  // the browser decodes files
#else
  // A label or two are too few for statistics, and uchardet takes a preference only as more text.
  constexpr std::string_view kWesternText =
      "le c\xf4t\xe9 d\x92une pi\xe8\x63\x65 \xe0 tourner est d\xe9j\xe0 pr\xe8s de "
      "l\x92\x61r\xeate\n";
  constexpr int kWeight = 16;
  std::string sample(line.substr(0, kWesternText.size()));
  for (int copy = 0; copy < kWeight; ++copy) sample += kWesternText;
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), sample.data(), sample.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
#endif
}

Decoder::Decoder(const std::string& encoding)
    : converter_(opened_converter(encoding), iconv_close) {}

std::string Decoder::decode(std::string_view bytes) {
  waiting_ += bytes;
  std::string decoded;
  char* input = waiting_.data();
  std::size_t left = waiting_.size();
  while (left > 0) {
    std::array<char, 4096> block{};
    char* output = block.data();
    std::size_t room = block.size();
    const bool stopped = iconv(converter_.get(), &input, &left, &output, &room) == SIZE_MAX;
    const int cause = stopped ? errno : 0;
    decoded.append(block.data(), output);
    if (cause == EINVAL && !bytes.empty()) break;
    if (cause != EINVAL && cause != EILSEQ) continue;
    decoded += '\xff';
    ++input;
    --left;
  }
  waiting_.erase(0, waiting_.size() - left);
  return decoded;
}

}  // namespace sixfold::text
