// What is printed in place of a result: errors, refusals, a shard's share, a new contest set.
#include <fmt/core.h>

#include <array>

#include "board/hexagonal.hpp"
#include "sixfold/checkpoint.hpp"
#include "sixfold/contest.hpp"
#include "text/unicode.hpp"
#include "write/json.hpp"

namespace sixfold {

std::string error_report(const InputError& error, std::string_view file, Format format,
                         std::int64_t number) {
  if (format != Format::json) {
    std::string place(file.empty() ? "sixfold" : file);
    if (error.line() > 0) place += ':' + std::to_string(error.line());
    return text::printable(place + ": " + error.what()) + '\n' +
           (error.line_text().empty() ? "" : "    " + text::printable(error.line_text()) + '\n');
  }
  writing::Json record{{"type", "error"}};
  if (number > 0) record["puzzle"] = number;
  if (!file.empty()) record["file"] = file;
  if (error.line() > 0) record["line"] = error.line();
  record["text"] = error.what();
  return writing::record_line(record);
}

std::string refusal_report(const InputError& error, std::string_view file, Format format,
                           std::int64_t number) {
  if (format != Format::json) return "Invalid input\n";
  writing::Json record = writing::new_record("result", number);
  record.update({{"status", "invalid"}, {"text", error.what()}});
  return error_report(error, file, format, number) + writing::record_line(record);
}

std::string shard_report(const Checkpoint& shard, Format format) {
  const std::string sentence = fmt::format(
      "Shard {}/{} is finished: its share is {} raw and {} distinct. `merge` adds up the shards.",
      shard.shard().index, shard.shard().count, shard.raw().to_string(),
      shard.distinct().to_string());
  if (format != Format::json) return sentence + '\n';
  writing::Json record = writing::new_record("result", 1);
  record.update({{"status", "partial"},
                 {"shard", shard.shard().index},
                 {"shards", shard.shard().count},
                 {"nodes", std::to_string(shard.nodes())},
                 {"text", sentence}});
  return writing::record_line(record);
}

std::string set_report(const ContestSet& set, ContestOutcome outcome, std::uint64_t seed,
                       Format format, std::int64_t number) {
  std::string lines;
  for (const auto& tile : set.tiles) lines.append(tile.data(), board::kSides) += '\n';
  lines += "*\n";
  if (format != Format::json) return lines;
  writing::Json record = writing::new_record("set", number);
  record.update(
      {{"seed", std::to_string(seed)},
       {"outcome", std::array{"none", "one", "many", "mixed"}.at(static_cast<int>(outcome))},
       {"text", lines}});
  return writing::record_line(record);
}

}  // namespace sixfold
