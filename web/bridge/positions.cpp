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
} kept;

void add_moves(TilePuzzle& set, const Json& position) {
  for (const Json& move : position.at("tiles")) {
    const auto field = [&](const char* name) {
      if (!move.contains(name)) refuse_position();
      return static_cast<int>(bounded_integer(move.at(name), INT32_MAX));
    };
    const bool flipped = move.contains("flipped") && move.at("flipped") == true;
    set.placed.push_back({field("peg"), field("tile"), field("turn"), flipped});
  }
  try {
    completed(set);
  } catch (const InputError&) {
    refuse_position();
  }
}

void add_moves(MagicPuzzle& grid, const Json& position) {
  if (!position.at("tiles").empty()) refuse_position();
  const Json& cells = position.at("cells");
  if (!cells.empty() && cells.size() != grid.givens.size()) refuse_position();
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (cells.at(cell).is_null()) continue;
    if (grid.givens[cell]) refuse_position();
    grid.givens[cell] = bounded_integer(cells.at(cell), kLargestValue);
  }
}

}  // namespace

std::string file_name(const LabelPicture& picture) {
  return picture.file.substr(picture.file.rfind('/') + 1);
}

Puzzle with_pictures(Puzzle puzzle) {
  if (auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    for (LabelPicture& picture : set->pictures) {
      const auto found = kept.pictures.find(file_name(picture));
      if (found != kept.pictures.end()) picture.bytes = found->second;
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
  kept = {pictures.get<std::map<std::string, std::string>>()};
}

const Puzzle& puzzle_of(const Json& request) {
  const auto& wanted = request.at("puzzle").get_ref<const std::string&>();
  if (!kept.puzzle || wanted != kept.text) {
    kept.puzzle = completed(puzzle_from(wanted));
    kept.text = wanted;
  }
  return *kept.puzzle;
}

Puzzle played(Puzzle puzzle, const Json& request) {
  std::visit([&](auto& kind) { add_moves(kind, request.at("position")); }, puzzle);
  return puzzle;
}

Answer answer_of(const Puzzle& position) {
  if (const auto* set = std::get_if<TilePuzzle>(&position))
    return to_answer(position, {set->placed});
  return {.cells = std::get<MagicPuzzle>(position).givens};
}

Json moves_json(const Puzzle& puzzle, const Puzzle& position) {
  Json moves{{"tiles", Json::array()}, {"cells", Json::array()}};
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle)) {
    std::set<int> given_pegs;
    for (const Placement& given : set->placed) given_pegs.insert(given.peg);
    for (const Placement& placed : std::get<TilePuzzle>(position).placed) {
      if (!given_pegs.contains(placed.peg)) moves["tiles"].push_back(placement_json(placed));
    }
    return moves;
  }
  const auto& givens = std::get<MagicPuzzle>(puzzle).givens;
  const auto& cells = std::get<MagicPuzzle>(position).givens;
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    moves["cells"].push_back(cells[cell] && !givens[cell] ? Json(*cells[cell]) : Json());
  return moves;
}

Json placement_json(const Placement& placement) {
  return {{"peg", placement.peg},
          {"tile", placement.tile},
          {"turn", placement.turn},
          {"flipped", placement.flipped}};
}

Json error_json(const InputError& error) {
  return {{"line", error.line()}, {"text", error.what()}, {"setting", error.setting()}};
}

}  // namespace sixfold::web
