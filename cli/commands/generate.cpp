// sixfold generate
#include <fmt/core.h>

#include <algorithm>

#include "board/hexagonal.hpp"
#include "generate/tiles/contest.hpp"
#include "invocation.hpp"
#include "read/settings.hpp"
#include "read/syntax.hpp"
#include "sixfold/design.hpp"
#include "sixfold/reader.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"
#include "write/design_records.hpp"
#include "write/records.hpp"

namespace sixfold::cli {
namespace {

constexpr int kMostNumberedLabels = 10'000;
constexpr int kContestDigits = 10;

template <typename Reader>
auto read_flag(const Arguments& arguments, std::string_view flag, Reader reader) {
  std::optional<decltype(reader(std::string_view()))> value;
  try {
    if (const auto typed = arguments.text(flag)) value = reader(*typed);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", flag, error.what()));
  }
  return value;
}

// A number K stands for 1 to K. A list is parted by commas, or if it has none, by spaces.
std::vector<std::string> wanted_labels(const Arguments& arguments) {
  std::vector<std::string> labels;
  const auto typed = arguments.text("--labels");
  if (!typed) return labels;
  if (text::is_integer(*typed)) {
    const std::int64_t count = *arguments.integer("--labels", 1, kMostNumberedLabels);
    for (int label = 1; label <= count; ++label) labels.push_back(std::to_string(label));
    return labels;
  }
  const char separator = typed->find(',') == std::string::npos ? ' ' : ',';
  for (std::size_t start = 0, end = 0; start < typed->size(); start = end + 1) {
    end = std::min(typed->find(separator, start), typed->size());
    const auto label = reading::trimmed(std::string_view(*typed).substr(start, end - start), " \t");
    if (!label.empty()) labels.emplace_back(label);
  }
  if (labels.empty()) throw InputError("--labels takes a number, or a list such as red,green,blue");
  return labels;
}

TileRequest wanted_tiles(const Arguments& arguments) {
  return {read_flag(arguments, "--board", reading::read_board).value_or(board::hexagon_pegs(2)),
          wanted_labels(arguments), arguments.has("--each-once"), arguments.has("--halves"),
          read_flag(arguments, "--border", reading::read_label)};
}

MagicRequest wanted_grids(const Arguments& arguments) {
  arguments.exclude("--magic", {"--board", "--labels", "--each-once", "--halves", "--border"});
  MagicRequest wanted{.order = *read_flag(arguments, "--magic", reading::read_order),
                      .sum = read_flag(arguments, "--sum", reading::read_sum)};
  if (const auto values = read_flag(arguments, "--values", reading::read_values)) {
    wanted.values = *values;
  }
  return wanted;
}

Request request_of(const Arguments& arguments, std::uint64_t how_many) {
  Request request{.how_many = how_many};
  if (arguments.has("--magic")) {
    request.kind = wanted_grids(arguments);
  } else {
    request.kind = wanted_tiles(arguments);
  }
  for (const Difficulty each : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (arguments.text("--difficulty") == writing::difficulty_name(each)) request.difficulty = each;
  }
  if (const auto givens = arguments.integer("--givens", 0, INT32_MAX)) {
    request.givens = static_cast<int>(*givens);
  }
  return request;
}

Result generate_puzzles(Invocation& invocation, std::uint64_t how_many, std::int64_t& number) {
  const Arguments& arguments = invocation.arguments();
  const Request request = request_of(arguments, how_many);
  const std::string title = read_flag(arguments, "--title", reading::read_title).value_or("");
  const Options options = invocation.options();
  const auto print = [&](Design design) {
    std::visit([&](auto& puzzle) { puzzle.title = title; }, design.puzzle);
    if (++number > 1 && !invocation.json()) invocation.write("*\n");
    invocation.write((invocation.json() ? writing::design_record : writing::design_text)(
        design, options.seed, number));
    invocation.output().flush();
    return true;
  };
  return generate(request, print, options);
}

design::ContestRequest contest_request_of(const Arguments& arguments, std::uint64_t how_many) {
  for (const char* const flag :
       {"--magic", "--halves", "--border", "--difficulty", "--givens", "--title"}) {
    if (arguments.has(flag)) throw InputError(fmt::format("the contest's format has no {}", flag));
  }
  TileRequest tiles = wanted_tiles(arguments);
  if (tiles.pegs != board::hexagon_pegs(2)) {
    throw InputError("the contest's --board is \"hexagon 2\"");
  }
  if (arguments.text("--labels") == std::to_string(kContestDigits))
    tiles.labels.back().erase(0, 1);  // 10 is 0
  design::ContestRequest request{design::Outcome::one, how_many, tiles.labels, tiles.each_once};
  for (const design::Outcome each :
       {design::Outcome::none, design::Outcome::many, design::Outcome::mixed}) {
    if (arguments.text("--outcome") == design::outcome_name(each)) request.outcome = each;
  }
  return request;
}

Result generate_contest_sets(Invocation& invocation, std::uint64_t how_many, std::int64_t& number) {
  const Options options = invocation.options();
  const auto print = [&](const ContestSet& set, design::Outcome outcome) {
    std::string lines;
    for (const auto& tile : set.tiles) lines.append(tile.data(), board::kSides) += '\n';
    lines += "*\n";
    invocation.write(invocation.json() ? writing::contest_set_record(lines, outcome_name(outcome),
                                                                     options.seed, ++number)
                                       : lines);
  };
  return generate_contest(contest_request_of(invocation.arguments(), how_many), print, options);
}

int run_generate(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (!arguments.files().empty()) {
    throw InputError(
        fmt::format("generate reads no file; to write one, use -o '{}'", arguments.files()[0]));
  }
  arguments.require("--values", "--magic");
  arguments.require("--sum", "--magic");
  const bool contest = arguments.text("--format") == "contest";
  if (arguments.has("--outcome") && !contest) throw InputError("--outcome needs --format contest");
  const std::uint64_t how_many = arguments.integer("-n", 1, INT64_MAX).value_or(1);
  invocation.output();  // a path that cannot be written is refused before the work, not after
  std::int64_t made = 0;
  const Result result =
      (contest ? generate_contest_sets : generate_puzzles)(invocation, how_many, made);
  if (result.stopped) {
    invocation.warn(result.text);
    if (invocation.json()) invocation.write(writing::result_record(made + 1, result));
  }
  return invocation.status_of(result);
}

}  // namespace

Command generate_command() {
  return {
      "generate",
      "",
      "Make new puzzles, each proved to have exactly one solution",
      {{"-n", "N", "make N different puzzles"},
       {"--difficulty", "easy|medium|hard", "the grade, as the hints measure it"},
       {"--givens", "N", "give exactly N numbers or placed tiles"},
       {"--title", "TEXT", "the puzzles' name in pictures"},
       {"--magic", "ORDER", "magic hexagons of this order, 3 to 6, instead of tiles"},
       {"--values", "VALUES", "their numbers (default: the range varies)"},
       {"--sum", "SUM", "the sum of each of their lines"},
       {"--board", "SHAPE", R"("hexagon N" (default: 2), "triangle N" or "map |o|  o|o")"},
       {"--labels", "LABELS", "a number K for 1 to K, or a list: red,green,blue"},
       {"--each-once", "", "no label twice on a tile"},
       {"--halves", "", "each label x comes as the halves x+ and x-"},
       {"--border", "LABEL", "what every edge without a neighbour shows"},
       {"--format", "contest|text", "strict contest input, or a puzzle file"},
       {"--outcome", "none|one|many|mixed", "the contest sets' solutions (default: one)"}},
      {{"sixfold generate --labels 6 --each-once", "a new set of seven nuts"},
       {"sixfold generate --magic 3 --difficulty easy -n 30", "a different grid for each pupil"},
       {"sixfold generate --board \"hexagon 3\" --labels fox,owl,bee --halves --border sky",
        "nineteen picture tiles"},
       {"sixfold generate --format contest --outcome mixed -n 1000", "test data for a judge"}},
      run_generate,
      false};
}

}  // namespace sixfold::cli
