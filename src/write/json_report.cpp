// The JSON records of solving, counting, checking and hinting. Cells of a grid go by their names in
// them, and pegs by their numbers.
#include <fmt/core.h>

#include "magic/sums.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"
#include "write/json.hpp"
#include "write/reports.hpp"

namespace sixfold::writing {
namespace {

// A count that was finished keeps all the digits that a double holds.
Json figure_or_null(const std::optional<double>& figure, bool exact) {
  if (!figure) return nullptr;
  return *figure < (exact ? 1e15 : 1e4) ? fmt::format("{:.0f}", *figure)
                                        : text::scientific(*figure, 3);
}

class JsonReport final : public Report {
 public:
  JsonReport(const Puzzle& puzzle, std::int64_t number)
      : puzzle_(puzzle), set_(std::get_if<TilePuzzle>(&puzzle)), number_(number) {
    if (!set_) figure_ = magic::figure_of(std::get<MagicPuzzle>(puzzle));
  }

  // Solutions can come by the million, so they are put together from pieces that are escaped once.
  // Each item is followed by a comma, and the last comma of a list becomes its closing bracket.
  std::string solution(const Solution& solution) override {
    if (set_ || solution.cells.size() != figure_.cell_count) require_fit(puzzle_, solution);
    std::string line = fmt::format(R"({{"type":"solution","puzzle":{},)", number_);
    if (set_) {
      append_tiles(solution.tiles, line += R"("tiles":[)");
      if (line.back() == ',') line.pop_back();
      return line += "]}\n";
    }
    // A plain hexagon's record has only its rows, which may hold millions of cells.
    const bool is_plain = magic::is_plain_hexagon(std::get<MagicPuzzle>(puzzle_));
    if (!is_plain) append_cells(solution.cells, line);
    if (!figure_.row_lengths.empty()) append_rows(solution.cells, line);
    if (!is_plain && figure_.has_common_sum) {
      line += fmt::format(R"("sum":{},)", magic::common_sum_of(figure_, solution.cells));
    }
    line.back() = '}';
    return line += '\n';
  }

  std::string result(const Result& result) override {
    std::string lines;
    for (int cell = 0; !result.by_value.empty() && cell < figure_.cell_count; ++cell) {
      Json record = new_record("cell", number_);
      record["cell"] = place(cell);
      Json& counts = record["values"] = Json::array();
      for (const ValueCounts& each : result.by_value) {
        counts.push_back({{"value", each.value}, {"raw", each.cells.at(cell).to_string()}});
      }
      lines += record_line(record);
    }
    return lines + record_line(result_object(result));
  }

  // Then what the samples prove: a solution was seen, or the count was short enough to finish.
  std::string estimate(const Estimate& estimate, int /*threads*/) override {
    Json record = new_record("estimate", number_);
    record["raw"] = figure_or_null(estimate.raw, estimate.exact);
    record["raw_low"] = figure_or_null(estimate.raw_low, estimate.exact);
    record["raw_high"] = figure_or_null(estimate.raw_high, estimate.exact);
    record["seconds"] = estimate.seconds ? Json(*estimate.seconds) : Json(nullptr);
    record["nodes"] = figure_or_null(estimate.nodes, estimate.exact);
    record["exact"] = estimate.exact;
    record["samples"] = estimate.samples;
    record["samples_with_solutions"] = estimate.samples_with_solutions;
    Result proved{.reason = "estimated"};
    if (estimate.exact) proved.status = estimate.raw == 0 ? Status::unsolvable : Status::solvable;
    if (estimate.samples_with_solutions > 0) proved.status = Status::solvable;
    return record_line(record) + result(proved);
  }

  std::string verdict(const Verdict& verdict) override {
    Json record = new_record("verdict", number_);
    record["correct"] = verdict.decided ? Json(verdict.correct) : Json(nullptr);
    record["faults"] = Json::array();
    for (const Fault& fault : verdict.faults) {
      Json object{{"kind", fault.kind},
                  {"text", fault.text},
                  {set_ ? "pegs" : "cells", places(fault.cells)}};
      if (fault.side) object["side"] = *fault.side;
      if (fault.difference) object["difference"] = *fault.difference;
      record["faults"].push_back(std::move(object));
    }
    return record_line(record);
  }

  std::string hint(const Hint& hint) override {
    std::string lines;
    for (const Step& step : hint.steps) {
      Json record = new_record("step", number_);
      record.update(step.placement
                        ? placement_object(*step.placement)
                        : Json{{"cell", place(step.cell)}, {"value", step.value.value()}});
      record.update({{"rule", step.rule}, {"text", step.text}, {"about", places(step.about)}});
      record.update(
          {{"where", step.where}, {"why", step.why}, {"cases", step.cases}, {"move", step.move}});
      lines += record_line(record);
    }
    Json record = result_object(hint.result);
    for (const Mistake& mistake : hint.take_back) {
      record["take_back"].push_back({{set_ ? "peg" : "cell", place(mistake.cell)},
                                     {"kind", mistake.kind},
                                     {"text", mistake.text}});
    }
    if (!hint.take_back.empty()) record["fewest"] = hint.fewest;
    for (const Placement& placement : hint.shifted)
      record["shifted"].push_back(placement_object(placement));
    return lines + record_line(record);
  }

 private:
  Json place(int cell) const { return set_ ? Json(cell) : Json(figure_.cell_name(cell)); }

  Json places(const std::vector<int>& cells) const {
    Json all = Json::array();
    for (const int cell : cells) all.push_back(place(cell));
    return all;
  }

  Json placement_object(const Placement& placement) const {
    require_fit(puzzle_, {.tiles = {placement}});
    Json object = peg_object(*set_, placement.peg);
    object["tile"] = set_->tiles[placement.tile].name;
    object["edges"] = tiles::shown_edges(*set_, placement);
    if (placement.flipped) object["flipped"] = true;
    return object;
  }

  Json result_object(const Result& result) const {
    Json record = new_record("result", number_);
    record["status"] = code_of(result.status);
    if (result.counts) {
      record["raw"] = result.counts->raw.to_string();
      record["named"] = result.counts->named.to_string();
      record["distinct"] = result.counts->distinct.to_string();
    }
    if (!result.by_sum.empty()) record["sums"] = by_sum_list(result);
    if (!result.reason.empty()) record["reason"] = result.reason;
    if (!result.text.empty()) record["text"] = result.text;
    for (const Repair& repair : result.repairs) {
      Json object{{"kind", repair.kind}, {"tile", repair.tile}, {"edges", repair.edges}};
      if (repair.back) object["back"] = true;
      if (repair.peg) object["peg"] = *repair.peg;
      object["text"] = repair.text;
      record["repairs"].push_back(std::move(object));
    }
    return record;
  }

  // No name of a cell needs escaping.
  void append_cells(const std::vector<Value>& cells, std::string& line) const {
    line += R"("cells":{)";
    for (int cell = 0; cell < cells.size(); ++cell) {
      line += fmt::format(R"("{}":{},)", figure_.cell_name(cell), cells[cell]);
    }
    line.back() = '}';
    line += ',';
  }

  void append_rows(const std::vector<Value>& cells, std::string& line) const {
    line += R"("rows":[)";
    auto value = cells.begin();
    for (const int length : figure_.row_lengths) {
      line += '[';
      for (int left = length; left > 0; --left) line.append(std::to_string(*value++)) += ',';
      line.back() = ']';
      line += ',';
    }
    line.back() = ']';
    line += ',';
  }

  void append_tiles(const std::vector<Placement>& placements, std::string& line) {
    peg_pieces_.resize(set_->pegs.size());
    tile_pieces_.resize(set_->tiles.size());
    for (const Placement& placement : placements) {
      std::vector<std::string>& turns = tile_pieces_[placement.tile];
      const int orientation = 2 * placement.turn + (placement.flipped ? 1 : 0);
      if (turns.size() <= orientation) turns.resize(orientation + 1);
      std::string& peg = peg_pieces_[placement.peg];
      std::string& tile = turns[orientation];
      if (peg.empty() || tile.empty()) {
        const std::string whole = json_text(placement_object(placement)) + ',';
        peg = whole.substr(0, whole.find("\"tile\""));
        tile = whole.substr(peg.size());
      }
      line.append(peg).append(tile);
    }
  }

  const Puzzle& puzzle_;
  const TilePuzzle* set_;
  board::Figure figure_;
  std::int64_t number_;
  std::vector<std::string> peg_pieces_;
  std::vector<std::vector<std::string>> tile_pieces_;
};

}  // namespace

Json by_sum_list(const Result& result) {
  Json list = Json::array();
  for (const SumCounts& each : result.by_sum) {
    list.push_back({{"sum", each.sum},
                    {"raw", each.counts.raw.to_string()},
                    {"named", each.counts.named.to_string()},
                    {"distinct", each.counts.distinct.to_string()}});
  }
  return list;
}

Json peg_object(const TilePuzzle& puzzle, int peg) {
  const Axial place = puzzle.pegs[peg];
  if (puzzle.shape == Shape::hexagon) return {{"peg", peg}, {"q", place.q}, {"r", place.r}};
  Axial corner = place;
  for (const Axial other : puzzle.pegs)
    corner = {std::min(corner.q, other.q), std::min(corner.r, other.r)};
  Json object{{"peg", peg}, {"x", place.q - corner.q}, {"y", place.r - corner.r}};
  if (const board::TileShape& shape = board::shape_of(puzzle); shape.points_two_ways())
    object["up"] = shape.points_up(place);
  return object;
}

std::unique_ptr<Report> json_report(const Puzzle& puzzle, std::int64_t number) {
  return std::make_unique<JsonReport>(puzzle, number);
}

}  // namespace sixfold::writing
