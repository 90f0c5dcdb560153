// The flags and files of a command line. Every getter throws InputError for a value that is wrong.
#pragma once

#include <fmt/core.h>

#include <charconv>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "sixfold/reader.hpp"

namespace sixfold::cli {

template <typename Number>
std::optional<Number> parsed(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  Number value{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc{} && end == word.data() + word.size() ? std::optional(value)
                                                                  : std::nullopt;
}

class Arguments {
 public:
  // `words` start with the command's name. There can be only one of these in a process.
  Arguments(const Command& command, std::vector<std::string> words);

  bool has(std::string_view flag) const { return values_.contains(flag); }
  std::optional<std::string> text(std::string_view flag) const;

  // In plain decimals.
  template <typename Number>
  std::optional<Number> number(std::string_view flag, Number least,
                               Number most = std::numeric_limits<Number>::max()) const {
    const auto word = text(flag);
    if (!word) return std::nullopt;
    const auto value = parsed<Number>(*word);
    if (value >= least && value <= most) return value;
    throw InputError(fmt::format("{} takes a {}number from {} to {}, not '{}'", flag,
                                 std::is_integral_v<Number> ? "whole " : "", least, most, *word));
  }

  // The member of an enumeration that lists the flag's choices in their order.
  template <typename Enumeration>
  std::optional<Enumeration> choice(std::string_view flag) const {
    const auto found = choices_.find(flag);
    return found == choices_.end() ? std::nullopt
                                   : std::optional(static_cast<Enumeration>(found->second));
  }

  // Those of these flags that were given, as settings, but for the exceptions.
  std::vector<Setting> settings(std::span<const Flag> flags,
                                std::initializer_list<std::string_view> except = {}) const;

  const std::vector<std::string>& files() const { return files_; }

  // Refuses the line if it has `flag` and any of `others`.
  void exclude(std::string_view flag, std::initializer_list<std::string_view> others) const;
  // Refuses the line if it has `flag` without `other`.
  void require(std::string_view flag, std::string_view other) const;

 private:
  void take(const Flag& flag, const std::string& value);

  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::map<std::string, int, std::less<>> choices_;
  std::vector<std::string> files_;
};

}  // namespace sixfold::cli
