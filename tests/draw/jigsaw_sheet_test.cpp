// Formulas, the sheets of jigsaws, and pictures on edges.
#include <gmock/gmock.h>

#include "draw/pages/layouts.hpp"
#include "draw/scene/colours.hpp"
#include "draw/scene/formula.hpp"
#include "draw/scene/geometry.hpp"
#include "scenes.hpp"
#include "sixfold/design.hpp"

namespace sixfold::draw {
namespace {

Scene typeset(std::string_view words) {
  return to_scene(set_line(wording_of(words, kInk).words, kInk, false).drawing, "");
}

Text only(const Scene& scene, const std::string& words) {
  EXPECT_EQ(texts_reading(scene, words).size(), 1) << words;
  return texts_reading(scene, words).at(0);
}

TEST(Formulas, AFractionStandsOverAndUnderItsBar) {
  const Scene scene = typeset("$\\frac{3}{14}$");
  const Box bar = bounds(items_of<Outline>(scene.layers[0]).at(0).paths[0]);
  EXPECT_LT(only(scene, "3").at.y + 0.3, bar.low.y);
  EXPECT_GT(only(scene, "14").at.y - 0.3, bar.high.y);
  EXPECT_NEAR(only(scene, "3").at.x, only(scene, "14").at.x, 1e-9);
  EXPECT_GT(bar.width(), only(scene, "14").room);
}

TEST(Formulas, PowersRiseIndicesDropAndRootsCover) {
  const Scene scene = typeset("Find $x_n^{10} - \\sqrt[3]{2}$ now");
  EXPECT_THAT(words_of(scene),
              ::testing::ElementsAre("Find", "x", "n", "10", "−", "3", "2", "now"));
  EXPECT_TRUE(only(scene, "x").italic);
  EXPECT_LT(only(scene, "10").at.y, -0.3);
  EXPECT_GT(only(scene, "n").at.y, 0.3);
  EXPECT_LT(only(scene, "10").size, 0.8);
  const Box sign = bounds(items_of<Outline>(scene.layers[0]).at(0).paths[0]);
  EXPECT_LT(sign.low.y, -0.5);
  EXPECT_GT(sign.high.x, only(scene, "2").at.x + 0.3);
}

TEST(Formulas, MoneyAndSlipsStayText) {
  for (const char* words : {"$5 + $3", "$5-$3", "5$ or 3$", "$", "a $ b"})
    EXPECT_THAT(words_of(typeset(words)), ::testing::ElementsAre(words));
  EXPECT_EQ(wording_of("$\\frax{1}{2}$", kInk).unknown_command, "\\frax");
  for (const std::string start :
       {"\\frac{", "{", "x^", "\\sqrt[", "\\left(", "\\", "\\text{", "}"}) {
    std::string formula;
    for (int depth = 0; depth < 100; ++depth) formula += start;
    EXPECT_TRUE(
        std::isfinite(set_line(wording_of('$' + formula + " $", kInk).words, kInk, false).width));
  }
}

TEST(JigsawSheet, EveryTextIsThereReadableAndWithoutAClue) {
  for (const auto& [shape, count] : {std::pair{"triangle", 18}, {"square", 12}, {"hexagon", 12}}) {
    Jigsaw jigsaw{{{"Which is the longest river in South America?", "red"}}, {"decoy"}};
    while (jigsaw.pairs.size() < count)
      jigsaw.pairs.push_back(
          {"q" + std::to_string(jigsaw.pairs.size()), "a" + std::to_string(jigsaw.pairs.size())});
    Puzzle puzzle;
    generate(read_request({{"shape", shape}}, jigsaw),
             [&](const Design& design) { return puzzle = design.puzzle, true; });
    std::string all;
    for (const Scene& page : worksheet(puzzle, {}).pages) {
      EXPECT_TRUE(stays_on_the_page(page, 15));
      for (const Text& text : items_of<Text>(page.layers[0])) {
        all += text.text + ' ';
        EXPECT_TRUE(text.bold || text.size > 2.99) << shape << text.text;
      }
      for (const Outline& outline : items_of<Outline>(page.layers[0]))
        EXPECT_THAT(outline.paint.fill.value_or(kWhite), ::testing::AnyOf(kWhite, kEmptyCell));
    }
    for (const Pair& pair : jigsaw.pairs) {
      for (const std::string& words : pair) EXPECT_THAT(all, ::testing::HasSubstr(words + ' '));
    }
    EXPECT_THAT(all, ::testing::HasSubstr("decoy"));
    EXPECT_THAT(all, ::testing::Not(::testing::HasSubstr("_")));
  }
}

TEST(Words, StayReadableOnALargeBoard) {
  const TilePuzzle puzzle =
      uniform_tiles(board::hexagon_pegs(4), std::vector<std::string>(6, "hippopotamus"));
  std::vector<Scene> scenes = worksheet(puzzle, {}).pages;
  scenes.push_back(picture(puzzle, laid_in_order(puzzle)));
  for (Scene& page : key_sheet(puzzle, laid_in_order(puzzle), {}).pages) {
    EXPECT_TRUE(stays_on_the_page(page, 15));
    scenes.push_back(std::move(page));
  }
  int seen = 0;
  for (const Scene& scene : scenes) {
    for (const Text& text : texts_reading(scene, "hippopotamus")) seen += text.size > 2.6 ? 1 : 0;
  }
  EXPECT_EQ(seen, 3 * 37 * 6);
  Pages crowded({.layout = Layout::worksheet, .per_page = 4});
  crowded.add_key(puzzle, Solution{.tiles = [&] {
                    std::vector<Placement> tiles;
                    for (int peg = 0; peg < 37; ++peg) tiles.push_back({peg, peg});
                    return tiles;
                  }()});
  EXPECT_THAT(crowded.take_warnings(),
              ::testing::ElementsAre(::testing::HasSubstr("hard to read")));
}

TEST(Formulas, OneWithoutDollarSignsIsPointedOut) {
  Pages pages;
  pages.add(uniform_tiles({{0, 0}}, {"\\frac{3}{4}", "$\\frac{1}{4}$", "a\\b", "d", "e", "f"}));
  EXPECT_THAT(pages.take_warnings(),
              ::testing::ElementsAre(::testing::StartsWith("\\frac{3}{4} is")));
}

TEST(Pictures, HalvesJoinAcrossTheirEdge) {
  TilePuzzle puzzle = typed_in_order(2);
  puzzle.pictures = {{"x", "x.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>"},
                     {"y", "icon:owl"}};
  const Scene scene = picture(puzzle, laid_in_order(puzzle));
  const std::vector<Artwork> halves = items_of<Artwork>(scene.layers[0]);
  ASSERT_EQ(halves.size(), 14);
  int joined = 0;
  for (const Artwork& head : halves) {
    for (const Artwork& tail : halves) {
      if (head.half != Half::head || &head == &tail || distance(head.centre, tail.centre) > 2)
        continue;
      EXPECT_EQ(tail.half, Half::tail);
      EXPECT_EQ(std::remainder(head.angle - tail.angle, 360), 0);
      EXPECT_GT(rotated(tail.centre - head.centre, -head.angle).y, 0);
      ++joined;
    }
  }
  EXPECT_EQ(joined, 4);
  EXPECT_THAT(words_of(scene),
              ::testing::Each(::testing::Not(::testing::AnyOf("x+", "x-", "y+", "y-"))));
  const std::string svg = sixfold::to_svg(puzzle);
  EXPECT_EQ(svg.find("base64"), svg.rfind("base64"));
}

TEST(Pictures, WhatCannotBeDrawnIsNamed) {
  TilePuzzle puzzle = typed_in_order(1);
  puzzle.pictures = {{"x", "x.png"}, {"w", "icon:owl"}};
  Pages pages;
  pages.add(puzzle);
  EXPECT_THAT(pages.take_warnings(),
              ::testing::ElementsAre(::testing::HasSubstr("for x was not supplied"),
                                     ::testing::HasSubstr("no tile has the label w")));
  for (const LabelPicture& bad : {LabelPicture{"x", "icon:owll"}, {"x", "x.png", "GIF89a"}}) {
    puzzle.pictures = {bad};
    EXPECT_THROW(sixfold::to_svg(puzzle), InputError);
  }
  EXPECT_THAT(icon_names(), ::testing::IsSupersetOf({"cat", "owl", "white-balance-sunny"}));
}

}  // namespace
}  // namespace sixfold::draw
