// Answers as sixfold prints them and as people type them.
#include "read/reading.hpp"
#include "sixfold/text.hpp"
#include "support/cases.hpp"

namespace sixfold::testing {
namespace {

using ::testing::ElementsAre;

const Move kFirstMove{0, "D", {"1", "6", "2", "4", "5", "3"}};
const Move kSecondMove{1, "A", {"4", "5", "6", "1", "2", "3"}};

const Puzzle& nuts_puzzle() { return preset("drive-ya-nuts"); }

std::int64_t unreadable_line(const Puzzle& puzzle, std::string_view text) {
  try {
    read_answer(puzzle, text);
    return -1;
  } catch (const InputError& error) {
    return error.line();
  }
}

TEST(AnswerReading, ReadsTheContestsReport) {
  const std::string report = read_case("contest/sample.out");
  const std::vector<Puzzle> puzzles = read_puzzles(read_case("contest/sample.in"));
  AnswerReader reader(bytes_of(report));
  const Answer first = reader.next(puzzles[0]).value();
  ASSERT_EQ(first.moves.size(), 7);
  EXPECT_EQ(first.moves[1], (Move{1, "G", {"9", "7", "6", "6", "2", "8"}}));
  EXPECT_TRUE(reader.next(puzzles[1])->claims_no_solution);
  EXPECT_TRUE(reader.at_end());
  EXPECT_FALSE(reader.next(puzzles[1]));
}

TEST(AnswerReading, ReadsPegTablesAsTyped) {
  for (const char* text :
       {"0 D 162453\n1 A 456123",
        "\r\nPEG  HEX  POSITION\r\n---  ---  --------\r\n 0  D  162453\r\n 1  A  456123\r\n\r\n",
        " _\n/1 (\\\n9 Z 111111\n\a\nPEG   HEX   POSITION\t(NOTE: mine)\n0 D 162453\n1 A 456123\n2 "
        ".\n3",
        "Peg,Tile,Labels\n0,d,1,6,2,4,5,3\n1,a,\"4 5 6 1 2 3\"",
        "0: D (1,6,2,4,5,3)\nPeg 1: A 456123 # sure",
        "| Peg | Hex | Position |\n|---|---|---|\n| 0 | D | 162453 |\n| 1 | A | 456123 |",
        "place: 0 D 162453\n123456\n1 4 3 6 5 2\nPlace: 1 A 4 5 6 1 2 3\nboard: map\n|o\n",
        R"({"type":"solution","tiles":[{"peg":0,"tile":"D","edges":["1","6","2","4","5","3"]},)"
        R"({"peg":1,"tile":"A","edges":[4,5,6,1,2,3]}]})"}) {
    EXPECT_THAT(read_answer(nuts_puzzle(), text).moves, ElementsAre(kFirstMove, kSecondMove))
        << text;
  }
}

TEST(AnswerReading, LeavesWrongMovesToTheChecker) {
  const std::vector<std::string> nines(6, "9");
  EXPECT_THAT(read_answer(nuts_puzzle(), "-1 Z 999999\n99 A 999999\n99 A 999999").moves,
              ElementsAre(Move{-1, "Z", nines}, Move{99, "A", nines}, Move{99, "A", nines}));
}

TEST(AnswerReading, RefusesWhatIsNoAnswer) {
  EXPECT_EQ(unreadable_line(nuts_puzzle(), "\nhello there"), 2);
  EXPECT_EQ(unreadable_line(nuts_puzzle(), kNutsText), 1);
  EXPECT_EQ(unreadable_line(nuts_puzzle(), "0 D 16245\n1 A 456123"), 1);
  EXPECT_EQ(unreadable_line(nuts_puzzle(), "0 D 1 6 2 4 5\n1 A 456123\nplace: 2 B 143652"), 1);
  EXPECT_EQ(unreadable_line(nuts_puzzle(), "0 D 162453\nand so on"), 2);
  EXPECT_EQ(unreadable_line(nuts_puzzle(), repeated("PEG HEX POSITION\n0 D 162453\n", 2)), 3);
  EXPECT_EQ(unreadable_line(nuts_puzzle(), "direction: anticlockwise\n0 D 162453"), 1);
  EXPECT_EQ(unreadable_line(nuts_puzzle(), R"({"type":"solution","tiles":[{"peg":0})"), 1);
  EXPECT_EQ(unreadable_line(nuts_puzzle(), R"({"type":"solution","rows":[[1]]})"), 1);
  EXPECT_EQ(unreadable_line(MagicPuzzle{}, R"({"type":"solution","rows":[[1]]})"), 1);
  EXPECT_EQ(unreadable_line(MagicPuzzle{}, "1 2 3\n4 5 6"), 2);
  EXPECT_EQ(unreadable_line(MagicPuzzle{}, "hello there"), 1);
}

TEST(AnswerReading, ReadsGridsWholeOrInPart) {
  std::vector<std::optional<Value>> cells(19);
  cells[0] = 3;
  cells[4] = -7;
  for (const char* text :
       {"3 . .\n. -7 . .", "values: 1..19\n 3 B C\nD \u22127 F G\n. . . . .\n. . . .\n. . .\n***",
        "{\n \"rows\": [[3,null,null],[null,-7,null,null],\n[null,null,null,null,null],"
        "[null,null,null,null],[null,null,null]]\n}"}) {
    EXPECT_EQ(read_answer(MagicPuzzle{}, text).cells, cells) << text;
  }
}

TEST(AnswerReading, GoesOnAfterAnyKindOfBlock) {
  AnswerReader reader(
      bytes_of("# Puzzle 1\nNo solution. Because (\n0 D 162453\n***\nInvalid "
               "input\n***\n# Puzzle 3, solution 1\n"
               "0 nonsense\n***\nUnknown. Time ran out.\n***\nskipped\n***\n# Solution "
               "2\n0 D 162453\n***\n\n"));
  EXPECT_EQ(reader.next_puzzle_number(), 1);
  EXPECT_EQ(reader.next(nuts_puzzle()), (Answer{{}, {}, true}));
  EXPECT_EQ(reader.next(nuts_puzzle()), Answer{});
  EXPECT_EQ(reader.next_puzzle_number(), 3);
  EXPECT_FALSE(reader.answer_to(nuts_puzzle(), 2));
  EXPECT_THROW(reader.answer_to(nuts_puzzle(), 3), InputError);
  EXPECT_EQ(reader.answer_to(nuts_puzzle(), 4), Answer{});
  EXPECT_EQ(reader.next_puzzle_number(), std::nullopt);
  EXPECT_THAT(reader.answer_to(nuts_puzzle(), 6)->moves, ElementsAre(kFirstMove));
  EXPECT_TRUE(reader.at_end());
}

TEST(AnswerReading, ReadsWhatMiniZincPrints) {
  AnswerReader reader(bytes_of(
      "% Generated FlatZinc statistics:\n%%%mzn-stat: paths=0\n"
      "PEG   HEX   POSITION\n 0     D     162453  # turn 0\n----------\n"
      "PEG   HEX   POSITION\n 1     A     456123  # turn "
      "3\n----------\n==========\n%%%mzn-stat-end\n"
      "=====UNSATISFIABLE=====\n=====UNKNOWN=====\n  -9   1   8\n----------\n==========\n"));
  EXPECT_THAT(reader.answer_to(nuts_puzzle(), 1)->moves, ElementsAre(kFirstMove));
  EXPECT_EQ(reader.next_puzzle_number(), 1);
  EXPECT_THAT(reader.answer_to(nuts_puzzle(), 1)->moves, ElementsAre(kSecondMove));
  EXPECT_EQ(reader.answer_to(nuts_puzzle(), 2), (Answer{{}, {}, true}));
  EXPECT_EQ(reader.answer_to(nuts_puzzle(), 3), Answer{});
  EXPECT_EQ(reader.answer_to(MagicPuzzle{}, 4)->cells[0], -9);
  EXPECT_TRUE(reader.at_end());
}

TEST(AnswerReading, AStatusAfterASolutionIsOfTheNextSearch) {
  AnswerReader reader(
      bytes_of("0 D 162453\n----------\n=====UNSATorUNBOUNDED=====\n"
               "0 D 162453\n----------\n=====UNKNOWN=====\n=====ERROR=====\n"));
  const Answer solution{{kFirstMove}};
  std::int64_t number = 0;
  for (const Answer& answer : {solution, Answer{{}, {}, true}, solution, Answer{}, Answer{}})
    EXPECT_EQ(reader.answer_to(nuts_puzzle(), ++number), answer) << number;
  EXPECT_TRUE(reader.at_end());
}

TEST(AnswerReading, AResultIsAnAnswerOnlyWithoutASolution) {
  AnswerReader reader(bytes_of(R"({"type":"solution","puzzle":1,"rows":[[5]]}
{"type":"result","puzzle":1,"status":"solvable"}
{"type":"error","puzzle":2,"text":"..."}
{"type":"result","puzzle":2,"status":"invalid"}
{"type":"result","puzzle":3,"status":"unsolvable"}
{"type":"solution","puzzle":4,"rows":[[6]]}
{"type":"result","puzzle":4,"status":"solvable"})"));
  const MagicPuzzle puzzle{"", 1};
  EXPECT_THAT(reader.next(puzzle)->cells, ElementsAre(5));
  EXPECT_EQ(reader.next_puzzle_number(), 2);
  EXPECT_EQ(reader.next(puzzle), Answer{});
  EXPECT_TRUE(reader.next(puzzle)->claims_no_solution);
  EXPECT_THAT(reader.next(puzzle)->cells, ElementsAre(6));
  EXPECT_TRUE(reader.at_end());
}

}  // namespace
}  // namespace sixfold::testing
