// sixfold generate
#include <fmt/core.h>

#include "io/input.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

Jigsaw jigsaw_of(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  Jigsaw jigsaw;
  std::vector<Note> notes;
  InputFile pairs(invocation, *arguments.text("--pairs"));
  jigsaw.pairs = blaming(pairs.name(),
                         [&] { return read_pairs(pairs.source(), invocation.encoding(), &notes); });
  for (const Note& note : notes)
    invocation.warn(fmt::format("{}:{}: {}", pairs.name(), note.line, note.text));
  if (!arguments.has("--decoys")) return jigsaw;
  InputFile decoys(invocation, *arguments.text("--decoys"));
  jigsaw.decoys =
      blaming(decoys.name(), [&] { return read_decoys(decoys.source(), invocation.encoding()); });
  return jigsaw;
}

Result generate_all(Invocation& invocation, std::int64_t& made) {
  const Arguments& arguments = invocation.arguments();
  const auto settings = arguments.settings(generate_command().flags,
                                           {"-n", "--format", "--outcome", "--pairs", "--decoys"});
  Request request = arguments.has("--pairs") ? read_request(settings, jigsaw_of(invocation))
                                             : read_request(settings);
  request.how_many = arguments.number<std::int64_t>("-n", 1).value_or(1);
  const Options options = invocation.options();
  invocation.output();  // a path that cannot be written is refused before the work, not after
  const auto print_design = [&](const Design& design) {
    invocation.write(design_report(design, options.seed, invocation.format(), ++made));
    invocation.output().flush();
    return true;
  };
  if (arguments.text("--format") != "contest") return generate(request, print_design, options);
  const auto print_set = [&](const ContestSet& set, ContestOutcome outcome) {
    invocation.write(set_report(set, outcome, options.seed, invocation.format(), ++made));
  };
  return generate_contest(
      request, arguments.choice<ContestOutcome>("--outcome").value_or(ContestOutcome::one),
      print_set, options);
}

int run_generate(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (!arguments.files().empty()) {
    throw InputError(
        fmt::format("generate reads no file; to write one, use -o '{}'", arguments.files()[0]));
  }
  if (arguments.has("--outcome") && arguments.text("--format") != "contest")
    throw InputError("--outcome needs --format contest");
  arguments.require("--decoys", "--pairs");
  try {
    std::int64_t made = 0;
    const Result result = generate_all(invocation, made);
    if (!result.text.empty()) invocation.warn(naming_flags(result.text, generate_command()));
    if (result.stopped && invocation.json())
      invocation.write(Report::on(Puzzle{}, Format::json, made + 1)->result(result));
    return invocation.status_of(result);
  } catch (const InputError& error) {
    throw InputError(naming_flags(with_flag(error).what(), generate_command()));
  }
}

}  // namespace

Command generate_command() {
  return {
      "generate",
      "",
      "Make new puzzles, each proved to have exactly one solution",
      {{"-n", "N", "make N different puzzles"},
       {"--difficulty", "LEVELS",
        "easy, medium or hard; a list such as easy,hard gives equal shares"},
       {"--givens", "N", "give exactly N numbers or placed tiles"},
       {"--title", "TEXT", "the puzzles' name in pictures"},
       {"--pairs", "FILE", "a jigsaw from two columns of CSV or TSV: question and answer"},
       {"--decoys", "FILE", "texts for its outer edges, one a line"},
       {"--magic", "ORDER", "magic hexagons of this order, 3 to 6, instead of tiles"},
       {"--figure", "FIGURE", R"(other magic figures, such as "square 4" or "star 6")"},
       {"--line", "CELLS", R"(a line of your own: "A B C", or "A B C = 15"; repeatable)", true},
       {"--cell", "PLACE", R"(where to draw a cell of those: "CELL X Y"; repeatable)", true},
       {"--values", "VALUES", "their numbers (default: small positive ones, which vary)"},
       {"--pool", "VALUES", "numbers to choose from, in place of values"},
       {"--sum", "SUM", "the sum of each of their lines"},
       {"--shape", "SHAPE",
        "of the tiles: hexagon (the default), square or triangle (for jigsaws)"},
       {"--board", "BOARD", R"("hexagon N", "triangle N", "rectangle WxH" or "map |o|  o|o")"},
       {"--turning", "WAY", "how tiles may lie: rotate (the default), none or flip"},
       {"--labels", "LABELS", "a number K for 1 to K, or a list: red,green,blue"},
       {"--each-once", "", "no label twice on a tile"},
       {"--halves", "", "each label x comes as the halves x+ and x-"},
       {"--border", "LABEL", "what every edge without a neighbour shows"},
       {"--format", "contest|text", "strict contest input, or a puzzle file"},
       {"--outcome", "none|one|many|mixed", "the contest sets' solutions (default: one)"}},
      {{"sixfold generate --labels 6 --each-once", "a new set of seven nuts"},
       {"sixfold generate --magic 3 --difficulty easy -n 30", "a different grid for each pupil"},
       {"sixfold generate --pairs sums.csv -o jigsaw.txt", "a jigsaw of questions and answers"},
       {"sixfold generate --board \"hexagon 3\" --labels fox,owl,bee --halves --border sky",
        "nineteen picture tiles"},
       {"sixfold generate --shape square --labels fox,owl,bee,cat --halves",
        "nine picture squares"},
       {"sixfold generate --format contest --outcome mixed -n 1000", "test data for a judge"}},
      run_generate,
      false};
}

}  // namespace sixfold::cli
