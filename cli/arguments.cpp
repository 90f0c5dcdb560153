#include "arguments.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <sstream>

#include "sixfold/puzzle.hpp"

namespace sixfold::cli {

std::vector<std::string> choices_of(const Flag& flag) {
  if (flag.value.find('|') == std::string_view::npos) return {};
  std::vector<std::string> choices;
  std::istringstream all{std::string(flag.value)};
  for (std::string choice; std::getline(all, choice, '|');) choices.push_back(choice);
  return choices;
}

Arguments::Arguments(const Command& command, std::span<const std::string> words) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  const std::vector<Flag> flags = all_flags(command);
  std::vector<const CLI::Option*> options;
  for (const Flag& flag : flags) {
    const std::string& name = flag.name;
    CLI::Option* option = flag.value.empty() ? parser.add_flag(name)->disable_flag_override()
                                             : parser.add_option(name)->expected(1);
    options.push_back(option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll));
  }
  const auto end_of_flags = std::find(words.begin(), words.end(), "--");
  for (auto word = words.begin(); word != end_of_flags; ++word) {
    // CLI11 would take the next word for the missing value.
    if (word->starts_with("--") && word->find('=') + 1 == word->size()) {
      throw InputError(*word + " needs a value");
    }
  }
  try {
    parser.parse(std::vector<std::string>(std::make_reverse_iterator(end_of_flags), words.rend()));
  } catch (const CLI::ParseError& error) {
    const bool lacks_value = dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr &&
                             std::string_view(error.what()).ends_with("missing");
    throw InputError(lacks_value ? *std::prev(end_of_flags) + " needs a value" : error.what());
  }
  for (std::size_t index = 0; index < flags.size(); ++index) {
    if (options[index]->count() == 0) continue;
    take(flags[index], options[index]->results());
  }
  for (std::string& word : parser.remaining()) {
    if (word.size() > 1 && word[0] == '-') {
      throw InputError(fmt::format("{} has no flag {}; `sixfold {} --help` lists its flags",
                                   command.name, word, command.name));
    }
    files_.push_back(std::move(word));
  }
  if (end_of_flags != words.end()) files_.insert(files_.end(), end_of_flags + 1, words.end());
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
  const auto found = values_.find(flag);
  return found == values_.end() ? std::nullopt : std::optional(found->second.front());
}

void Arguments::take(const Flag& flag, const std::vector<std::string>& values) {
  if (values.size() > 1 && !flag.repeatable && !flag.value.empty())
    throw InputError(flag.name + " is given twice");
  values_.emplace(flag.name, values);
  const std::vector<std::string> choices = choices_of(flag);
  if (choices.empty()) return;
  const auto chosen = std::find(choices.begin(), choices.end(), values[0]);
  if (chosen == choices.end())
    throw InputError(fmt::format("{} takes one of {}, not '{}'", flag.name,
                                 fmt::join(choices, ", "), values[0]));
  choices_.emplace(flag.name, chosen - choices.begin());
}

std::vector<Setting> Arguments::settings(std::span<const Flag> flags) const {
  std::vector<Setting> settings;
  for (const Flag& flag : flags) {
    if (!has(flag.name)) continue;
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
