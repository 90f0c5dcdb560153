// Strict integers, and suggestions for misspelt words.
#include "text/numbers.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "text/suggestion.hpp"

namespace sixfold::text {
namespace {

TEST(Numbers, ReadsDecimalsWithAnySign) {
  EXPECT_EQ(parse_integer("010"), 10);
  EXPECT_EQ(parse_integer("+7"), 7);
  EXPECT_EQ(parse_integer("-7"), -7);
  EXPECT_EQ(parse_integer("\u22124"), -4);
  EXPECT_EQ(parse_integer("9223372036854775807"), INT64_MAX);
  EXPECT_EQ(parse_integer("-9223372036854775808"), INT64_MIN);
}

TEST(Numbers, RefusesAnythingElse) {
  for (const char* text : {"", "-", "+-1", " 1", "1 ", "1.0", "1e3", "0x10", "1,000",
                           "9223372036854775808", "-9223372036854775809", "18446744073709551617"}) {
    EXPECT_EQ(parse_integer(text), std::nullopt) << text;
  }
  EXPECT_TRUE(is_integer("18446744073709551617"));
}

TEST(Suggestion, FindsOnlyWhatIsClose) {
  const std::vector<std::string> choices{"board", "border", "sum", "values"};
  EXPECT_EQ(closest("bord", choices), "board");
  EXPECT_EQ(closest("boarder", choices), "border");
  EXPECT_EQ(closest("vlaue", choices), "values");
  EXPECT_EQ(closest("note", choices), std::nullopt);
}

}  // namespace
}  // namespace sixfold::text
