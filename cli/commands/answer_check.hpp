// Pairs the answers of one file with the puzzles of another, and judges each.
#pragma once

#include <functional>

#include "io/input.hpp"

namespace sixfold::cli {

struct Judgement {
  std::int64_t number;  // of the puzzle
  const Puzzle& puzzle;
  Verdict verdict;
};

struct CheckListener {
  std::function<void(const Judgement&)> on_verdict;
  std::function<void(std::int64_t number, const FileError&)> on_bad_puzzle;
  std::function<void(std::int64_t number, const FileError&)> on_unreadable_answer;
};

// With no answers, each puzzle's own givens are judged. A puzzle may have several answers, as after
// `solve --all`, except with `one_each`.
void check_answers(Invocation& invocation, PuzzleInput& input, InputFile* answers, bool one_each,
                   const CheckListener& listener);

}  // namespace sixfold::cli
