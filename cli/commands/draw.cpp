// sixfold draw
#include <fmt/core.h>

#include <array>
#include <cmath>

#include "io/input.hpp"
#include "io/records.hpp"

namespace sixfold::cli {
namespace {

constexpr std::size_t kMostDrawnPuzzles = 1000;

// Pages, and the files that a name stands for: one PDF, or an SVG or a PNG for each page.
class DrawnFiles {
 public:
  DrawnFiles(Invocation& invocation, std::string flag, DrawOptions options, std::string content)
      : invocation_(invocation),
        flag_(std::move(flag)),
        path_(*invocation.arguments().text(flag_)),
        content_(std::move(content)) {
    const auto format = image_format(path_);
    if (!format)
      throw InputError(fmt::format("'{}' names no format: end it in .svg, .pdf or .png", path_));
    options.format = *format;
    pages_.emplace(options);
  }

  Pages& pages() { return *pages_; }

  void claim() {
    for (std::size_t index = 0; index < pages_->file_count(); ++index)
      invocation_.will_write(name(index), flag_);
  }

  void write() {
    const auto to_hundredths = [](double length) { return std::round(length * 100) / 100; };
    for (std::size_t index = 0; index < pages_->file_count(); ++index) {
      const Drawing drawing = blaming(path_, [&] { return pages_->file(index); });
      for (const std::string& warning : pages_->take_warnings()) invocation_.warn(warning);
      give_up_if_due();
      write_whole(name(index), drawing.bytes);
      if (invocation_.json()) {
        invocation_.write(record_line(
            {{"type", "file"},
             {"file", name(index)},
             {"format", std::array{"svg", "pdf", "png"}[static_cast<int>(*image_format(path_))]},
             {"content", content_},
             {"pages", drawing.pages},
             {"width_mm", to_hundredths(drawing.width)},
             {"height_mm", to_hundredths(drawing.height)}}));
      } else if (pages_->file_count() > 1) {
        invocation_.write(printable_text(name(index)) + '\n');
      }
    }
  }

 private:
  std::string name(std::size_t index) const {
    if (pages_->file_count() == 1) return path_;
    const std::size_t dot = path_.rfind('.');
    return fmt::format("{}-{:0{}}{}", path_.substr(0, dot), index + 1,
                       std::to_string(pages_->file_count()).size(), path_.substr(dot));
  }

  Invocation& invocation_;
  std::string flag_;
  std::string path_;
  std::string content_;
  std::optional<Pages> pages_;
};

DrawOptions draw_options(const Invocation& invocation, bool several, bool has_answer) {
  const Arguments& arguments = invocation.arguments();
  DrawOptions options{.paper = arguments.choice<Paper>("--paper"),
                      .tile_size = arguments.number("--tile-size", 5.0, 500.0),
                      .kerf = arguments.number("--kerf", 0.0, 2.0).value_or(0),
                      .seed = invocation.options().seed};
  if (options.paper || arguments.has("--keys") || (several && !has_answer))
    options.layout = Layout::worksheet;
  options.layout = arguments.choice<Layout>("--layout")
                       .value_or(arguments.has("--kerf") ? Layout::cut : options.layout);
  const bool cut = options.layout == Layout::cut;
  if (arguments.has("--kerf") && !cut) throw InputError("--kerf is for --layout cut");
  if (options.paper && options.layout == Layout::picture)
    throw InputError("--paper is for --layout worksheet or cut; a picture has its own size");
  if (cut && (arguments.has("--solved") || has_answer))
    throw InputError("a cutting sheet shows no answer; --keys FILE draws the solution separately");
  if (arguments.has("--solved") && has_answer)
    throw InputError("--solved draws a solution of its own: leave out either it or the answer");
  return options;
}

// Each puzzle gets its first answer. A file of puzzles may well read as one, so that is pointed
// out.
std::vector<Answer> drawn_answers(Invocation& invocation, InputFile& file,
                                  const std::vector<Puzzle>& puzzles) {
  std::string bytes;
  AnswerReader reader(
      [&, source = file.source()](std::span<char> buffer) {
        const std::size_t size = source(buffer);
        bytes.append(buffer.data(), size);
        return size;
      },
      invocation.encoding());
  std::vector<Answer> answers;
  std::optional<InputError> fault;
  try {
    for (const Puzzle& puzzle : puzzles)
      answers.push_back(reader.answer_to(puzzle, std::ssize(answers) + 1).value_or(Answer{}));
  } catch (const InputError& error) {
    fault = error;
  }
  const bool is_puzzle =
      PuzzleReader(bytes_of(bytes), {}, invocation.encoding()).next()->puzzle.has_value();
  if (is_puzzle &&
      (fault || (!answers[0].claims_no_solution && !check(puzzles[0], answers[0]).correct))) {
    invocation.warn(file.name() +
                    " is taken for an answer to the first file. To draw both as puzzles, put them "
                    "in one file, with a line of `*` between them");
  }
  if (fault) throw FileError(file.name(), *fault);
  return answers;
}

// Returns the exit status. One unsolvable puzzle among others gets a key that says so.
int add_keys(Invocation& invocation, const std::vector<Puzzle>& puzzles, const std::string& file,
             const std::vector<Pages*>& targets) {
  const bool several = puzzles.size() > 1;
  bool any = false;
  for (int number = 1; number <= puzzles.size(); ++number) {
    const Puzzle& puzzle = puzzles[number - 1];
    Options options = invocation.options();
    options.repairs = false;
    std::optional<Solution> solution;
    const Result result = solve(
        puzzle,
        [&](const Solution& found) {
          solution = found;
          return false;
        },
        1, options);
    const int status = invocation.status_of(result);
    if (!solution && invocation.json())
      invocation.write(Report::on(puzzle, Format::json, number)->result(result));
    if (status != kAnswered) {
      invocation.warn(fmt::format("nothing was drawn, since {} is not solved yet. {}",
                                  several ? fmt::format("puzzle {}", number) : "the puzzle",
                                  result.text));
      return status;
    }
    if (!solution && !several)
      throw FileError(file, "there is no solution to draw. " + result.text);
    if (!solution)
      invocation.warn(fmt::format("puzzle {} has no solution. {}", number, result.text));
    any = any || solution;
    for (Pages* pages : targets)
      pages->add_key(puzzle, solution, several ? std::optional(number) : std::nullopt);
  }
  if (!any) throw FileError(file, "there is no solution to draw. No puzzle has one.");
  return kAnswered;
}

// Every page is laid out before any file is written, so a refusal leaves none.
int run_draw(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  invocation.write_to_standard_output();
  if (!arguments.has("-o"))
    throw InputError("draw needs a file to write: -o FILE.svg, FILE.pdf or FILE.png");
  PuzzleInput input(invocation, PuzzleInput::Files::puzzle_and_answer);
  std::vector<Puzzle> puzzles;
  while (auto puzzle = input.next()) {
    if (puzzles.size() == kMostDrawnPuzzles)
      throw FileError(input.name(),
                      fmt::format("too many puzzles to draw: the limit is {}", kMostDrawnPuzzles));
    puzzles.push_back(std::move(*puzzle));
  }
  const bool several = puzzles.size() > 1;
  const DrawOptions options = draw_options(invocation, several, input.answer_file() != nullptr);
  DrawnFiles files(invocation, "-o", options,
                   std::array{"picture", "worksheet", "cut"}[static_cast<int>(options.layout)]);
  std::optional<DrawnFiles> keys;
  if (arguments.has("--keys")) keys.emplace(invocation, "--keys", options, "keys");

  const bool only_solutions = arguments.has("--solved") && options.layout == Layout::picture;
  const auto answers = input.answer_file()
                           ? drawn_answers(invocation, *input.answer_file(), puzzles)
                           : std::vector<Answer>(puzzles.size());
  for (int index = 0; index < puzzles.size() && !only_solutions; ++index) {
    give_up_if_due();
    files.pages().add(puzzles[index], answers[index],
                      several ? std::optional(index + 1) : std::nullopt);
  }
  std::vector<Pages*> key_pages;
  if (only_solutions || (arguments.has("--solved") && !keys)) key_pages.push_back(&files.pages());
  if (keys) key_pages.push_back(&keys->pages());
  const int status =
      key_pages.empty() ? kAnswered : add_keys(invocation, puzzles, input.name(), key_pages);
  if (status != kAnswered) return status;
  files.claim();
  if (keys) keys->claim();
  files.write();
  if (keys) keys->write();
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
