// Hints for tiles, against every solution that the plain reference solver lists.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "hint/mending.hpp"
#include "hint/moves.hpp"
#include "hint/tiles/position.hpp"
#include "sixfold/sixfold.hpp"
#include "support/random_tiles.hpp"
#include "support/reference_tiles.hpp"

namespace sixfold {
namespace {

using ::testing::HasSubstr;

using Faces = std::vector<std::vector<int>>;  // what a solution shows on each peg

std::vector<int> face_of(const tiles::Labels& labels, const Placement& placement) {
  std::vector<int> face(6);
  for (int side = 0; side < 6; ++side) face[side] = labels.shown(placement, side);
  return face;
}

std::set<Faces> all_faces(const TilePuzzle& puzzle) {
  const tiles::Labels labels(puzzle);
  std::set<Faces> all;
  testing::ReferenceTiles(puzzle).for_each_solution([&](const Solution& solution) {
    Faces faces;
    for (const Placement& placement : solution.tiles) faces.push_back(face_of(labels, placement));
    all.insert(faces);
    return true;
  });
  return all;
}

Answer moves_of(const TilePuzzle& puzzle, const std::vector<Placement>& placements) {
  return to_answer(puzzle, {.tiles = placements});
}

// Walks the whole path, and counts its rules.
void expect_sound_path(const TilePuzzle& start, const std::vector<Step>& steps,
                       std::map<std::string, int>& rules) {
  const tiles::Labels labels(start);
  std::set<Faces> left = all_faces(start);
  TilePuzzle finished = start;
  for (const Step& step : steps) {
    const std::vector<int> face = face_of(labels, *step.placement);
    const auto lost = std::erase_if(left, [&](const Faces& way) { return way[step.cell] != face; });
    ASSERT_FALSE(left.empty()) << step.text;
    const bool claims_no_other =
        step.rule != "search" || step.text.find("might") == std::string::npos;
    if (claims_no_other) {
      EXPECT_EQ(lost > 0, step.rule == "choice") << step.text;
    }
    finished.placed.push_back(*step.placement);
    ++rules[step.rule];
  }
  EXPECT_TRUE(check(finished).correct);
}

TEST(TileHints, EveryStepHoldsInEverySolution) {
  search::Random random(1);
  std::map<std::string, int> rules;
  for (int round = 0; round < 200; ++round) {
    const TilePuzzle puzzle = testing::random_tile_puzzle(random);
    SCOPED_TRACE(to_text(puzzle));
    const Hint advice = hint(puzzle, {}, kAllSteps, {.threads = 1});
    const bool solvable = testing::ReferenceTiles(puzzle).solvable();
    ASSERT_EQ(advice.result.status, solvable ? Status::solvable : Status::unsolvable);
    if (solvable) {
      expect_sound_path(puzzle, advice.steps, rules);
    } else {
      EXPECT_EQ(advice.result.reason, "givens");
      EXPECT_TRUE(advice.steps.empty());
    }
  }
  for (const char* rule : {"only-tile", "only-peg", "look-ahead", "trial", "choice", "cases"}) {
    EXPECT_GT(rules[rule], 0) << rule;
  }
}

int fewest_by_reference(const TilePuzzle& puzzle, const std::vector<Placement>& moves) {
  const tiles::Labels labels(puzzle);
  int fewest = static_cast<int>(moves.size());
  for (const Faces& way : all_faces(puzzle)) {
    const auto differs = [&](const Placement& move) {
      return way[move.peg] != face_of(labels, move);
    };
    fewest = std::min(fewest, static_cast<int>(std::count_if(moves.begin(), moves.end(), differs)));
  }
  return fewest;
}

// One given, and up to six tiles of the solution with a few of them swapped or turned.
TEST(TileHints, TakesBackTheFewestMoves) {
  search::Random random(2);
  int mended = 0;
  for (int round = 0; round < 60; ++round) {
    auto [puzzle, solution] =
        testing::planted_tiles(random, board::hexagon_pegs(2), testing::numbered_labels(3));
    puzzle.placed = {solution.tiles[0]};
    std::vector<Placement> moves(solution.tiles.begin() + 1, solution.tiles.end());
    for (int slip = 0; slip < 2; ++slip) {
      Placement& moved = moves[random.below(moves.size())];
      std::swap(moved.tile, moves[random.below(moves.size())].tile);
      moved.turn = random.below(6);
    }
    moves.resize(3 + random.below(4));
    const int fewest = fewest_by_reference(puzzle, moves);
    const Hint advice = hint(puzzle, moves_of(puzzle, moves), kAllSteps, {.threads = 1});
    ASSERT_EQ(advice.take_back.size(), fewest) << to_text(puzzle);
    EXPECT_TRUE(advice.fewest);
    EXPECT_EQ(advice.result.status, fewest == 0 ? Status::solvable : Status::unsolvable);
    for (const Mistake& mistake : advice.take_back) EXPECT_NE(mistake.cell, 0);
    std::map<std::string, int> rules;
    expect_sound_path(std::get<TilePuzzle>(*advice.position), advice.steps, rules);
    if (fewest == 0) continue;
    ++mended;

    // Without a survey of the solutions, the search by rising size has to find the same number.
    search::Limits limits;
    const auto position = hinting::make_position(puzzle);
    hinting::Oracle oracle(*position, limits);
    oracle.allow(UINT64_MAX);
    const auto way_out = hinting::find_take_back(
        oracle, hinting::read_moves(oracle, moves_of(puzzle, moves)).possible);
    EXPECT_EQ(way_out.value().removed.size(), fewest);
    EXPECT_TRUE(way_out->fewest);
  }
  EXPECT_GT(mended, 30);
}

TEST(TileHints, SaysSoWhenTheBudgetLeavesTheFewestInDoubt) {
  search::Random random(3);
  auto [puzzle, solution] =
      testing::planted_tiles(random, board::hexagon_pegs(3), testing::numbered_labels(3));
  for (Placement& move : solution.tiles) move.turn = random.below(6);
  search::Limits limits;
  const auto position = hinting::make_position(puzzle);
  hinting::Oracle oracle(*position, limits);
  ASSERT_EQ(oracle.test_in_full({}).status, Status::solvable);
  oracle.allow(1000);
  const auto moves = hinting::read_moves(oracle, to_answer(puzzle, solution)).possible;
  const auto way_out = hinting::find_take_back(oracle, moves);
  EXPECT_FALSE(way_out.value().fewest);
  EXPECT_TRUE(oracle.knows_a_way(way_out->kept));
}

TEST(TileHints, MovesAClusterThatFitsElsewhere) {
  search::Random random(4);
  // This board has no symmetry, so a turn of the cluster cannot be left to the board.
  std::vector<Axial> pegs = board::hexagon_pegs(3);
  pegs.pop_back();
  const auto [puzzle, solution] =
      testing::planted_tiles(random, pegs, testing::numbered_labels(12));
  // Pegs 1 and 7 lie one above the other. The player has them on 0 and 2: lower, and turned.
  const Placement lower = solution.tiles[1];
  const Placement upper = solution.tiles[7];
  const std::vector<Placement> moves{{0, lower.tile, (lower.turn + 5) % 6},
                                     {2, upper.tile, (upper.turn + 5) % 6}};
  const Hint advice = hint(puzzle, moves_of(puzzle, moves));
  EXPECT_EQ(advice.result.reason, "shift");
  EXPECT_TRUE(advice.take_back.empty());
  EXPECT_EQ(advice.shifted, (std::vector{lower, upper}));
  EXPECT_EQ(advice.steps.size(), 1);

  TilePuzzle pinned = puzzle;
  pinned.placed = {solution.tiles[3]};
  EXPECT_EQ(hint(pinned, moves_of(puzzle, moves)).result.reason, "take-back");
}

TEST(TileHints, NamesImpossibleMoves) {
  TilePuzzle puzzle = std::get<TilePuzzle>(preset("drive-ya-nuts"));
  const Hint path = hint(puzzle, {}, kAllSteps);
  const Placement given = *path.steps[0].placement;
  puzzle.placed = {given};
  const Move right = moves_of(puzzle, {*path.steps[1].placement}).moves[0];
  const int other_peg = path.steps[2].cell;
  const std::map<std::string, Move> wrong{
      {"unknown-tile", {other_peg, "Z", right.edges}},
      {"unknown-peg", {7, right.tile, right.edges}},
      {"altered", {other_peg, right.tile, {"1", "1", "1", "1", "1", "1"}}},
      {"given", {given.peg, right.tile, right.edges}},
      {"reused", {other_peg, right.tile, right.edges}},
      {"occupied",
       {right.peg, puzzle.tiles[path.steps[2].placement->tile].name,
        puzzle.tiles[path.steps[2].placement->tile].edges}}};
  for (const auto& [kind, move] : wrong) {
    const Hint advice = hint(puzzle, {.moves = {move, right, right}});
    ASSERT_EQ(advice.take_back.size(), 1) << kind;
    EXPECT_EQ(advice.take_back[0].kind, kind);
    EXPECT_THAT(advice.take_back[0].text, HasSubstr(move.tile));
    EXPECT_EQ(advice.result.status, Status::unsolvable);
  }
  EXPECT_EQ(hint(puzzle, moves_of(puzzle, {given})).result.status, Status::solvable);
}

TEST(TileHints, FindsTheTurnsThatAreLeftOut) {
  const Puzzle& nuts = preset("drive-ya-nuts");
  const auto advice_on = [&](std::string_view mine) { return hint(nuts, read_answer(nuts, mine)); };
  for (const char* mine : {"0 D", "peg 0: d", "centre D", "0 245316", "Center: 1 6 2 4 5 3",
                           "531624", "0 D\n4 A\n5 E", "0 D\n1 A 123456"}) {
    const Hint advice = advice_on(mine);
    EXPECT_EQ(advice.result.status, Status::solvable) << mine;
    EXPECT_EQ(std::get<TilePuzzle>(advice.position.value()).placed.at(0).tile, 3) << mine;
  }
  EXPECT_EQ(advice_on("0 A").result.reason, "shift");
  EXPECT_EQ(advice_on("0 D\n4 A\n5 C").take_back.size(), 1);
  EXPECT_THAT(advice_on("0 111111").take_back.at(0).text, HasSubstr("no tile reads 111111"));
  EXPECT_THAT(check(nuts, read_answer(nuts, "0 D")).faults.at(0).text, HasSubstr("give both"));
}

TEST(TileHints, MendsALargeBoard) {
  search::Random random(5);
  auto [puzzle, solution] =
      testing::planted_tiles(random, board::hexagon_pegs(7), testing::numbered_labels(40));
  solution.tiles.resize(100);
  solution.tiles[50].turn = (solution.tiles[50].turn + 1) % 6;
  const Hint advice = hint(puzzle, to_answer(puzzle, solution), kAllSteps, {.threads = 1});
  ASSERT_EQ(advice.take_back.size(), 1);
  EXPECT_EQ(advice.take_back[0].cell, 50);
  EXPECT_EQ(advice.take_back[0].kind, "edge");
  EXPECT_EQ(advice.steps.size(), 127 - 99);
}

TEST(TileHints, ALimitGivesUnknown) {
  const std::atomic<bool> stop = true;
  const Hint advice = hint(preset("drive-ya-nuts"), {}, 1, {.stop = &stop});
  EXPECT_EQ(advice.result.status, Status::unknown);
  EXPECT_EQ(advice.result.reason, "interrupted");
  EXPECT_TRUE(advice.steps.empty());
}

TEST(TileHint, TurnsThatWereNotAllTriedProveNothing) {
  std::string typed = "board: hexagon 3\n";
  for (int tile = 0; tile < 19; ++tile) {
    for (int side = 0; side < 6; ++side) typed += ((3 * tile + 5) >> side & 1) != 0 ? '1' : '2';
    typed += '\n';
  }
  const auto puzzle = std::get<TilePuzzle>(read_puzzles(typed).at(0));
  Answer named;
  for (int peg = 7; peg < 19; peg += 2) named.moves.push_back({peg, puzzle.tiles[peg].name, {}});
  const Options options;
  search::Limits limits(options);
  hinting::TilePosition position(puzzle);
  hinting::Oracle oracle(position, limits);
  EXPECT_FALSE(hinting::read_tile_moves(oracle, named, 0).is_proved);
  EXPECT_EQ(hint(puzzle, named, 0).result.status, Status::solvable);
}

}  // namespace
}  // namespace sixfold
