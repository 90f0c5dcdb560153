// The JSON records of solving, counting and checking, each as one line with its newline.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sixfold/solve.hpp"

namespace sixfold::writing {

// Solutions can come by the million, so the pieces of their records are escaped only once.
class SolutionRecords {
 public:
  SolutionRecords(const Puzzle& puzzle, std::int64_t number);
  std::string line(const Solution& solution) const;

 private:
  std::string start_;
  int order_ = 0;
  std::vector<std::string> pegs_;
  std::vector<std::string> names_;
  std::vector<std::string> labels_;  // at tile * 6 + side
};

std::string_view status_code(Status status);

std::string result_record(std::int64_t number, const Result& result);
// The result of a puzzle that was refused.
std::string invalid_record(std::int64_t number, std::string_view cause);
// `number` is 0 where the error belongs to no one puzzle.
std::string error_record(std::int64_t number, std::string_view file, const InputError& error);
std::string verdict_record(std::int64_t number, const Puzzle& puzzle, const Verdict& verdict);
std::string estimate_record(std::int64_t number, const Estimate& estimate);

}  // namespace sixfold::writing
