// Whatever is written reads back the same: seeded puzzles, the cases, the presets and the manual.
#include <filesystem>
#include <set>

#include "notation/boards.hpp"
#include "read/reading.hpp"
#include "search/random.hpp"
#include "sixfold/solve.hpp"
#include "support/cases.hpp"
#include "support/mutations.hpp"
#include "support/reader_properties.hpp"
#include "text/words.hpp"
#include "write/figure_text.hpp"

namespace sixfold::testing {
namespace {

// No two of these differ only in case.
const std::vector<std::string> kAwkwardWords{
    "1",        "2",        "a",           "?",          "x+",  "x-",      "10",
    "-1",       "123456",   "yellow",      "light blue", "and", "tile",    "sum",
    "place",    "#",        "#ff0000",     "*",          "|",   "=",       ".",
    "gr.",      "---",      "a:b",         "(",          "]",   "\"",      "'",
    "\\",       "\\u0041",  ",",           "grün",       "红",  "\u2212",  "1 2 3 4 5 6",
    "cat-head", "cat-tail", "No solution", " ",          " b ", "<b>&amp", "{\"type\":1}"};

std::vector<std::string> some_awkward_words(search::Random& random, std::size_t count) {
  std::vector<std::string> words = kAwkwardWords;
  random.shuffle(words);
  words.resize(count);
  return words;
}

std::vector<Axial> board_to_write(search::Random& random) {
  if (random.below(2) == 0) return board::hexagon_pegs(1 + random.below(3));
  if (random.below(2) == 0) return board::triangle_pegs(1 + random.below(4));
  std::vector<Axial> pegs = board::hexagon_pegs(4);
  random.shuffle(pegs);
  pegs.resize(1 + random.below(12));
  return notation::read_board(notation::written_board(pegs, Shape::hexagon).value, Shape::hexagon);
}

TilePuzzle tiles_to_write(search::Random& random) {
  TilePuzzle puzzle{random.below(2) == 0 ? "" : some_awkward_words(random, 1)[0],
                    board_to_write(random)};
  const auto labels = some_awkward_words(random, 1 + random.below(random.below(2) == 0 ? 3 : 30));
  const auto names = some_awkward_words(random, puzzle.pegs.size() + random.below(2));
  const bool named = random.below(3) == 0;
  for (int index = 0; index < std::ssize(names); ++index) {
    Tile& tile = puzzle.tiles.emplace_back(Tile{named ? names[index] : text::letters(index)});
    while (tile.edges.size() < board::kSides)
      tile.edges.push_back(labels[random.below(labels.size())]);
  }
  puzzle.match = static_cast<Match>(random.below(3));
  if (random.below(3) == 0) puzzle.border = labels[0];
  if (random.below(3) == 0) {
    puzzle.placed.push_back({random.below(puzzle.pegs.size()), random.below(names.size()), 0});
  }
  return puzzle;
}

TEST(RoundTrip, TilePuzzlesAndTheirSolutions) {
  for (int seed = 0; seed < 600; ++seed) {
    search::Random random(seed);
    const TilePuzzle puzzle = tiles_to_write(random);
    require_round_trip(puzzle);
    Solution solution;
    for (int peg = 0; peg < std::ssize(puzzle.pegs); ++peg)
      solution.tiles.push_back({peg, peg, random.below(6)});
    const std::string written = to_text(puzzle, solution);
    ASSERT_EQ(read_answer(puzzle, written), to_answer(puzzle, solution)) << written;
  }
}

TEST(RoundTrip, MagicPuzzlesAndTheirSolutions) {
  for (int seed = 0; seed < 300; ++seed) {
    search::Random random(seed);
    MagicPuzzle puzzle{"", 1 + random.below(7)};
    const int spread = 1 + random.below(3);
    const int step = 1 + random.below(2);
    Value value = random.below(2) == 0 ? random.below(200) - 100 : 99'950 + random.below(100);
    Solution solution;
    for (int cell = 0; cell < board::hexagon_size(puzzle.order); ++cell) {
      solution.cells.push_back(value += step + random.below(spread));
    }
    random.shuffle(solution.cells);
    if (random.below(4) > 0) puzzle.values = solution.cells;
    if (random.below(4) == 0) puzzle.sum = random.below(100);
    const int share = random.below(4);
    for (const Value cell : solution.cells) {
      puzzle.givens.push_back(random.below(3) < share ? std::optional(cell) : std::nullopt);
    }
    require_round_trip(magic::completed(puzzle));
    ASSERT_EQ(read_answer(puzzle, to_text(puzzle, solution)), to_answer(puzzle, solution));
  }
}

TEST(RoundTrip, AMapRenumbersItsPegs) {
  auto puzzle = only_puzzle<TilePuzzle>(kNutsText);
  puzzle.pegs = {{5, 6}, {5, 5}};
  puzzle.placed = {{0, 3, 1}};
  const auto read = only_puzzle<TilePuzzle>(to_text(puzzle));
  EXPECT_THAT(read.pegs, ::testing::ElementsAre(Axial{0, 0}, Axial{0, 1}));
  EXPECT_THAT(read.placed, ::testing::ElementsAre(Placement{1, 3, 1}));
}

TEST(RoundTrip, WritesOnlyTheSettingsNeeded) {
  for (const char* name :
       {"tiles/placed.txt", "tiles/ring-map.txt", "tiles/halves.txt", "tiles/spares.txt"}) {
    EXPECT_EQ(to_text(read_puzzles(read_case(name)).front()), read_case(name));
  }
  const std::vector<std::string> cells{"1", "-2", ".", "4", "5", "6", "77"};
  EXPECT_EQ(writing::figure_picture(board::hexagon_figure(2), cells),
            "   1  -2\n .   4   5\n   6  77\n");
}

TEST(RoundTrip, EveryCaseAndFuzzSeedHoldsUpEvenWithSlips) {
  int files = 0;
  for (const char* folder : {"/tests/cases", "/fuzz/seeds"}) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(SIXFOLD_SOURCE_DIR + std::string(folder))) {
      if (!entry.is_regular_file()) continue;
      SCOPED_TRACE(entry.path());
      const std::string bytes = read_file(entry.path());
      search::Random random(bytes.size());
      for (int round = 0; round < 10; ++round) {
        const std::string text = round == 0 ? bytes : mutated(bytes, random);
        check_puzzle_reading(text);
        check_answer_reading(text);
        check_strict_contest(text);
        check_settings_reading(text);
      }
      ++files;
    }
  }
  EXPECT_GT(files, 50);
}

TEST(RoundTrip, RefusedCasesNameTheirFault) {
  for (const auto& [name, expected] : listed_cases("refused")) {
    EXPECT_THAT(':' + refusal_of(read_case(name)), ::testing::ContainsRegex(expected.substr(8)));
  }
}

TEST(Presets, AreTheCreditedCases) {
  ASSERT_EQ(presets().size(), 7);
  for (const Preset& each : presets()) {
    if (each.name.starts_with("macmahon")) continue;
    auto expected = only_puzzle<TilePuzzle>(read_case("tiles/" + each.name + ".txt"));
    expected.title = std::get<TilePuzzle>(each.puzzle).title;
    EXPECT_EQ(preset(each.name), Puzzle{expected});
    EXPECT_NE(each.credit, "");
  }
  EXPECT_THROW(preset("drive-ya-nut"), InputError);
}

TEST(Presets, MacMahonsSetsHoldEveryColouringOnce) {
  for (const auto& [name, colourings] :
       {std::pair("macmahon-squares", 81), {"macmahon-triangles", 64}}) {
    const auto& set = std::get<TilePuzzle>(preset(name));
    std::set<std::vector<std::string>> turns;
    for (Tile tile : set.tiles) {
      EXPECT_FALSE(turns.contains(tile.edges));
      while (turns.insert(tile.edges).second)
        std::rotate(tile.edges.begin(), tile.edges.begin() + 1, tile.edges.end());
    }
    EXPECT_EQ(turns.size(), colourings);
    EXPECT_EQ(set.pegs.size(), 24);
  }
}

// The manual marks each example as a `puzzle`, or as an `answer` to the last puzzle above it.
TEST(Manual, EveryExampleOfAFormatReads) {
  const std::string manual = read_file(SIXFOLD_SOURCE_DIR "/docs/formats.md") +
                             read_file(SIXFOLD_SOURCE_DIR "/docs/magic.md");
  std::vector<Puzzle> puzzles;
  int examples = 0;
  for (auto start = manual.find("```"); start != std::string::npos; ++examples) {
    const auto first = manual.find('\n', start) + 1;
    const auto end = manual.find("```", first);
    const std::string kind = manual.substr(start + 3, first - start - 4);
    const std::string example = manual.substr(first, end - first);
    SCOPED_TRACE(example);
    if (kind == "puzzle") {
      puzzles = read_puzzles(example);
    } else if (kind == "answer") {
      for (const Fault& fault : check(puzzles.at(0), read_answer(puzzles.at(0), example)).faults) {
        EXPECT_EQ(fault.kind, "unfinished");
      }
    } else if (kind != "console" && kind != "json") {
      ASSERT_EQ(kind, "refused");
      const auto refusal = refusal_of(example);
      EXPECT_THAT(manual, ::testing::HasSubstr(':' + refusal));
    }
    start = manual.find("```", end + 3);
  }
  EXPECT_GT(examples, 10);
}

}  // namespace
}  // namespace sixfold::testing
