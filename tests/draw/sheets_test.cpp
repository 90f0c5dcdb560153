// Worksheets and cutting sheets, measured as a ruler would.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "draw/files/formats.hpp"
#include "draw/pages/layouts.hpp"
#include "scenes.hpp"

namespace sixfold::draw {
namespace {

// The cut paths: the frame's inner ones, its outer one, the base, then the tiles.
std::vector<Path> cuts_of(const Scene& sheet) {
  std::vector<Path> cuts;
  for (const Layer& layer : sheet.layers) {
    if (layer.name != "cut") continue;
    for (const Outline& shape : items_of<Outline>(layer)) cuts.push_back(shape.paths.at(0));
  }
  return cuts;
}

std::vector<Path> hexagons_of(const Scene& scene) {
  std::vector<Path> found;
  for (const Outline& shape : items_of<Outline>(scene.layers.front())) {
    if (shape.closed && shape.paths[0].size() == 6) found.push_back(shape.paths[0]);
  }
  return found;
}

TEST(Worksheet, EveryTileAppearsOnceAndFitsTheBoard) {
  for (const Paper paper : {Paper::a4, Paper::letter}) {
    for (const int order : {2, 3, 4, 7}) {
      const TilePuzzle puzzle = typed_in_order(order);
      const Worksheet sheet = worksheet(completed(puzzle), {{.paper = paper}});
      std::size_t hexagons = 0;
      std::map<std::string, int> seen;
      for (const Scene& page : sheet.pages) {
        EXPECT_EQ(page.width, size_of(paper).width);
        EXPECT_EQ(page.height, size_of(paper).height);
        EXPECT_TRUE(stays_on_the_page(page, 15));
        for (const std::string& words : words_of(page)) ++seen[words];
        for (const Path& hexagon : hexagons_of(page)) {
          ASSERT_NEAR(across_flats(hexagon), *sheet.tile_size, 1e-6);
          ++hexagons;
        }
      }
      EXPECT_EQ(hexagons, 2 * puzzle.pegs.size());
      for (const Tile& tile : puzzle.tiles) EXPECT_EQ(seen[tile.name], 1);
      EXPECT_EQ(sheet.pages.size() == 1, order == 2);
      EXPECT_LE(sheet.pages.size(), order <= 3 ? 2 : 3);
    }
  }
}

TEST(Worksheet, ATileAsWideAsThePageStillGetsOne) {
  const Worksheet sheet = worksheet(typed_in_order(1), {{.tile_size = 90 * std::sqrt(3)}});
  EXPECT_EQ(sheet.pages.size(), 2);
  EXPECT_TRUE(stays_on_the_page(sheet.pages.back(), 15));
}

TEST(Worksheet, AStatedSizeIsKeptOrRefused) {
  const Worksheet sheet = worksheet(typed_in_order(2), {{.tile_size = 60}});
  EXPECT_EQ(sheet.pages.size(), 3);  // six such tiles fill a page
  EXPECT_NEAR(across_flats(hexagons_of(sheet.pages.back()).at(0)), 60, 1e-6);
  EXPECT_THROW(worksheet(typed_in_order(2), {{.tile_size = 63}}), InputError);
  EXPECT_NEAR(
      across_flats(
          hexagons_of(worksheet(completed(MagicPuzzle{}), {{.tile_size = 20}}).pages[0]).at(0)),
      20, 1e-6);
  EXPECT_THROW(worksheet(completed(MagicPuzzle{}), {{.tile_size = 37}}), InputError);
}

TEST(Worksheet, PagesCarryTitleNumberAndInstructions) {
  std::vector<Scene> pages = worksheet(completed(MagicPuzzle{.title = "Year 6"}), {{}, 4}).pages;
  pages.push_back(
      key_sheet(typed_in_order(2), laid_in_order(typed_in_order(2)), {{}, 5}).pages.at(0));
  number_pages(pages, 1, pages.size());
  EXPECT_THAT(words_of(pages[0]), ::testing::IsSupersetOf({"Year 6", "Puzzle 4", "Name",
                                                           "Page 1 of 2", "Numbers to use", "19"}));
  EXPECT_THAT(text::joined(words_of(pages[0]), " "),
              ::testing::HasSubstr("every straight line adds up to 38."));
  EXPECT_THAT(words_of(pages[1]), ::testing::IsSupersetOf({"Key to puzzle 5", "Page 2 of 2", "G"}));
}

TEST(Worksheet, GridsOfEveryKindStayOnThePage) {
  for (const int order : {1, 4, 10, 11, 51}) {
    const MagicPuzzle puzzle{.order = order, .sum = board::hexagon_size(order) * 1'000'000};
    EXPECT_TRUE(
        stays_on_the_page(worksheet(completed(puzzle), {{.paper = Paper::letter}}).pages.at(0), 14))
        << order;
  }
}

TEST(Worksheet, SeveralShareAPageButNeverWithKeys) {
  const std::vector<Puzzle> puzzles(5, MagicPuzzle{});
  for (const int per_page : {2, 4, 12}) {
    Printout printout = lay_out(
        puzzles, read_draw_request({{"per-page", std::to_string(per_page)}, {"solved", ""}}));
    const std::size_t each = (5 + per_page - 1) / per_page;
    ASSERT_EQ(printout.sheets.file_count(), 2 * each);
    for (int number = 1; number <= 5; ++number) {
      const std::size_t page = (number - 1) / per_page;
      EXPECT_THAT(printout.sheets.file(page).bytes,
                  ::testing::HasSubstr(">Puzzle " + std::to_string(number)));
      EXPECT_THAT(printout.sheets.file(each + page).bytes,
                  ::testing::HasSubstr(">Key to puzzle " + std::to_string(number)));
    }
    for (const Puzzle& puzzle : {completed(puzzles[0]), Puzzle(typed_in_order(2))}) {
      for (const Scene& panel : worksheet(puzzle, {{.per_page = per_page}}).pages)
        EXPECT_TRUE(stays_on_the_page(panel, 7));
    }
  }
}

// The beam takes half a kerf from each side of a cut.
TEST(Cutting, FinishedPiecesHaveTheirTrueSize) {
  std::vector<Axial> ring = board::hexagon_pegs(2);
  ring.erase(ring.begin());
  const TilePuzzle puzzle = uniform_tiles(ring, {"a", "b", "c", "d", "e", "f"});
  std::vector<double> tray_reach;
  for (const double kerf : {0.0, 0.4}) {
    const std::vector<Path> cuts =
        cuts_of(cutting_sheets(completed(puzzle), {.tile_size = 50, .kerf = kerf}).at(0));
    ASSERT_EQ(cuts.size(), 4 + 6);
    for (int tile = 4; tile < cuts.size(); ++tile)
      EXPECT_NEAR(across_flats(cuts[tile]) - kerf, 50, 1e-6);
    const Path& pocket = cuts[0].size() == 18 ? cuts[0] : cuts[1];
    const Path& island = cuts[0].size() == 18 ? cuts[1] : cuts[0];
    const Point centre = middle_of(island);
    const Point top_tile = centre - Point{0, 50 + kTrayPlay};
    for (const Path& wall : {pocket, island}) {
      EXPECT_NEAR(distance_to(wall, top_tile) + kerf / 2, 25 + kTrayPlay / 2, 1e-6);
    }
    for (const Point corner : pocket) EXPECT_GE(distance_to(cuts[2], corner) - kerf, 7.9);
    tray_reach.push_back(distance_to(cuts[2], centre) - kerf / 2);
    EXPECT_NEAR(distance(cuts[2][0], cuts[2][50]), distance(cuts[3][0], cuts[3][50]), 1e-6);
  }
  EXPECT_NEAR(tray_reach[0], tray_reach[1], 0.001);
}

TEST(Cutting, TheSheetHasItsTrueSizeAndNoBackground) {
  const Scene sheet = cutting_sheets(typed_in_order(2), {}).at(0);
  const std::string svg = to_svg(sheet);
  EXPECT_THAT(svg, ::testing::Not(::testing::HasSubstr("<rect")));
  const std::string width = std::to_string(static_cast<int>(sheet.width));
  EXPECT_THAT(svg, ::testing::HasSubstr("width=\"" + width + "mm\""));
  EXPECT_THAT(svg, ::testing::HasSubstr("viewBox=\"0 0 " + width + " "));
}

TEST(Cutting, TheSheetDoesNotGiveTheSolutionAway) {
  const TilePuzzle puzzle = typed_in_order(3);
  for (const std::uint64_t seed : {0, 1, 2}) {
    const Scene sheet = cutting_sheets(completed(puzzle), {.seed = seed}).at(0);
    const std::vector<Path> cuts = cuts_of(sheet);
    for (int tile = 0; tile < puzzle.tiles.size(); ++tile) {
      const Point name = texts_reading(sheet, puzzle.tiles[tile].name).at(0).at;
      EXPECT_GT(distance(name, middle_of(cuts.at(3 + tile))), 40);
    }
    std::set<double> turns;
    for (const Text& label : texts_reading(sheet, "x+")) turns.insert(label.angle);
    EXPECT_GE(turns.size(), 4);
  }
}

TEST(Cutting, PiecesKeepApartAndOnTheirPaper) {
  const std::vector<Scene> sheets =
      cutting_sheets(completed(MagicPuzzle{}), {.paper = Paper::a4, .tile_size = 30, .kerf = 0.2});
  std::size_t count = 0;
  for (const Scene& sheet : sheets) {
    EXPECT_EQ(sheet.height, 297);
    EXPECT_TRUE(stays_on_the_page(sheet, 5));
    const std::vector<Path> cuts = cuts_of(sheet);
    count += cuts.size();
    for (int first = 0; first < cuts.size(); ++first) {
      for (int second = 0; second < first; ++second) {
        for (const Point point : cuts[first]) ASSERT_GT(distance_to(cuts[second], point), 2.99);
      }
    }
  }
  EXPECT_EQ(count, 3 + 19);
  EXPECT_THROW(cutting_sheets(completed(MagicPuzzle{}), {.paper = Paper::a4, .tile_size = 40}),
               InputError);
}

TEST(Cutting, TheWasteInsideTheFrameSavesASheet) {
  const std::vector<Scene> sheets = cutting_sheets(typed_in_order(2), {.bed = Bed{300, 200}});
  ASSERT_EQ(sheets.size(), 1);
  const std::vector<Path> cuts = cuts_of(sheets[0]);
  ASSERT_EQ(cuts.size(), 3 + 7);
  EXPECT_EQ(cuts[0].size(), 6);  // before the pocket is cut
  for (const Path& one : cuts) {
    for (const Path& other : cuts) {
      for (const Point point : one) ASSERT_TRUE(&one == &other || distance_to(other, point) > 2.99);
    }
  }
}

TEST(Cutting, SmallAndScatteredBoardsGetATray) {
  const std::vector<std::vector<Axial>> boards{
      {{0, 0}}, {{0, 0}, {5, 1}}, {{0, 0}, {1, 0}, {2, 0}}, board::triangle_pegs(4)};
  for (const std::vector<Axial>& pegs : boards) {
    const Scene sheet =
        cutting_sheets(uniform_tiles(pegs, {"a", "b", "c", "d", "e", "f"}), {}).at(0);
    const std::vector<Path> cuts = cuts_of(sheet);
    const int pockets = pegs.size() == 2 ? 2 : 1;
    ASSERT_EQ(cuts.size(), pockets + 2 + pegs.size());
    for (const Point corner : cuts[0]) EXPECT_GE(distance_to(cuts[pockets], corner), 7.9);
    EXPECT_TRUE(stays_on_the_page(sheet, 5));
  }
}

}  // namespace
}  // namespace sixfold::draw
