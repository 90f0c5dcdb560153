#include "arguments.hpp"

#include <fmt/format.h>
#include <getopt.h>

#include <algorithm>

#include "sixfold/puzzle.hpp"

namespace sixfold::cli {

Arguments::Arguments(const Command& command, std::vector<std::string> words) {
  const std::vector<Flag> flags = all_flags(command);
  std::string letters = "-:";  // files are left in their places, and nothing is printed
  std::vector<option> names;
  for (const Flag& flag : flags) {
    if (flag.name.starts_with("--")) {
      names.push_back({&flag.name[2], flag.value.empty() ? no_argument : required_argument});
    } else {
      letters += flag.name.substr(1) + ':';
    }
  }
  names.emplace_back();
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  while (optind < words.size()) {
    const std::string& word = words[optind];
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started
    const int found = getopt_long(static_cast<int>(words.size()), pointers.data(), letters.c_str(),
                                  names.data(), nullptr);
    if (found == -1) break;
    if (found == 1) {
      files_.push_back(word);
      continue;
    }
    // An abbreviation is no flag, since a later release might make it ambiguous.
    const std::string name = word.substr(0, word.starts_with("--") ? word.find('=') : 2);
    const auto flag = std::find_if(flags.begin(), flags.end(),
                                   [&](const Flag& each) { return each.name == name; });
    if (flag == flags.end()) {
      throw InputError(fmt::format("{0} has no flag {1}; `sixfold {0} --help` lists its flags",
                                   command.name, word));
    }
    if (found == '?') throw InputError(name + " takes no value");
    if (found == ':' || word == name + '=') throw InputError(word + " needs a value");
    take(*flag, flag->value.empty() ? "" : optarg);
  }
  files_.insert(files_.end(), words.begin() + optind, words.end());
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
  const auto found = values_.find(flag);
  return found == values_.end() ? std::nullopt : std::optional(found->second.front());
}

void Arguments::take(const Flag& flag, const std::string& value) {
  if (has(flag.name) && !flag.repeatable && !flag.value.empty())
    throw InputError(flag.name + " is given twice");
  values_[flag.name].push_back(value);
  const std::vector<std::string> choices = choices_of(flag);
  if (choices.empty()) return;
  const auto chosen = std::find(choices.begin(), choices.end(), value);
  if (chosen == choices.end())
    throw InputError(
        fmt::format("{} takes one of {}, not '{}'", flag.name, fmt::join(choices, ", "), value));
  choices_.emplace(flag.name, chosen - choices.begin());
}

std::vector<Setting> Arguments::settings(std::span<const Flag> flags,
                                         std::initializer_list<std::string_view> except) const {
  std::vector<Setting> settings;
  for (const Flag& flag : flags) {
    if (!has(flag.name) || std::count(except.begin(), except.end(), flag.name) > 0) continue;
    for (const std::string& value : values_.at(flag.name))
      settings.push_back({flag.name.substr(2), value});
  }
  return settings;
}

void Arguments::exclude(std::string_view flag,
                        std::initializer_list<std::string_view> others) const {
  for (const std::string_view other : others) {
    if (has(flag) && has(other)) {
      throw InputError(fmt::format("{} and {} cannot be used together", flag, other));
    }
  }
}

void Arguments::require(std::string_view flag, std::string_view other) const {
  if (has(flag) && !has(other)) throw InputError(fmt::format("{} needs {}", flag, other));
}

}  // namespace sixfold::cli
