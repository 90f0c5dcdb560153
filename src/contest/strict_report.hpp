// Reads a contestant's output word by word, holding it to the statement's report.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sixfold/reader.hpp"

namespace sixfold::contest {

// Its methods mean what those of AnswerReader do.
class StrictReport {
 public:
  explicit StrictReport(ByteSource source) : source_(std::move(source)) {}

  std::optional<Answer> answer_to(const Puzzle& puzzle, std::int64_t number);
  static std::optional<std::int64_t> next_puzzle_number() { return std::nullopt; }
  bool at_end();

 private:
  std::optional<char> peek();
  std::string take_word();
  void expect(std::initializer_list<std::string_view> words);
  [[noreturn]] void refuse(std::string_view expected, std::string_view found) const;

  ByteSource source_;
  std::string buffer_;
  std::size_t next_ = 0;
  std::int64_t line_ = 1;
};

}  // namespace sixfold::contest
