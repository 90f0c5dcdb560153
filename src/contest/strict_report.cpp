#include "contest/strict_report.hpp"

#include <fmt/core.h>

#include "contest/kernel.hpp"
#include "sixfold/report.hpp"
#include "text/numbers.hpp"

namespace sixfold::contest {
namespace {

bool is_white(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

}  // namespace

std::optional<Answer> StrictReport::answer_to(const Puzzle& /*puzzle*/, std::int64_t /*number*/) {
  if (at_end()) return std::nullopt;
  Answer answer{.claims_no_solution = peek() == 'N'};
  if (answer.claims_no_solution) {
    expect({"No", "solution", "possible"});
  } else {
    expect({"PEG", "HEX", "POSITION", "---", "---", "--------"});
  }
  for (int peg = 0; peg < kFlowerPegs && !answer.claims_no_solution; ++peg) {
    expect({std::to_string(peg)});
    Move& move = answer.moves.emplace_back(Move{peg, take_word()});
    if (move.tile.size() != 1) refuse("a tile's letter", move.tile);
    const std::string digits = take_word();
    if (digits.size() != 6 || !text::is_digits(digits)) refuse("six digits", digits);
    for (const char digit : digits) move.edges.emplace_back(1, digit);
  }
  expect({kAsterisks.substr(0, kAsterisks.size() - 1)});
  return answer;
}

bool StrictReport::at_end() {
  for (; peek() && is_white(*peek()); ++next_) line_ += peek() == '\n' ? 1 : 0;
  return !peek();
}

std::optional<char> StrictReport::peek() {
  if (next_ == buffer_.size() && source_) {
    buffer_.resize(std::size_t{1} << 16);
    buffer_.resize(source_(buffer_));
    next_ = 0;
    if (buffer_.empty()) source_ = nullptr;
  }
  return buffer_.empty() ? std::nullopt : std::optional(buffer_[next_]);
}

std::string StrictReport::take_word() {
  constexpr std::size_t kLongerThanAny = 50;
  std::string word;
  for (at_end(); peek() && !is_white(*peek()) && word.size() < kLongerThanAny; ++next_) {
    word += *peek();
  }
  return word;
}

void StrictReport::expect(std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    if (const std::string found = take_word(); found != word)
      refuse(fmt::format("`{}`", word), found);
  }
}

void StrictReport::refuse(std::string_view expected, std::string_view found) const {
  throw InputError(fmt::format("expected {}, but found {}", expected,
                               found.empty() ? "the end" : '`' + printable_text(found) + '`'),
                   line_);
}

}  // namespace sixfold::contest
