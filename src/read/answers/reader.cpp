// Cuts a file into answers: blocks between lines of asterisks, MiniZinc's solutions, or JSON
// records.
#include "sixfold/reader.hpp"

#include <algorithm>

#include "read/answers/block.hpp"
#include "read/answers/records.hpp"
#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "sixfold/text.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

// MiniZinc prints these after each solution, and after the last if there are no more.
constexpr std::string_view kEndOfSolution = "----------";
constexpr std::string_view kEndOfSearch = "==========";

// Such as `=====UNKNOWN=====`, which is all that it prints of a search without a solution.
bool is_solver_status(std::string_view line) {
  return line.starts_with("=====") && line.ends_with("=====") &&
         is_among(trimmed(line, "="), "UNSATISFIABLE UNSATorUNBOUNDED UNBOUNDED UNKNOWN ERROR");
}

// The 2 of `# Puzzle 2, solution 3`.
std::optional<std::int64_t> puzzle_number_in(std::string_view comment) {
  const std::string words =
      text::lower_case(trimmed(comment.substr(0, comment.find_first_of(",:")), " \t#"));
  return words.starts_with("puzzle ") ? text::parse_integer(words.substr(words.find(' ') + 1))
                                      : std::nullopt;
}

}  // namespace

// One answer, read ahead before its puzzle is known.
struct AnswerText {
  bool has_started = false;
  std::optional<std::int64_t> puzzle;
  std::vector<KeptLine> lines;
  std::optional<Record> record;
  std::optional<InputError> fault;
};

namespace {

// Whether the line is no part of an answer. Before one, it may say which puzzle that is for.
bool is_between_rows(std::string_view line, std::string_view content, AnswerText& answer) {
  if (!is_blank(content) && !content.starts_with('%') && content != kEndOfSearch) return false;
  const auto number = puzzle_number_in(line);
  if (!answer.has_started && (number || content == kEndOfSearch)) answer.puzzle = number;
  return true;
}

}  // namespace

}  // namespace sixfold::reading

namespace sixfold {

class AnswerReader::Implementation {
 public:
  Implementation(ByteSource source, const std::string& encoding)
      : lines_(std::move(source), encoding) {}

  std::optional<reading::AnswerText>& ahead() {
    if (ahead_) return ahead_;
    ahead_.emplace();
    try {
      gather(*ahead_);
    } catch (const InputError& error) {
      ahead_->fault = error;
    }
    if (!ahead_->has_started && !ahead_->fault) ahead_.reset();
    return ahead_;
  }

  std::int64_t last_owner = 0;  // the puzzle of the last answer

 private:
  void gather(reading::AnswerText& answer) {
    std::optional<reading::Body> json;  // while the lines may be a record
    std::size_t bytes = 0;
    bool has_numbers = false;
    const bool follows_solution = std::exchange(in_search_, false);
    if (follows_solution) answer.puzzle = std::max<std::int64_t>(last_owner, 1);
    while (const auto line = lines_.next()) {
      const std::string content = reading::Content(line->text, json.has_value()).text;
      const std::string_view bare = reading::trimmed(content);
      if (reading::is_between_rows(line->text, bare, answer)) continue;
      in_search_ = bare == reading::kEndOfSolution && has_numbers;
      if (in_search_) return;
      if (answer.lines.empty() && bare.starts_with('{')) json.emplace();
      answer.has_started = true;
      if (reading::is_asterisks(bare)) return;
      answer.lines.push_back({line->number, std::string(line->text)});
      if (reading::is_solver_status(bare)) {
        if (follows_solution && bare != "=====ERROR=====") answer.puzzle.reset();
        return;
      }
      has_numbers = has_numbers || reading::starts_with_number(bare) ||
                    reading::starts_with_number(bare.substr(bare.find('=') + 1));
      bytes += line->text.size() + sizeof(reading::KeptLine);
      if (bytes > reading::kMaxPuzzleBytes || (!json && answer.lines.size() > reading::kMaxRows)) {
        reading::refuse(*line,
                        reading::past_limit("too many rows for one answer", reading::kMaxRows));
      }
      if (json && ends_record(*line, json, answer)) return;
      if (!answer.has_started) bytes = 0;
    }
  }

  // Whether the line completes a record that is an answer. Any other record is dropped.
  bool ends_record(const reading::Line& line, std::optional<reading::Body>& json,
                   reading::AnswerText& answer) {
    json->add(line);
    if (json->in_brackets()) return false;
    answer.record = reading::read_record(*std::exchange(json, std::nullopt));
    if (!answer.record) return false;
    answer.puzzle = text::parse_integer(answer.record->field("puzzle"));
    if (!is_answer(answer.record->field("type"), answer.puzzle)) answer = {};
    return answer.has_started;
  }

  // A result is an answer only if no solution came before it.
  bool is_answer(const std::string& type, std::optional<std::int64_t> puzzle) {
    const bool is_solution = type.empty() || type == "solution";
    if (!is_solution && type != "result") return false;
    const bool was_answered =
        std::exchange(after_solution_, is_solution) && solved_puzzle_ == puzzle;
    solved_puzzle_ = puzzle;
    return is_solution || !was_answered;
  }

  reading::LineReader lines_;
  std::optional<reading::AnswerText> ahead_;
  bool in_search_ = false;  // MiniZinc may have more solutions to the same puzzle
  bool after_solution_ = false;
  std::optional<std::int64_t> solved_puzzle_;
};

AnswerReader::AnswerReader(ByteSource source, const std::string& encoding)
    : implementation_(std::make_unique<Implementation>(std::move(source), encoding)) {}

AnswerReader::~AnswerReader() = default;

std::optional<Answer> AnswerReader::next(const Puzzle& puzzle) {
  auto text = std::exchange(implementation_->ahead(), std::nullopt);
  if (!text) return std::nullopt;
  if (text->fault) throw InputError(*text->fault);
  return text->record ? std::move(*text->record).answer(puzzle)
                      : reading::read_block(text->lines, puzzle);
}

std::optional<Answer> AnswerReader::answer_to(const Puzzle& puzzle, std::int64_t number) {
  for (std::int64_t& last = implementation_->last_owner; !at_end();
       implementation_->ahead().reset()) {
    const std::int64_t owner = next_puzzle_number().value_or(std::min(last + 1, number));
    if (owner > number) break;
    last = owner;
    if (owner == number) return next(puzzle);
  }
  return std::nullopt;
}

bool AnswerReader::at_end() { return !implementation_->ahead(); }

std::optional<std::int64_t> AnswerReader::next_puzzle_number() {
  return at_end() ? std::nullopt : implementation_->ahead()->puzzle;
}

Answer read_answer(const Puzzle& puzzle, std::string_view bytes) {
  return AnswerReader(bytes_of(bytes)).next(puzzle).value_or(Answer{});
}

}  // namespace sixfold
