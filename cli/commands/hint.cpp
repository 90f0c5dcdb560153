// sixfold hint
#include <fmt/core.h>

#include <algorithm>

#include "io/batch.hpp"
#include "sixfold/design.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "write/design_records.hpp"
#include "write/puzzle_text.hpp"
#include "write/result_text.hpp"
#include "write/tile_picture.hpp"

namespace sixfold::cli {
namespace {

constexpr int kHintColumns = 80;
// A larger picture would not fit a terminal, and would push the hint out of sight.
constexpr std::size_t kMostCellsInHintPicture = 91;

// Lines after the first are indented as far as the lead reaches.
std::string hanging_paragraph(const std::string& lead, const std::string& sentences) {
  std::string all = lead;
  const int indent = static_cast<int>(lead.size());
  int column = indent;
  const std::string safe = text::printable(sentences);
  for (std::size_t start = 0, end = 0; start < safe.size(); start = end + 1) {
    end = std::min(safe.find(' ', start), safe.size());
    const std::string_view word(&safe[start], end - start);
    const int width = text::display_width(word);
    if (column > indent) {
      const bool fits = column + 1 + width <= kHintColumns;
      all += fits ? " " : '\n' + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    all += word;
    column += width;
  }
  return all + '\n';
}

// The reasons name cells by letter and pegs by number, so the reader needs the map.
std::string position_picture(const Puzzle& position) {
  if (const auto* set = std::get_if<TilePuzzle>(&position)) {
    if (set->pegs.size() > kMostCellsInHintPicture) return {};
    return writing::tile_picture(*set, set->placed) + '\n';
  }
  const auto& grid = std::get<MagicPuzzle>(position);
  if (grid.givens.size() > kMostCellsInHintPicture) return {};
  std::vector<std::string> cells;
  cells.reserve(grid.givens.size());
  for (int cell = 0; cell < grid.givens.size(); ++cell) {
    const auto& number = grid.givens[cell];
    cells.push_back(text::letters(cell) + (number ? fmt::format("={}", *number) : ""));
  }
  return writing::honeycomb(grid.order, cells) +
         fmt::format("\nEach line adds up to {}.\n\n", *grid.sum);
}

bool holds_givens(const Puzzle& puzzle) {
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) return !set->placed.empty();
  const auto& givens = std::get<MagicPuzzle>(puzzle).givens;
  return std::any_of(givens.begin(), givens.end(), [](const auto& given) { return given; });
}

std::string judgement_text(const Puzzle& puzzle, const Hint& advice) {
  std::string all = hanging_paragraph("", advice.result.text);
  for (const Mistake& mistake : advice.take_back) all += hanging_paragraph("  - ", mistake.text);
  if (!advice.shifted.empty()) {
    all += '\n' + writing::peg_table(std::get<TilePuzzle>(puzzle), advice.shifted);
  }
  if (advice.result.reason != "givens") return all;
  if (holds_givens(puzzle)) {
    all +=
        "\nIf some of what is filled in is your own work, put that in a second file:\n"
        "`sixfold hint PUZZLE ANSWER` then says which moves to take back.\n";
  } else if (std::holds_alternative<TilePuzzle>(puzzle)) {
    all += "\n`sixfold solve --format text` looks for a slip in typing the tiles.\n";
  }
  return all;
}

// The lines of a text after its first are the dead ends of a trial.
std::string step_text(const std::string& lead, const Step& step) {
  const std::string& words = step.text;
  std::size_t end = words.find('\n');
  std::string all =
      hanging_paragraph(lead, fmt::format("{} [{}]", words.substr(0, end), step.rule));
  while (end != std::string::npos) {
    const std::size_t start = end + 1;
    end = words.find('\n', start);
    all +=
        hanging_paragraph(std::string(lead.size(), ' ') + "  - ", words.substr(start, end - start));
  }
  return all;
}

std::string hint_text(const Puzzle& puzzle, const Hint& advice, bool numbered) {
  std::string all = judgement_text(puzzle, advice);
  if (advice.steps.empty()) return all;
  all += '\n';
  if (advice.result.status == Status::unsolvable) all += "That leaves:\n\n";
  if (advice.result.status == Status::unknown) all += "If it can be finished, this holds:\n\n";
  all += position_picture(*advice.position);
  const std::size_t width = std::to_string(advice.steps.size()).size();
  for (std::size_t index = 0; index < advice.steps.size(); ++index) {
    all +=
        step_text(numbered ? fmt::format("{:>{}}. ", index + 1, width) : "", advice.steps[index]);
  }
  return all;
}

std::string hint_records(const Task& task, const Hint& advice) {
  std::string all;
  for (const Step& step : advice.steps) all += writing::step_record(task.puzzle, step, task.number);
  return all + writing::hint_record(task.puzzle, advice, task.number);
}

// The answers of a file, which pair off with the puzzles in order.
class PlayerMoves {
 public:
  explicit PlayerMoves(const std::optional<std::string>& path) {
    if (path) reader_.emplace(file_.emplace(*path).source());
  }

  Answer answer_to(const Task& task) {
    if (!reader_) return {};
    try {
      return reader_->answer_to(task.puzzle, task.number).value_or(Answer{});
    } catch (const InputError& error) {
      throw FileError(file_->name(), error);
    }
  }

 private:
  std::optional<InputFile> file_;
  std::optional<AnswerReader> reader_;
};

int run_hint(Invocation& invocation) {
  const bool all = invocation.arguments().has("--all");
  PuzzleInput input(invocation, PuzzleInput::Files::puzzle_and_answer);

  PlayerMoves moves(input.answer_path());
  Batch batch{.streamed = true};
  batch.answer = [&](const Task& task) {
    const Answer answer = moves.answer_to(task);
    const Hint advice = hint(task.puzzle, answer, all ? kAllSteps : 1, task.limits.options());
    task.write(invocation.json() ? hint_records(task, advice)
                                 : hint_text(task.puzzle, advice, all));
    return invocation.status_of(advice.result);
  };
  return run_batch(invocation, input, batch);
}

}  // namespace

Command hint_command() {
  return {"hint",
          "[PUZZLE] [ANSWER]",
          "Say whether it can still be finished, and give the next step with its reason",
          {{"--all", "", "give every step to the end"}},
          {{"sixfold hint --preset drive-ya-nuts", "get started"},
           {"sixfold hint puzzle.txt mine.txt", "judge the moves in mine.txt, and go on from them"},
           {"sixfold generate --magic 3 | sixfold hint --all", "see a puzzle worked through"}},
          run_hint};
}

}  // namespace sixfold::cli
