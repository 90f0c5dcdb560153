// Answers each puzzle of a file in turn. A refused puzzle gets its error, and the rest go on.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "io/input.hpp"

namespace sixfold::cli {

// One puzzle to answer.
struct Task {
  std::int64_t number;  // from 1
  const Puzzle& puzzle;
  Options options;
  Report& report;
  std::function<void(std::string_view)> write;
};

struct Batch {
  // Returns the exit status for this puzzle. Unless the batch is streamed, any thread may call it.
  std::function<int(const Task&)> answer;
  // One puzzle at a time, its output printed as it comes: for output of any length.
  bool streamed = false;
  // Whether to give the contest's report, with a line of asterisks after every puzzle. If unset,
  // the contest's input gets its words, and such lines only part the puzzles.
  std::optional<bool> contest;
};

// Returns the worst exit status.
int run_batch(Invocation& invocation, PuzzleInput& input, const Batch& batch);

}  // namespace sixfold::cli
