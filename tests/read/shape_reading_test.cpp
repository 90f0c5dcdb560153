// Squares, triangles, and the settings for turning, backs, frames and halves.
#include <gtest/gtest.h>

#include <regex>

#include "sixfold/sixfold.hpp"
#include "support/random_shapes.hpp"

namespace sixfold::testing {
namespace {

TilePuzzle tiles_in(const std::string& file) {
  return std::get<TilePuzzle>(read_puzzles(file).at(0));
}

std::string fault_of(const std::string& file) {
  try {
    read_puzzles(file);
    return "none";
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
}

const std::string kFourSquares = "1 2 3 1\n3 1 2 2\n3 3 1 2\n2 1 1 3\n";
const std::string kFourTriangles = "1 2 2\n3 1 2\n3 3 1\n2 1 1\n";

TEST(ShapeReading, WhatIsWrittenIsReadBack) {
  for (int seed = 0; seed < 500; ++seed) {
    const TilePuzzle puzzle = random_shaped_puzzle(seed);
    const std::string file = to_text(puzzle);
    SCOPED_TRACE(file);
    const TilePuzzle read = tiles_in(file);
    const Options options{.threads = 1, .node_limit = 20'000};
    const auto counts = count(puzzle, options).counts;
    if (!counts) continue;
    EXPECT_EQ(count(read).counts, counts);
    const auto take = [&](const Solution& solution) {
      EXPECT_TRUE(check(read, read_answer(read, to_text(read, solution))).correct);
      return true;
    };
    solve(read, take, 1, {.threads = 1, .repairs = false});
  }
}

TEST(ShapeReading, TheLabelsGiveTheShapeInAnyForm) {
  const std::vector<Tile> expected =
      tiles_in("shape: square\na b c a\nc a b b\nc c a b\nb a a c\n").tiles;
  for (const char* const file :
       {"abca\ncabb\nccab\nbaac\n", "My cards\na,b,c,a\nc,a,b,b\nc,c,a,b\nb,a,a,c\n",
        "A: a b c a\nB: c a b b\nC: c c a b\nD: b a a c\n",
        "left,right,top,bottom\na,b,a,c\nb,a,c,b\nb,c,c,a\nc,a,b,a\n",
        "Card\tN\tS\tE\tW\nA\ta\tc\tb\ta\nB\tc\tb\ta\tb\nC\tc\ta\tc\tb\nD\tb\ta\ta\tc\n",
        R"([["a","b","c","a"],["c","a","b","b"],["c","c","a","b"],["b","a","a","c"]])",
        R"([{"e":"b","n":"a","s":"c","w":"a"},{"e":"a","n":"c","s":"b","w":"b"},
            {"e":"c","n":"c","s":"a","w":"b"},{"e":"a","n":"b","s":"a","w":"c"}])",
        "4\na b c a\nc a b b\nc c a b\nb a a c\n",
        "Tile #,N,S,E,W\nA,a,c,b,a\nB,c,b,a,b\nC,c,a,c,b\nD,b,a,a,c\n",
        "# each is (top, right, bottom, left)\nabca\ncabb\nccab\nbaac\n",
        "direction: anticlockwise\naacb\ncbba\ncbac\nbcaa\n"}) {
    SCOPED_TRACE(file);
    EXPECT_EQ(tiles_in(file).shape, Shape::square);
    EXPECT_EQ(tiles_in(file).tiles, expected);
  }
  EXPECT_EQ(tiles_in(kFourTriangles),
            tiles_in("shape: triangle\nboard: triangle 2\n" + kFourTriangles));
  const std::string halves = "fox head, owl tail, fox tail\n";
  EXPECT_EQ(
      tiles_in("match: head/tail\nboard: triangle 2\n" + halves + halves + halves + halves).shape,
      Shape::triangle);
}

TEST(ShapeReading, LettersThatCouldNameSidesAreLabelsWhereNoTileIsSpare) {
  EXPECT_EQ(tiles_in("shape: triangle\nu l r\nf p l\ne k i\nb q h\n").tiles.size(), 4);
}

TEST(ShapeReading, MapsAreTheBoardsThatTheyDraw) {
  EXPECT_EQ(to_text(tiles_in("board: map\n|oo\n|oo\n" + kFourSquares)),
            to_text(tiles_in("board: rectangle 2 x 2\n" + kFourSquares)));
  const TilePuzzle drawn = tiles_in("board: map\n|.^\n|^v^\n" + kFourTriangles);
  EXPECT_EQ(drawn.pegs, tiles_in(kFourTriangles).pegs);
}

TEST(ShapeReading, AFrameMayBeTypedInGroupsOrTheOtherWayRound) {
  const auto frame = [](const std::string& lines) {
    return tiles_in(lines + "\n" + kFourTriangles).frame;
  };
  const std::vector<std::string> expected{"1", "1", "2", "3", "3", "2"};
  EXPECT_EQ(frame("frame: 1 1 2 3 3 2"), expected);
  EXPECT_EQ(frame("frame: 11 23 32"), expected);
  EXPECT_EQ(frame("direction: anticlockwise\nframe: 1,2,3,3,2,1"), expected);
}

TEST(ShapeReading, WhatIsOpenOrWrongIsRefusedAtItsLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {kFourSquares, "1: .*`shape: square`.*`figure: square 4`"},
      {"p a b c\nq b b c\nr a c c\ns a a b\n", "1: .*`shape: square`.*`shape: triangle`"},
      {"abca\ncabb\nccab\nbaac\nbaac\nccab\n", "6: .*`board: rectangle 3x2`"},
      {"1 -1 2\n2 -2 1\n1 1 -2\n2 2 -1\n", "`match: opposite-sign`"},
      {"shape: square\n# Edges are listed top, bottom, left and right\n" + kFourSquares,
       "2: this names the sides"},
      {"shape: square\n# NSWE\n" + kFourSquares, "2: this names the sides"},
      {"turning: none\n# left top right bottom\n" + kFourSquares, "2: this names the sides"},
      {"board: rectangle 2x2\nhaut,bas,gauche,droite\n" + kFourSquares, "2: "},
      {"shape: square\nTiles may be flipped over if need be\n" + kFourSquares,
       "2: .*`turning: flip`"},
      {"board: triangle 1\n1 2 3 (two of these)\n3 2 1\n", "2: .*may alter a tile"},
      {"turning: none\n" + kFourTriangles, "1: triangles point both ways"},
      {"shape: triangle\nboard: rectangle 2x2\n" + kFourTriangles, "2: expected `triangle N`"},
      {"board: map\n|^^\n" + kFourTriangles, "2: expected `v` at character 2"},
      {"board: rectangle 65x64\n", "1: the board is too large"},
      {"frame: 1 2 3\n" + kFourTriangles, "1: the frame needs 6 labels"},
      {"back: E 1 2 3\n" + kFourTriangles, "1: there is no tile named `E`"},
      {"back: A 123\nback: A 321\n" + kFourTriangles, "2: tile `A` already has a back"},
      {"turning: flip\nback: A 1 2 3\n" + kFourTriangles, "2: .*`turning: flip`"},
      {"pair: 2 x 3 6\n" + kFourTriangles, "1: expected two labels"},
      {"pair: sky bee (tail)\n" + kFourTriangles, "1: .*quotes"},
      {"pair: Ab ab\n" + kFourTriangles, "1: .*`match: exact`"}};
  for (const auto& [file, fault] : cases)
    EXPECT_TRUE(std::regex_search(fault_of(file), std::regex(fault))) << file << fault_of(file);
}

}  // namespace
}  // namespace sixfold::testing
