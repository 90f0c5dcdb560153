// Figures other than the plain hexagon, against published counts and brute force.
#include <gmock/gmock.h>

#include "board/figure_symmetries.hpp"
#include "magic/magic.hpp"
#include "magic/proofs/checker.hpp"
#include "sixfold/checkpoint.hpp"
#include "sixfold/text.hpp"
#include "support/random_figures.hpp"

namespace sixfold::magic {
namespace {

MagicPuzzle figure_in(std::string_view file) {
  return std::get<MagicPuzzle>(read_puzzles(file).at(0));
}

std::string counts_of(std::string_view file) {
  const Counts counts = count(figure_in(file)).counts.value();
  return counts.raw.to_string() + '/' + counts.distinct.to_string();
}

// The same lines, as a figure of the user's own.
MagicPuzzle as_own_lines(std::string_view name) {
  const board::Figure figure = figure_of(figure_in("figure: " + std::string(name)));
  MagicPuzzle own{.figure = FigureKind::own};
  for (int cell = 0; cell < figure.cell_count; ++cell)
    own.cells.push_back({figure.cell_name(cell)});
  for (const board::Line& line : figure.lines()) own.lines.push_back({line});
  return own;
}

// OEIS A006052, A027567, A081262 and A200720.
TEST(AnyFigure, HasThePublishedCounts) {
  EXPECT_EQ(counts_of("figure: square 3"), "8/1");
  EXPECT_EQ(counts_of("figure: square 4"), "7040/880");
  EXPECT_EQ(counts_of("figure: semimagic 3"), "72/9");
  EXPECT_EQ(counts_of("figure: pandiagonal 4"), "384/48");
  EXPECT_EQ(counts_of("figure: pandiagonal 5"), "28800/3600");
  EXPECT_EQ(counts_of("figure: associative 4"), "384/48");
  EXPECT_EQ(counts_of("figure: associative 5"), "388352/48544");
  EXPECT_EQ(counts_of("figure: star 5"), "0/0");
  EXPECT_EQ(counts_of("figure: star 6"), "960/80");
  EXPECT_EQ(counts_of("figure: star 7"), "1008/72");
  EXPECT_EQ(counts_of("figure: star 8"), "1792/112");
  EXPECT_EQ(counts_of("figure: star 9"), "54252/3014");
  EXPECT_EQ(counts_of("figure: star 5\npool: 1..12"), "240/24");
  EXPECT_EQ(counts_of("figure: triangle 4"), "864/144");
  EXPECT_EQ(
      counts_of("figure: square 4\nline: A B E F\nline: C D G H\nline: I J M N\nline: K L O P"),
      "3456/432");
}

// A pool's solutions are those of all its subsets, which take the path of fixed values.
TEST(AnyFigure, CountsAPoolAsAllItsSubsets) {
  for (const char* const file : {"magic: 3\npool: -9..10", "figure: associative 4\npool: 1..18",
                                 "figure: triangle 4\npool: 1..10, 300"}) {
    const MagicPuzzle whole = figure_in(file);
    std::vector<char> is_taken(whole.values.size());
    std::fill_n(is_taken.rbegin(), whole.givens.size(), 1);
    Count raw;
    do {
      MagicPuzzle part{.order = whole.order, .figure = whole.figure};
      for (int rank = 0; rank < is_taken.size(); ++rank) {
        if (is_taken[rank]) part.values.push_back(whole.values[rank]);
      }
      raw += count(part).counts->raw;
    } while (std::next_permutation(is_taken.begin(), is_taken.end()));
    EXPECT_GT(raw, 0);
    EXPECT_EQ(count(whole).counts->raw.to_string(), raw.to_string()) << file;
  }
}

void expect_counts_by_sum_and_cell(const MagicPuzzle& puzzle, const testing::BruteForce& truth) {
  const Result result = count_cells(puzzle);
  for (const SumCounts& each : result.by_sum)
    EXPECT_EQ(each.counts.raw, truth.raw_by_sum.at(each.sum));
  EXPECT_TRUE(result.by_sum.size() == truth.raw_by_sum.size() || truth.raw_by_sum.size() == 1);
  EXPECT_EQ(result.by_value.size(), truth.solutions.empty() ? 0 : puzzle.values.size());
  for (const ValueCounts& row : result.by_value) {
    for (int cell = 0; cell < puzzle.cells.size(); ++cell) {
      const auto has_it = [&](const testing::Filling& each) { return each[cell] == row.value; };
      EXPECT_EQ(row.cells[cell],
                std::count_if(truth.solutions.begin(), truth.solutions.end(), has_it));
    }
  }
}

TEST(AnyFigure, AgreesWithBruteForce) {
  std::map<std::string, int> reasons;
  for (int seed = 0; seed < 400; ++seed) {
    const MagicPuzzle puzzle = testing::random_figure(seed);
    SCOPED_TRACE(to_text(puzzle));
    const testing::BruteForce truth(puzzle);
    const std::uint64_t distinct = truth.solutions.size() / truth.symmetries.size();
    const Result result = count(puzzle);
    ASSERT_EQ(result.counts, (Counts{truth.solutions.size(), distinct, distinct}));
    ++reasons[result.reason];
    expect_counts_by_sum_and_cell(puzzle, truth);
    std::set<testing::Filling> images;
    const auto add_images = [&](const Solution& solution) {
      for (const std::vector<int>& move : truth.symmetries) {
        testing::Filling image;
        for (const int cell : move) image.push_back(solution.cells[cell]);
        EXPECT_TRUE(images.insert(image).second);
      }
      return true;
    };
    solve(puzzle, add_images, kAllSolutions);
    EXPECT_EQ(images, truth.solutions);
  }
  EXPECT_GT(reasons[""], 200);
  EXPECT_GT(reasons.size(), 7);
}

TEST(AnyFigure, IsNeverRefutedByTheCheckerIfItHasASolution) {
  search::Random random(1);
  for (int seed = 0; seed < 150; ++seed) {
    const MagicPuzzle puzzle = completed(testing::random_figure(seed));
    if (testing::BruteForce(puzzle).solutions.empty()) continue;
    const board::Figure figure = figure_of(puzzle);
    for (int tries = 0; tries < 30; ++tries) {
      std::vector<std::int64_t> weights(figure.line_count());
      for (std::int64_t& weight : weights) weight = random.below(5) - 2;
      ASSERT_FALSE(proves_unsolvable(figure, puzzle, weights)) << to_text(puzzle);
    }
  }
}

TEST(AnyFigure, HasProofsThatNeedNoSearch) {
  const auto reason = [](std::string_view file) { return refute(figure_in(file)).value().reason; };
  EXPECT_EQ(reason("figure: square 2"), "equal-cells");
  EXPECT_EQ(reason("figure: pandiagonal 6"), "parity");
  EXPECT_EQ(reason("figure: associative 10"), "parity");
  EXPECT_EQ(reason("figure: associative 4\npool: 1..30\nsum: 41"), "divisibility");
  EXPECT_EQ(reason("figure: star 6\nvalues: 1..11, 13"), "divisibility");
  EXPECT_EQ(reason("figure: star 6\nsum: 27"), "sum-mismatch");
  EXPECT_EQ(reason("figure: triangle 4\nsum: 24"), "weighted-bound");
  EXPECT_EQ(reason("figure: square 5\npool: 1..40\nsum: 64"), "weighted-bound");
  EXPECT_EQ(reason("figure: triangle 3\n1 2 3 4 5 ."), "line-off");
}

TEST(AnyFigure, FindsGroupsThatAreTooLargeToList) {
  const auto group_of = [](std::string_view name) {
    return board::symmetry_count(figure_of(as_own_lines(name)), {}).to_string();
  };
  EXPECT_EQ(group_of("square 5"), "32");
  EXPECT_EQ(group_of("star 6"), "48");
  EXPECT_EQ(group_of("pandiagonal 5"), "800");
  EXPECT_EQ(group_of("semimagic 10"), (Count(2) * 3'628'800 * 3'628'800).to_string());
  EXPECT_EQ(group_of("triangle 12"), (Count(6) * 3'628'800 * 3'628'800 * 3'628'800).to_string());
  EXPECT_EQ(count(as_own_lines("semimagic 4")).counts, (Counts{549'504, 477, 477}));
  EXPECT_EQ(count(as_own_lines("triangle 5")).counts->raw,
            count(figure_in("figure: triangle 5")).counts->raw);

  MagicPuzzle one_line = as_own_lines("star 30");
  one_line.lines = {{std::vector<int>(60)}};
  std::iota(one_line.lines[0].cells.begin(), one_line.lines[0].cells.end(), 0);
  Count arrangements = 1;
  for (int factor = 2; factor <= 60; ++factor) arrangements *= factor;
  Checkpoint counting(one_line);
  EXPECT_EQ(counting.resume().counts, (Counts{arrangements, 1, 1}));
  EXPECT_EQ(Checkpoint(bytes_of(counting.bytes())).resume().counts->named, 1);
}

TEST(AnyFigure, IsCountedInShardsThatStopAndResume) {
  for (const MagicPuzzle& puzzle :
       {figure_in("figure: star 7\npool: 1..17"), as_own_lines("triangle 5")}) {
    std::vector<Checkpoint> shards;
    for (int index = 0; index < 3; ++index) {
      Checkpoint shard(puzzle, {index, 3});
      while (!shard.is_finished()) {
        shard.resume({.on_save = [] {}}, {.threads = 1, .node_limit = 300'000});
        shard = Checkpoint(bytes_of(shard.bytes()));
      }
      shards.push_back(shard);
    }
    const Result whole = count(puzzle);
    EXPECT_GT(whole.by_sum.size(), 5);
    EXPECT_EQ(merge(shards).counts, whole.counts);
    EXPECT_EQ(merge(shards).by_sum, whole.by_sum);
  }
}

TEST(AnyFigure, IsEstimatedOverEverySum) {
  const MagicPuzzle puzzle = figure_in("figure: star 7\npool: 1..23");
  const Estimate sampled = estimate(puzzle, {.node_limit = 5'000'000});
  ASSERT_FALSE(sampled.exact);
  EXPECT_NEAR(sampled.raw.value() / count(puzzle).counts->raw.to_double(), 1, 0.4);
}

}  // namespace
}  // namespace sixfold::magic
