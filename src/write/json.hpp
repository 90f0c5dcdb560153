// What all JSON output shares. nlohmann_json is slow to compile: include this only in .cpp files.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include "sixfold/puzzle.hpp"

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

// The peg's number and where it lies.
Json peg_object(const TilePuzzle& puzzle, int peg);

}  // namespace sixfold::writing
