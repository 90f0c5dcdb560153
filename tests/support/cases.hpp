// The puzzle files under tests/cases/.
#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace sixfold::testing {

inline std::string case_path(const std::string& name) {
  return SIXFOLD_SOURCE_DIR "/tests/cases/" + name;
}

inline std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

inline std::string read_case(const std::string& name) { return read_file(case_path(name)); }

// The name of each case in the folder, with its line of expected.tsv.
inline std::vector<std::pair<std::string, std::string>> listed_cases(const std::string& folder) {
  std::vector<std::pair<std::string, std::string>> cases;
  std::istringstream table(read_case("expected.tsv"));
  for (std::string line; std::getline(table, line);) {
    const auto tab = line.find('\t');
    if (line.starts_with(folder + "/"))
      cases.emplace_back(line.substr(0, tab), line.substr(tab + 1));
  }
  return cases;
}

}  // namespace sixfold::testing
