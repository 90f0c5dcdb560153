// Turns the bytes of a file into numbered lines of UTF-8, whatever their encoding and line ends.
#pragma once

#include <utility>

#include "notation/words.hpp"
#include "sixfold/reader.hpp"
#include "text/encoding.hpp"

namespace sixfold::reading {

using namespace notation;

struct Line {
  std::int64_t number = 0;
  std::string_view text;
};

// A line with a copy of its text.
struct KeptLine {
  std::int64_t number = 0;
  std::string text;

  operator Line() const { return {number, text}; }  // NOLINT(google-explicit-constructor)
};
// As much of the line as a message can show.
KeptLine start_of(const Line& line);

[[noreturn]] void refuse(const Line& line, const std::string& cause);

class LineReader {
 public:
  // Without an encoding's name, the bytes are UTF-8 until a line shows that they are not.
  LineReader(ByteSource source, const std::string& encoding);

  // The next line without its end, valid until the next call. Throws InputError for one that is no
  // text, or too long; nothing is read after a long one.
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

  // Gives, once, the note that the file is not UTF-8.
  std::optional<Note> take_note() { return std::exchange(note_, std::nullopt); }

 private:
  bool refill();
  void start_decoding(const std::string& encoding);
  void decode_from(std::size_t first);
  std::size_t find_line_end(std::size_t& size);
  void check_length(std::size_t size);
  [[noreturn]] void refuse_rest(const Line& line, const std::string& cause);

  ByteSource source_;
  std::optional<text::Decoder> decoder_;
  std::optional<Note> note_;
  std::string buffer_;  // unconsumed from begin_ to end_
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::int64_t number_ = 0;
  bool has_passed_ascii_ = false;
  bool finished_ = false;
};

}  // namespace sixfold::reading
