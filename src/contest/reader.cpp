#include "contest/reader.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cstring>

#include "board/hexagonal.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

namespace sixfold::contest {
namespace {

static_assert(std::endian::native == std::endian::little, "a line's first byte is its lowest");

constexpr int kSetLines = kFlowerPegs + 1;

template <std::size_t kEndBytes>
constexpr std::size_t kSetBytes = kFlowerPegs * (board::kSides + kEndBytes) + 1 + kEndBytes;

// Not 0 unless the word starts with six digits. A byte is a digit exactly when its high half is 3
// both before and after 6 is added to it. A carry comes only from a byte that has already failed.
std::uint64_t digit_faults(std::uint64_t word) {
  constexpr std::uint64_t kOnes = 0x0000'0101'0101'0101;
  return ((word ^ kOnes * 0x30) | ((word + kOnes * 6) ^ kOnes * 0x30)) & kOnes * 0xf0;
}

// Each line is loaded as one word.
template <std::size_t kEndBytes>
bool load_plain_set(std::string_view text, ContestSet& set) {
  constexpr std::uint64_t kEndMask = kEndBytes == 1 ? 0x00ffULL << 48 : 0xffffULL << 48;
  constexpr std::uint64_t kEnd = kEndBytes == 1 ? 0x000aULL << 48 : 0x0a0dULL << 48;
  constexpr std::string_view kLastLine = kEndBytes == 1 ? "*\n" : "*\r\n";
  if (text.size() < kSetBytes<kEndBytes>) return false;
  const char* line = text.data();
  std::uint64_t wrong = 0;
  for (auto& tile : set.tiles) {
    std::uint64_t word = 0;
    std::memcpy(&word, line, sizeof word);
    std::memcpy(tile.data(), &word, sizeof word);
    wrong |= digit_faults(word) | ((word & kEndMask) ^ kEnd);
    line += board::kSides + kEndBytes;
  }
  return wrong == 0 && std::memcmp(line, kLastLine.data(), kLastLine.size()) == 0;
}

// A set as people type it: spaces around a line, and one separator between all of its digits.
class TypedSet {
 public:
  explicit TypedSet(std::string_view text)
      : start_(text.data()), next_(start_), end_(start_ + text.size()) {}

  // Its size, or 0.
  std::size_t load(ContestSet& set) {
    for (auto& tile : set.tiles) {
      skip_spaces();
      if (!take_digit(tile[0])) return 0;
      const char separator = peek();
      const bool is_separated =
          separator == ',' || separator == ' ' || separator == ';' || separator == '\t';
      for (int side = 1; side < board::kSides; ++side) {
        if (is_separated && !take(separator)) return 0;
        if (is_separated) skip_spaces();
        if (!take_digit(tile[side])) return 0;
      }
      if (!take_line_end()) return 0;
    }
    return take('*') && take_line_end() ? next_ - start_ : 0;
  }

  // Whether more of the file might have made a set of it.
  bool is_cut_short() const { return next_ == end_; }

 private:
  char peek() const { return next_ == end_ ? '\0' : *next_; }

  bool take(char byte) {
    if (peek() != byte) return false;
    ++next_;
    return true;
  }

  bool take_digit(char& digit) {
    digit = peek();
    return text::is_digit(digit) && take(digit);
  }

  void skip_spaces() {
    while (take(' ')) {
    }
  }

  bool take_line_end() {
    while (take(' ') || take(',') || take(';') || take('\t')) {
    }
    take('\r');
    return take('\n');
  }

  const char* start_;
  const char* next_;
  const char* end_;
};

// The size of the set that comes next, or 0. Consumes only the empty lines before it.
std::size_t peek_set(reading::LineReader& lines, ContestSet& set, bool may_wait) {
  constexpr std::size_t kMostTypedBytes = 512;
  for (std::size_t wanted = 0;;) {
    const std::string_view text = lines.ahead(wanted).substr(0, kMostTypedBytes);
    if (load_plain_set<1>(text, set)) return kSetBytes<1>;
    if (load_plain_set<2>(text, set)) return kSetBytes<2>;
    if (text.starts_with('\n') || text.starts_with("\r\n")) {
      lines.advance(text.front() == '\n' ? 1 : 2, 1);
      wanted = 0;
      continue;
    }
    TypedSet typed(text);
    if (const std::size_t size = typed.load(set)) return size;
    if (!may_wait || text.size() < wanted || !(typed.is_cut_short() || text == "\r")) return 0;
    wanted = text.size() + 1;
  }
}

std::string strict_byte_name(char byte) {
  if (byte == '\n') return "the end of the line";
  if (byte == '\r') return "a carriage return";
  if (byte == ' ') return "a space";
  if (byte > ' ' && byte <= '~') return fmt::format("`{}`", byte);
  return fmt::format("the byte 0x{:02x}", static_cast<unsigned char>(byte));
}

// Throws unless strict input may go on with the first of these bytes, after so many lines and the
// start of the next. The others only complete the line in the message. None is the end of the file.
void expect_strict(std::string_view bytes, std::int64_t lines, const std::string& line) {
  const bool wants_tile = lines % kSetLines < kFlowerPegs;
  const bool is_full = line.size() == (wants_tile ? board::kSides : 1);
  const char wanted = is_full ? '\n' : '*';
  const bool wants_digit = wants_tile && !is_full;
  if (!bytes.empty() && (wants_digit ? text::is_digit(bytes[0]) : bytes[0] == wanted)) return;
  std::string expected = wants_tile ? "a digit" : "`*` after seven tiles";
  if (is_full) expected = "a line feed";
  reading::refuse({lines + 1, line + std::string(bytes.substr(0, bytes.find('\n')))},
                  fmt::format("expected {} at column {}, but found {}", expected, line.size() + 1,
                              bytes.empty() ? "the end of the file" : strict_byte_name(bytes[0])));
}

}  // namespace

bool has_only_digits(const ContestSet& set) {
  std::array<std::uint64_t, kFlowerPegs> words{};
  std::memcpy(words.data(), set.tiles.data(), sizeof words);
  std::uint64_t wrong = 0;
  for (const std::uint64_t word : words) wrong |= digit_faults(word);
  return wrong == 0;
}

bool is_at_set(reading::LineReader& lines) {
  ContestSet set;
  return peek_set(lines, set, true) > 0;
}

std::size_t read_sets(reading::LineReader& lines, std::span<ContestSet> sets) {
  std::size_t count = 0;
  for (; count < sets.size(); ++count) {
    // Sets that are here already must not wait for a slow pipe.
    const std::size_t size = load_plain_set<1>(lines.ahead(0), sets[count])
                                 ? kSetBytes<1>
                                 : peek_set(lines, sets[count], count == 0);
    if (size == 0) break;
    lines.advance(size, kSetLines);
  }
  return count;
}

}  // namespace sixfold::contest

namespace sixfold {

std::int64_t validate_contest(const ByteSource& source) {
  std::int64_t lines = 0;
  std::string line;
  std::string buffer(std::size_t{1} << 16, '\0');
  while (const std::size_t size = source(buffer)) {
    for (std::string_view bytes(buffer.data(), size); !bytes.empty(); bytes.remove_prefix(1)) {
      contest::expect_strict(bytes, lines, line);
      line += bytes[0];
      if (bytes[0] != '\n') continue;
      line.clear();
      ++lines;
    }
  }
  if (lines == 0 || lines % contest::kSetLines != 0 || !line.empty())
    contest::expect_strict("", lines, line);
  return lines / contest::kSetLines;
}

std::optional<ContestSet> to_contest_set(const Puzzle& puzzle) {
  const auto* const given = std::get_if<TilePuzzle>(&puzzle);
  if (given == nullptr || given->tiles.size() != contest::kFlowerPegs) return std::nullopt;
  ContestSet set{};
  for (int index = 0; index < contest::kFlowerPegs; ++index) {
    const std::vector<std::string>& edges = given->tiles[index].edges;
    if (edges.size() != board::kSides) return std::nullopt;
    for (int side = 0; side < board::kSides; ++side) {
      if (edges[side].size() != 1 || !text::is_digit(edges[side][0])) return std::nullopt;
      set.tiles[index][side] = edges[side][0];
    }
  }
  // Any other rule makes it another puzzle. Digits have no letter case.
  TilePuzzle plain = to_puzzle(set);
  plain.title = given->title;
  if (given->match == Match::exact || given->match == Match::opposite_case)
    plain.match = given->match;
  return plain == *given ? std::optional(set) : std::nullopt;
}

TilePuzzle to_puzzle(const ContestSet& set) {
  TilePuzzle puzzle;
  puzzle.pegs = board::hexagon_pegs(2);
  puzzle.tiles.resize(contest::kFlowerPegs);
  for (int index = 0; index < contest::kFlowerPegs; ++index) {
    Tile& tile = puzzle.tiles[index];
    tile.name = text::letters(index);
    tile.edges.reserve(board::kSides);
    for (int side = 0; side < board::kSides; ++side)
      tile.edges.emplace_back(1, set.tiles[index][side]);
  }
  return puzzle;
}

}  // namespace sixfold
