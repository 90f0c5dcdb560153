// Pairs the answers of one file with the puzzles of another, and judges each.
#include <fmt/core.h>

#include <utility>

#include "contest/strict_report.hpp"
#include "search/limits.hpp"
#include "sixfold/judge.hpp"

namespace sixfold {
namespace {

// Nothing for an answer that cannot be read.
std::optional<Verdict> next_verdict(const Puzzle& puzzle, std::int64_t number, auto& answers,
                                    const CheckListener& listener, const search::Limits& limits) {
  try {
    const auto answer = answers.answer_to(puzzle, number);
    if (!answer) return Verdict{.faults = {{"missing", "There is no answer to it."}}};
    Verdict verdict = check(puzzle, *answer, limits.remaining());
    for (Fault& fault : verdict.faults) {
      if (fault.kind == "unfinished" && *answer == Answer{})
        fault.text = "Unfinished: the answer is empty, or says that its solver gave up or failed.";
    }
    return verdict;
  } catch (const InputError& error) {
    if (listener.on_unreadable_answer) listener.on_unreadable_answer(number, error);
    return std::nullopt;
  }
}

// `Answers` is an AnswerReader, or the contest's strict reader. A puzzle may have several answers,
// as after `solve --all`, except with `one_each`.
template <typename Answers>
void check_each(PuzzleReader& puzzles, Answers* answers, bool one_each,
                const CheckListener& listener, const Options& options) {
  const search::Limits limits(options);
  auto upcoming = puzzles.next();
  for (std::int64_t number = 1; upcoming; ++number) {
    const Entry entry = *std::exchange(upcoming, puzzles.next());
    if (listener.on_entry) listener.on_entry(number, entry);
    if (entry.error) continue;
    const auto tell = [&](const Verdict& verdict) {
      if (listener.on_verdict) listener.on_verdict(number, *entry.puzzle, verdict);
    };
    if (!answers) {
      tell(check(*entry.puzzle));
      continue;
    }
    const auto has_another = [&] {
      if (one_each || answers->at_end()) return false;
      const auto named = answers->next_puzzle_number();
      return named ? *named == number : number == 1 && !upcoming;
    };
    do {
      if (const auto verdict = next_verdict(*entry.puzzle, number, *answers, listener, limits))
        tell(*verdict);
    } while (has_another());
    if (!upcoming && !answers->at_end()) {
      tell({.faults = {{"extra", "More text follows the answer to the last puzzle."}}});
    }
  }
}

}  // namespace

void check_answers(PuzzleReader& puzzles, AnswerReader* answers, const CheckListener& listener,
                   const Options& options) {
  check_each(puzzles, answers, false, listener, options);
}

Ruling judge_output(PuzzleReader& input, const ByteSource& output, const Options& options) {
  using Finding = Ruling::Finding;
  Ruling ruling{.text = "every set is answered correctly"};
  const auto rule = [&](Finding finding, std::int64_t number, std::string_view cause) {
    if (ruling.finding == Finding::right)
      ruling = {finding, fmt::format("set {}: {}", number, cause)};
  };
  const CheckListener listener{
      [](std::int64_t /*number*/, const Entry& entry) {
        if (entry.error) throw InputError(*entry.error);
      },
      [&](std::int64_t number, const Puzzle& /*puzzle*/, const Verdict& verdict) {
        if (verdict.correct) return;
        const Fault& fault = verdict.faults.front();
        if (!verdict.decided) throw InputError(fault.text);
        const bool misshapen = fault.kind == "missing" || fault.kind == "extra";
        rule(misshapen ? Finding::unreadable : Finding::wrong, number, fault.text);
      },
      [&](std::int64_t number, const InputError& error) {
        rule(Finding::unreadable, number, fmt::format("line {}: {}", error.line(), error.what()));
      }};
  if (input.is_contest()) {
    contest::StrictReport report(output);
    check_each(input, &report, true, listener, options);
  } else {
    AnswerReader answers(output);
    check_each(input, &answers, true, listener, options);
  }
  return ruling;
}

}  // namespace sixfold
