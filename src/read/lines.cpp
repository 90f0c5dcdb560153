#include "read/lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "read/input_limits.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

constexpr std::size_t kReadBytes = std::size_t{1} << 16;

std::string from_windows_1252(std::string_view bytes) {
  // The bytes from 0x80 to 0x9f; all others are their own code points.
  static constexpr std::array<char16_t, 32> kHigh{
      0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
      0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
      0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178};
  std::string utf8;
  for (const char each : bytes) {
    const auto byte = static_cast<unsigned char>(each);
    text::append_code_point(utf8, byte >= 0x80 && byte < 0xa0 ? kHigh[byte - 0x80] : byte);
  }
  return utf8;
}

// The size of the line end that starts the text, or 0.
std::size_t line_end_size(std::string_view text) {
  for (const std::string_view end : {"\n", "\r\n", "\r", "\u2028", "\u2029", "\xc2\x85"}) {
    if (text.starts_with(end)) return end.size();
  }
  return 0;
}

bool lists_numbers(std::string_view text) {
  return text.find_first_of("0123456789.") != std::string_view::npos &&
         text.find_first_of(" \t,;|") != std::string_view::npos;
}

}  // namespace

std::string excerpt(std::string_view text) {
  constexpr int kShownCodePoints = 100;
  std::string_view rest = text;
  for (int count = 0; count < kShownCodePoints && !rest.empty(); ++count) {
    text::take_code_point(rest);
  }
  std::string shown(text.substr(0, text.size() - rest.size()));
  std::replace(shown.begin(), shown.end(), '\t', ' ');
  return text::printable(shown) + (rest.empty() ? "" : "...");
}

std::string cited(std::string_view text) { return '`' + excerpt(text) + '`'; }

void refuse(const Line& line, const std::string& cause) {
  throw InputError(cause, line.number, excerpt(line.text));
}

LineReader::LineReader(ByteSource source) : source_(std::move(source)) {}

std::optional<Line> LineReader::next() {
  if (ahead(1).empty()) return std::nullopt;
  std::size_t size = 0;
  const std::size_t end_size = find_line_end(size);
  check_length(size);
  std::string_view text(buffer_.data() + begin_, size);
  advance(size + end_size, 1);
  if (!text::is_ascii(text) && !text::is_utf8(text)) text = recoded_ = from_windows_1252(text);
  return Line{number_, text};
}

// Sets `size` to that of the next line, and returns the size of its end.
std::size_t LineReader::find_line_end(std::size_t& size) {
  const auto may_end = [](unsigned char byte) {
    return byte == '\n' || byte == '\r' || byte == 0xc2 || byte == 0xe2;
  };
  for (;;) {
    const std::string_view text = ahead(size + 1);
    if (text.size() == size) return 0;
    size = std::find_if(text.begin() + size, text.end(), may_end) - text.begin();
    check_length(size);
    if (size == text.size()) continue;
    if (text[size] == '\n') return 1;
    const std::size_t longest = text[size] == '\xe2' ? 3 : 2;
    if (const auto end_size = line_end_size(ahead(size + longest).substr(size))) return end_size;
    ++size;
  }
}

void LineReader::check_length(std::size_t size) {
  if (size <= kMaxLineBytes) return;
  const std::string_view text(buffer_.data() + begin_, size);
  if (size <= kMaxListBytes && lists_numbers(text.substr(size - kReadBytes))) return;
  finished_ = true;
  undecoded_.clear();
  begin_ = end_;
  refuse({number_ + 1, text},
         fmt::format("the line is too long: the limit is {} MiB, or {} MiB for a list of numbers",
                     kMaxLineBytes / kMebibyte, kMaxListBytes / kMebibyte));
}

bool LineReader::refill() {
  if (encoding_ == Encoding::unknown) {
    detect_encoding();
    if (end_ > begin_) return true;
  }
  if (encoding_ != Encoding::bytes) return refill_from_utf16();
  if (finished_) return false;
  make_room(kReadBytes);
  const std::size_t size = read({buffer_.data() + end_, kReadBytes});
  end_ += size;
  return size > 0;
}

std::size_t LineReader::read(std::span<char> room) {
  if (finished_) return 0;
  finished_ = true;  // and stays so if the source throws
  const std::size_t size = source_(room);
  finished_ = size == 0;
  return size;
}

void LineReader::detect_encoding() {
  constexpr std::size_t kMarkBytes = 3;
  encoding_ = Encoding::bytes;
  while (end_ < kMarkBytes && refill()) {
  }
  const std::string_view start(buffer_.data(), end_);
  if (start.starts_with("\xef\xbb\xbf")) begin_ = kMarkBytes;
  if (start.size() < 2) return;
  // Without a mark, UTF-16 shows in the zero half of its first character.
  const bool marked = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
  if (!marked && (start[0] == 0) == (start[1] == 0)) return;
  const bool little = marked ? start[0] == '\xff' : start[1] == 0;
  encoding_ = little ? Encoding::utf16_little : Encoding::utf16_big;
  undecoded_ = start.substr(marked ? 2 : 0);
  end_ = 0;
}

bool LineReader::refill_from_utf16() {
  constexpr std::size_t kPairBytes = 4;
  while (undecoded_.size() < kPairBytes && !finished_) {
    const std::size_t kept = undecoded_.size();
    std::string more(kReadBytes, '\0');
    undecoded_.insert(kept, more, 0, read(more));
  }
  const auto unit = [&](std::size_t at) -> char32_t {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    return static_cast<unsigned char>(undecoded_[at + high]) << 8 |
           static_cast<unsigned char>(undecoded_[at + 1 - high]);
  };
  std::string decoded;
  std::size_t at = 0;
  for (; at + (finished_ ? 2 : kPairBytes) <= undecoded_.size(); at += 2) {
    char32_t code = unit(at);
    if (code >> 10 == 0x36 && at + kPairBytes <= undecoded_.size() && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
    }
    text::append_code_point(decoded, code);
  }
  undecoded_.erase(0, at);
  make_room(decoded.size());
  end_ += decoded.copy(buffer_.data() + end_, decoded.size());
  return !decoded.empty();
}

void LineReader::make_room(std::size_t bytes) {
  if (begin_ > 0) std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= begin_;
  begin_ = 0;
  if (buffer_.size() < end_ + bytes) buffer_.resize(end_ + bytes);
}

}  // namespace sixfold::reading

namespace sixfold {

ByteSource bytes_of(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t size = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(size);
    return size;
  };
}

}  // namespace sixfold
