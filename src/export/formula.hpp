// The clauses of a formula in the DIMACS format.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "sixfold/export.hpp"

namespace sixfold::models {

using Literals = std::vector<int>;

class Formula {
 public:
  // Without a sink it only counts, for the header. `group_size` is for `one_of`.
  Formula(const TextSink* sink, int variables, std::size_t group_size)
      : sink_(sink), variables_(variables), group_size_(group_size) {}

  std::string header() const { return fmt::format("p cnf {} {}\n", variables_, clauses_); }

  int new_variable() { return ++variables_; }

  void add(const Literals& clause) {
    ++clauses_;
    if (sink_ == nullptr) return;
    line_.clear();
    for (const int literal : clause) line_.append(std::to_string(literal)) += ' ';
    (*sink_)(line_.append("0\n"));
  }

  // A new variable that is true exactly when one of these is.
  int any_of(Literals literals) {
    const int any = new_variable();
    for (const int literal : literals) add({-literal, any});
    literals.push_back(-any);
    add(literals);
    return any;
  }

  // Exactly one is true, or else perhaps none. Pairwise within groups, with a variable for each
  // group and the same again over those.
  void one_of(const Literals& literals, bool or_none = false) {
    if (!or_none) add(literals);
    Literals groups;
    for (std::size_t first = 0; first < literals.size(); first += group_size_) {
      const Literals group(literals.begin() + first,
                           literals.begin() + std::min(first + group_size_, literals.size()));
      for (std::size_t left = 0; left < group.size(); ++left) {
        for (std::size_t right = 0; right < left; ++right) add({-group[left], -group[right]});
      }
      if (literals.size() > group_size_) groups.push_back(any_of(group));
    }
    if (!groups.empty()) one_of(groups, true);
  }

 private:
  const TextSink* sink_;
  int variables_;
  std::size_t group_size_;
  std::int64_t clauses_ = 0;
  std::string line_;
};

}  // namespace sixfold::models
