// The JSON records that are about the command's own work: its files and its errors.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "terminal/console.hpp"

namespace sixfold::cli {

using Json = nlohmann::ordered_json;

// Broken UTF-8, as in a file's name, is replaced rather than refused.
inline std::string record_line(const Json& record) {
  return record.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

// `number` is 0 where the error belongs to no one puzzle.
inline std::string error_record(std::int64_t number, std::string_view file,
                                const InputError& error) {
  Json record{{"type", "error"}};
  if (number > 0) record["puzzle"] = number;
  if (!file.empty()) record["file"] = file;
  if (error.line() > 0) record["line"] = error.line();
  record["text"] = cause_of(error);
  return record_line(record);
}

}  // namespace sixfold::cli
