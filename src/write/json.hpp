// What all JSON output shares. nlohmann_json is slow to compile: include this only in .cpp files.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "sixfold/solve.hpp"

namespace sixfold::writing {

using Json = nlohmann::ordered_json;

// The start of a record about a puzzle, which is counted from 1.
inline Json new_record(std::string_view type, std::int64_t puzzle) {
  return {{"type", type}, {"puzzle", puzzle}};
}

// Broken UTF-8, as in a file's name, is replaced rather than refused.
inline std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline std::string record_line(const Json& record) { return json_text(record) + '\n'; }

// For a field that is a number wherever any reader of JSON would get that number right.
inline Json number_or_digits(const Count& count) {
  if (count > std::uint64_t{1} << 53) return count.to_string();
  return static_cast<std::uint64_t>(count.to_double());
}

// The result's counts by sum, as a list.
Json by_sum_list(const Result& result);

// The peg's number and where it lies.
Json peg_object(const TilePuzzle& puzzle, int peg);

}  // namespace sixfold::writing
