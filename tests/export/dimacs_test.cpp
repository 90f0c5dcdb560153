// DIMACS formulas, solved by CaDiCaL again and again with each assignment blocked in turn.
#include <fmt/core.h>

#include <sstream>

#include "export/model_checks.hpp"
#include "sixfold/text.hpp"
#include "support/random_figures.hpp"

namespace sixfold::testing {
namespace {

// Whole assignments are blocked, so a free auxiliary variable would show as a repeated solution.
std::vector<Pieces> satisfying_pieces(const std::string& formula, std::size_t pegs,
                                      std::size_t pieces_a_peg, std::size_t most) {
  const std::size_t header = formula.find("\np cnf ") + 1;
  std::size_t variables = 0;
  std::size_t clauses = 0;
  std::istringstream(formula.substr(header + 6, 40)) >> variables >> clauses;
  std::string body = formula.substr(formula.find('\n', header) + 1);
  std::vector<Pieces> found;
  while (found.size() <= most) {
    const std::string output =
        solver_output("cadical -q",
                      fmt::format("{}p cnf {} {}\n{}", formula.substr(0, header), variables,
                                  clauses + found.size(), body),
                      ".cnf");
    if (!output.starts_with("s SATISFIABLE")) {
      EXPECT_EQ(output, "s UNSATISFIABLE\n");
      break;
    }
    Pieces& pieces = found.emplace_back();
    std::istringstream words(output.substr(output.find('\n')));
    for (std::string word; words >> word;) {
      if (word == "v") continue;
      const int literal = std::stoi(word);
      body += std::to_string(-literal) + (literal == 0 ? '\n' : ' ');
      if (literal > 0 && literal <= pieces_a_peg * pegs) {
        pieces.push_back(static_cast<int>((literal - 1) % pieces_a_peg));
      }
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

TEST(Dimacs, HasExactlyTheRawSolutions) {
  std::vector<ModelCase> cases = model_cases(3, 12);
  cases.push_back(model_case(hostile_puzzle()));
  cases.push_back(model_case(std::get<TilePuzzle>(preset("drive-ya-nuts"))));
  for (const auto& [puzzle, solutions] : cases) {
    EXPECT_EQ(
        satisfying_pieces(model_text(models::write_dimacs, puzzle), puzzle.pegs.size(),
                          tiles::orientation_count(puzzle) * puzzle.tiles.size(), solutions.size()),
        solutions)
        << to_text(puzzle);
  }
}

TEST(Dimacs, HasAFiguresRawSolutions) {
  for (int seed = 0; seed < 30; ++seed) {
    const auto puzzle = std::get<MagicPuzzle>(completed(random_figure(seed)));
    const std::set<Filling> expected = BruteForce(puzzle).solutions;
    if (expected.size() > 12) continue;
    std::vector<Filling> found;
    for (const Pieces& ranks :
         satisfying_pieces(model_text(models::write_magic_dimacs, puzzle), puzzle.cells.size(),
                           puzzle.values.size(), expected.size())) {
      found.emplace_back();
      for (const int rank : ranks) found.back().push_back(puzzle.values[rank]);
    }
    EXPECT_EQ(found, std::vector(expected.begin(), expected.end())) << to_text(puzzle);
  }
}

TEST(Dimacs, RefusesAHugeModelBeforeWriting) {
  const TilePuzzle puzzle =
      tile_puzzle(board::hexagon_pegs(18), std::vector<std::string>(919, "123456"));
  EXPECT_THROW(models::write_dimacs(puzzle, [](std::string_view) { FAIL(); }), InputError);
}

}  // namespace
}  // namespace sixfold::testing
