// Tile puzzles as people type them: every form gives the tidy file's puzzle, or a clear refusal.
#include <fmt/core.h>

#include "board/hexagonal.hpp"
#include "read/reading.hpp"
#include "support/cases.hpp"
#include "text/words.hpp"

namespace sixfold::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string kNuts(kNutsText);

// The seven tiles, each as `pattern` says: {0} is its number, and {1} to {6} are its labels.
std::string typed_nuts(const std::string& pattern,
                       const std::vector<std::string>& words = {"1", "2", "3", "4", "5", "6"}) {
  std::string text;
  for (int tile = 0; tile < 7; ++tile) {
    const auto word = [&](int side) { return words[kNutsText[7 * tile + side] - '1']; };
    text += fmt::format(fmt::runtime(pattern), tile + 1, word(0), word(1), word(2), word(3),
                        word(4), word(5));
  }
  return text;
}

std::string labels_read(std::string_view text) {
  std::string labels;
  for (const Tile& tile : only_puzzle<TilePuzzle>(text).tiles)
    labels += text::joined(tile.edges, "/") + '\n';
  return labels;
}

std::vector<std::int64_t> noted_lines(std::string_view text) {
  const std::vector<Entry> entries = entries_of(text);
  std::vector<std::int64_t> lines;
  for (const Note& note : entries.at(0).notes) lines.push_back(note.line);
  return lines;
}

const std::string kSlashes = "{1}/{2}/{3}/{4}/{5}/{6}\n";
const std::string kCommas = "{1},{2},{3},{4},{5},{6}";
const std::string kSpaces = "{1} {2} {3} {4} {5} {6}";
const std::string kTogether = "{1}{2}{3}{4}{5}{6}";

TEST(TileReading, ReadsATidyFile) {
  const auto puzzle = only_puzzle<TilePuzzle>(kNuts);
  EXPECT_EQ(puzzle.pegs, board::hexagon_pegs(2));
  EXPECT_EQ(puzzle.tiles[1], (Tile{"B", {"1", "4", "3", "6", "5", "2"}}));
}

TEST(TileReading, SeparatorsMakeNoDifference) {
  const std::vector<std::string> patterns{kSpaces + "\r",
                                          kCommas + ",,\r\n,,,\r\n",
                                          "{1}\t{2}\t{3}\t{4}\t{5}\t{6}\n",
                                          "| {1} | {2} | {3} | {4} | {5} | {6} |\n",
                                          "{1}\u00a0{2}\u00a0{3} {4} {5} {6}\u2028",
                                          "{1}\uff0c{2}\uff0c{3}\uff0c{4}\uff0c{5}\uff0c{6}\n",
                                          "'{1}';'{2}';\"{3}\";\u201c{4}\u201d;{5};{6}\n",
                                          "{1}-{2}-{3}-{4}-{5}-{6}\n",
                                          "{1}, {2}, {3}, {4}, {5} and {6}.\n",
                                          "\"" + kCommas + "\"\n",
                                          "'" + kTogether + "\n",
                                          "- " + kTogether + "\n",
                                          "* " + kCommas + "\n",
                                          "(" + kCommas + ") ",
                                          "c(" + kCommas + "),\n",
                                          "{{" + kSpaces + "}}\n",
                                          "[{1},{2},{3},\n{4},{5},{6}],\n",
                                          kTogether + " ",
                                          kSpaces + ", ",
                                          kCommas + "; ",
                                          kCommas + ",",
                                          kSpaces + " ",
                                          kTogether + " (the {0}th nut)\n",
                                          kSpaces + " # a (comment\n\n"};
  for (const std::string& pattern : patterns) {
    EXPECT_EQ(only_puzzle<TilePuzzle>(typed_nuts(pattern)), only_puzzle<TilePuzzle>(kNuts))
        << pattern;
  }
  for (const std::string& pattern :
       {"[" + kCommas + "],\n", "\"" + kTogether + "\",\n", kSpaces + "\n"}) {
    EXPECT_EQ(labels_read("tiles = [\n" + typed_nuts(pattern) + "]"), typed_nuts(kSlashes));
    EXPECT_EQ(labels_read("{\"tiles\": [\n" + typed_nuts(pattern) + "]}"), typed_nuts(kSlashes));
  }
}

TEST(TileReading, ReadsNamesInFront) {
  const std::vector<std::pair<std::string, std::string>> forms{
      {"{0}: " + kTogether, "2"},
      {"{0}. " + kTogether, "2"},
      {"{0}) " + kCommas, "2"},
      {"({0}) " + kSpaces, "2"},
      {"{0} " + kSpaces, "2"},
      {"{0} " + kCommas, "2"},
      {"Nut {0};" + kCommas, "Nut 2"},
      {"Nut {0} " + kSpaces, "Nut 2"},
      {"Nut {0}: " + kTogether, "Nut 2"},
      {"tile <b>{0}: " + kTogether, "<b>2"},
      {"Piece{0} " + kTogether, "Piece2"},
      {R"({{"id": "n{0}", "type": [)" + kCommas + "]}}", "n2"},
      {"Nut {0};" + kTogether, "Nut 2"},
      {"Nut {0},\"" + kCommas + "\"", "Nut 2"},
      {"n{0} = (" + kCommas + ")", "n2"},
      {"nut(n{0}," + kCommas + ").", "n2"},
      {"nut(n{0}," + kCommas + ").,", "n2"},
      {"n{0},\"" + kCommas + "\"", "n2"},
      {R"({{"name": "n{0}", "edges": [)" + kCommas + "]}}", "n2"}};
  for (const auto& [pattern, name] : forms) {
    const std::string text = typed_nuts(pattern + "\n");
    EXPECT_EQ(labels_read(text), typed_nuts(kSlashes)) << pattern;
    EXPECT_EQ(only_puzzle<TilePuzzle>(text).tiles[1].name, name) << pattern;
  }
}

TEST(TileReading, ReadsWordsOfEveryKind) {
  const std::vector<std::vector<std::string>> alphabets{
      {"light blue", "red", "dark green", "blue", "white", "green"},
      {"yellow", "orange", "purple", "silver", "violet", "indigo"},
      {"#ff0000", "#00ff00", "#0000ff", "#ffff00", "#ffffff", "#000000"},
      {"ff0000", "00ff00", "0000ff", "ffff00", "ffffff", "000000"},
      {"красный", "синий", "红", "أزرق", "10", "gr."}};
  for (const auto& words : alphabets) {
    for (const std::string front : {"", "Nut {0};", "N{0}: "}) {
      EXPECT_EQ(labels_read(typed_nuts(front + kCommas + " # a remark\n", words)),
                typed_nuts(kSlashes, words));
    }
  }
  const std::vector<std::string> emoji{"🔴", "🟢", "\u2764\ufe0f", "🟡", "⚪", "🟠"};
  EXPECT_EQ(labels_read(typed_nuts(kTogether + "\n", emoji)), typed_nuts(kSlashes, emoji));
}

TEST(TileReading, SpellsLabelsAsFirstTyped) {
  const auto puzzle = only_puzzle<TilePuzzle>(
      "board: hexagon 1\nborder: GRÜN\nGrün GRÜN gru\u0308n \"gr\\u00fcn\" ab\u2212 AB-\n");
  EXPECT_THAT(puzzle.tiles[0].edges, ElementsAre("Grün", "Grün", "Grün", "Grün", "ab-", "ab-"));
  EXPECT_EQ(puzzle.border, "Grün");
  EXPECT_EQ(labels_read("board: hexagon 1\ngr\xfcn \x80 a b c d"), "grün/€/a/b/c/d\n");
}

TEST(TileReading, SaysWhichLinesItPassesOver) {
  const std::string table = typed_nuts(kCommas + "\n");
  for (const std::string heading :
       {"Puzzle", "My puzzle", "The seven nuts of my puzzle", "7", "Set 1", "A,B,C,D,E,F",
        "N,NE,SE,S,SW,NW", "e1,e2,e3,e4,e5,e6"}) {
    for (const std::string board : {"", "board: hexagon 2"}) {
      const std::string text =
          fmt::format("{}\n{}\n{}That is all, folks.\n", board, heading, table);
      EXPECT_EQ(labels_read(text), typed_nuts(kSlashes)) << heading;
      EXPECT_THAT(noted_lines(text), ElementsAre(2, 10)) << heading;
    }
  }
  for (const std::string heading : {"Tile,1,2,3,4,5,6\n", ",0,1,2,3,4,5\n"}) {
    EXPECT_THAT(noted_lines(heading + "---|:-:\n" + typed_nuts("{0}," + kCommas + "\n")),
                ElementsAre(1));
  }
  EXPECT_THAT(noted_lines(read_case("typed/spreadsheet.csv")), ElementsAre(1, 2));
  EXPECT_THAT(noted_lines("123456 (6 5 4 3 2 1)\n" + kNuts.substr(7)), ElementsAre(1));
}

TEST(TileReading, KeepsATileThatOnlyLooksStrange) {
  for (const std::string first : {"abcdef\n", "??????\n", "a b c d e f\n", "000000\n"}) {
    EXPECT_EQ(only_puzzle<TilePuzzle>(first + kNuts.substr(7)).tiles.size(), 7);
  }
  EXPECT_THAT(refusal_of("789078\n" + kNuts), HasSubstr("found 8"));
  EXPECT_THAT(refusal_of("e1 e2 e3 e4 e5 e6\n" + kNuts.substr(7)), HasSubstr("found 6"));
}

TEST(TileReading, ATitleNeverMakesUpForAMissingTile) {
  const std::string table = typed_nuts("Nut {0};" + kCommas + "\n");
  for (const char* title : {"My puzzle\n", "Puzzle\n", "Nuts report\nValues\n"}) {
    EXPECT_EQ(labels_read(fmt::format("{}```csv\n{}```", title, table)), typed_nuts(kSlashes));
    EXPECT_THAT(refusal_of(title + table.substr(table.find('\n'))), HasSubstr("found 6"));
  }
  EXPECT_THAT(
      refusal_of("board: triangle 2\nan odd, long, winding, name of it;1,2,3,4,5,6\n" + table),
      StartsWith("2: expected a name and six labels"));
}

TEST(TileReading, AsksAboutTwoSpellingsOfALabel) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"red", "red."}, {"6", "6.0"}, {"6", "06"}, {"6", "6E+00"}, {"light blue", "Light-Blue"}};
  for (const auto& [first, second] : pairs) {
    const std::string text = typed_nuts(kCommas + "\n", {first, second, "aa", "bb", "1.5", "15"});
    EXPECT_THAT(refusal_of(text), HasSubstr("look like one label")) << second;
    EXPECT_EQ(refusal_of(text, {{"match", "same"}}), "accepted");
  }
}

TEST(TileReading, AsksAboutAListThatASpreadsheetCutUp) {
  const std::string text =
      "board: hexagon 1\n"
      R"csv("c(1"," 2"," 3"," 4"," 5"," 6)")csv";
  EXPECT_THAT(refusal_of(text), StartsWith("2: the label `6)` has a stray bracket"));
  EXPECT_EQ(refusal_of(text, {{"match", "same"}}), "accepted");
}

TEST(TileReading, RefusesSlipsAtTheirLine) {
  const std::string board = "board: triangle 2\n";
  const std::string spaced = typed_nuts(kSpaces + "\n");
  const std::vector<std::pair<std::string, std::string>> slips{
      {board + "12345\n" + kNuts, "2: expected a tile of six labels, but `12345` has 5"},
      {board + kNuts + "1234x\n", "9: expected a tile of six labels"},
      {board + "1 2 3 4 5\n" + spaced, "2: expected a tile of six labels, but found 5"},
      {board + "1 2 3 4 5 6 6\n" + spaced, "2: expected a tile of six labels, but found more"},
      {board + typed_nuts("{0} " + kSpaces + "\n") + "8 1 2 3 4 5\n", "9: expected a name and six"},
      {board + typed_nuts("N{0} " + kSpaces + "\n") + "N8 1 2 3 4 5 6, worn on top, and also torn",
       "9: expected a remark after a tile"},
      {board + "a b,c,d,e,f,g\na b,c,d,e,f\nc,c,c,c,c,c",
       "3: expected a tile of six labels, but found 5"},
      {typed_nuts(kCommas + ",n{0}\n"), "1: expected each tile's name in front"},
      {"1,2,3,4,5; 6,1,4,3,6,5,2; " + typed_nuts(kCommas + "; "), "1: expected"},
      {"B: " + kNuts, "2: two tiles are named `B`"},
      {"[" + kNuts, "1: a bracket is never closed"},
      {"[(1,2]", "1: expected `)`"},
      {"border 0\n" + kNuts, "1: expected a colon"},
      {"{\"border\": 0}", "1: write `border:` on a line of its own"},
      {"Nut: " + kNuts, "1: unknown setting `nut`"},
      {"BOARD: hexagon 3\n" + kNuts, "1: the board has 19 cells"},
      {"border: 0\nborder: 1\n" + kNuts, "2: `border` was already set on line 1"},
      {"sum: 38\n" + kNuts, "1: `sum` is for magic figures"},
      {"place: 7 A 123456\n" + kNuts, "1: expected a peg from 0 to 6"},
      {"place: 0 Z 123456\n" + kNuts, "1: there is no tile named `Z`"},
      {"place: 0 A 654321\n" + kNuts, "1: expected a turn of tile A"},
      {"place: 0 A 123456\nplace: 1 A 123456\n" + kNuts, "2: tile A is already on peg 0"},
      {"board: map\n|o\n|o\n" + kNuts, "3: the `o` at character 1"},
      {"board: map\n" + kNuts, "1: expected the map's lines"},
      {"12\x1b[456\n" + kNuts, "1: expected plain text, but found the control character U+001B"}};
  for (const auto& [text, refusal] : slips) EXPECT_THAT(refusal_of(text), StartsWith(refusal));
}

TEST(TileReading, AsksAboutLabelsThatLookLikeHalves) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"cat-head", "cat-tail"}, {"+1", "-1"},          {"1", "-1"},
      {"CatTop", "CatBottom"},  {"left_x", "right_x"}, {"1h", "1t"}};
  for (const auto& [first, second] : pairs) {
    const std::string text = typed_nuts(kSpaces + "\n", {first, second, "aa", "bb", "cc", "dd"});
    EXPECT_THAT(refusal_of(text), HasSubstr("look like the halves")) << first;
    EXPECT_EQ(refusal_of(text, {{"match", "same"}}), "accepted");
  }
  EXPECT_EQ(refusal_of(typed_nuts(kSpaces + "\n", {"bat", "bah", "cat", "cab", "x+", "x-"})),
            "accepted");
}

TEST(TileReading, TurnsAnticlockwiseLabelsRoundTheTop) {
  const auto puzzle =
      only_puzzle<TilePuzzle>("direction: anticlockwise\nplace: 2 a 345612\n" + kNuts);
  EXPECT_THAT(puzzle.tiles[0].edges, ElementsAre("1", "6", "5", "4", "3", "2"));
  EXPECT_THAT(puzzle.placed, ElementsAre(Placement{2, 0, 4}));
}

TEST(TileReading, NumbersAMapInReadingOrder) {
  const std::vector<Axial> ring{{0, 0}, {-1, 1}, {1, 0}, {-1, 2}, {1, 1}, {0, 2}};
  EXPECT_EQ(only_puzzle<TilePuzzle>(read_case("tiles/ring-map.txt")).pegs, ring);
  EXPECT_EQ(notation::read_board("map |  o|o   o||o   o|  o", Shape::hexagon), ring);
}

TEST(TileReading, FlagsWinOverTheFile) {
  const std::string file = "board: triangle 2\nplace: 0 A 123456\nplace: 1 B 143652\n" + kNuts;
  const auto puzzle = only_puzzle<TilePuzzle>(
      file, {{"board", "hexagon 2"}, {"place", "0 C 462351"}, {"border", "#f00"}});
  EXPECT_EQ(puzzle.pegs.size(), 7);
  EXPECT_EQ(puzzle.border, "#f00");
  EXPECT_THAT(puzzle.placed, ElementsAre(Placement{1, 1, 0}, Placement{0, 2, 1}));
  EXPECT_THAT(refusal_of(kNuts, {{"board", "hexagon 1e1"}}), StartsWith("0: board: expected"));
  EXPECT_THAT(refusal_of(kNuts, {{"place", "9 A 123456"}}), StartsWith("0: place: expected"));
  EXPECT_THAT(refusal_of(kNuts, {{"sum", "38"}}), StartsWith("0: sum: `sum` is for magic"));
}

TEST(TileReading, AFlagHoldsOnlyWhatALineMay) {
  EXPECT_THAT(refusal_of(kNuts, {{"place", "0 D 162453\n1 A 123456"}}),
              StartsWith("0: place: expected one line"));
  EXPECT_THAT(refusal_of(kNuts, {{"pair", "1\x01 2"}}), StartsWith("0: pair: expected plain text"));
  EXPECT_THAT(refusal_of(kNuts, {{"border", "caf\xe9"}}),
              StartsWith("0: border: expected text in UTF-8"));
  EXPECT_EQ(only_puzzle<TilePuzzle>(kNuts, {{"frame", "1 2 3 4 5 6 1 2 3\r\n4 5 6 1 2 3 4 5 6\n"},
                                            {"place", "0 D 162453\r"}}),
            only_puzzle<TilePuzzle>("frame: 123456123456123456\nplace: 0 D 162453\n" + kNuts));
}

TEST(TileReading, AnAsteriskEndsAPuzzleAndItsSettings) {
  const auto entries =
      entries_of("border: 0\n" + kNuts + "*\nbord: 0\n" + kNuts + "*\n" + kNuts + "*\nmagic: 3");
  ASSERT_EQ(entries.size(), 4);
  EXPECT_EQ(entries[1].error->line(), 10);
  EXPECT_EQ(entries[1].error->line_text(), "bord: 0");
  EXPECT_EQ(entries[2].puzzle, Puzzle{only_puzzle<TilePuzzle>(kNuts)});
  EXPECT_EQ(entries[3].line, 27);
}

}  // namespace
}  // namespace sixfold::testing
