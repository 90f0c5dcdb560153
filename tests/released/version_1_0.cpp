// A program written against the headers of release 1.0, which uses all that they declare. Every
// later release must build and pass it as it stands: never change this file.
#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <sixfold/count.hpp>
#include <sixfold/design.hpp>
#include <sixfold/puzzle.hpp>
#include <sixfold/sixfold.hpp>
#include <sixfold/solve.hpp>
#include <sixfold/text.hpp>
#include <source_location>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using sixfold::Count;
using sixfold::Status;

void expect(bool holds, std::source_location place = std::source_location::current()) {
  if (!holds) throw std::logic_error("line " + std::to_string(place.line()) + " does not hold");
}

// Structs are filled by position in places, since members may only be added at their ends.
sixfold::TilePuzzle nuts() {
  const std::vector<sixfold::Axial> pegs{{0, 0}, {0, -1}, {1, -1}, {1, 0},
                                         {0, 1}, {-1, 1}, {-1, 0}};
  sixfold::TilePuzzle puzzle{"Nuts", pegs, {}, {}, std::nullopt, sixfold::Match::same};
  for (const std::string digits :
       {"123456", "143652", "146235", "162453", "164253", "165324", "165432"}) {
    sixfold::Tile tile{std::string(1, static_cast<char>('A' + puzzle.tiles.size())), {}};
    for (const char digit : digits) tile.edges.emplace_back(1, digit);
    puzzle.tiles.push_back(tile);
  }
  return puzzle;
}

sixfold::MagicPuzzle hexagon() { return {"Classic", 3, {}, 38, {}}; }

sixfold::Solution solution_of(const sixfold::Puzzle& puzzle) {
  sixfold::Solution found;
  const sixfold::SolutionCallback keep = [&](const sixfold::Solution& solution) {
    found = solution;
    return true;
  };
  expect(sixfold::solve(puzzle, keep).status == Status::solvable);
  return found;
}

struct Cells {
  std::size_t operator()(const sixfold::TilePuzzle& puzzle) const { return puzzle.pegs.size(); }
  std::size_t operator()(const sixfold::MagicPuzzle& puzzle) const { return puzzle.givens.size(); }
};

void large_numbers() {
  Count count = Count(UINT64_MAX) + 1;
  expect(count.to_string() == "18446744073709551616" && count.to_double() == 0x1p64);
  expect(Count::parse("18446744073709551616") == count && !Count::parse("1e3"));
  expect(count * 6 / 3 == count + count);
  expect(Count() < count && count > 1 && count <= Count(count) && count >= 1 && count != 0);
  ((count += 4) *= 10) /= 100;
  expect(count == 1844674407370955162);
}

void text() {
  expect(std::ranges::count(sixfold::version(), '.') == 2);
  std::vector<std::string> notes;
  const std::vector<sixfold::Puzzle> read = sixfold::read_puzzles(sixfold::to_text(nuts()), &notes);
  expect(read == std::vector<sixfold::Puzzle>{nuts()} && notes.empty());
  expect(std::visit(Cells(), read.front()) == 7);

  for (const sixfold::Match match : {sixfold::Match::exact, sixfold::Match::opposite_case}) {
    sixfold::TilePuzzle puzzle = nuts();
    puzzle.match = match;
    puzzle.border = "1";
    puzzle.placed = {sixfold::Placement{0, 3, 2}};
    expect(sixfold::read_puzzles(sixfold::to_text(puzzle)).front() == sixfold::Puzzle(puzzle));
  }

  const auto& presets = sixfold::presets();
  expect(std::ranges::any_of(presets, [](const sixfold::Preset& each) {
    return each.name == "drive-ya-nuts" && !each.credit.empty() &&
           each.puzzle == sixfold::preset(each.name);
  }));
}

void errors() {
  const sixfold::InputError made("cause", 3, "text");
  const std::runtime_error& base = made;
  expect(std::string(base.what()) == "cause" && made.line() == 3 && made.line_text() == "text");
  std::int64_t line = 0;
  try {
    sixfold::read_puzzles("magic: 3\nsum: many\n");
  } catch (const sixfold::InputError& error) {
    line = error.line();
  }
  expect(line == 2);
}

void counting() {
  const std::atomic<bool> stop = false;
  const auto listen = [](const sixfold::Progress& progress) {
    expect(progress.share.value_or(0) <= 1 && progress.solutions <= 1 && progress.nodes > 0);
    expect(progress.seconds > 0 && progress.seconds_left.value_or(0) >= 0);
  };
  const sixfold::Options options{2, 7, 600.0, 1'000'000'000, &stop, listen, false};
  const sixfold::Result result = sixfold::count(hexagon(), options);
  expect(result.status == Status::solvable && result.counts == sixfold::Counts{12, 1, 1});
  expect(!result.stopped && result.nodes > 0 && result.seconds >= 0);
  const sixfold::Counts counts = *sixfold::count(nuts()).counts;
  expect(counts.raw == 6 && counts.named == 1 && counts.distinct == 1);

  int solutions = 0;
  const auto tally = [&](const sixfold::Solution&) { return ++solutions > 0; };
  sixfold::solve(sixfold::MagicPuzzle{.order = 3, .sum = 0}, tally, sixfold::kAllSolutions, {});
  expect(solutions == 26);

  const sixfold::Options brief{.threads = 1, .seed = 1, .time_limit = 600, .node_limit = 1};
  const sixfold::Result cut = sixfold::count(sixfold::MagicPuzzle{.order = 4, .sum = 111}, brief);
  expect(cut.status == Status::unknown && cut.stopped && cut.reason == "node-limit");

  const sixfold::Estimate estimate = sixfold::estimate(nuts(), {.stop = &stop, .on_progress = {}});
  expect(estimate.exact && estimate.raw == 6 && estimate.raw_low == 6 && estimate.raw_high == 6);
  expect(estimate.nodes && estimate.seconds && estimate.samples_with_solutions <= estimate.samples);
}

void repairs() {
  sixfold::TilePuzzle puzzle = nuts();
  puzzle.tiles[3].edges[0] = "9";
  puzzle.placed = {{.peg = 0, .tile = 3, .turn = 0}};
  const sixfold::Result result = sixfold::solve(puzzle, {}, 1, {.repairs = true});
  expect(result.status == Status::unsolvable && !result.reason.empty() && !result.text.empty());
  expect(std::ranges::any_of(result.repairs, [](const sixfold::Repair& repair) {
    return repair.kind == "label" && repair.tile == "D" && repair.edges == nuts().tiles[3].edges &&
           !repair.peg && !repair.text.empty();
  }));
}

void checking() {
  const sixfold::Solution solution = solution_of(nuts());
  const sixfold::Placement centre = solution.tiles.at(0);
  expect(centre.peg == 0 && centre.tile == 3 && centre.turn < 6 && solution.cells.empty());
  expect(nuts().pegs[1].q == 0 && nuts().pegs[1].r == -1);
  sixfold::Answer answer = sixfold::to_answer(nuts(), solution);
  expect(sixfold::read_answer(nuts(), sixfold::to_text(nuts(), solution)) == answer);
  expect(sixfold::check(nuts(), answer).correct && !sixfold::check(nuts()).correct);

  sixfold::Move& move = answer.moves.at(0);
  expect(move == sixfold::Move{0, "D", move.edges} && move.peg == 0 && move.tile == "D");
  std::ranges::rotate(move.edges, move.edges.begin() + 1);
  const sixfold::Verdict verdict = sixfold::check(nuts(), answer, {});
  const sixfold::Fault& fault = verdict.faults.at(0);
  expect(verdict.decided && !verdict.correct && fault.kind == "edge" && !fault.text.empty());
  expect(fault.cells.size() == 2 && fault.side && !fault.difference);

  expect(!sixfold::check(nuts(), sixfold::Answer{{}, {}, true}).correct);
  expect(sixfold::check(sixfold::MagicPuzzle{.order = 2}, {.claims_no_solution = true}).correct);
  const sixfold::Value middle = solution_of(hexagon()).cells.at(9);
  expect(middle == 5);
}

void hints() {
  sixfold::Answer answer{.cells = std::vector<std::optional<sixfold::Value>>(19)};
  answer.cells[9] = 6;
  const sixfold::Hint hint = sixfold::hint(hexagon(), answer, sixfold::kAllSteps, {});
  const sixfold::Mistake& mistake = hint.take_back.at(0);
  expect(hint.result.reason == "take-back" && hint.fewest && hint.shifted.empty());
  expect(mistake.cell == 9 && mistake.kind == "dead-end" && !mistake.text.empty());
  expect(hint.position && hint.steps.size() == 19);
  for (const sixfold::Step& step : hint.steps) answer.cells.at(step.cell) = step.value;
  expect(sixfold::check(hexagon(), answer).correct);

  const sixfold::Step step = sixfold::hint(nuts()).steps.at(0);
  expect(step.placement && !step.rule.empty() && !step.text.empty() && step.about.size() < 7);
}

void designs() {
  const sixfold::TileRequest tiles{nuts().pegs, {"a", "b", "c", "d", "e", "f"}, true, false, {}};
  expect(tiles.pegs.size() == 7 && tiles.labels.size() == 6 && tiles.each_once);
  expect(!tiles.halves && !tiles.border);
  const sixfold::MagicRequest grids{.order = 3, .values = {}, .sum = 0};
  std::vector<sixfold::Design> made;
  const sixfold::DesignCallback keep = [&](const sixfold::Design& design) {
    made.push_back(design);
    return true;
  };
  sixfold::generate({tiles, 2, std::nullopt, 1}, keep);
  const sixfold::Request request{
      .kind = grids, .how_many = 1, .difficulty = sixfold::Difficulty::easy, .givens = {}};
  expect(sixfold::generate(request, keep, {.seed = 3}).status == Status::solvable);

  expect(made.size() == 3);
  for (const sixfold::Design& design : made) {
    expect(sixfold::count(design.puzzle).counts->distinct == 1);
    expect(
        sixfold::check(design.puzzle, sixfold::to_answer(design.puzzle, design.solution)).correct);
  }
  const auto& grid = std::get<sixfold::MagicPuzzle>(made.back().puzzle);
  expect(grid.order == 3 && grid.sum == 0 && grid.values.size() == 19);
  const sixfold::Grade& grade = made.back().grade;
  expect(grade.difficulty < sixfold::Difficulty::medium);
  expect(grade.difficulty < sixfold::Difficulty::hard);
  expect(!grade.hardest_rule.empty() && grade.trials == 0);
}

}  // namespace

int main() try {
  for (const auto part :
       {large_numbers, text, errors, counting, repairs, checking, hints, designs}) {
    part();
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
