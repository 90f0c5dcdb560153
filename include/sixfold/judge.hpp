// Whole files of answers, judged against whole files of puzzles.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "sixfold/reader.hpp"
#include "sixfold/solve.hpp"

namespace sixfold {

/// Each takes the number of the puzzle, from 1. What they throw ends the checking.
struct CheckListener {
  std::function<void(std::int64_t, const Entry&)> on_entry;  ///< a refused one gets no verdict
  std::function<void(std::int64_t, const Puzzle&, const Verdict&)> on_verdict;
  std::function<void(std::int64_t, const InputError&)> on_unreadable_answer;
};

/// Judges every answer, in any form that a Report has. With no answers, it judges each puzzle's own
/// givens. Too few or too many answers are faults of the kinds `missing` and `extra`.
void check_answers(PuzzleReader& puzzles, AnswerReader* answers, const CheckListener& listener,
                   const Options& options = {});

/// A contest judge's word on one output.
struct Ruling {
  enum class Finding { right, wrong, unreadable };
  Finding finding = Finding::right;
  std::string text;
};

/// Each puzzle needs exactly one answer, and the first fault decides. For contest input, the output
/// must be the contest's report, give or take white space. Throws InputError for a fault in the
/// input, or if a limit leaves a claim of no solution untested.
Ruling judge_output(PuzzleReader& input, const ByteSource& output, const Options& options = {});

}  // namespace sixfold
