#include "read/answer_records.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>

#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

struct BracketTally {
  int balance = 0;
  int deepest = 0;
  std::size_t parts = 0;  // brackets and strings, each of which takes an allocation
  std::size_t commas = 0;
};

BracketTally tally_brackets(std::string_view text) {
  BracketTally tally;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (in_string) {
      if (byte == '\\') ++at;
      in_string = byte != '"';
      continue;
    }
    in_string = byte == '"';
    if (byte == '[' || byte == '{') ++tally.balance;
    if (byte == ']' || byte == '}') --tally.balance;
    if (byte == '[' || byte == '{' || byte == '"') ++tally.parts;
    if (byte == ',') ++tally.commas;
    tally.deepest = std::max(tally.deepest, tally.balance);
  }
  return tally;
}

void require_in_record(bool holds, std::string_view expected) {
  if (!holds) throw InputError(fmt::format("expected {} in the JSON record", expected));
}

const nlohmann::json& record_field(const nlohmann::json& object, const char* key) {
  static const nlohmann::json kAbsent;
  const auto found = object.find(key);
  return found == object.end() ? kAbsent : *found;
}

std::int64_t record_integer(const nlohmann::json& value, std::string_view expected) {
  require_in_record(value.is_number_integer(), expected);
  if (!value.is_number_unsigned()) return value.get<std::int64_t>();
  return static_cast<std::int64_t>(std::min<std::uint64_t>(value.get<std::uint64_t>(), INT64_MAX));
}

std::string record_word(const nlohmann::json& value, std::string_view expected) {
  require_in_record(value.is_string() || value.is_number_integer(), expected);
  const std::string word = value.is_string() ? value.get<std::string>() : value.dump();
  require_in_record(!word.empty() && word.size() <= kMaxWordBytes, expected);
  return text::composed(text::printable(word));
}

Move record_move(const nlohmann::json& placed) {
  const std::int64_t peg = record_integer(record_field(placed, "peg"), "a `peg` for each tile");
  Move move{static_cast<int>(std::clamp<std::int64_t>(peg, INT_MIN, INT_MAX)),
            record_word(record_field(placed, "tile"), "a name as each `tile`")};
  const nlohmann::json& edges = record_field(placed, "edges");
  require_in_record(edges.is_array() && edges.size() == board::kSides, "six `edges` for each tile");
  for (const auto& label : edges) move.edges.push_back(record_word(label, "labels as `edges`"));
  return move;
}

void add_record_row(const nlohmann::json& row, AnswerRecord& record) {
  require_in_record(row.is_array(), "`rows` to be lists");
  record.row_sizes.push_back(row.size());
  for (const auto& cell : row) {
    auto& value = record.answer.cells.emplace_back();
    if (cell.is_null()) continue;
    value = record_integer(cell, "whole numbers in `rows`");
    if (*value > magic::kMaxValue || *value < -magic::kMaxValue) {
      throw InputError(fmt::format("a number is too large: the limit is {}", magic::kMaxValue));
    }
  }
}

}  // namespace

bool starts_record(std::string_view text) {
  text = trimmed(text);
  if (!text.starts_with('{')) return false;
  text = trimmed(text.substr(1), " \t\n");
  const std::size_t key_size = text.starts_with('"') ? quotation_size(text) : 0;
  return key_size > 0 && trimmed(text.substr(key_size)).starts_with(':');
}

int bracket_balance(std::string_view text) { return tally_brackets(text).balance; }

AnswerRecord read_record(std::string_view text) {
  constexpr std::size_t kMostParts = kMaxRows * 16;
  const BracketTally tally = tally_brackets(text);
  if (tally.deepest > kMaxNesting) {
    throw InputError(fmt::format("brackets nest too deeply: the limit is {}", kMaxNesting));
  }
  if (tally.parts > kMostParts || tally.commas > kMaxCells + kMaxRows) {
    throw InputError("the JSON record is too large: it is past the limits on tiles and cells");
  }
  const auto object = nlohmann::json::parse(text, nullptr, false);
  if (!object.is_object()) throw InputError("expected a whole, well-formed JSON record");

  AnswerRecord record;
  const nlohmann::json& type = record_field(object, "type");
  record.type = type.is_null() ? "solution" : record_word(type, "a word as `type`");
  if (const nlohmann::json& puzzle = record_field(object, "puzzle"); !puzzle.is_null()) {
    record.puzzle = record_integer(puzzle, "a number as `puzzle`");
  }
  record.answer.claims_no_solution =
      record.type == "result" && record_field(object, "status") == "unsolvable";
  if (record.type != "solution") return record;

  const nlohmann::json& tiles = record_field(object, "tiles");
  const nlohmann::json& rows = record_field(object, "rows");
  require_in_record(tiles.is_array() != rows.is_array(), "either `tiles` or `rows`");
  if (tiles.is_array()) {
    for (const auto& placed : tiles) record.answer.moves.push_back(record_move(placed));
  } else {
    record.answer.cells.reserve(tally.commas + 1);
    for (const auto& row : rows) add_record_row(row, record);
  }
  return record;
}

int grid_order(const AnswerRecord& record) {
  const std::vector<std::size_t>& sizes = record.row_sizes;
  const int order = static_cast<int>(sizes.size() + 1) / 2;
  bool is_hexagon = sizes.size() % 2 == 1;
  for (int row = 0; row < std::ssize(sizes); ++row) {
    is_hexagon = is_hexagon && sizes[row] == board::row_length(order, row);
  }
  require_in_record(is_hexagon, "the `rows` of a hexagon");
  return order;
}

}  // namespace sixfold::reading
