// The JSON records of hints and new puzzles. Each is one line, with its newline. `number`
// counts the puzzles of a run from 1.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sixfold/design.hpp"

namespace sixfold::writing {

// {"type":"step", "cell":"C","value":18 or "peg":0,"q":0,"r":0,"tile":"D","edges":[...],
//  "rule":..., "text":..., "about":[cell names or pegs]}
std::string step_record(const Puzzle& puzzle, const Step& step, std::int64_t number);

// {"type":"result", "status":..., "reason":..., "text":..., and where they apply
//  "take_back":[{"cell":"C" or "peg":0, "kind":..., "text":...}], "fewest":true,
//  "shifted":[{"peg":0,"q":0,"r":0,"tile":"D","edges":[...]}]}
std::string hint_record(const Puzzle& puzzle, const Hint& hint, std::int64_t number);

// {"type":"puzzle", "kind":"tiles" or "magic", "seed":"1", "difficulty":..., "hardest_rule":...,
//  "trials":0, "givens":0, "text":the puzzle file}
std::string design_record(const Design& design, std::uint64_t seed, std::int64_t number);

// {"type":"set", "seed":"1", "outcome":..., "text":the lines of contest input}
std::string contest_set_record(std::string_view lines, std::string_view outcome, std::uint64_t seed,
                               std::int64_t number);

// The puzzle file, under a comment that states its grade and its seed.
std::string design_text(const Design& design, std::uint64_t seed, std::int64_t number);

// `easy`, `medium` or `hard`.
std::string_view difficulty_name(Difficulty difficulty);

}  // namespace sixfold::writing
