// The JSON records that are about the command's own work, such as the files that it wrote.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace sixfold::cli {

using Json = nlohmann::ordered_json;

// Broken UTF-8, as in a file's name, is replaced rather than refused.
inline std::string record_line(const Json& record) {
  return record.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace sixfold::cli
