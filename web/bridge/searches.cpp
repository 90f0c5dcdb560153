// Hints, solutions and counts, which the page runs in workers.
#include <algorithm>

#include "operations.hpp"

namespace sixfold::web {
namespace {

constexpr double kSecondsInADay = 24 * 60 * 60;
constexpr double kSecondsBetweenSaves = 2;

Json outcome_json(const Result& result) {
  return {{"status", code_of(result.status)}, {"text", result.text}};
}

Json repair_json(const TilePuzzle& set, const Repair& repair) {
  Json reply{{"text", repair.text},
             {"puzzle", to_text(with_repair(set, repair))},
             {"cells", Json::array()},
             {"movesGiven", repair.peg.has_value()}};
  if (repair.peg) reply["cells"].push_back(*repair.peg);
  for (int tile = 0; tile < set.tiles.size(); ++tile) {
    if (set.tiles[tile].name == repair.tile) reply["tile"] = tile;
  }
  return reply;
}

// A puzzle that is too large to play has no moves, so its solution comes as a picture and a file.
Json solution_json(const Puzzle& puzzle, const Solution& found) {
  Puzzle filled = puzzle;
  if (auto* set = std::get_if<TilePuzzle>(&filled)) {
    set->placed = found.tiles;
  } else {
    std::get<MagicPuzzle>(filled).givens.assign(found.cells.begin(), found.cells.end());
  }
  if (is_playable(puzzle, board_view(puzzle))) return {{"position", moves_json(puzzle, filled)}};
  return {{"filled", {{"text", to_text(filled)}, {"picture", to_svg(filled)}}}};
}

Json counts_json(const Counts& counts) {
  return {{"raw", count_text(counts.raw)},
          {"named", count_text(counts.named)},
          {"distinct", count_text(counts.distinct)}};
}

Checkpoint checkpoint_from(const Json& stored) {
  return Checkpoint(bytes_of(stored.get_ref<const std::string&>()));
}

}  // namespace

// One thing at a time: a position that needs mending gets no step yet.
Json give_hint(const Json& request, const Options& options) {
  const Puzzle& puzzle = puzzle_of(request);
  Puzzle position = played(puzzle, request);
  auto* const set = std::get_if<TilePuzzle>(&position);
  auto* const grid = std::get_if<MagicPuzzle>(&position);
  // Without a time limit a hint keeps to a small budget, but the page has a button to stop it.
  Options patient = options;
  patient.time_limit = kSecondsInADay;
  const Hint advice = hint(puzzle, answer_of(position), 1, patient);

  Json reply = outcome_json(advice.result);
  for (const char* list : {"cells", "about", "reasons"}) reply[list] = Json::array();
  // The search may give up before it knows which moves. The puzzle itself may still be solvable.
  if (advice.result.reason == "take-back") reply["advice"] = "take-back";
  for (const Mistake& mistake : advice.take_back) {
    reply["cells"].push_back(mistake.cell);
    reply["reasons"].push_back(mistake.text);
    if (set)
      std::erase_if(set->placed, [&](const Placement& move) { return move.peg == mistake.cell; });
    if (grid) grid->givens.at(mistake.cell).reset();
  }
  if (set && !advice.shifted.empty()) {
    reply["advice"] = "shift";
    set->placed = advice.shifted;
    for (const Placement& move : advice.shifted) reply["cells"].push_back(move.peg);
  }
  if (!reply.contains("advice") && !advice.steps.empty()) {
    const Step& step = advice.steps.front();
    reply["advice"] = "step";
    reply["cells"].push_back(step.cell);
    reply["about"] = step.about;
    reply["reasons"] = step.cases;
    reply["tileFirst"] = step.rule == "only-peg";
    reply["step"] = {{"where", step.where}, {"why", step.why}, {"move", step.move}};
    if (grid) grid->givens.at(step.cell) = step.value;
    if (set) {
      set->placed.push_back(*step.placement);
      reply["tile"] = step.placement->tile;
    }
  }
  reply["position"] = moves_json(puzzle, position);
  return reply;
}

// The solution of the given number, from 1; or the last, if there are fewer.
Json find_solution(const Json& request, const Options& options) {
  const Puzzle& puzzle = puzzle_of(request);
  Solution found;
  int number = 0;
  const auto keep = [&](const Solution& solution) {
    found = solution;
    ++number;
    return true;
  };
  const Result result = solve(puzzle, keep, request.at("number").get<int>(), options);
  Json reply = outcome_json(result);
  reply["repairs"] = Json::array();
  for (const Repair& repair : result.repairs)
    reply["repairs"].push_back(repair_json(std::get<TilePuzzle>(puzzle), repair));
  if (number == 0) return reply;
  reply["solution"] = solution_json(puzzle, found);
  reply["solution"]["number"] = number;
  return reply;
}

// Replies with the finished checkpoint. The page keeps the earlier ones, to go on after a stop.
Json count_shard(const Json& request, const Options& options) {
  Checkpoint shard =
      request.contains("saved")
          ? checkpoint_from(request.at("saved"))
          : Checkpoint(puzzle_of(request), {request.at("shard"), request.at("shards")});
  shard.resume({[&] { tell("saved", shard.bytes()); }, kSecondsBetweenSaves}, options);
  return shard.bytes();
}

Json merge_shards(const Json& request) {
  std::vector<Checkpoint> shards;
  for (const Json& stored : request.at("shards")) shards.push_back(checkpoint_from(stored));
  const Result result = merge(shards);
  Json reply = outcome_json(result);
  reply["counts"] = counts_json(result.counts.value());
  reply["sums"] = Json::array();
  for (const SumCounts& each : result.by_sum)
    reply["sums"].push_back({{"sum", each.sum}, {"counts", counts_json(each.counts)}});
  return reply;
}

Json estimate_count(const Json& request, const Options& options) {
  const Estimate sampled = estimate(puzzle_of(request), options);
  Json reply{{"exact", sampled.exact}};
  if (sampled.raw) reply["raw"] = *sampled.raw;
  if (sampled.raw_low && sampled.raw_high)
    reply["interval"] = Json::array({*sampled.raw_low, *sampled.raw_high});
  if (sampled.seconds)
    reply["duration"] = duration_text(*sampled.seconds / request.at("cores").get<int>());
  return reply;
}

Json explain_puzzle(const Json& request, const Options& options) {
  return explain(puzzle_of(request), Format::text, 1, options);
}

}  // namespace sixfold::web
