#include "commands/answer_check.hpp"

#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

class AnswerPairing {
 public:
  AnswerPairing(Invocation& invocation, InputFile& file, const CheckListener& listener)
      : invocation_(invocation), file_(file), reader_(file.source()), listener_(listener) {}

  // An answer that names a later puzzle is not this one's.
  void judge_next(std::int64_t number, const Puzzle& puzzle) {
    if (reader_.at_end() || reader_.next_puzzle_number() > number) {
      return report(number, puzzle, "missing", "There is no answer to it.");
    }
    std::optional<Verdict> verdict;
    try {
      verdict = check(puzzle, reader_.answer_to(puzzle, number).value_or(Answer{}),
                      invocation_.options());
    } catch (const InputError& error) {
      listener_.on_unreadable_answer(number, FileError(file_.name(), error));
    }
    if (verdict) listener_.on_verdict({number, puzzle, std::move(*verdict)});
  }

  bool has_another(std::int64_t number, bool is_only_puzzle) {
    if (reader_.at_end() || invocation_.limit_status() == kInterrupted) return false;
    const auto named = reader_.next_puzzle_number();
    return named ? *named == number : is_only_puzzle;
  }

  void refuse_leftovers(std::int64_t number, const Puzzle& puzzle) {
    if (reader_.at_end()) return;
    report(number, puzzle, "extra", "More text follows the answer to the last puzzle.");
  }

 private:
  void report(std::int64_t number, const Puzzle& puzzle, const char* kind, const char* text) const {
    listener_.on_verdict({number, puzzle, {.faults = {{kind, text}}}});
  }

  Invocation& invocation_;
  InputFile& file_;
  AnswerReader reader_;
  const CheckListener& listener_;
};

}  // namespace

void check_answers(Invocation& invocation, PuzzleInput& input, InputFile* answers, bool one_each,
                   const CheckListener& listener) {
  std::optional<AnswerPairing> pairing;
  if (answers) pairing.emplace(invocation, *answers, listener);
  auto upcoming = input.reader().next();
  for (std::int64_t number = 1; upcoming; ++number) {
    if (invocation.limit_status() == kInterrupted) throw Interrupted();
    const Entry entry = std::move(*upcoming);
    upcoming = input.reader().next();
    tell(input.notes_of(entry));
    if (entry.error) {
      listener.on_bad_puzzle(number, FileError(input.name(), *entry.error));

    } else if (!pairing) {
      listener.on_verdict({number, *entry.puzzle, check(*entry.puzzle)});
    } else {
      do {
        pairing->judge_next(number, *entry.puzzle);
      } while (!one_each && pairing->has_another(number, number == 1 && !upcoming));
      if (!upcoming) pairing->refuse_leftovers(number, *entry.puzzle);
    }
  }
}

}  // namespace sixfold::cli
