// The kernels on random orders of cells, which bring the coefficients that good plans avoid.
#include <gtest/gtest.h>

#include "magic/search/mask_program.hpp"
#include "support/plain_magic.hpp"
#include "support/random_magic.hpp"

namespace sixfold::magic {
namespace {

std::uint64_t walked_solutions(Walker& walker) {
  if (walker.complete()) return 1;
  std::vector<int> ranks;
  walker.list_choices(ranks);
  std::uint64_t found = 0;
  for (const int rank : ranks) {
    if (!walker.push(rank)) continue;
    found += walked_solutions(walker);
    walker.pop();
  }
  return found;
}

// The first of a few random plans that has to divide, or else the last.
Plan awkward_plan(const Problem& problem, search::Random& random) {
  std::vector<int> order(problem.size());
  std::iota(order.begin(), order.end(), 0);
  for (int tries = 40;; --tries) {
    random.shuffle(order);
    Plan plan = make_plan(problem, order, {});
    bool divides = false;
    for (const Level& level : plan.levels) {
      for (const Tie& tie : level.choice.ties) divides = divides || tie.divisor > 1;
    }
    if (divides || tries == 0) return plan;
  }
}

struct CoefficientsSeen {
  int divisors = 0;
  int steep_slopes = 0;
  int programs = 0;
};

void expect_kernels_agree(const MagicPuzzle& puzzle, search::Random& random,
                          CoefficientsSeen& seen) {
  board::Figure figure = figure_of(puzzle);
  figure.symmetry_count = 1;
  const Problem problem = make_problem(figure, puzzle);
  ASSERT_FALSE(problem.contradictory);
  const Plan plan = awkward_plan(problem, random);
  Walker walker(problem, plan);
  const std::size_t expected = testing::plain_magic_solutions(puzzle).size();
  EXPECT_EQ(walked_solutions(walker), expected);

  const auto program = make_mask_program(problem, plan, random.below(2) == 0);
  if (!program) return;
  ++seen.programs;
  for (const MaskLevel& level : program->levels) {
    for (const MaskTie& tie : level.ties) {
      seen.divisors += tie.divisor > 1 ? 1 : 0;
      seen.steep_slopes += std::abs(tie.slope) > 1 ? 1 : 0;
    }
  }
  MaskRoot root;
  read_root(*program, walker, root);
  const std::uint64_t nodes =
      make_kernel(*program, search::best_instructions())->search(root, UINT64_MAX)->nodes;
  for (const auto instructions : search::available_instructions()) {
    const auto kernel = make_kernel(*program, instructions);
    EXPECT_FALSE(kernel->search(root, nodes - 1).has_value());
    const auto result = kernel->search(root, nodes);
    ASSERT_TRUE(result.has_value());
    EXPECT_EQ(result->nodes, nodes);
    EXPECT_EQ(result->solutions, expected);
  }
}

TEST(MagicKernels, CountAlikeWhateverTheOrderOfCells) {
  search::Random random(11);
  CoefficientsSeen seen;
  for (const auto& [order, reach, holes] : {std::tuple(3, 11, 16),
                                            {3, 31, 16},
                                            {4, 24, 23},
                                            {4, 31, 23},
                                            {4, 63, 23},
                                            {5, 63, 29},
                                            {4, 127, 23},
                                            {5, 127, 29},
                                            {4, 255, 23}}) {
    const auto grid = testing::random_magic_grid(order, reach, random);
    for (int round = 0; round < 15; ++round) {
      expect_kernels_agree(testing::with_holes(grid, holes, random), random, seen);
    }
  }
  EXPECT_GT(seen.programs, 60);
  EXPECT_GT(seen.divisors, 20);
  EXPECT_GT(seen.steep_slopes, 20);
}

}  // namespace
}  // namespace sixfold::magic
