#include "sixfold/count.hpp"

#include <gtest/gtest.h>

#include "search/random.hpp"

namespace sixfold {
namespace {

TEST(Count, CrossesSixtyFourBitsBothWays) {
  const Count past = Count(UINT64_MAX) + 1;
  EXPECT_EQ(past.to_string(), "18446744073709551616");
  EXPECT_GT(past, UINT64_MAX);
  EXPECT_EQ(past / 2, std::uint64_t{1} << 63);
  EXPECT_EQ(past * 0, 0);
  EXPECT_EQ(past.to_double(), 0x1p64);
  EXPECT_THROW(past / 0, std::domain_error);
}

TEST(Count, MultipliesOutAFactorial) {
  Count product = 1;
  for (int factor = 2; factor <= 37; ++factor) product *= factor;
  EXPECT_EQ(product.to_string(), "13763753091226345046315979581580902400000000");
  EXPECT_EQ(Count::parse(product.to_string()), product);
}

TEST(Count, ParsesOnlyDecimalDigits) {
  EXPECT_EQ(Count::parse("010"), Count(10));
  EXPECT_EQ(Count::parse("000"), Count(0));
  for (const char* text : {"", "-1", "0x10", "1e3", " 1"}) EXPECT_FALSE(Count::parse(text)) << text;
}

TEST(Random, ShufflesAreEven) {
  search::Random random(1);
  std::vector<int> firsts(6);
  for (int round = 0; round < 6000; ++round) {
    std::vector<int> items{0, 1, 2, 3, 4, 5};
    random.shuffle(items);
    ++firsts[items[0]];
  }
  for (const int times : firsts) EXPECT_NEAR(times, 1000, 120);
}

}  // namespace
}  // namespace sixfold
