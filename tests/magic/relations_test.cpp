#include "magic/algebra/relations.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "magic/search/trace.hpp"
#include "magic/verifier.hpp"
#include "sixfold/report.hpp"
#include "support/random_magic.hpp"

namespace sixfold::magic {
namespace {

TEST(MagicRelations, AreWhatTheirLinesAddUpTo) {
  for (int order = 2; order <= 7; ++order) {
    const board::Figure figure = board::hexagon_figure(order);
    const std::vector<Relation> relations = short_relations(figure);
    EXPECT_GE(relations.size(), 6);
    for (const Relation& relation : relations) {
      std::vector<int> left(figure.cell_count);
      for (const int line : relation.added) {
        for (const int cell : figure.lines()[line]) ++left[cell];
      }
      for (const int line : relation.subtracted) {
        for (const int cell : figure.lines()[line]) --left[cell];
      }
      for (const auto [cell, coefficient] : relation.terms)
        left[cell] -= coefficient * relation.divisor;
      EXPECT_THAT(left, ::testing::Each(0)) << relation_text(figure, relation, {});
      EXPECT_EQ(std::ssize(relation.added) - std::ssize(relation.subtracted),
                relation.multiple * relation.divisor);
    }
  }
}

TEST(MagicRelations, IncludeTheClassicThreeInEveryOrientation) {
  const board::Figure figure = board::hexagon_figure(3);
  const std::vector<Relation> relations = short_relations(figure);
  EXPECT_LE(relations.size(), 60);
  for (const auto& [wanted, images] :
       {std::pair("B+E+F+I+J+K = 38", 6), {"B+E+F+I+J+K+M+N+O+P = 76", 2}, {"B = J+N+O", 6}}) {
    std::multiset<int> families;
    int family = -1;
    for (const Relation& relation : relations) {
      families.insert(relation.family);
      if (relation_text(figure, relation, 38) == wanted) family = relation.family;
    }
    EXPECT_EQ(families.count(family), images) << wanted;
  }
}

TEST(MagicRelations, LeaveAsManyCellsFreeAsAreInside) {
  for (const int order : {1, 2, 3, 4, 5, 8, 12}) {
    board::Figure figure = board::hexagon_figure(order);
    const int inside = order == 1 ? 0 : board::hexagon_size(order - 1);
    EXPECT_EQ(free_cell_count(figure), inside);
    figure.rank.reset();
    EXPECT_EQ(free_cell_count(figure), inside);
  }
}

TEST(MagicFacts, StopAtALimit) {
  const std::atomic<bool> stop = true;
  EXPECT_THAT(explain(MagicPuzzle{.order = 200}, Format::json, 1, {.stop = &stop}),
              ::testing::HasSubstr(R"("status":"unknown")"));
}

TEST(MagicFacts, CountArrangementsExactlyOrNearly) {
  using ::testing::HasSubstr;
  const std::string classic = explain(MagicPuzzle(), Format::json);
  EXPECT_THAT(classic, HasSubstr(R"("arrangements":"121645100408832000")"));
  EXPECT_THAT(classic, HasSubstr(R"("distinct_arrangements":"10137091700736000")"));
  EXPECT_THAT(classic, HasSubstr(R"("open_to":38,)"));
  EXPECT_THAT(explain(MagicPuzzle()), HasSubstr("total 190,"));

  for (const int order : {18, 19}) {
    Count factorial = 1;
    for (int factor = 2; factor <= board::hexagon_size(order); ++factor) factorial *= factor;
    const std::string digits = factorial.to_string();
    const std::string about =
        std::string{digits[0], '.', digits[1], 'e'} + std::to_string(digits.size() - 1);
    EXPECT_THAT(explain(MagicPuzzle{.order = order, .sum = 0}, Format::json),
                HasSubstr(order == 18 ? R"("arrangements":")" + digits + '"'
                                      : R"("arrangements_about":")" + about + '"'));
  }
}

TEST(MagicTrace, ChangesOneCellAtATimeAndEndsInASolution) {
  search::Random random(21);
  for (const MagicPuzzle& puzzle :
       {completed({.sum = 19}),
        testing::with_holes(testing::random_magic_grid(4, 1000, random), 22, random),
        testing::with_holes(testing::random_magic_grid(3, 15, random), 5, random)}) {
    std::vector<std::optional<Value>> cells = puzzle.givens;
    search::Limits limits;
    trace(puzzle, limits, [&](const TraceEvent& event) {
      EXPECT_FALSE(puzzle.givens[event.cell].has_value());
      EXPECT_NE(event.cells[event.cell].has_value(), event.retreat);
      cells[event.cell] = event.cells[event.cell];
      EXPECT_EQ(event.cells, cells);
      Value total = 0;
      for (const int cell : event.tested) total += cells[cell].value();
      EXPECT_EQ(event.total, total);
      EXPECT_TRUE(event.tested.empty() || event.holds == (total == event.wanted));
      return !::testing::Test::HasFailure();
    });
    EXPECT_THAT(find_faults(puzzle, cells), ::testing::IsEmpty());
  }
}

TEST(MagicTrace, StopsWhenAsked) {
  search::Limits limits;
  int events = 0;
  trace(completed({}), limits, [&](const TraceEvent&) { return ++events < 50; });
  EXPECT_EQ(events, 50);
}

}  // namespace
}  // namespace sixfold::magic
