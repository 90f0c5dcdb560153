// Bytes in any encoding, turned into UTF-8 as they arrive.
#pragma once

#include <iconv.h>

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

namespace sixfold::text {

// The name that uchardet gives to the encoding of a line that is not UTF-8.
std::string likely_encoding(std::string_view line);

class Decoder {
 public:
  // Throws InputError for a name that iconv does not know.
  explicit Decoder(const std::string& encoding);

  // A character may straddle two calls; no bytes mean the end. What the encoding does not allow
  // comes out as a byte that UTF-8 does not allow either.
  std::string decode(std::string_view bytes);

 private:
  std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter_;
  std::string waiting_;
};

}  // namespace sixfold::text
