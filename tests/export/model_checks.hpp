// Puzzles to export, with their raw solutions by the reference solver, and a way to run solvers.
#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "export/models.hpp"
#include "support/random_shapes.hpp"

namespace sixfold::testing {

// For each peg, the number of its tile in its orientation.
using Pieces = std::vector<int>;

struct ModelCase {
  TilePuzzle puzzle;
  std::vector<Pieces> solutions;  // sorted
};

inline ModelCase model_case(const TilePuzzle& puzzle, std::size_t most = SIZE_MAX) {
  ModelCase each{puzzle};
  ReferenceTiles(puzzle).for_each_solution([&](const Solution& solution) {
    Pieces& pieces = each.solutions.emplace_back();
    for (const Placement& placed : solution.tiles)
      pieces.push_back(tiles::orientation_count(puzzle) * placed.tile + placed.turn +
                       (placed.flipped ? board::shape_of(puzzle).sides : 0));
    return each.solutions.size() <= most;
  });
  std::sort(each.solutions.begin(), each.solutions.end());
  return each;
}

// Which of the things that a model must get right are in a puzzle, a bit for each.
inline unsigned features_of(const ModelCase& each) {
  const TilePuzzle& puzzle = each.puzzle;
  if (each.solutions.empty()) return 1;
  const tiles::Labels labels(puzzle);
  const auto is_symmetric = [](const Tile& tile) {
    return std::equal(tile.edges.begin() + std::ssize(tile.edges) / 2, tile.edges.end(),
                      tile.edges.begin());
  };
  const std::array features{
      false,
      puzzle.tiles.size() > puzzle.pegs.size(),
      !puzzle.placed.empty(),
      puzzle.border.has_value(),
      labels.find("a+") != tiles::Labels::kNone,
      labels.unreadable() != tiles::Labels::kNone,
      puzzle.match == Match::opposite_case,
      puzzle.shape == Shape::square,
      puzzle.shape == Shape::triangle,
      puzzle.turning == Turning::none,
      puzzle.turning == Turning::flip,
      tiles::has_backs(puzzle),
      !puzzle.frame.empty(),
      labels.has_several_mates(),
      labels.has_several_mates() && labels.unreadable() != tiles::Labels::kNone,
      std::any_of(puzzle.tiles.begin(), puzzle.tiles.end(), is_symmetric)};
  unsigned bits = 0;
  for (std::size_t bit = 0; bit < features.size(); ++bit) bits |= (features[bit] ? 1U : 0U) << bit;
  return bits;
}

// Seeded puzzles with at most `most` solutions, until each feature has been seen `times` times.
inline std::vector<ModelCase> model_cases(int times, std::size_t most) {
  std::vector<ModelCase> cases;
  std::array<int, 16> seen{};
  for (int seed = 0; *std::min_element(seen.begin(), seen.end()) < times; ++seed) {
    search::Random random(seed);
    ModelCase each =
        model_case(seed % 2 == 0 ? random_tile_puzzle(random) : random_shaped_puzzle(seed), most);
    if (each.solutions.size() > most || each.puzzle.pegs.size() < 3) continue;
    const unsigned features = features_of(each);
    bool is_needed = false;
    for (std::size_t bit = 0; bit < seen.size(); ++bit) {
      if ((features >> bit & 1) != 0 && seen[bit]++ < times) is_needed = true;
    }
    if (is_needed) cases.push_back(std::move(each));
  }
  return cases;
}

// Text that would do harm if a model took it for its own.
inline TilePuzzle hostile_puzzle() {
  TilePuzzle puzzle = tile_puzzle(board::triangle_pegs(2), {"123456", "143652", "146235"});
  puzzle.title = "x\nconstraint false;\n1 0\n-1 0\n*/";
  puzzle.tiles[0].name = "\\(1 div 0)\" % | p0";
  for (Tile& tile : puzzle.tiles) tile.edges[0] = "\"]; grün: \\";
  puzzle.placed = {{0, 0, 4}};
  return puzzle;
}

template <typename Writer, typename Kind>
std::string model_text(Writer writer, const Kind& puzzle) {
  std::string text;
  writer(puzzle, [&](std::string_view piece) { text += piece; });
  return text;
}

inline std::string output_of(const std::string& command) {
  std::string output;
  FILE* const pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("cannot run " + command);
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) output += static_cast<char>(byte);
  constexpr int kNotFound = 127;  // the shell's status
  const int status = pclose(pipe);
  if (WEXITSTATUS(status) == kNotFound) throw std::runtime_error("not installed: " + command);
  return output;
}

inline std::string solver_output(const std::string& command, const std::string& model,
                                 const std::string& ending) {
  const std::string path = ::testing::TempDir() + "sixfold-" + std::to_string(getpid()) + ending;
  std::ofstream(path) << model;
  std::string output = output_of(command + " '" + path + "'");
  std::filesystem::remove(path);
  return output;
}

}  // namespace sixfold::testing
