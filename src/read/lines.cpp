#include "read/lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "read/input_limits.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

constexpr std::size_t kReadBytes = std::size_t{1} << 16;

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

// These are ZIP archives, or before 2007, compound files.
bool is_office_file(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0");
}

}  // namespace

KeptLine start_of(const Line& line) {
  constexpr std::size_t kKeptBytes = 512;
  return {line.number, std::string(line.text.substr(0, kKeptBytes))};
}

void refuse(const Line& line, const std::string& cause) {
  throw InputError(cause, line.number, excerpt(line.text));
}

LineReader::LineReader(ByteSource source, const std::string& encoding)
    : source_(std::move(source)) {
  if (!encoding.empty()) decoder_.emplace(encoding);
}

std::optional<Line> LineReader::next() {
  if (ahead(1).empty()) return std::nullopt;
  if (number_ == 0 && is_office_file(ahead(4))) {
    refuse_rest({1, ""},
                "this is a workbook or a document, not text: save it as CSV or as plain text");
  }
  std::size_t size = 0;
  const std::size_t end_size = find_line_end(size);
  const std::string_view text = ahead(0).substr(0, size);
  const bool is_ascii = text::is_ascii(text);
  const bool is_text = is_ascii || text::is_utf8(text);
  const bool is_first = !is_ascii && !std::exchange(has_passed_ascii_, true);
  if (is_first && !is_text && !decoder_) {
    start_decoding(text::likely_encoding(text));
    return next();
  }
  advance(size + end_size, 1);
  if (!is_text) {
    refuse({number_, text},
           "the line is not text in the file's encoding: save the file as UTF-8, or name its "
           "`encoding`");
  }
  return Line{number_, text};
}

// All before this line was ASCII, so the decoder has missed nothing.
void LineReader::start_decoding(const std::string& encoding) {
  decoder_.emplace(encoding);
  decode_from(begin_);
  note_ = {number_ + 1,
           fmt::format(
               "the file is not UTF-8, and was read as {}: if that is wrong, name its `encoding`",
               encoding)};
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
  refuse_rest(
      {number_ + 1, text},
      fmt::format("the line is too long: the limit is {} MiB, or {} MiB for a list of numbers",
                  kMaxLineBytes / kMebibyte, kMaxListBytes / kMebibyte));
}

void LineReader::refuse_rest(const Line& line, const std::string& cause) {
  finished_ = true;
  begin_ = end_;
  refuse(line, cause);
}

bool LineReader::refill() {
  if (std::exchange(finished_, true)) return false;  // and it stays so if the source throws
  std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  if (buffer_.size() < end_ + kReadBytes) buffer_.resize(end_ + kReadBytes);
  const std::size_t first = end_;
  end_ += source_({buffer_.data() + first, kReadBytes});
  finished_ = end_ == first;
  if (decoder_) decode_from(first);
  return true;
}

void LineReader::decode_from(std::size_t first) {
  buffer_.replace(first, buffer_.size() - first,
                  decoder_->decode({buffer_.data() + first, end_ - first}));
  end_ = buffer_.size();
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
