// The colours of labels, and how their text is set.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "draw/pages/layouts.hpp"
#include "draw/scene/colours.hpp"
#include "draw/scene/lettering.hpp"
#include "draw/tiles/face.hpp"
#include "draw/tiles/label_styles.hpp"
#include "scenes.hpp"

namespace sixfold::draw {
namespace {

TilePuzzle one_tile(const std::vector<std::string>& edges) {
  return uniform_tiles({{0, 0}}, edges);
}

TEST(Labels, ColourNamesGetTheirColour) {
  const TilePuzzle puzzle =
      one_tile({"Red", "light blue", "#12AB9f", "#f80", "navy+", "yellowgreen"});
  EXPECT_EQ(label_colours(puzzle, "red").fill, "#ed0000");  // dark enough for white text
  EXPECT_EQ(label_colours(puzzle, "light blue").fill, "#add8e6");
  EXPECT_EQ(label_colours(puzzle, "#12AB9f").fill, "#12ab9f");
  EXPECT_EQ(label_colours(puzzle, "#f80").fill, "#ff8800");
  EXPECT_EQ(label_colours(puzzle, "navy+").fill, "#000080");
  EXPECT_EQ(label_colours(puzzle, "navy+").ink, "#ffffff");
  EXPECT_EQ(label_colours(puzzle, "yellowgreen").fill, "#9acd32");
  for (const char* name : {"", "re", "ed", "#", "#12345", "#12345g", "#-12345", "red=ff0000"}) {
    EXPECT_FALSE(named_colour(name)) << name;
  }
}

TEST(Labels, NoneIsInAColourThatContradictsIt) {
  EXPECT_EQ(label_colours(one_tile({"r", "w", "o", "b", "g", "y"}), "r").fill, "#d63a35");
  const TilePuzzle mixed = one_tile({"a", "b", "g", "r", "s", "t"});
  const LabelStyles letters(mixed);
  EXPECT_GT(letters.of("r").fill.red(), letters.of("r").fill.green() + 50);
  EXPECT_GT(letters.of("g").fill.green(), letters.of("g").fill.red() + 30);
  EXPECT_GT(letters.of("b").fill.blue(), letters.of("b").fill.red() + 50);
  std::set<std::uint32_t> fills;
  for (const std::string& label : mixed.tiles[0].edges) fills.insert(letters.of(label).fill.rgb);
  EXPECT_EQ(fills.size(), 6);

  const TilePuzzle birds =
      one_tile({"red parrot", "Light Blue fish+", "owl (green)", "Gelb", "bored", "cat"});
  EXPECT_EQ(label_colours(birds, "red parrot").fill, "#ed0000");
  EXPECT_EQ(label_colours(birds, "Light Blue fish+").fill, "#add8e6");
  EXPECT_EQ(label_colours(birds, "owl (green)").fill, "#008000");
  EXPECT_EQ(label_colours(birds, "Gelb").fill, "#fbdf5a");
  for (const char* label : {"bored", "cat"}) EXPECT_EQ(label_colours(birds, label).fill, "#eceff2");
}

TEST(Labels, TextIsReadableOnEveryColourAndInGrey) {
  EXPECT_NEAR(contrast(kBlack, kWhite), 21, 1e-9);
  for (std::uint32_t rgb = 0; rgb <= 0xffffff; rgb += 997) {
    ASSERT_GE(contrast(ink_on({rgb}), {rgb}), 4.5) << rgb;
    const Colour fill = legible_shade({rgb});
    ASSERT_GE(contrast(ink_on(fill), fill), 4.5) << rgb;
    ASSERT_GE(contrast(ink_on(fill), in_grey(fill)), 4.5) << rgb;
    ASSERT_LT(contrast(fill, {rgb}), 1.3) << rgb;
  }
}

TEST(Labels, CalmColoursDifferAndTakeDarkText) {
  std::set<std::uint32_t> seen;
  for (int index = 0; index < 100; ++index) {
    EXPECT_EQ(ink_on(calm_colour(index)), kInk) << index;
    EXPECT_TRUE(seen.insert(calm_colour(index).rgb).second) << index;
  }
}

TEST(Labels, HeatRisesInLightness) {
  for (int step = 0; step < 50; ++step) {
    EXPECT_LT(contrast(heat_colour(step / 50.0), kBlack),
              contrast(heat_colour((step + 1) / 50.0), kBlack));
  }
}

TEST(Labels, ThoseThatMeetShareAColourAndMakeOneArrow) {
  TilePuzzle puzzle = one_tile({"ant+", "ant-", "B", "b", "7", "?"});
  puzzle.match = Match::opposite_case;
  const LabelStyles styles(puzzle);
  for (const auto& [head, tail] : {std::pair{"ant+", "ant-"}, {"B", "b"}}) {
    EXPECT_EQ(styles.of(head).fill, styles.of(tail).fill);
    EXPECT_EQ(styles.of(head).half, Half::head);
    EXPECT_EQ(styles.of(tail).half, Half::tail);
  }
  EXPECT_NE(styles.of("ant+").fill, styles.of("B").fill);
  EXPECT_EQ(styles.of("7").half, Half::whole);
  EXPECT_EQ(styles.of("?").fill, kWhite);
  puzzle.match = Match::exact;
  EXPECT_NE(LabelStyles(puzzle).of("B").fill, LabelStyles(puzzle).of("b").fill);
}

TEST(Labels, ThoseThatCouldBeMisreadAreUnderlined) {
  const LabelStyles styles(one_tile({"6", "9", "8", "n", "u", "b"}));
  for (const char* label : {"6", "9", "n", "u"}) EXPECT_TRUE(styles.of(label).underlined) << label;
  for (const char* label : {"8", "b"}) EXPECT_FALSE(styles.of(label).underlined) << label;
}

TEST(Labels, WordsStayInsideTheirWedgeAndLieAlongTheirEdge) {
  for (const std::string word : {"cat", "Donaudampfschiff", "the quick brown fox jumps", "кошка",
                                 "東京特許許可局長今日急遽休暇"}) {
    const TilePuzzle puzzle = one_tile(std::vector(6, word));
    const Group face =
        tile_face(LabelStyles(puzzle), {board::hexagon_shape()}, puzzle.tiles[0], Finish::cut_out);
    std::set<double> angles;
    for (const Text& text : items_of<Text>({"", face.items})) {
      if (text.text == "A") continue;
      angles.insert(text.angle);
      const double out = distance(text.at, {});
      EXPECT_LT(out + text.size / 2, 15) << word;
      EXPECT_LT(width_in_ems(text.text) * text.size / 2, (out - text.size / 2) / std::sqrt(3))
          << word;
    }
    EXPECT_THAT(angles, ::testing::ElementsAre(0, 60, 120, 180, 240, 300)) << word;
  }
}

TEST(Labels, LinesBreakAtSpacesAndBetweenIdeographs) {
  EXPECT_THAT(wrapped("one two seventeen", 4.5), ::testing::ElementsAre("one two", "seventeen"));
  EXPECT_THAT(wrapped("東京特許", 2.2), ::testing::ElementsAre("東京", "特許"));
}

}  // namespace
}  // namespace sixfold::draw
