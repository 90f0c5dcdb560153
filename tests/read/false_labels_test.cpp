// No name, remark or mark passes for a label in silence, and no label for one of them.
#include <fmt/core.h>

#include <regex>

#include "read/typed_tiles.hpp"

namespace sixfold::testing {
namespace {

TEST(Misreading, ARemarkWithoutBracketsNeverChangesItsTile) {
  const Words remarks{"is", "worn", "on", "top,", "old,", "and", "bent", "too"};
  for (int seed = 0; seed < 4 * kSeeds; ++seed) {
    search::Random random(seed);
    Labels tiles = random_labels(any_of(kAlphabets, random), random);
    const std::string name = any_of(Words{"", "T{} "}, random);
    const std::string gap = tiles[0][0].size() == 1 && random.below(2) == 0 ? "" : " ";
    const int remarked = random.below(2) * random.below(7);
    tiles[(remarked + 1) % 7] = tiles[remarked];  // its labels are the puzzle's
    std::string text = "board: triangle 2";
    for (int tile = 0; tile < 7; ++tile) {
      text += '\n' + fmt::format(fmt::runtime(name), tile) + text::joined(tiles[tile], gap);
      for (int words = tile == remarked ? 1 + random.below(8) : 0; words > 0; --words)
        text += ' ' + any_of(remarks, random);
    }
    const Entry entry = entries_of(text).at(0);
    ASSERT_TRUE(entry.error || labels_of(*entry.puzzle) == tiles) << text;
  }
}

// A label too few or too many in one row, or one more column in all, whatever the form of the rows.
TEST(Misreading, ASlipInAListIsNeverReadInSilence) {
  for (int seed = 0; seed < 4 * kSeeds; ++seed) {
    search::Random random(seed);
    const bool are_squares = random.below(2) == 0;
    Labels tiles = random_labels(any_of(kAlphabets, random), random);
    for (Words& tile : tiles) tile.resize(are_squares ? 4 : 6);
    const std::string gap = any_of(Words{" ", ",", ", ", "\t", ";"}, random);
    const std::string form =
        any_of(Words{"{2}", "{0}{1}{2}", "{0}. {2}", "T{0}{1}{2}", "Tile {0}{1}{2}", "- {2}",
                     "T{0} = [{2}]", "T{0}{1}\"{2}\""},
               random);
    const int slip = random.below(3);
    Words& odd = tiles[random.below(7)];
    if (slip == 0) odd.pop_back();
    if (slip == 1) odd.push_back(tiles[0][0]);
    std::string text = are_squares ? "board: rectangle 2x2\n" : "board: triangle 2\n";
    for (int tile = 0; tile < 7; ++tile) {
      text += fmt::format(fmt::runtime(form), tile + 1, gap, text::joined(tiles[tile], gap));
      text += (slip == 2 ? fmt::format("{}n{}", gap, tile) : "") + '\n';
    }
    const Entry entry = entries_of(text).at(0);
    ASSERT_TRUE(entry.error || !entry.notes.empty()) << text;
  }
}

TEST(Misreading, MarksAroundTheRowsDoNotPassForLabels) {
  const Words forms{"**{}**", "<{}>", "`{}`", ">{}", "\u2022{}", "{}\\", "{}<br>"};
  for (int seed = 0; seed < kSeeds; ++seed) {
    search::Random random(seed);
    const Labels tiles = random_labels(any_of(kAlphabets, random), random);
    const std::string& form = any_of(forms, random);
    std::string marked;
    std::string sided;
    for (const Words& tile : tiles) {
      marked += fmt::format(fmt::runtime(form), text::joined(tile, " ")) + '\n';
      for (int side = 0; side < 6; ++side)
        sided += kSideWords[0][side] + ' ' + tile[side] + (side < 5 ? ',' : '\n');
    }
    ASSERT_THAT(refusal_of(marked), ::testing::StartsWith("1: every tile starts or ends"))
        << marked;
    ASSERT_EQ(refusal_of("match: same\n" + marked), "accepted") << marked;
    ASSERT_THAT(refusal_of(sided), ::testing::HasSubstr("the name of a side")) << sided;
  }
}

TEST(Misreading, TilesThatAScriptPrintedAsDecimalsAreTiles) {
  const std::string decimals = std::regex_replace(std::string(kNutsText), std::regex("\n"), ".0\n");
  EXPECT_EQ(only_puzzle<TilePuzzle>(decimals), only_puzzle<TilePuzzle>(kNutsText));
}

TEST(Misreading, NoDoubtFallsOnWhatIsPlain) {
  const std::string nuts(kNutsText);
  const auto named = [](const char* first, const char* second, const char* third) {
    return fmt::format("board: triangle 2\n{1} {0}\n{2} {0}\n{3} {0}", "1 2 3 4 5 6", first, second,
                       third);
  };
  for (const auto& [text, tiles] : std::vector<std::pair<std::string, int>>{
           {repeated(repeated("rrrggg rgrgrg ", 3) + '\n', 6) + "rrrggg", 37},
           {"Puzzle 1 of 3, typed 2/5/2026, level 4\n" + nuts, 7},
           {"board: hexagon 1\n1) (1,2,3,4,6,5)\n2) [1,2,3,4,6,5]\n3) {123465}", 3},
           {"Output\n" + repeated("r,o,g,b,y,w\n", 7), 7},
           {"board: triangle 2\nA: 123456\nB: 143652\nC: 146235\nMy puzzle", 3},
           {"board: triangle 2\nPuzzle 1\npuzlea\npuzlbc\ndfghij", 3},
           {"Nuts typed on 270102 by me today ok\n" + nuts, 7},
           {"board: triangle 2\n" +
                repeated("dark red,red,blue,red,red,red\ndark blue,red,red,red,red,red\n", 2),
            4},
           {named("\"Anna 1\"", "\"Ben 2\"", "\"Cleo 3\""), 3},
           {named("Centre 1", "Outer 1", "Outer 2"), 3},
           {"board: triangle 2\nBig r,r,g,b,r,g,b\nOld g,r,g,b,r,b,g\nNew b,r,g,b,g,r,b", 3},
           {"piece0,a,b,c,a\npiece1,a,b,b,a\npiece2,c,b,c,a\npiece3,a,a,c,a", 4},
           {"shape: square\n" + repeated("Tile t = new Tile(1,2,3,1);\n", 1) +
                repeated("1 2 3 1\n", 3),
            4}}) {
    EXPECT_EQ(only_puzzle<TilePuzzle>(text).tiles.size(), tiles) << text;
  }
}

// The release wrote puzzle files in this form, so no later rule may question it.
TEST(Misreading, TilesWithQuotedLabelsNeedNoNames) {
  for (int seed = 0; seed < 4 * kSeeds; ++seed) {
    search::Random random(seed);
    Words alphabet{"red", "green", "blue", "1", "2"};
    for (const std::string& word : Words(alphabet)) {
      for (const char* start : {"light ", "dark ", "1 + ", "red "})
        alphabet.push_back('"' + (start + word) + '"');
    }
    Labels tiles = random_labels(alphabet, random);
    tiles.resize(3 + random.below(5));
    const std::string text = "board: triangle 2\nmatch: same\n" + lines_of(tiles, " ");
    if (refusal_of(text).find("may be a heading") != std::string::npos) continue;
    ASSERT_EQ(only_puzzle<TilePuzzle>(text).tiles.size(), tiles.size()) << text;
  }
}

TEST(Misreading, TheFormOfTheNamesMakesNoDifference) {
  const Words forms{"{} - ",   "T{} -> ",  "T{} => ", "Tile {} ", "tile {} - ", "[{}] ",
                    "[{}] = ", "T{} --> ", "({}) ",   "{}. ",     "- "};
  for (int seed = 0; seed < kSeeds; ++seed) {
    search::Random random(seed);
    const Labels tiles = random_labels(any_of(kAlphabets, random), random);
    const std::string& form = any_of(forms, random);
    const std::string fence = any_of(Words{"", "\"\"\"\n"}, random);
    std::string text = "kind: tiles\n" + fence;
    for (int tile = 0; tile < 7; ++tile)
      text += fmt::format(fmt::runtime(form), tile + 1) + text::joined(tiles[tile], ", ") + '\n';
    ASSERT_EQ(labels_of(only_puzzle<TilePuzzle>(text + fence)), tiles) << text;
  }
}

TEST(Misreading, ANameTakesNoWordOfALabelInSilence) {
  const Labels tiles{
      {"light blue", "red", "red"}, {"dark blue", "red", "red"}, {"pale green", "red", "red"}};
  std::string bulleted;
  for (const Words& tile : tiles) bulleted += "- " + text::joined(tile, ", ") + '\n';
  const std::string board = "board: map\n|^\n";
  EXPECT_EQ(labels_of(only_puzzle<TilePuzzle>(board + bulleted)), tiles);
  EXPECT_THAT(entries_of(board + lines_of(tiles, ", ")).at(0).notes.at(0).text,
              ::testing::StartsWith("`light` is read as a name"));
  EXPECT_EQ(only_puzzle<TilePuzzle>("board: hexagon 1\n[123465] 143652").tiles.size(), 2);
  EXPECT_NE(refusal_of(repeated("[123456] A\n", 7)), "accepted");
}

TEST(Misreading, NamesAndRemarksDoNotPassForLabels) {
  for (const auto& [text, words] : std::vector<std::array<std::string, 2>>{
           {"shape: triangle\nboard: triangle 2\nTile 1 rgb\nTile 2 rrg\nTile 3 bgb\nTile 4 "
            "bbb\nTile 5 grb",
            "meet nothing"},
           {"board: triangle 2\nA 123456 new\nB 143652 new\nC 146235 old\nD 162453 old",
            "six labels"},
           {"board: triangle 2\n1. a,b,c,a,b,c\n2. b,b,c,a,b,c\n3. c,b,c,a,b,c\nb,a,c,a,b,c",
            "a name in every row"},
           {"board: rectangle 2x1\nr g w w [worn]\nr o w o\nw r o r", "round brackets"},
           {"board: triangle 2\n" + std::string(kNutsText) + "same as above", "a copy"},
           {"6\n" + repeated("#1 1 2 3 4 5 6\n", 6), "`kind: tiles`"}}) {
    EXPECT_THAT(refusal_of(text), ::testing::HasSubstr(words)) << text;
  }
  for (const auto& [row, words] :
       std::vector<std::array<std::string, 2>>{{"Edges go clockwise from the top", "on no other"},
                                               {"> r,g,b,r,g,b", "and not as `r`"},
                                               {"r,g,b,r,g,b - centre", "and not as `b`"},
                                               {"**r g b r g b**", "and not as `r`"},
                                               {"2x A: r g b r g b", "counts copies"},
                                               {"\"", "as a remark"}}) {
    const Entry entry = entries_of("board: hexagon 1\n" + repeated("r,g,b,r,b,g\n", 3) + row).at(0);
    ASSERT_FALSE(entry.notes.empty()) << row;
    EXPECT_THAT(entry.notes[0].text, ::testing::HasSubstr(words));
  }
}

}  // namespace
}  // namespace sixfold::testing
