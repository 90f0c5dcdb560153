// From a teacher's list to a jigsaw, which the plain reference solver counts.
#include <gmock/gmock.h>

#include <set>

#include "generate/tiles/likeness.hpp"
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

TEST(Jigsaw, KnowsOneAnswerInItsSpellings) {
  const std::vector<std::vector<std::string>> answers{
      {"8", "$8$", "$ 8$", "8.0", "+8", "8."},
      {"-8", "−8", "$-8$", "- 8"},
      {"0", "-0"},
      {"0.5", ".50", "0,5", "1/2", "½", "$\\frac{2}{4}$", "50%", "$50\\%$"},
      {"-1.5", "-1 1/2", "$-1\\dfrac{1}{2}$", "−1½", "-3/2"},
      {"1000", "1,000", "1 000", "1,000.0"},
      {"x²", "$x^2$", "$x^{2}$", "x^2"},
      {"2√3", "$2\\sqrt{3}$"},
      {"5 cm", "5cm", "$5\\text{ cm}$", "5\u00a0cm"},
      {"Paris", "paris", "PARIS."},
      {"1/0"},
      {"/"},
      {"-"},
      {"%"},
      {"$"},
      {"^"}};
  std::set<std::string> seen;
  for (const auto& spellings : answers) {
    EXPECT_TRUE(seen.insert(generating::likeness(spellings[0])).second) << spellings[0];
    for (const std::string& each : spellings)
      EXPECT_EQ(generating::likeness(each), generating::likeness(spellings[0])) << each;
  }
}

TEST(Jigsaw, HasOneSolutionHoweverAnAnswerIsSpelt) {
  const std::vector<std::string> answers{"0.5",  "1/2",  "50%",  "-3",  "−3",
                                         "$-3$", "Rome", "rome", "ROME"};
  Jigsaw jigsaw;
  std::vector<Pair> accepted;
  for (int question = 0; question < 9; ++question) {
    jigsaw.pairs.push_back({"q" + std::to_string(question), answers[question]});
    for (int other = 0; other < 3; ++other)
      accepted.push_back({jigsaw.pairs.back()[0], answers[question / 3 * 3 + other]});
  }
  Request request = read_request({}, jigsaw);
  request.how_many = 12;
  generate(request, [&](const Design& design) {
    auto puzzle = std::get<TilePuzzle>(design.puzzle);
    puzzle.pairs = accepted;
    EXPECT_EQ(testing::ReferenceTiles(puzzle).counts().distinct, 1) << to_text(puzzle);
    return true;
  });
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
  EXPECT_THAT(refusal_of([] { jigsaw_of({products(9), {"_1"}}); }), HasSubstr("a blank edge"));
  std::vector<Pair> alike = products(9);
  for (Pair& pair : alike) pair[1] = "true";
  EXPECT_THAT(refusal_of([&] { jigsaw_of({alike}); }), HasSubstr("more than one way"));
}

TEST(PairList, IsReadAsSpreadsheetsSaveIt) {
  const std::vector<Pair> pairs{{"half of 3", "1,5"}, {"say \"ç\"", "a; b"}};
  for (const std::string_view bytes :
       {"half of 3,\"1,5\"\n\"say \"\"ç\"\"\",a; b\n",
        "\xef\xbb\xbfQuestion;Answer;\r\nhalf of 3;1,5;\r\n;;\r\nsay \"ç\";\"a; b\";\r\n",
        "Week 3,,\nNo.,Answer,Question,Notes\n1,\"1,5\",half of 3,?\n2,a; b,say \"ç\"\n",
        "sep=;\n\"half\nof 3\" ; 1,5\nsay \"ç\";\"a; b\"",
        "\tEnglish\tFrench\n\thalf of 3\t1,5\n\n\tsay \"ç\"\ta; b\n"}) {
    EXPECT_EQ(read_pairs(bytes_of(bytes)), pairs) << bytes;
  }
  EXPECT_EQ(read_pairs(bytes_of("caf\xe9,coffee\n"), "latin1"),
            (std::vector<Pair>{{"café", "coffee"}}));
  EXPECT_EQ(read_pairs(bytes_of("12\",\"1', or \"\"a foot\"\"\"\n\"\\frac12\",\"half\" of 1\n")),
            (std::vector<Pair>{{"12\"", "1', or \"a foot\""}, {"\\frac12", "\"half\" of 1"}}));
  EXPECT_EQ(read_pairs(bytes_of(R"("cat" or "dog",pet)")).at(0),
            (Pair{R"("cat" or "dog")", "pet"}));
  EXPECT_EQ(read_pairs(bytes_of("Sum,Total\n1+1,2\n1+2,3\n")).size(), 2);
  EXPECT_EQ(read_pairs(bytes_of("Word,Opposite\nhot,cold\nup,down\n")).size(), 2);
  EXPECT_EQ(read_pairs(bytes_of("A,a\nB,b\nC,c\n")).size(), 3);
  EXPECT_EQ(read_pairs(bytes_of("Legs of a dog?,four\n1+1,2\n1+2,3\n")).size(), 3);
  EXPECT_EQ(read_pairs(bytes_of("Week 3;\nFrench;English\nchat;cat\n")),
            (std::vector<Pair>{{"chat", "cat"}}));
  std::vector<Note> notes;
  EXPECT_EQ(read_pairs(bytes_of("Élément,Symbol\niron,Fe\n"), "", &notes).size(), 2);
  EXPECT_THAT(notes.at(0).text, ::testing::HasSubstr("if it is a heading"));
  EXPECT_THAT(read_decoys(bytes_of("Decoys,\r\n0,5,\r\n\r\n\"a, b\",\r\n")),
              ::testing::ElementsAre("0,5", "a, b"));
}

TEST(PairList, RefusalsNameTheLine) {
  for (const auto& [bytes, words] :
       {std::pair{"a,b\nc\n", "2: expected a question and an answer"},
        {"a,b\nc,1,5\n", "2: expected a question and an answer"},
        {"a,b\n\"c,d\n", "2: expected a closing"},
        {"Question,Answer,Notes\nc,,d\n", "2: expected a question and an answer"},
        {"Question,Answer\nc,1,5\n", "2: expected a question and an answer"},
        {"c\nd,e\n", "1: expected a question and an answer"},
        {"PK\3\4\24,a\n", "1: this is a workbook"},
        {"a,#N/A\n", "1: `#N/A`"},
        {"a,b\nc,?\n", "2: `?` cannot"},
        {"\n", "0: expected questions"}}) {
    const std::string_view list = bytes;
    EXPECT_THAT(refusal_of([&] { read_pairs(bytes_of(list)); }), ::testing::StartsWith(words));
  }
}

}  // namespace
}  // namespace sixfold
