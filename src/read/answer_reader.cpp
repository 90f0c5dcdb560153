// Cuts a file into answers: blocks between lines of asterisks, or JSON records.
#include <fmt/core.h>

#include <utility>

#include "read/answer_block.hpp"
#include "read/answer_records.hpp"
#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "sixfold/reader.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// The 2 of `# Puzzle 2, solution 3`.
std::optional<std::int64_t> puzzle_number_in(std::string_view comment) {
  constexpr std::string_view kWord = "puzzle ";
  comment = trimmed(comment, " \t#");
  if (text::lower_case(comment.substr(0, kWord.size())) != kWord) return std::nullopt;
  comment.remove_prefix(kWord.size());
  return text::parse_integer(comment.substr(0, comment.find_first_of(",:")));
}

Answer answer_in_record(AnswerRecord record, const Puzzle& puzzle) {
  if (record.type != "solution") return std::move(record.answer);
  if (const auto* const grid = std::get_if<MagicPuzzle>(&puzzle)) {
    if (grid_order(record) != grid->order) {
      throw InputError(fmt::format("expected a hexagon of order {}, but this is of order {}",
                                   grid->order, grid_order(record)));
    }
  } else if (!record.row_sizes.empty()) {
    throw InputError("expected `tiles` in the JSON record, but found the rows of a grid");
  }
  return std::move(record.answer);
}

}  // namespace

}  // namespace sixfold::reading

namespace sixfold {

class AnswerReader::Implementation {
 public:
  Implementation(ByteSource source, const std::string& encoding)
      : lines_(std::move(source), encoding) {}

  std::optional<Answer> answer_to(const Puzzle& puzzle, std::int64_t number) {
    const auto owner = [&] {
      return next_puzzle_number().value_or(std::min(last_owner_ + 1, number));
    };
    while (!at_end() && owner() < number) {
      last_owner_ = owner();
      skip();
    }
    if (at_end() || owner() > number) return std::nullopt;
    last_owner_ = number;
    return next(puzzle);
  }

  std::optional<Answer> next(const Puzzle& puzzle) {
    if (at_end()) return std::nullopt;
    Opening opening = take_opening();
    if (opening.fault) throw InputError(*opening.fault);
    if (opening.record) {
      try {
        return reading::answer_in_record(std::move(*opening.record), puzzle);
      } catch (const InputError& error) {
        reading::refuse({opening.line, opening.text}, error.what());
      }
    }
    reading::AnswerBlock block(puzzle);
    read_block(opening, &block);
    return block.finish();
  }

  void skip() {
    const Opening opening = take_opening();
    if (!opening.fault && !opening.record) read_block(opening, nullptr);
  }

  bool at_end() {
    if (!opening_) opening_ = find_opening();
    return !opening_;
  }

  std::optional<std::int64_t> next_puzzle_number() {
    return at_end() ? std::nullopt : opening_->puzzle;
  }

 private:
  // The start of the next answer, which has been read ahead.
  struct Opening {
    std::int64_t line = 0;
    std::string text;
    std::optional<std::int64_t> puzzle;
    std::optional<reading::AnswerRecord> record;
    std::optional<InputError> fault;
  };

  Opening take_opening() { return *std::exchange(opening_, std::nullopt); }

  std::optional<Opening> find_opening() {
    Opening opening;
    try {
      while (const auto line = lines_.next()) {
        if (reading::trimmed(line->text).starts_with('{')) {
          opening.line = line->number;
          opening.text = line->text;
          if (!opens_record(opening) || read_answer_record(opening)) return opening;
        } else if (!reading::is_blank(reading::line_content(line->text))) {
          opening.line = line->number;
          opening.text = line->text;
          return opening;
        } else if (const auto number = reading::puzzle_number_in(line->text)) {
          opening.puzzle = number;
        }
      }
    } catch (const InputError& error) {
      const bool has_line = error.line() != 0;
      opening.fault =
          has_line ? error : InputError(error.what(), opening.line, reading::excerpt(opening.text));
      opening.line = opening.fault->line();
      return opening;
    }
    return std::nullopt;
  }

  // A record that is spread over lines has its first key on the second.
  bool opens_record(const Opening& opening) {
    constexpr std::size_t kKeyBytes = 100;
    if (reading::trimmed(opening.text) != "{") return reading::starts_record(opening.text);
    return reading::starts_record('{' + std::string(lines_.ahead(kKeyBytes).substr(0, kKeyBytes)));
  }

  // Returns whether the record is an answer. A result is one only if no solution came before it.
  bool read_answer_record(Opening& opening) {
    std::string spread;
    if (reading::trimmed(opening.text) == "{") spread = read_spread_record();
    reading::AnswerRecord record = reading::read_record(spread.empty() ? opening.text : spread);
    const bool is_solution = record.type == "solution";
    if (!is_solution && record.type != "result") return false;
    const bool was_answered = after_solution_ && solved_puzzle_ == record.puzzle;
    after_solution_ = is_solution;
    solved_puzzle_ = record.puzzle;
    if (!is_solution && was_answered) return false;
    opening.puzzle = record.puzzle;
    opening.record = std::move(record);
    return true;
  }

  std::string read_spread_record() {
    std::string text = "{";
    for (int balance = 1; balance > 0 && text.size() < reading::kMaxPuzzleBytes;) {
      const auto line = lines_.next();
      if (!line) break;
      balance += reading::bracket_balance(line->text);
      text.append(reading::trimmed(line->text)) += ' ';
    }
    return text;
  }

  void read_block(const Opening& opening, reading::AnswerBlock* block) {
    for (std::optional<reading::Line> line = reading::Line{opening.line, opening.text}; line;
         line = lines_.next()) {
      const std::string content = reading::line_content(line->text);
      if (reading::is_asterisks(content)) return;
      if (block != nullptr && !reading::is_blank(content)) block->add(*line, content);
    }
  }

  reading::LineReader lines_;
  std::optional<Opening> opening_;
  std::int64_t last_owner_ = 0;  // the puzzle of the last answer
  bool after_solution_ = false;
  std::optional<std::int64_t> solved_puzzle_;
};

AnswerReader::AnswerReader(ByteSource source, const std::string& encoding)
    : implementation_(std::make_unique<Implementation>(std::move(source), encoding)) {}

AnswerReader::~AnswerReader() = default;

std::optional<Answer> AnswerReader::next(const Puzzle& puzzle) {
  return implementation_->next(puzzle);
}

std::optional<Answer> AnswerReader::answer_to(const Puzzle& puzzle, std::int64_t number) {
  return implementation_->answer_to(puzzle, number);
}

bool AnswerReader::at_end() { return implementation_->at_end(); }

std::optional<std::int64_t> AnswerReader::next_puzzle_number() {
  return implementation_->next_puzzle_number();
}

}  // namespace sixfold
