// Short ways to ask the puzzle reader about some text.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "sixfold/contest.hpp"

namespace sixfold::testing {

inline constexpr std::string_view kNutsText =
    "123456\n143652\n146235\n162453\n164253\n165324\n165432\n";

inline std::vector<Entry> entries_of(std::string_view text,
                                     const std::vector<Setting>& flags = {}) {
  PuzzleReader reader(bytes_of(text), flags);
  std::vector<Entry> entries;
  while (auto entry = reader.next()) entries.push_back(std::move(*entry));
  return entries;
}

template <typename Kind>
Kind only_puzzle(std::string_view text, const std::vector<Setting>& flags = {}) {
  const std::vector<Entry> entries = entries_of(text, flags);
  EXPECT_EQ(entries.size(), 1) << text;
  if (entries.at(0).error)
    throw InputError(entries[0].error->what() + (" in\n" + std::string(text)));
  return std::get<Kind>(*entries[0].puzzle);
}

// `LINE: cause` for the first refusal.
inline std::string refusal_of(std::string_view text, const std::vector<Setting>& flags = {}) {
  const auto described = [](const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  };
  try {
    for (const Entry& entry : entries_of(text, flags)) {
      if (entry.error) return described(*entry.error);
    }
  } catch (const InputError& error) {
    return described(error);
  }
  return "accepted";
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace sixfold::testing
