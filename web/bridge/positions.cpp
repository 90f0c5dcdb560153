// Puzzles and positions, from JSON and to it. A position may come from a link, so nothing in it is
// taken on trust.
#include <map>
#include <set>

#include "operations.hpp"

namespace sixfold::web {
namespace {

[[noreturn]] void refuse_position() { throw InputError("the moves do not belong to the puzzle"); }

Value bounded_integer(const Json& number, Value bound) {
  if (!number.is_number_integer() || std::abs(number.get<double>()) > static_cast<double>(bound)) {
    refuse_position();
  }
  return number.get<Value>();
}

// Each move asks about the same puzzle several times, so the last one is kept.
struct Kept {
  std::map<std::string, std::string> pictures;
  std::string text;
  std::optional<Puzzle> puzzle;
};

Kept& kept() {
  static Kept one;
  return one;
}

}  // namespace

std::string file_name(const LabelPicture& picture) {
  return picture.file.substr(picture.file.rfind('/') + 1);
}

Puzzle with_pictures(Puzzle puzzle) {
  if (auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    for (LabelPicture& picture : set->pictures) {
      const auto found = kept().pictures.find(file_name(picture));
      if (found != kept().pictures.end()) picture.bytes = found->second;
    }
  }
  return puzzle;
}

Puzzle puzzle_from(const std::string& text, const std::vector<Setting>& settings) {
  Entry entry = PuzzleReader(bytes_of(text), settings).next().value();
  if (entry.error) throw InputError(*entry.error);
  return with_pictures(std::move(*entry.puzzle));
}

void keep_pictures(const Json& pictures) {
  kept() = {};
  for (const auto& [file, bytes] : pictures.items()) kept().pictures[file] = bytes;
}

const Puzzle& puzzle_of(const Json& request) {
  const auto& wanted = request.at("puzzle").get_ref<const std::string&>();
  if (!kept().puzzle || wanted != kept().text) {
    kept().puzzle = completed(puzzle_from(wanted));
    kept().text = wanted;
  }
  return *kept().puzzle;
}

std::vector<Setting> settings_of(const Json& request) {
  std::vector<Setting> settings;
  for (const Json& setting : request.at("settings"))
    settings.push_back({setting.at(0), setting.at(1)});
  return settings;
}

std::vector<Placement> placements_of(const TilePuzzle& puzzle, const Json& request) {
  TilePuzzle played = puzzle;
  for (const Json& move : request.at("position").at("tiles")) {
    const auto field = [&](const char* name) {
      if (!move.contains(name)) refuse_position();
      return static_cast<int>(bounded_integer(move.at(name), INT32_MAX));
    };
    const bool flipped = move.contains("flipped") && move.at("flipped") == true;
    played.placed.push_back({field("peg"), field("tile"), field("turn"), flipped});
  }
  try {
    completed(played);
  } catch (const InputError&) {
    refuse_position();
  }
  return {played.placed.begin() + std::ssize(puzzle.placed), played.placed.end()};
}

Answer answer_of(const Puzzle& puzzle, const Json& request) {
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    return to_answer(puzzle, {.tiles = placements_of(*set, request)});
  }
  const auto& givens = std::get<MagicPuzzle>(puzzle).givens;
  if (!request.at("position").at("tiles").empty()) refuse_position();
  const Json& cells = request.at("position").at("cells");
  if (!cells.empty() && cells.size() != givens.size()) refuse_position();
  Answer answer;
  answer.cells.resize(givens.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (cells.at(cell).is_null()) continue;
    if (givens[cell]) refuse_position();
    answer.cells[cell] = bounded_integer(cells.at(cell), kLargestValue);
  }
  return answer;
}

Json position_json(const Puzzle& puzzle, const std::vector<Placement>& tiles,
                   const std::vector<std::optional<Value>>& cells) {
  Json position{{"tiles", Json::array()}, {"cells", Json::array()}};
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    std::set<int> given_pegs;
    for (const Placement& given : set->placed) given_pegs.insert(given.peg);
    for (const Placement& placed : tiles) {
      if (!given_pegs.contains(placed.peg)) position["tiles"].push_back(placement_json(placed));
    }
    return position;
  }
  const auto& givens = std::get<MagicPuzzle>(puzzle).givens;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    position["cells"].push_back(cells[cell] && !givens[cell] ? Json(*cells[cell]) : Json());
  }
  return position;
}

Json placement_json(const Placement& placement) {
  return {{"peg", placement.peg},
          {"tile", placement.tile},
          {"turn", placement.turn},
          {"flipped", placement.flipped}};
}

std::vector<std::optional<Value>> filled_cells(const MagicPuzzle& grid, const Answer& answer) {
  auto cells = answer.cells;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (grid.givens[cell]) cells[cell] = grid.givens[cell];
  }
  return cells;
}

Json error_json(const InputError& error) {
  return {{"line", error.line()}, {"text", error.what()}, {"setting", error.setting()}};
}

}  // namespace sixfold::web
