// Answers each puzzle of a file in turn. A refused puzzle gets its error, and the rest go on.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "io/input.hpp"
#include "io/pipeline.hpp"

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
  // Whether the contest's words are used. By default, they are for the contest's input.
  std::optional<bool> contest;
  // Whether a line of asterisks follows every puzzle's text, as in the contest, or only parts them.
  bool closing_rules = false;

  // If set, the contest's sets go here, many at a time, instead of to `answer`.
  std::function<std::string(std::span<const ContestSet>)> answer_sets;
};

// Returns the worst exit status.
int run_batch(Invocation& invocation, PuzzleInput& input, const Batch& batch);

}  // namespace sixfold::cli
