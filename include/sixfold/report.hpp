// Results in words or as JSON, as the command prints them. Every text is whole lines.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sixfold/design.hpp"
#include "sixfold/solve.hpp"

namespace sixfold {

/// `contest` is as `text`, but with the contest's words and table. docs/commands.md lists the
/// records of `json`.
enum class Format { text, contest, json };

/// What parts the texts of two puzzles, or of two solutions.
inline constexpr std::string_view kAsterisks = "************************************\n";

/// What is said about one puzzle. Each method takes what the library gave for that puzzle.
class Report {
 public:
  /// The puzzle must outlive the report. `number` counts the puzzles of a run from 1.
  static std::unique_ptr<Report> on(const Puzzle& puzzle, Format format, std::int64_t number = 1);
  virtual ~Report() = default;

  virtual std::string solution(const Solution& solution) = 0;
  /// The counts, or why there is no solution, or why that is not known.
  virtual std::string result(const Result& result) = 0;
  virtual std::string estimate(const Estimate& estimate, int threads) = 0;
  virtual std::string verdict(const Verdict& verdict) = 0;
  virtual std::string hint(const Hint& hint) = 0;
};

/// The puzzle's facts: its numbered board, the size of its search, its symmetries and relations.
/// If a limit is reached first, it gives the result `unknown` instead.
std::string explain(const Puzzle& puzzle, Format format = Format::text, std::int64_t number = 1,
                    const Options& options = {});

/// A new puzzle as a file that ends in `*`, under a comment with its grade and its seed.
std::string design_report(const Design& design, std::uint64_t seed, Format format = Format::text,
                          std::int64_t number = 1);

/// `FILE:LINE: cause` and the line itself, or an `error` record. `number` is that of the puzzle at
/// fault, or 0.
std::string error_report(const InputError& error, std::string_view file,
                         Format format = Format::text, std::int64_t number = 0);
/// What stands in place of a refused puzzle's result. In JSON: its error, and the status `invalid`.
std::string refusal_report(const InputError& error, std::string_view file, Format format,
                           std::int64_t number = 1);

/// Follows the search a step at a time, with a picture in characters of each, until `on_frame`
/// returns false. `colour` allows a terminal's reverse video. Returns the solution that it reached.
std::optional<Solution> watch(const Puzzle& puzzle,
                              const std::function<bool(std::string_view)>& on_frame, bool colour,
                              const Options& options = {});

/// The codes that JSON has for these.
std::string_view code_of(Status status);
std::string_view code_of(Difficulty difficulty);

/// "41.0% done, 7 distinct so far, 8.1e7 nodes/s, about 12 s left", without a line end.
std::string progress_text(const Progress& progress);
/// "12 s", "3.4 hours", "150 days".
std::string duration_text(double seconds);
/// "1,296".
std::string count_text(const Count& count);
/// With `?` for each control character and broken byte, so that it is safe on a terminal.
std::string printable_text(std::string_view text);

}  // namespace sixfold
