// The contest problem "The Programmer's Hex": its sets of seven tiles, its report and test data.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "sixfold/design.hpp"
#include "sixfold/reader.hpp"
#include "sixfold/report.hpp"

namespace sixfold {

/// Seven tiles of six digits. These skip the general engine, whose preparation alone would take
/// longer than their whole search.
struct ContestSet {
  /// The characters '0' to '9', clockwise from the top. The last two bytes of each tile mean
  /// nothing; they let a tile be loaded as one word.
  std::array<std::array<char, 8>, 7> tiles;
};

/// Nothing unless the puzzle is seven tiles of digits, named A to G, on the plain board.
std::optional<ContestSet> to_contest_set(const Puzzle& puzzle);
TilePuzzle to_puzzle(const ContestSet& set);

/// Solves and verifies the sets, and returns the contest's report on them.
std::string contest_report(std::span<const ContestSet> sets);

/// Returns how many sets there are. Throws InputError at the first byte that strict contest input
/// would not have.
std::int64_t validate_contest(const ByteSource& source);

/// The solutions of a set. `none` is a near miss: one slip away from a set that has one. `many` is
/// more than one distinct solution. `mixed` has one of each, in random order, in every three sets.
enum class ContestOutcome { none, one, many, mixed };

/// As `generate`, for a request of plain tiles whose labels are digits. With no labels, each set
/// draws some of the ten.
Result generate_contest(const Request& request, ContestOutcome outcome,
                        const std::function<void(const ContestSet&, ContestOutcome)>& on_set,
                        const Options& options = {});

/// A new set as strict contest input, or as a record that holds that.
std::string set_report(const ContestSet& set, ContestOutcome outcome, std::uint64_t seed,
                       Format format = Format::text, std::int64_t number = 1);

}  // namespace sixfold
