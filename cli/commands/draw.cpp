// sixfold draw. Every page is laid out before any file is written, so a refusal leaves none.
#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "commands/draw_files.hpp"
#include "draw/pages/cutting.hpp"
#include "draw/pages/picture.hpp"
#include "draw/pages/worksheet.hpp"
#include "io/input.hpp"
#include "io/signals.hpp"
#include "write/records.hpp"

namespace sixfold::cli {
namespace {

constexpr std::size_t kMostDrawnPuzzles = 1000;
constexpr double kSmallestTile = 5;
constexpr double kLargestTile = 500;
constexpr double kWidestKerf = 2;
constexpr double kSmallestHandyTile = 15;

struct DrawRequest {
  std::string layout;
  std::optional<draw::Paper> paper;
  std::optional<double> tile_size;
  double kerf = 0;
  std::uint64_t seed = 0;
  bool solved = false;
  bool several = false;
};

struct DrawnPuzzle {
  int number;
  Puzzle puzzle;
  Answer answer;
  std::optional<Answer> solution;
  std::string why_unsolvable;
};

std::vector<DrawnPuzzle> puzzles_to_draw(PuzzleInput& input) {
  std::vector<DrawnPuzzle> puzzles;
  while (auto puzzle = input.next()) {
    if (puzzles.size() == kMostDrawnPuzzles) {
      throw FileError(input.name(),
                      fmt::format("too many puzzles to draw: the limit is {}", kMostDrawnPuzzles));
    }
    puzzles.push_back({static_cast<int>(puzzles.size()) + 1, std::move(*puzzle)});
  }
  return puzzles;
}

// Each puzzle gets its first answer, if it has any.
void read_drawn_answers(const std::string& path, std::vector<DrawnPuzzle>& puzzles) {
  InputFile file(path);
  try {
    AnswerReader reader(file.source());
    for (DrawnPuzzle& each : puzzles) {
      each.answer = reader.answer_to(each.puzzle, each.number).value_or(Answer{});
      // Such a claim has nothing to draw, and judging it would take a search.
      each.answer.claims_no_solution = false;
    }
  } catch (const InputError& error) {
    throw FileError(file.name(), error);
  }
}

std::string implied_layout(const Arguments& arguments, bool several, bool has_answer) {
  if (arguments.has("--kerf")) return "cut";
  const bool to_hand_out =
      arguments.has("--paper") || arguments.has("--keys") || (several && !has_answer);
  return to_hand_out ? "worksheet" : "picture";
}

DrawRequest draw_request(Invocation& invocation, bool several, bool has_answer) {
  const Arguments& arguments = invocation.arguments();
  DrawRequest request{
      .layout = arguments.text("--layout").value_or(implied_layout(arguments, several, has_answer)),
      .tile_size = arguments.number("--tile-size", kSmallestTile, kLargestTile),
      .kerf = arguments.number("--kerf", 0, kWidestKerf).value_or(0),
      .seed = invocation.options().seed,
      .solved = arguments.has("--solved"),
      .several = several};
  if (const auto paper = arguments.text("--paper"))
    request.paper = paper == "a4" ? draw::kA4 : draw::kLetter;
  const bool cut = request.layout == "cut";
  if (arguments.has("--kerf") && !cut) throw InputError("--kerf is for --layout cut");
  if (request.paper && request.layout == "picture") {
    throw InputError("--paper is for --layout worksheet or cut; a picture has its own size");
  }
  if (cut && (request.solved || has_answer)) {
    throw InputError("a cutting sheet shows no answer; --keys FILE draws the solution separately");
  }
  if (request.solved && has_answer) {
    throw InputError("--solved draws a solution of its own: leave out either it or the answer");
  }
  return request;
}

// Returns the exit status. One unsolvable puzzle among others gets a key that says so.
int solve_for_drawing(Invocation& invocation, std::vector<DrawnPuzzle>& puzzles,
                      const std::string& file) {
  const auto name = [&](const DrawnPuzzle& each) {
    return puzzles.size() == 1 ? "the puzzle" : fmt::format("puzzle {}", each.number);
  };
  for (DrawnPuzzle& each : puzzles) {
    Options options = invocation.options();
    options.repairs = false;
    const auto keep = [&](const Solution& solution) {
      each.solution = to_answer(each.puzzle, solution);
      return false;
    };
    const Result result = solve(each.puzzle, keep, 1, options);
    const int status = invocation.status_of(result);
    if (each.solution) continue;
    if (invocation.json()) invocation.write(writing::result_record(each.number, result));
    if (status != kAnswered) {
      invocation.warn(fmt::format("nothing was drawn, since {} is not solved yet. {}", name(each),
                                  result.text));
      return status;
    }
    each.why_unsolvable = result.text;
    if (puzzles.size() > 1)
      invocation.warn(fmt::format("{} has no solution. {}", name(each), result.text));
  }
  if (std::none_of(puzzles.begin(), puzzles.end(),
                   [](const DrawnPuzzle& each) { return each.solution.has_value(); })) {
    throw FileError(file,
                    "there is no solution to draw. " +
                        (puzzles.size() == 1 ? puzzles[0].why_unsolvable : "No puzzle has one."));
  }
  return kAnswered;
}

draw::WorksheetOptions sheet_options(const DrawnPuzzle& each, const DrawRequest& request) {
  return {request.paper.value_or(draw::kA4),
          request.layout == "cut" ? std::nullopt : request.tile_size,
          request.several ? std::optional(each.number) : std::nullopt, request.seed};
}

draw::Scene solution_page(const DrawnPuzzle& each, const DrawRequest& request) {
  if (request.layout != "picture")
    return draw::key_page(each.puzzle, each.solution, sheet_options(each, request));
  if (each.solution) return draw::picture(each.puzzle, *each.solution, {}, request.tile_size);
  const std::vector<Fault> note{{"unsolvable", "This puzzle has no solution."}};
  return draw::picture(each.puzzle, {}, note, request.tile_size);
}

std::vector<draw::Scene> puzzle_pages(Invocation& invocation, const DrawnPuzzle& each,
                                      const DrawRequest& request) {
  if (request.layout == "cut") {
    return draw::cutting_sheets(each.puzzle, {request.tile_size.value_or(draw::kDefaultCutTile),
                                              request.kerf, request.paper, request.seed});
  }
  if (request.layout == "picture" && request.solved) return {solution_page(each, request)};
  const std::vector<Fault> faults = check(each.puzzle, each.answer).faults;
  if (request.layout == "picture")
    return {draw::picture(each.puzzle, each.answer, faults, request.tile_size)};
  draw::Worksheet sheet =
      draw::worksheet(each.puzzle, sheet_options(each, request), each.answer, faults);
  if (!request.tile_size && sheet.tile_size.value_or(kSmallestHandyTile) < kSmallestHandyTile) {
    invocation.warn(fmt::format(
        "for the board of puzzle {} to fit the page, its tiles are only {:.3g} mm across",
        each.number, *sheet.tile_size));
  }
  return std::move(sheet.pages);
}

void refuse_shared_files(const std::vector<std::string>& pages,
                         const std::vector<std::string>& keys) {
  // Numbered names clash from the first on, or else where one name is given whole.
  for (const auto& [one, others] : {std::pair(&pages, &keys), std::pair(&keys, &pages)}) {
    for (const std::string& other : *others) {
      if (same_file(one->front(), other))
        throw FileError(other, "-o and --keys would both write it");
    }
  }
}

int run_draw(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  invocation.write_to_standard_output();
  const auto path = arguments.text("-o");
  if (!path) throw InputError("draw needs a file to write: -o FILE.svg, FILE.pdf or FILE.png");
  PuzzleInput input(invocation, PuzzleInput::Files::puzzle_and_answer);
  std::vector<DrawnPuzzle> puzzles = puzzles_to_draw(input);
  const DrawRequest request =
      draw_request(invocation, puzzles.size() > 1, input.answer_path().has_value());
  DrawnFiles files(invocation, *path, request.layout, request.layout == "cut");
  std::optional<DrawnFiles> key_files;
  if (const auto keys = arguments.text("--keys"))
    key_files.emplace(invocation, *keys, "keys", false);
  if (input.answer_path()) read_drawn_answers(*input.answer_path(), puzzles);
  if (request.solved || key_files) {
    const int status = solve_for_drawing(invocation, puzzles, input.name());
    if (status != kAnswered) return status;
  }

  const bool keys_follow = request.layout == "worksheet" && request.solved && !key_files;
  std::vector<draw::Scene> pages;
  std::vector<draw::Scene> keys;
  for (const DrawnPuzzle& each : puzzles) {
    if (interrupted()) throw Interrupted();
    for (draw::Scene& page : puzzle_pages(invocation, each, request))
      pages.push_back(std::move(page));
    if (keys_follow || key_files) keys.push_back(solution_page(each, request));
  }
  if (keys_follow) std::move(keys.begin(), keys.end(), std::back_inserter(pages));
  if (request.layout == "worksheet") draw::number_pages(pages);
  if (key_files) {
    if (request.layout != "picture") draw::number_pages(keys);
    refuse_shared_files(files.paths(pages.size()), key_files->paths(keys.size()));
  }
  files.write(std::move(pages));
  if (key_files) key_files->write(std::move(keys));
  return kAnswered;
}

}  // namespace

Command draw_command() {
  return {
      "draw",
      "[PUZZLE] [ANSWER]",
      "Draw a picture, worksheets or a cutting sheet",
      {{"-o", "FILE",
        "the .svg, .pdf or .png file to write; several SVG or PNG pages are numbered"},
       {"--solved", "", "draw a solution; worksheets get their keys at the end"},
       {"--layout", "picture|worksheet|cut", "what to draw (default: what the other flags imply)"},
       {"--paper", "a4|letter", "the paper for worksheets (default: a4) or cutting sheets"},
       {"--keys", "FILE", "draw the solutions in this other file"},
       {"--tile-size", "MM", "the size of a tile across the flats (default for cutting: 40)"},
       {"--kerf", "MM", "the width that the cutter burns away (default: 0)"}},
      {{"sixfold draw --preset drive-ya-nuts --solved -o nuts.png", "picture a solution"},
       {"sixfold draw puzzle.txt mine.txt -o mine.svg", "mark an answer's mistakes"},
       {"sixfold draw class.txt -o class.pdf --keys keys.pdf", "print worksheets and keys"},
       {"sixfold draw puzzle.txt --layout cut --kerf 0.2 -o cut.svg",
        "prepare for a laser cutter"}},
      run_draw};
}

}  // namespace sixfold::cli
