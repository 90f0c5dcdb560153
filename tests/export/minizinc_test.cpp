// MiniZinc models, solved by Gecode: each has exactly the raw solutions, printed as answers.
#include <set>

#include "export/model_checks.hpp"
#include "sixfold/text.hpp"
#include "support/cases.hpp"
#include "support/random_figures.hpp"

namespace sixfold::testing {
namespace {

class MiniZinc : public ::testing::Test {
 protected:
  static std::vector<std::string> printed_solutions(const Puzzle& puzzle) {
    constexpr std::string_view kEnd = "----------\n";
    std::string output = solver_output("minizinc --solver gecode -a --non-unique 2>/dev/null",
                                       model_text(models::write_minizinc, puzzle), ".mzn");
    std::vector<std::string> solutions;
    for (auto end = output.find(kEnd); end != std::string::npos; end = output.find(kEnd)) {
      solutions.push_back(output.substr(0, end));
      output.erase(0, end + kEnd.size());
    }
    EXPECT_EQ(output, solutions.empty() ? "=====UNSATISFIABLE=====\n" : "==========\n");
    EXPECT_EQ(std::set(solutions.begin(), solutions.end()).size(), solutions.size());
    for (const std::string& solution : solutions) {
      EXPECT_TRUE(check(puzzle, read_answer(puzzle, solution)).correct) << solution;
    }
    return solutions;
  }
};

TEST_F(MiniZinc, TilesHaveTheirRawSolutions) {
  std::vector<ModelCase> cases = model_cases(1, 200);
  cases.push_back(model_case(hostile_puzzle()));
  cases.push_back(model_case(tile_puzzle({{0, 0}}, {"111111"})));
  for (const auto& [puzzle, solutions] : cases) {
    EXPECT_EQ(printed_solutions(puzzle).size(), solutions.size()) << to_text(puzzle);
  }
}

TEST_F(MiniZinc, MagicHexagonsHaveTheirRawSolutions) {
  const std::vector<std::pair<std::string, int>> cases{
      {read_case("classic/order3.txt"), 12},
      {read_case("magic/corner-given.txt"), 10},
      {"values: 2,4,...,38\n6 . .\n. . . .\n. . . . .\n. . . .\n. . .", 2},
      {"magic: 1", 1},
      {"magic: 2", 0},
      {"magic: 2\nsum: 1", 0}};
  for (const auto& [text, raw] : cases) {
    EXPECT_EQ(printed_solutions(read_puzzles(text).front()).size(), raw) << text;
  }
}

TEST_F(MiniZinc, OtherFiguresHaveTheirRawSolutions) {
  std::vector<Puzzle> puzzles = read_puzzles(
      "figure: associative 3\npool: 1..10\n*\nfigure: triangle 3\n*\nfigure: t-hexagon 1\npool: "
      "1..7");
  for (int seed = 0; seed < 12; ++seed) puzzles.emplace_back(random_figure(seed));
  for (const Puzzle& puzzle : puzzles) {
    EXPECT_EQ(printed_solutions(puzzle).size(), count(puzzle).counts->raw) << to_text(puzzle);
  }
}

}  // namespace
}  // namespace sixfold::testing
