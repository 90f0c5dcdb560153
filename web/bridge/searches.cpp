// The operations that may take long, which the page runs in a worker.
#include <algorithm>

#include "operations.hpp"

namespace sixfold::web {
namespace {

constexpr double kSecondsInADay = 24 * 60 * 60;

Json outcome_json(const Result& result) {
  return {{"status", code_of(result.status)}, {"text", result.text}};
}

// A heat map has no moves, so its solution comes as a new puzzle in which every number is given.
Json solution_json(const Puzzle& puzzle, const Options& options) {
  Solution found;
  const auto keep = [&](const Solution& solution) {
    found = solution;
    return false;
  };
  const Result result = solve(puzzle, keep, 1, options);
  Json reply = outcome_json(result);
  reply["repairs"] = Json::array();
  for (const Repair& repair : result.repairs) {
    const TilePuzzle repaired = with_repair(std::get<TilePuzzle>(puzzle), repair);
    reply["repairs"].push_back({{"text", repair.text}, {"puzzle", to_text(repaired)}});
  }
  if (result.status != Status::solvable) return reply;
  std::vector<std::optional<Value>> cells(found.cells.begin(), found.cells.end());
  if (board_view(puzzle).cells.empty()) {
    Puzzle filled = puzzle;
    std::get<MagicPuzzle>(filled).givens = std::move(cells);
    reply["view"] = view_of(filled);
  } else {
    reply["position"] = position_json(puzzle, found.tiles, cells);
  }
  return reply;
}

// Settings are read as the command reads its flags, so that both take and refuse the same.
Puzzle empty_grid(const Json& request) {
  PuzzleReader reader(bytes_of(""), {{"magic", request.at("order")}, {"sum", request.at("sum")}});
  Entry entry = reader.next().value();
  if (entry.error) throw InputError(entry.error->what());
  return std::move(*entry.puzzle);
}

Request design_request(const Json& request) {
  std::vector<Setting> settings;
  if (!request.at("difficulty").get<std::string>().empty())
    settings.push_back({"difficulty", request.at("difficulty")});
  if (request.contains("givens")) settings.push_back({"givens", request.at("givens").dump()});
  if (request.contains("order")) settings.push_back({"magic", request.at("order").dump()});
  if (request.contains("board")) settings.push_back({"board", request.at("board")});
  Request wanted = read_request(settings);
  if (auto* set = std::get_if<TileRequest>(&wanted.kind)) {
    set->labels = request.at("labels");
    set->each_once = request.at("eachOnce");
    set->halves = request.at("halves");
  }
  return wanted;
}

}  // namespace

// One thing at a time: a position that needs mending gets no step yet.
Json give_hint(const Json& request, const Options& options) {
  const Puzzle& puzzle = puzzle_of(request);
  const auto* set = std::get_if<TilePuzzle>(&puzzle);
  Answer answer = answer_of(puzzle, request);
  // Without a time limit a hint keeps to a small budget, but the page has a button to stop it.
  Options patient = options;
  patient.time_limit = kSecondsInADay;
  const Hint advice = hint(puzzle, answer, 1, patient);
  std::vector<Placement> moves = set ? placements_of(*set, request) : std::vector<Placement>{};

  Json reply = outcome_json(advice.result);
  Json cells = Json::array();
  Json about = Json::array();
  Json reasons = Json::array();
  for (const Mistake& mistake : advice.take_back) {
    reply["advice"] = "take-back";
    cells.push_back(mistake.cell);
    reasons.push_back(mistake.text);
    std::erase_if(moves, [&](const Placement& move) { return move.peg == mistake.cell; });
    if (!set) answer.cells.at(mistake.cell).reset();
  }
  if (!advice.shifted.empty()) {
    reply["advice"] = "shift";
    moves = advice.shifted;
    for (const Placement& move : moves) cells.push_back(move.peg);
  }
  if (!reply.contains("advice") && !advice.steps.empty()) {
    const Step& step = advice.steps.front();
    reply["advice"] = "step";
    cells.push_back(step.cell);
    about = step.about;
    reasons.push_back(step.text);
    if (set) {
      moves.push_back(*step.placement);
      reply["tile"] = step.placement->tile;
    } else {
      answer.cells.at(step.cell) = step.value;
    }
  }
  reply["cells"] = std::move(cells);
  reply["about"] = std::move(about);
  reply["reasons"] = std::move(reasons);
  reply["position"] = position_json(puzzle, moves, answer.cells);
  return reply;
}

Json find_solution(const Json& request, const Options& options) {
  return solution_json(puzzle_of(request), options);
}

Json count_solutions(const Json& request, const Options& options) {
  const Result result = count(puzzle_of(request), options);
  Json reply = outcome_json(result);
  if (!result.counts) return reply;
  reply["counts"] = {{"raw", count_text(result.counts->raw)},
                     {"named", count_text(result.counts->named)},
                     {"distinct", count_text(result.counts->distinct)}};
  return reply;
}

Json build_hexagon(const Json& request, const Options& options) {
  const Puzzle puzzle = empty_grid(request);
  Json reply = solution_json(puzzle, options);
  if (reply.contains("position")) reply["view"] = view_of(puzzle);
  return reply;
}

Json generate_puzzle(const Json& request, const Options& options) {
  std::optional<Design> made;
  const auto keep = [&](const Design& design) {
    made = design;
    return true;
  };
  const Result result = generate(design_request(request), keep, options);
  if (!made) throw InputError(result.text);
  const Json written{{"puzzle", to_text(made->puzzle)}};
  return {{"view", describe_puzzle(written)}, {"difficulty", code_of(made->grade.difficulty)}};
}

}  // namespace sixfold::web
