// Counts that use hidden symmetries, against solvers that use none.
#include "magic/search/whole_group.hpp"

#include <gmock/gmock.h>

#include "magic/magic.hpp"
#include "sixfold/checkpoint.hpp"
#include "sixfold/report.hpp"
#include "sixfold/text.hpp"
#include "support/plain_magic.hpp"
#include "support/random_figures.hpp"

namespace sixfold::magic {
namespace {

MagicPuzzle completed_figure(std::string_view file) {
  return completed(std::get<MagicPuzzle>(read_puzzles(file).at(0)));
}

search::Slice all_of_units(const search::Engine& engine, std::vector<search::Unit> units,
                           std::size_t wanted) {
  const auto worker = engine.make_worker();
  search::Slice all;
  while (!units.empty()) {
    const search::Slice slice = worker->run(units.back(), wanted);
    units.pop_back();
    units.insert(units.end(), slice.rest.begin(), slice.rest.end());
    all.tally += slice.tally;
    all.solutions.insert(all.solutions.end(), slice.solutions.begin(), slice.solutions.end());
  }
  std::sort(all.solutions.begin(), all.solutions.end());
  return all;
}

// Shares the puzzle out by the choice in one cell, with any leaders.
std::vector<search::Unit> random_parts(const MagicPuzzle& puzzle, search::Random& random) {
  const int cells = static_cast<int>(puzzle.givens.size());
  search::Unit part{.assignments = {{random.below(cells), 0}}, .whole_group = true};
  for (int left = random.below(3); left > 0; --left) part.leaders.push_back(random.below(cells));
  std::vector<search::Unit> parts;
  for (; part.assignments[0].choice < puzzle.values.size(); ++part.assignments[0].choice) {
    parts.push_back(part);
  }
  return parts;
}

void expect_whole_group_to_count(const MagicPuzzle& puzzle, std::uint64_t raw,
                                 search::Random& random) {
  SCOPED_TRACE(to_text(puzzle));
  search::Limits limits;
  const auto& all_instructions = search::available_instructions();
  const auto engine =
      make_engine(puzzle, limits, all_instructions[random.below(all_instructions.size())]);
  const search::Slice plain = all_of_units(*engine, {engine->root()}, SIZE_MAX);
  ASSERT_EQ(plain.tally.raw, raw);
  search::Unit root = engine->root();
  root.whole_group = true;
  for (const std::vector<search::Unit>& units : {{root}, random_parts(puzzle, random)}) {
    const search::Tally tally = all_of_units(*engine, units, 0).tally;
    EXPECT_EQ(tally.raw.to_string(), std::to_string(raw));
    EXPECT_EQ(tally.distinct, plain.tally.distinct);
    EXPECT_EQ(tally.by_sum, plain.tally.by_sum);
    EXPECT_TRUE(all_of_units(*engine, units, 3).solutions == plain.solutions);
  }
}

// Lines of four that add up to four times the mean, and often their images under a swap of cells.
MagicPuzzle random_balanced_figure(search::Random& random) {
  const int cells = 7 + random.below(3);
  MagicPuzzle puzzle{.sum = 2 * (cells + 1), .figure = FigureKind::own};
  std::vector<int> order(cells);
  std::iota(order.begin(), order.end(), 0);
  for (const int cell : order) puzzle.cells.push_back({std::string(1, 'A' + cell)});
  puzzle.lines = {{{0, 1, 2, 3}}, {{3, 4, 5, 6}}, {{cells - 4, cells - 3, cells - 2, cells - 1}}};
  for (int more = random.below(3); more > 0; --more) {
    random.shuffle(order);
    puzzle.lines.push_back({{order.begin(), order.begin() + 4}});
  }
  puzzle.givens.resize(cells);
  if (random.below(2) == 0) {
    const int value = 1 + random.below(cells);
    puzzle.givens[random.below(cells)] = cells + 1 - value;
    puzzle.givens[random.below(cells)] = value;
  }
  return completed(puzzle);
}

// The givens are a value and its complement.
MagicPuzzle random_built_in_figure(search::Random& random) {
  const std::vector<std::string> names{"square 4", "semimagic 3", "star 6", "triangle 4\nsum: 20"};
  MagicPuzzle puzzle = completed_figure("figure: " + names[random.below(names.size())]);
  const int cells = static_cast<int>(puzzle.givens.size());
  const int value = 1 + random.below(cells);
  puzzle.givens[random.below(cells)] = cells + 1 - value;
  puzzle.givens[random.below(cells)] = value;
  return puzzle;
}

TEST(WholeGroup, CountsAndListsWhatBruteForceFinds) {
  search::Random random(1);
  for (int seed = 0; seed < 200; ++seed) {
    const MagicPuzzle puzzle = completed(testing::random_figure(seed));
    if (refute(puzzle)) continue;
    expect_whole_group_to_count(puzzle, testing::BruteForce(puzzle).solutions.size(), random);
  }
}

TEST(WholeGroup, CountsAndListsWhatThePlainSolverFinds) {
  search::Random random(2);
  int with_complement = 0;
  int with_other_moves = 0;
  for (int round = 0; round < 120; ++round) {
    const MagicPuzzle puzzle =
        round % 2 == 0 ? random_balanced_figure(random) : random_built_in_figure(random);
    const board::Figure figure = figure_of(puzzle);
    const std::size_t raw = testing::PlainMagicSolver(puzzle, figure.lines()).solutions().size();
    if (raw == 0) continue;
    expect_whole_group_to_count(puzzle, raw, random);
    const Problem problem = with_whole_group(make_problem(figure, puzzle));
    with_complement += problem.complement ? 1 : 0;
    with_other_moves += problem.distinct_images() > 1 ? 1 : 0;
  }
  EXPECT_GT(with_complement, 20);
  EXPECT_GT(with_other_moves, 10);
}

TEST(WholeGroup, GivesThePublishedCounts) {
  search::Random random(3);
  for (const auto& [file, raw] : {std::pair("figure: square 4", 7040),
                                  {"figure: semimagic 3", 72},
                                  {"figure: pandiagonal 4", 384},
                                  {"figure: associative 4", 384},
                                  {"figure: star 6", 960},
                                  {"figure: star 7", 1008},
                                  {"figure: star 8", 1792},
                                  {"figure: triangle 4", 864},
                                  {"magic: 3\nsum: 0", 312}}) {
    expect_whole_group_to_count(completed_figure(file), raw, random);
  }
}

// OEIS A271103 and A200720.
TEST(WholeGroup, SearchesOnlyAPartOfALongCount) {
  const MagicPuzzle puzzle = completed_figure("figure: semimagic 4");
  const Result counted = count(puzzle);
  EXPECT_EQ(counted.counts, (Counts{549'504, 68'688, 68'688}));
  const auto go_on = [](const Solution&) { return true; };
  EXPECT_LT(20 * counted.nodes, solve(puzzle, go_on, kAllSolutions).nodes);
  EXPECT_EQ(count(completed_figure("figure: star 11")).counts->distinct, 53'528);
}

TEST(WholeGroup, ShardsAddUpAndKeepEveryDistinctSolution) {
  const MagicPuzzle puzzle = completed_figure("figure: star 9");
  std::vector<std::vector<Value>> kept;
  std::vector<Checkpoint> shards;
  const auto keep = [&](const Solution& solution) { kept.push_back(solution.cells); };
  for (int index = 0; index < 3; ++index) {
    Checkpoint shard(puzzle, {index, 3});
    shard.resume({.on_save = [] {}, .on_solution = keep}, {.threads = 1, .node_limit = 1});
    EXPECT_THAT(shard.bytes(), ::testing::StartsWith("sixfold checkpoint 2"));
    shards.emplace_back(bytes_of(shard.bytes())).resume({.on_solution = keep});
  }
  EXPECT_EQ(merge(shards).counts, (Counts{54'252, 3014, 3014}));
  std::vector<std::vector<Value>> listed;
  const auto list = [&](const Solution& solution) {
    listed.push_back(solution.cells);
    return true;
  };
  solve(puzzle, list, kAllSolutions);
  std::sort(kept.begin(), kept.end());
  std::sort(listed.begin(), listed.end());
  EXPECT_TRUE(kept == listed);
}

// Their solutions have from a hundred to over a million hidden images.
TEST(WholeGroup, LeavesTheSlicesOfAShardThatKeepsSolutionsShort) {
  for (const char* file : {"figure: semimagic 4\npool: 1..24\nsum: 50", "figure: semimagic 5",
                           "figure: triangle 7\nsum: 66"}) {
    int kept = 0;
    Checkpoint shard(completed_figure(file), {0, 2});
    const auto keep = [&](const Solution&) { ++kept; };
    while (kept == 0 && !shard.is_finished())
      shard.resume({.on_solution = keep}, {.threads = 1, .node_limit = 1});
    EXPECT_EQ(shard.distinct(), kept) << file;
    EXPECT_THAT(kept, ::testing::AllOf(::testing::Gt(0), ::testing::Lt(200'000))) << file;
  }
}

TEST(WholeGroup, IsExplained) {
  for (const auto& [file, order] : {std::pair("figure: square 5", 64),
                                    {"figure: square 5\ngiven: M 13", 64},
                                    {"figure: square 5\ngiven: M 12", 32},
                                    {"figure: square 4\ngiven: A 1\ngiven: P 16", 8},
                                    {"figure: semimagic 4", 2304},
                                    {"figure: star 6", 96},
                                    {"figure: star 7\npool: 1..14, 16", 14},
                                    {"figure: triangle 4", 96},
                                    {"magic: 3", 12},
                                    {"magic: 3\nsum: 0", 24}}) {
    EXPECT_THAT(explain(completed_figure(file), Format::json),
                ::testing::HasSubstr("\"whole_group\":" + std::to_string(order) + ','))
        << file;
  }
  EXPECT_THAT(explain(completed_figure("figure: star 7"), Format::text),
              ::testing::ContainsRegex("from[ \n]15"));
}

}  // namespace
}  // namespace sixfold::magic
