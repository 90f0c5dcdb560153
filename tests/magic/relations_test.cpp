#include "magic/algebra/relations.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "magic/facts.hpp"
#include "magic/search/trace.hpp"
#include "magic/verifier.hpp"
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
  EXPECT_FALSE(facts_of(completed({.order = 200}), search::Limits({.stop = &stop})).has_value());
}

TEST(MagicFacts, CountArrangementsExactlyOrNearly) {
  const Facts classic = facts_of(completed({}), search::Limits()).value();
  EXPECT_EQ(classic.arrangements.exact->to_string(), "121645100408832000");
  EXPECT_EQ(classic.distinct_arrangements.exact->to_string(), "10137091700736000");
  EXPECT_EQ(classic.total, 190);
  EXPECT_EQ(classic.sums.largest_open, 38);

  const Facts exact = facts_of(completed({.order = 18, .sum = 0}), search::Limits()).value();
  const std::string digits = exact.arrangements.exact->to_string();
  EXPECT_EQ(exact.arrangements.exponent + 1, digits.size());
  EXPECT_EQ(static_cast<int>(exact.arrangements.mantissa * 100), std::stoi(digits.substr(0, 3)));
  EXPECT_FALSE(
      facts_of(completed({.order = 19}), search::Limits()).value().arrangements.exact.has_value());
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
