// Turns the bytes of a file into numbered lines of UTF-8, whatever their encoding and line ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sixfold/reader.hpp"

namespace sixfold::reading {

struct Line {
  std::int64_t number = 0;
  std::string_view text;
};

// The start of the text, short and safe enough to show in a message.
std::string excerpt(std::string_view text);

// The same between backticks.
std::string cited(std::string_view text);

[[noreturn]] void refuse(const Line& line, const std::string& cause);

class LineReader {
 public:
  explicit LineReader(ByteSource source);

  // The next line without its end, valid until the next call. Throws InputError for one that is too
  // long, and reads nothing after it.
  std::optional<Line> next();

  // The number of the last line consumed.
  std::int64_t last_number() const { return number_; }

  // What has been read but not consumed: at least `wanted` bytes, unless the file ends first.
  std::string_view ahead(std::size_t wanted) {
    while (end_ - begin_ < wanted && refill()) {
    }
    return {buffer_.data() + begin_, end_ - begin_};
  }
  // Consumes whole lines of what `ahead` gave.
  void advance(std::size_t bytes, int lines) {
    begin_ += bytes;
    number_ += lines;
  }

 private:
  enum class Encoding { unknown, bytes, utf16_little, utf16_big };

  bool refill();
  std::size_t read(std::span<char> room);
  void detect_encoding();
  bool refill_from_utf16();
  void make_room(std::size_t bytes);
  std::size_t find_line_end(std::size_t& size);
  void check_length(std::size_t size);

  ByteSource source_;
  Encoding encoding_ = Encoding::unknown;
  bool finished_ = false;
  std::string buffer_;  // unconsumed from begin_ to end_
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::string undecoded_;  // UTF-16 that has not reached the buffer
  std::string recoded_;    // the last line, if it was in Windows-1252
  std::int64_t number_ = 0;
};

}  // namespace sixfold::reading
