// Contest input: the fast path, bad sets among good ones, strict validation, and the limits.
#include <array>

#include "read/input_limits.hpp"
#include "read/reading.hpp"
#include "support/cases.hpp"
#include "support/reader_properties.hpp"

namespace sixfold::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string kPlainSet = std::string(kNutsText) + "*\n";

bool reads_as_contest(std::string_view text) { return PuzzleReader(bytes_of(text)).is_contest(); }

std::string with_crlf(std::string_view text) {
  std::string changed;
  for (const char byte : text) changed += byte == '\n' ? "\r\n" : std::string(1, byte);
  return changed;
}

TEST(ContestReading, EveryEncodingGivesTheSample) {
  const std::string sample = read_case("contest/sample.in");
  std::string big_endian = "\xfe\xff";
  for (const char byte : sample) big_endian += {'\0', byte};
  for (const std::string& bytes :
       {read_case("typed/contest-utf16.in"), read_case("typed/contest-windows.in"),
        read_case("typed/contest-with-remark.in"), read_case("typed/contest-no-last-star.in"),
        "\xef\xbb\xbf" + sample, big_endian, "My sets\n" + sample}) {
    EXPECT_TRUE(reads_as_contest(bytes));
    EXPECT_EQ(read_puzzles(bytes), read_puzzles(sample));
    check_puzzle_reading(bytes);
  }
}

TEST(ContestReading, EveryLetterOfWindows1252IsKnownEvenAlone) {
  for (char32_t code = 0xc0; code <= 0xff; ++code) {
    std::string title = "Caf";
    std::string bytes = "title: " + title + static_cast<char>(code) + '\n';
    bytes += kPlainSet;
    text::append_code_point(title, code);
    EXPECT_EQ(only_puzzle<TilePuzzle>(bytes).title, title);
    EXPECT_THAT(entries_of(bytes)[0].notes.at(0).text, HasSubstr("read as WINDOWS-1252"));
  }
}

TEST(ContestReading, ANoteOrANameTellsTheEncoding) {
  const std::string marked = read_case("typed/contest-utf16.in");
  EXPECT_THAT(entries_of(marked)[0].notes.at(0).text, HasSubstr("read as UTF-16"));
  EXPECT_TRUE(entries_of("\xef\xbb\xbftitle: Caf\u00e9\n" + kPlainSet)[0].notes.empty());
  const std::string unmarked = marked.substr(2);
  EXPECT_THAT(refusal_of(unmarked), HasSubstr("`encoding`"));
  EXPECT_TRUE(PuzzleReader(trickle_of(unmarked, 3), {}, "UTF-16LE").next()->puzzle);
  const std::string russian = "title: \xf0\xf0\xee\n" + kPlainSet;
  EXPECT_EQ(
      std::get<TilePuzzle>(*PuzzleReader(bytes_of(russian), {}, "KOI8-R").next()->puzzle).title,
      "ППН");
  EXPECT_THROW(PuzzleReader(bytes_of(""), {}, "Klingon"), InputError);
  EXPECT_THAT(refusal_of("# gr\u00fcn\n# gr\xfcn\n" + kPlainSet),
              StartsWith("2: the line is not text"));
}

TEST(ContestReading, TheFastPathTakesSeparatorsAndNeverWaitsForMore) {
  for (const char* separator : {"", ",", ", ", " ", ";", "\t"}) {
    std::string text;
    for (std::size_t at = 0; at < kPlainSet.size(); ++at) {
      text += kPlainSet[at];
      if (at % 7 < 5 && at < kNutsText.size()) text += separator;
    }
    PuzzleReader reader([source = trickle_of(text, 5)](std::span<char> buffer) {
      const std::size_t size = source(buffer);
      EXPECT_GT(size, 0) << "a pipe would be silent here";
      return size;
    });
    std::array<ContestSet, 2> sets{};
    ASSERT_EQ(reader.next_contest_sets(sets), 1) << text;
    EXPECT_EQ(to_puzzle(sets[0]), only_puzzle<TilePuzzle>(text, {{"kind", "tiles"}}));
  }
}

TEST(ContestReading, OtherFilesAreNoContest) {
  for (const std::string& text :
       {std::string(kNutsText), "title: x\n" + kPlainSet, "12?456" + kPlainSet.substr(6),
        read_case("tiles/circus-seven.txt") + "*\n", std::string("1 2\n3 4 5\n6 7\n*\n")}) {
    EXPECT_FALSE(reads_as_contest(text)) << text;
    EXPECT_EQ(refusal_of(text), "accepted");
  }
}

TEST(ContestReading, TheFastPathKeepsLineNumbers) {
  for (const std::string& set : {kPlainSet, with_crlf(kPlainSet + "\n")}) {
    const std::string text = repeated(set, 3000) + "12345\n";
    PuzzleReader reader(trickle_of(text, 1000));
    std::vector<ContestSet> sets(7);
    std::size_t total = 0;
    while (const std::size_t count = reader.next_contest_sets(sets)) {
      ASSERT_EQ(to_puzzle(sets[count - 1]), only_puzzle<TilePuzzle>(kNutsText));
      total += count;
    }
    EXPECT_EQ(total, 3000);
    EXPECT_EQ(reader.next()->error->line(), std::count(text.begin(), text.end(), '\n'));
    EXPECT_FALSE(reader.next());
  }
}

TEST(ContestReading, TheFastPathTakesNothingButDigits) {
  for (const std::string& set : {kPlainSet, with_crlf(kPlainSet)}) {
    for (std::size_t at = 0; at < set.size(); ++at) {
      for (const char byte : {'/', ':', '\0', '\xb5', '\xfa', '!', '?'}) {
        const std::string text = repeated(set, 3).replace(set.size() + at, 1, 1, byte);
        std::array<ContestSet, 2> sets{};
        ASSERT_EQ(PuzzleReader(bytes_of(text)).next_contest_sets(sets), 1);
      }
    }
  }
}

TEST(ContestReading, ABadSetIsOneRefusal) {
  const std::string rest = kPlainSet.substr(7);
  const std::vector<std::pair<std::string, int>> bad_sets{
      {"12345\n" + rest, 1},  {"1234567\n" + rest, 1},     {"12a456\n" + rest, 1},
      {"abcdef\n" + rest, 1}, {"12\a456\n" + rest, 1},     {rest, 7},
      {"123456\n*\n", 2},     {"123456\n" + kPlainSet, 8}, {std::string(kNutsText) + kPlainSet, 8}};
  for (const auto& [bad, line] : bad_sets) {
    EXPECT_TRUE(reads_as_contest(bad + kPlainSet)) << bad;
    const auto entries = entries_of(repeated(bad + kPlainSet, 2));
    ASSERT_EQ(entries.size(), 4) << bad;
    EXPECT_EQ(entries[0].error.value().line(), line) << bad;
    EXPECT_EQ(entries[2].error.value().line(), entries[2].line + line - 1) << bad;
    EXPECT_TRUE(entries[1].puzzle && entries[3].puzzle);
  }
}

TEST(ContestReading, ConvertsOnlyPlainFlowers) {
  const auto puzzle = only_puzzle<TilePuzzle>(kNutsText);
  EXPECT_EQ(to_puzzle(to_contest_set(puzzle).value()), puzzle);
  for (const std::string front :
       {"border: 1\n", "place: 0 A 123456\n", "Z: ", "board: triangle 3\n"}) {
    EXPECT_FALSE(to_contest_set(only_puzzle<TilePuzzle>(front + kPlainSet)));
  }
}

TEST(ContestReading, ValidatesStrictly) {
  EXPECT_EQ(validate_contest(bytes_of(read_case("contest/sample.in"))), 2);
  const std::vector<std::pair<std::string, int>> faults{{"", 1},
                                                        {with_crlf(kPlainSet), 1},
                                                        {kPlainSet + "\n", 9},
                                                        {std::string(kNutsText), 8},
                                                        {kPlainSet.substr(0, 50), 8},
                                                        {kPlainSet.substr(7), 7},
                                                        {"\xef\xbb\xbf" + kPlainSet, 1},
                                                        {kPlainSet + "123456 \n", 9}};
  for (const auto& [text, line] : faults) {
    try {
      validate_contest(bytes_of(text));
      ADD_FAILURE() << text;
    } catch (const InputError& error) {
      EXPECT_EQ(error.line(), line) << text;
    }
  }
}

TEST(ReadingLimits, NameTheLimit) {
  for (const std::string& text :
       {repeated("[", 33), repeated("x", 1001), repeated("123456\n", 4097),
        repeated("123456 ", 4097), "tile " + repeated("x", 201) + ": " + kPlainSet,
        std::string("magic: 1501"), std::string("board: hexagon 38"),
        std::string("board: triangle 99999999999999999999"), std::string("values: 1..99999999999"),
        std::string("100000000001 .\n. . .\n. ."), "board: map\n|" + repeated("o   ", 4097)}) {
    EXPECT_THAT(refusal_of(text), HasSubstr("the limit is")) << text.substr(0, 40);
  }
}

TEST(ReadingLimits, EndlessInputIsRefusedAtOnce) {
  for (const std::string_view pattern : {std::string_view("\0", 1), {"a"}, {"123456\n"}}) {
    std::size_t given = 0;
    PuzzleReader reader([&](std::span<char> buffer) {
      for (char& byte : buffer) byte = pattern[given++ % pattern.size()];
      return buffer.size();
    });
    EXPECT_THAT(reader.next()->error->what(), HasSubstr("the limit is"));
    EXPECT_LT(given, 2 * reading::kMaxLineBytes);
  }
}

TEST(ReadingLimits, ThePuzzleAfterAHugeOneIsStillRead) {
  const auto entries = entries_of(repeated("123456\n", 20'000) + "\"*\";;\n" + kPlainSet);
  ASSERT_EQ(entries.size(), 2);
  EXPECT_TRUE(entries[0].error && entries[1].puzzle);
  EXPECT_EQ(entries[1].line, 20'002);
}

TEST(ReadingLimits, ALongListOfNumbersIsOneLine) {
  const std::string list = repeated("1234567, ", board::hexagon_size(220));
  ASSERT_GT(list.size(), reading::kMaxLineBytes);
  EXPECT_EQ(only_puzzle<MagicPuzzle>(list).order, 220);
  EXPECT_THAT(refusal_of("# nothing\n\n"), StartsWith("0: the file is empty"));
}

}  // namespace
}  // namespace sixfold::testing
