// From a teacher's list to a jigsaw, which the plain reference solver counts.
#include <gmock/gmock.h>

#include <set>

#include "sixfold/sixfold.hpp"
#include "support/reference_tiles.hpp"

namespace sixfold {
namespace {

// Several have the same answer.
std::vector<Pair> products(int count) {
  std::vector<Pair> pairs;
  for (int index = 0; index < count; ++index) {
    const int left = 2 + index % 5;
    const int right = 2 + index / 5;
    pairs.push_back(
        {std::to_string(left) + " × " + std::to_string(right), std::to_string(left * right)});
  }
  return pairs;
}

Design jigsaw_of(const Jigsaw& jigsaw, const std::vector<Setting>& settings = {}) {
  Design made;
  generate(read_request(settings, jigsaw),
           [&](const Design& design) { return made = design, true; });
  return made;
}

std::string refusal_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "";
}

TEST(Jigsaw, HasEveryPairOnceAndOneSolution) {
  const std::vector<std::tuple<std::string, int, std::size_t>> kinds{{"triangle", 9, 9},
                                                                     {"triangle", 6, 6},
                                                                     {"square", 12, 9},
                                                                     {"square", 7, 6},
                                                                     {"hexagon", 12, 7}};
  for (const auto& [shape, pairs, pieces] : kinds) {
    for (const std::vector<std::string>& decoys :
         {std::vector<std::string>{}, {"12", "7", "1 × 1"}}) {
      const Design design = jigsaw_of({products(pairs), decoys}, {{"shape", shape}});
      std::vector<std::string> notes;
      const auto puzzle =
          std::get<TilePuzzle>(read_puzzles(design_report(design, 0), &notes).at(0));
      SCOPED_TRACE(to_text(puzzle));
      EXPECT_THAT(notes, ::testing::IsEmpty());
      EXPECT_EQ(puzzle.tiles.size(), pieces);
      EXPECT_EQ(testing::ReferenceTiles(puzzle).counts().distinct, 1);
      std::multiset<std::string> wanted(decoys.begin(), decoys.end());
      for (const Pair& pair : products(pairs)) wanted.insert(pair.begin(), pair.end());
      std::multiset<std::string> shown;
      for (const Tile& tile : puzzle.tiles) shown.insert(tile.edges.begin(), tile.edges.end());
      std::erase_if(shown, [](const std::string& label) { return label[0] == '_'; });
      EXPECT_EQ(shown, wanted);
    }
  }
}

TEST(Jigsaw, KeepsAnyTextThroughItsFile) {
  const std::vector<Pair> pairs{{"$\\frac{3}{4}$", "0.75"},
                                {"Co", "cobalt"},
                                {"CO", "a \"gas\""},
                                {"# of sides: cube?", "6.0"},
                                {"x = 1, y = (2)", "−3"},
                                {"1", "1"},
                                {"猫", "قطة"},
                                {"Na+", "Cl-"},
                                {"title: *", "#fff"}};
  const Design design = jigsaw_of({pairs});
  const auto read = std::get<TilePuzzle>(read_puzzles(design_report(design, 0)).at(0));
  EXPECT_EQ(read.pairs, pairs);
  EXPECT_EQ(read.tiles, std::get<TilePuzzle>(design.puzzle).tiles);
}

TEST(Jigsaw, SaysWhatWouldFit) {
  using ::testing::HasSubstr;
  EXPECT_THAT(
      refusal_of([] { jigsaw_of({products(12)}); }),
      HasSubstr(
          "takes 3, 6, 9, 18, 30 or 45; 12 fit with `shape` square; 12 fit with `shape` hexagon"));
  EXPECT_THAT(refusal_of([] { jigsaw_of({products(12)}, {{"board", "triangle 4"}}); }),
              HasSubstr("takes 18 pairs"));
  EXPECT_THAT(refusal_of([] { jigsaw_of({products(9)}, {{"labels", "4"}}); }),
              HasSubstr("together with `pairs`"));
  std::vector<Pair> alike = products(9);
  for (Pair& pair : alike) pair[1] = "true";
  EXPECT_THAT(refusal_of([&] { jigsaw_of({alike}); }), HasSubstr("more than one way"));
}

TEST(PairList, IsReadAsSpreadsheetsSaveIt) {
  const std::vector<Pair> pairs{{"half of 3", "1,5"}, {"say \"ç\"", "a; b"}};
  for (const std::string_view bytes :
       {"half of 3,\"1,5\"\n\"say \"\"ç\"\"\",a; b\n",
        "\xef\xbb\xbfQuestion;Answer;\r\nhalf of 3;1,5;\r\n;;\r\nsay \"ç\";\"a; b\";\r\n",
        "sep=;\n\"half\nof 3\" ; 1,5\nsay \"ç\";\"a; b\"",
        "\tEnglish\tFrench\n\thalf of 3\t1,5\n\n\tsay \"ç\"\ta; b\n"}) {
    EXPECT_EQ(read_pairs(bytes_of(bytes)), pairs) << bytes;
  }
  EXPECT_EQ(read_pairs(bytes_of("caf\xe9,coffee\n"), "latin1"),
            (std::vector<Pair>{{"café", "coffee"}}));
  EXPECT_EQ(read_pairs(bytes_of("Sum,Total\n1+1,2\n1+2,3\n")).size(), 2);
  EXPECT_THAT(read_decoys(bytes_of("Decoys,\r\n0,5,\r\n\r\n\"a, b\",\r\n")),
              ::testing::ElementsAre("0,5", "a, b"));
}

TEST(PairList, RefusalsNameTheLine) {
  for (const auto& [bytes, words] : {std::pair{"a,b\nc\n", "2: expected a question and an answer"},
                                     {"a,b\nc,1,5\n", "2: expected a question and an answer"},
                                     {"a,b\n\"c,d\n", "2: expected a closing"},
                                     {"a,#N/A\n", "1: `#N/A`"},
                                     {"a,b\nc,?\n", "2: `?` cannot"},
                                     {"\n", "0: expected questions"}}) {
    const std::string_view list = bytes;
    EXPECT_THAT(refusal_of([&] { read_pairs(bytes_of(list)); }), ::testing::StartsWith(words));
  }
}

}  // namespace
}  // namespace sixfold
