#include "count/format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/crc.hpp>

#include "notation/words.hpp"
#include "read/settings.hpp"
#include "search/shards.hpp"
#include "sixfold/reader.hpp"
#include "sixfold/text.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"
#include "write/json.hpp"

namespace sixfold::counting {
namespace {

using writing::Json;

constexpr std::string_view kCheckpointMark = "sixfold checkpoint ";
// Format 2 adds units of the whole group, which an earlier release would misread.
constexpr int kCheckpointVersion = 2;

std::string checksum_line(std::string_view content) {
  FilePrefix prefix;
  prefix.append(content);
  return fmt::format("crc64 {:016x}\n", prefix.checksum);
}

[[noreturn]] void refuse_damaged(std::string_view detail) {
  throw InputError(fmt::format("the checkpoint is damaged: {}", detail));
}

Json unit_object(const search::Unit& unit) {
  Json object{{"leaders", unit.leaders}};
  Json& assignments = object["assignments"] = Json::array();
  for (const auto [cell, choice] : unit.assignments) assignments.push_back({cell, choice});
  if (unit.branch_cell != search::kNoCell) {
    object["branch_cell"] = unit.branch_cell;
    object["branch_choices"] = unit.branch_choices;
  }
  if (unit.whole_group) object["whole_group"] = true;
  return object;
}

std::uint64_t stored_word(const Json& value) {
  if (!value.is_number_unsigned()) refuse_damaged("a number is not a whole one");
  return value.get<std::uint64_t>();
}

int stored_integer(const Json& value, int least = 0, int most = INT32_MAX) {
  const std::uint64_t word = stored_word(value);
  if (word < least || word > most) refuse_damaged("a number is out of range");
  return static_cast<int>(word);
}

std::vector<int> stored_integers(const Json& list) {
  std::vector<int> integers;
  for (const Json& value : list.get_ref<const Json::array_t&>()) {
    integers.push_back(stored_integer(value));
  }
  return integers;
}

Count stored_count(const Json& value) {
  const auto count = Count::parse(value.get_ref<const std::string&>());
  if (!count) refuse_damaged("a count is not a number");
  return *count;
}

search::Unit stored_unit(const Json& object) {
  search::Unit unit{.leaders = stored_integers(object.at("leaders"))};
  for (const Json& pair : object.at("assignments").get_ref<const Json::array_t&>()) {
    unit.assignments.push_back({stored_integer(pair.at(0)), stored_integer(pair.at(1))});
  }
  if (object.contains("branch_cell")) {
    unit.branch_cell = stored_integer(object.at("branch_cell"));
    unit.branch_choices = stored_integers(object.at("branch_choices"));
  }
  unit.whole_group = object.value("whole_group", false);
  return unit;
}

SavedCount stored_checkpoint(const Json& object) {
  SavedCount checkpoint{.puzzle = object.at("puzzle").get<std::string>()};
  const Json& symmetries = object.at("symmetries");
  checkpoint.symmetries =
      symmetries.is_string() ? stored_count(symmetries) : stored_word(symmetries);
  if (checkpoint.symmetries == 0) refuse_damaged("a number is out of range");
  checkpoint.shard.count = stored_integer(object.at("shards"), 1, search::kMaxShards);
  checkpoint.shard.index = stored_integer(object.at("shard"), 0, checkpoint.shard.count - 1);
  checkpoint.split = stored_word(object.at("split"));
  checkpoint.state.done = {stored_count(object.at("raw")), stored_count(object.at("distinct")),
                           stored_word(object.at("nodes"))};
  for (const Json& unit : object.at("pending").get_ref<const Json::array_t&>()) {
    checkpoint.state.pending.push_back(stored_unit(unit));
  }
  for (const Json& pair : object.value("sums", Json::array())) {
    if (!pair.at(0).is_number_integer()) refuse_damaged("a number is not a whole one");
    checkpoint.state.done.by_sum[pair.at(0).get<Value>()] = stored_count(pair.at(1));
  }
  if (object.contains("kept")) {
    const Json& kept = object.at("kept");
    checkpoint.kept = {stored_word(kept.at("bytes")), stored_word(kept.at("crc64"))};
  }
  return checkpoint;
}

// A stored line is words and quotations, and holds no comment. Only a tile can lack a colon.
std::string spelled_out_line(std::string_view line, std::int64_t& unnamed_tiles) {
  if (line.starts_with('|')) return std::string(line);  // a row of the board's map
  std::string spelled;
  bool has_colon = false;
  while (!line.empty()) {
    const std::string_view piece = line.substr(
        0, std::max({notation::quotation_size(line), notation::word_size(line), std::size_t{1}}));
    has_colon = has_colon || piece == ":";
    spelled += piece.starts_with("//") ? to_word(piece) : piece;
    line.remove_prefix(piece.size());
  }
  return has_colon ? spelled : fmt::format("tile {}: {}", text::letters(unnamed_tiles++), spelled);
}

// A release stores only what its own reader needs. With the rest said too, a later reader has
// nothing to guess at or to question.
std::string spelled_out(const std::string& puzzle) {
  // A figure's text starts with one of its settings.
  if (reading::is_only_for(reading::Kind::magic, puzzle.substr(0, puzzle.find(':')))) return puzzle;
  std::string file = ('\n' + puzzle).find("\nmatch:") == std::string::npos ? "match: same\n" : "";
  std::int64_t unnamed_tiles = 0;
  for (const std::string_view line : notation::parts_between(puzzle, "\n"))
    file += spelled_out_line(line, unnamed_tiles) + '\n';
  return file;
}

}  // namespace

Puzzle stored_puzzle(const SavedCount& checkpoint) {
  const std::string file = spelled_out(checkpoint.puzzle);
  auto entry = PuzzleReader(bytes_of(file)).next();
  if (!entry || !entry->puzzle) refuse_damaged("its puzzle cannot be read");
  return std::move(*entry->puzzle);
}

std::uint64_t split_fingerprint(const std::vector<std::vector<search::Unit>>& shards) {
  FilePrefix all;
  for (const std::vector<search::Unit>& units : shards) {
    for (const search::Unit& unit : units) all.append(writing::json_text(unit_object(unit)));
    all.append("\n");
  }
  return all.checksum;
}

std::string checkpoint_text(const SavedCount& checkpoint) {
  Json object{{"puzzle", checkpoint.puzzle},
              {"symmetries", writing::number_or_digits(checkpoint.symmetries)},
              {"shard", checkpoint.shard.index},
              {"shards", checkpoint.shard.count},
              {"split", checkpoint.split},
              {"raw", checkpoint.state.done.raw.to_string()},
              {"distinct", checkpoint.state.done.distinct.to_string()},
              {"nodes", checkpoint.state.done.nodes}};
  for (const auto& [sum, count] : checkpoint.state.done.by_sum) {
    object["sums"].push_back({sum, count.to_string()});
  }
  if (checkpoint.kept) {
    object["kept"] = {{"bytes", checkpoint.kept->bytes}, {"crc64", checkpoint.kept->checksum}};
  }
  Json& pending = object["pending"] = Json::array();
  int version = 1;
  for (const search::Unit& unit : checkpoint.state.pending) {
    pending.push_back(unit_object(unit));
    if (unit.whole_group) version = kCheckpointVersion;
  }
  const std::string content =
      fmt::format("{}{}\n{}", kCheckpointMark, version, writing::record_line(object));
  return content + checksum_line(content);
}

SavedCount read_checkpoint(const ByteSource& source) {
  std::string file;
  std::string chunk(std::size_t{1} << 16, '\0');
  while (const std::size_t size = source(chunk)) {
    file.append(chunk, 0, size);
    if (!kCheckpointMark.starts_with(file.substr(0, kCheckpointMark.size())))
      throw InputError("this is not a sixfold checkpoint");
  }
  const std::string_view bytes = file;
  const std::size_t checksum_size = checksum_line("").size();
  const std::size_t first_end = bytes.find('\n');
  if (first_end == std::string_view::npos || bytes.size() <= first_end + checksum_size) {
    refuse_damaged(bytes.empty() ? "the file is empty" : "it is cut short");
  }
  const std::string_view content = bytes.substr(0, bytes.size() - checksum_size);
  const auto version =
      text::parse_integer(content.substr(0, first_end).substr(kCheckpointMark.size()));
  if (version > kCheckpointVersion) {
    throw InputError(fmt::format(
        "the checkpoint has format {}, which needs a later release of sixfold", *version));
  }
  if (version < 1 || !bytes.ends_with(checksum_line(content))) {
    refuse_damaged("its checksum does not match");
  }
  try {
    return stored_checkpoint(Json::parse(content.substr(first_end)));
  } catch (const Json::exception&) {
    refuse_damaged("a field is missing or of the wrong type");
  }
}

void require_fit(const SavedCount& checkpoint, const search::Engine& engine) {
  bool fits = checkpoint.symmetries == engine.symmetry_count();
  for (const search::Unit& unit : checkpoint.state.pending) {
    fits = fits && unit.branch_cell < engine.cell_count();
    for (const int cell : unit.leaders) fits = fits && cell < engine.cell_count();
    for (const int choice : unit.branch_choices) fits = fits && choice < engine.choice_count();
    for (const auto [cell, choice] : unit.assignments) {
      fits = fits && cell < engine.cell_count() && choice < engine.choice_count();
    }
  }
  if (!fits) refuse_damaged("its units do not fit its puzzle");
}

}  // namespace sixfold::counting

// CRC-64/ECMA-182, which has no final step, so a checksum carries on where it left off.
void sixfold::FilePrefix::append(std::string_view more) {
  boost::crc_optimal<64, 0x42f0e1eba9ea3693, 0, 0, false, false> crc(checksum);
  crc.process_bytes(more.data(), more.size());
  checksum = crc.checksum();
  bytes += more.size();
}
