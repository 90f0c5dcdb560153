#include "write/records.hpp"

#include <fmt/core.h>

#include "board/hexagonal.hpp"
#include "text/words.hpp"
#include "write/json.hpp"

namespace sixfold::writing {
namespace {

Json fault_object(const Puzzle& puzzle, const Fault& fault) {
  Json object{{"kind", fault.kind}, {"text", fault.text}};
  if (std::holds_alternative<TilePuzzle>(puzzle)) {
    object["pegs"] = fault.cells;
  } else {
    Json& cells = object["cells"] = Json::array();
    for (const int cell : fault.cells) cells.push_back(text::letters(cell));
  }
  if (fault.side) object["side"] = *fault.side;
  if (fault.difference) object["difference"] = *fault.difference;
  return object;
}

// A count that was finished keeps all the digits that a double holds.
Json figure_or_null(const std::optional<double>& figure, bool exact) {
  if (!figure) return nullptr;
  if (*figure < (exact ? 1e15 : 1e4)) return fmt::format("{:.0f}", *figure);
  std::string scientific = fmt::format("{:.3e}", *figure);
  return scientific.erase(scientific.find('+'), *figure < 1e10 ? 2 : 1);
}

}  // namespace

SolutionRecords::SolutionRecords(const Puzzle& puzzle, std::int64_t number)
    : start_(fmt::format(R"({{"type":"solution","puzzle":{},)", number)) {
  if (const auto* grid = std::get_if<MagicPuzzle>(&puzzle)) {
    order_ = grid->order;
    return;
  }
  const auto& set = std::get<TilePuzzle>(puzzle);
  for (const Axial peg : set.pegs) {
    pegs_.push_back(fmt::format(R"({{"peg":{},"q":{},"r":{},"tile":)", pegs_.size(), peg.q, peg.r));
  }
  for (const Tile& tile : set.tiles) {
    names_.push_back(json_text(tile.name) + R"(,"edges":[)");
    for (const std::string& label : tile.edges) labels_.push_back(json_text(label) + ',');
  }
}

// Each item is followed by a comma, and the last comma of a list becomes its closing bracket.
std::string SolutionRecords::line(const Solution& solution) const {
  std::string line = start_ + (order_ > 0 ? R"("rows":[)" : R"("tiles":[)");
  auto value = solution.cells.begin();
  for (int row = 0; row < 2 * order_ - 1; ++row) {
    line += '[';
    for (int left = board::row_length(order_, row); left > 0; --left) {
      line.append(std::to_string(*value++)) += ',';
    }
    line.back() = ']';
    line += ',';
  }
  for (const auto [peg, tile, turn] : solution.tiles) {
    line.append(pegs_[peg]).append(names_[tile]);
    for (int side = 0; side < board::kSides; ++side) {
      line += labels_[tile * board::kSides + (side + turn) % board::kSides];
    }
    line.back() = ']';
    line += "},";
  }
  line.back() = ']';
  line += "}\n";
  return line;
}

std::string_view status_code(Status status) {
  if (status == Status::unknown) return "unknown";
  return status == Status::solvable ? "solvable" : "unsolvable";
}

std::string result_record(std::int64_t number, const Result& result) {
  Json record = new_record("result", number);
  record["status"] = status_code(result.status);
  if (result.counts) {
    record["raw"] = result.counts->raw.to_string();
    record["named"] = result.counts->named.to_string();
    record["distinct"] = result.counts->distinct.to_string();
  }
  if (!result.reason.empty()) record["reason"] = result.reason;
  if (!result.text.empty()) record["text"] = result.text;
  for (const Repair& repair : result.repairs) {
    Json object{{"kind", repair.kind}, {"tile", repair.tile}, {"edges", repair.edges}};
    if (repair.peg) object["peg"] = *repair.peg;
    object["text"] = repair.text;
    record["repairs"].push_back(std::move(object));
  }
  return record_line(record);
}

std::string invalid_record(std::int64_t number, std::string_view cause) {
  Json record = new_record("result", number);
  record["status"] = "invalid";
  record["text"] = cause;
  return record_line(record);
}

std::string error_record(std::int64_t number, std::string_view file, const InputError& error) {
  Json record{{"type", "error"}};
  if (number > 0) record["puzzle"] = number;
  if (!file.empty()) record["file"] = file;
  if (error.line() > 0) record["line"] = error.line();
  record["text"] = error.what();
  return record_line(record);
}

std::string verdict_record(std::int64_t number, const Puzzle& puzzle, const Verdict& verdict) {
  Json record = new_record("verdict", number);
  record["correct"] = verdict.decided ? Json(verdict.correct) : Json(nullptr);
  Json& faults = record["faults"] = Json::array();
  for (const Fault& fault : verdict.faults) faults.push_back(fault_object(puzzle, fault));
  return record_line(record);
}

std::string estimate_record(std::int64_t number, const Estimate& estimate) {
  Json record = new_record("estimate", number);
  record["raw"] = figure_or_null(estimate.raw, estimate.exact);
  record["raw_low"] = figure_or_null(estimate.raw_low, estimate.exact);
  record["raw_high"] = figure_or_null(estimate.raw_high, estimate.exact);
  record["seconds"] = estimate.seconds ? Json(*estimate.seconds) : Json(nullptr);
  record["nodes"] = figure_or_null(estimate.nodes, estimate.exact);
  record["exact"] = estimate.exact;
  record["samples"] = estimate.samples;
  record["samples_with_solutions"] = estimate.samples_with_solutions;
  return record_line(record);
}

}  // namespace sixfold::writing
