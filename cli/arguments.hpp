// The flags and files of a command line. Every getter throws InputError for a value that is wrong.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"

namespace sixfold::cli {

class Arguments {
 public:
  // `words` are those after the command's name.
  Arguments(const Command& command, std::span<const std::string> words);

  bool has(std::string_view flag) const { return values_.contains(flag); }
  std::optional<std::string> text(std::string_view flag) const;
  std::vector<std::string> all(std::string_view flag) const;
  std::optional<std::int64_t> integer(std::string_view flag, std::int64_t least,
                                      std::int64_t most) const;
  // Plain decimals, with a fraction or an exponent if need be.
  std::optional<double> number(std::string_view flag, double least, double most) const;

  const std::vector<std::string>& files() const { return files_; }

  // Refuses the line if it has `flag` and any of `others`.
  void exclude(std::string_view flag, std::initializer_list<std::string_view> others) const;
  // Refuses the line if it has `flag` without `other`.
  void require(std::string_view flag, std::string_view other) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::vector<std::string> files_;
};

// The parts of "a|b|c".
std::vector<std::string> choices_of(const Flag& flag);

}  // namespace sixfold::cli
