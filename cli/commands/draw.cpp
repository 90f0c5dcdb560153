// sixfold draw
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>

#include "io/input.hpp"
#include "io/records.hpp"
#include "io/signals.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

constexpr std::size_t kMostDrawnPuzzles = 1000;
constexpr std::size_t kMostPictureBytes = 20 << 20;

std::string format_of_file(const std::string& path) {
  if (const auto format = image_format(path)) return std::string(code_of(*format));
  throw InputError(fmt::format(
      "'{}' names no format: end it in .svg, .pdf or .png, or for cutting, .dxf", path));
}

DrawRequest draw_request(const Arguments& arguments) {
  auto settings = arguments.settings(draw_command().flags, {"-o", "--keys", "--icons"});
  settings.push_back({"format", format_of_file(*arguments.text("-o"))});
  if (arguments.has("--keys"))
    settings.push_back({"keys", format_of_file(*arguments.text("--keys"))});
  return read_draw_request(settings);
}

std::string picture_bytes(Invocation& invocation, const std::string& path) {
  InputFile file(invocation, path);
  const ByteSource source = file.source();
  std::string bytes;
  std::vector<char> buffer(1 << 16);
  while (const std::size_t size = source(buffer)) {
    if (bytes.append(buffer.data(), size).size() > kMostPictureBytes)
      throw FileError(path, fmt::format("the picture is too large: the limit is {} MiB",
                                        kMostPictureBytes >> 20));
  }
  if (bytes.empty()) throw FileError(path, "the picture's file is empty");
  return bytes;
}

// A file's pictures lie beside it, and those of flags in the current folder.
void load_pictures(Invocation& invocation, PuzzleInput& input, TilePuzzle& puzzle) {
  const std::vector<Setting> flags = invocation.arguments().settings(setting_flags());
  for (LabelPicture& picture : puzzle.pictures) {
    if (picture.file.starts_with("icon:")) continue;
    const bool is_from_flag = std::any_of(flags.begin(), flags.end(), [&](const Setting& flag) {
      return flag.name == "picture" && flag.value.find(picture.file) != std::string::npos;
    });
    const auto folder =
        input.file() && !is_from_flag ? std::filesystem::path(input.name()).parent_path() : "";
    picture.bytes = picture_bytes(invocation, (folder.empty() ? "." : folder) / picture.file);
  }
}

std::vector<Puzzle> drawn_puzzles(Invocation& invocation, PuzzleInput& input) {
  std::vector<Puzzle> puzzles;
  while (auto puzzle = input.next()) {
    if (puzzles.size() == kMostDrawnPuzzles)
      throw FileError(input.name(),
                      fmt::format("too many puzzles to draw: the limit is {}", kMostDrawnPuzzles));
    if (auto* set = std::get_if<TilePuzzle>(&*puzzle)) load_pictures(invocation, input, *set);
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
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

// Returns the exit status. One unsolvable puzzle among others gets only a warning.
int report_solving(Invocation& invocation, const std::vector<Puzzle>& puzzles,
                   const std::string& file, const std::vector<Result>& results) {
  bool any = results.empty();
  for (int number = 1; number <= results.size(); ++number) {
    const Result& result = results[number - 1];
    const int status = invocation.status_of(result);
    any = any || result.status == Status::solvable;
    if (result.status == Status::solvable) continue;
    if (invocation.json())
      invocation.write(Report::on(puzzles[number - 1], Format::json, number)->result(result));
    if (status != kAnswered) {
      invocation.warn(fmt::format(
          "nothing was drawn, since {} is not solved yet. {}",
          puzzles.size() > 1 ? fmt::format("puzzle {}", number) : "the puzzle", result.text));
      return status;
    }
    if (puzzles.size() == 1) throw FileError(file, "there is no solution to draw. " + result.text);
    invocation.warn(fmt::format("puzzle {} has no solution. {}", number, result.text));
  }
  if (!any) throw FileError(file, "there is no solution to draw. No puzzle has one.");
  return kAnswered;
}

void claim_files(Invocation& invocation, const Pages& pages, const std::string& flag) {
  for (std::size_t index = 0; index < pages.file_count(); ++index)
    invocation.will_write(pages.file_name(*invocation.arguments().text(flag), index), flag);
}

void write_files(Invocation& invocation, Pages& pages, const std::string& flag,
                 std::string_view content, std::set<std::string>& warned) {
  const auto to_hundredths = [](double length) { return std::round(length * 100) / 100; };
  const std::string path = *invocation.arguments().text(flag);
  for (std::size_t index = 0; index < pages.file_count(); ++index) {
    const std::string name = pages.file_name(path, index);
    const Drawing drawing = blaming(path, [&] { return pages.file(index); });
    for (const std::string& warning : pages.take_warnings()) {
      if (warned.insert(warning).second) invocation.warn(warning);
    }
    give_up_if_due();
    write_whole(name, drawing.bytes);
    if (invocation.json()) {
      invocation.write(record_line({{"type", "file"},
                                    {"file", name},
                                    {"format", format_of_file(path)},
                                    {"content", content},
                                    {"pages", drawing.pages},
                                    {"width_mm", to_hundredths(drawing.width)},
                                    {"height_mm", to_hundredths(drawing.height)}}));
    } else if (pages.file_count() > 1) {
      invocation.write(printable_text(name) + '\n');
    }
  }
}

// Every page is laid out before any file is written, so a refusal leaves none.
int draw_files(Invocation& invocation) {
  if (!invocation.arguments().has("-o"))
    throw InputError("draw needs a file to write: -o FILE.svg, FILE.pdf, FILE.png or FILE.dxf");
  const DrawRequest request = draw_request(invocation.arguments());
  PuzzleInput input(invocation, PuzzleInput::Files::puzzle_and_answer);
  const std::vector<Puzzle> puzzles = drawn_puzzles(invocation, input);
  const auto answers = input.answer_file()
                           ? drawn_answers(invocation, *input.answer_file(), puzzles)
                           : std::vector<Answer>{};
  Printout printout = lay_out(puzzles, request, answers, invocation.options());
  const int status = report_solving(invocation, puzzles, input.name(), printout.results);
  if (status != kAnswered) return status;
  claim_files(invocation, printout.sheets, "-o");
  if (printout.keys) claim_files(invocation, *printout.keys, "--keys");
  std::set<std::string> warned;
  write_files(invocation, printout.sheets, "-o", code_of(printout.layout), warned);
  if (printout.keys) write_files(invocation, *printout.keys, "--keys", "keys", warned);
  return kAnswered;
}

int run_draw(Invocation& invocation) {
  invocation.write_to_standard_output();
  if (invocation.arguments().has("--icons")) {
    for (const std::string& name : icon_names())
      invocation.write(invocation.json() ? record_line({{"type", "icon"}, {"name", name}})
                                         : name + '\n');
    return kAnswered;
  }
  try {
    return draw_files(invocation);
  } catch (const InputError& error) {
    throw InputError(naming_flags(with_flag(error).what(), draw_command()));
  }
}

}  // namespace

Command draw_command() {
  return {
      "draw",
      "[PUZZLE] [ANSWER]",
      "Draw a picture, worksheets or a cutting sheet",
      {{"-o", "FILE",
        "the .svg, .pdf, .png or .dxf file to write; but for PDF, pages get a file each"},
       {"--solved", "", "draw a solution; worksheets get their keys at the end"},
       {"--layout", "picture|worksheet|cut", "what to draw (default: what the other flags imply)"},
       {"--paper", "a4|letter", "the paper for worksheets (default: a4) or cutting sheets"},
       {"--per-page", "N", "put N worksheets, or keys, on each page"},
       {"--keys", "FILE", "draw the solutions in this other file"},
       {"--tile-size", "MM", "the size of a tile across the flats (default for cutting: 40)"},
       {"--kerf", "MM", "the width that the cutter burns away (default: 0)"},
       {"--bed", "WxH", "lay cutting sheets out for a bed of this size in millimetres"},
       {"--tray", "", "also cut a frame and a base for the tiles"},
       {"--plain", "", "leave the tiles' letters and spokes off cutting sheets"},
       {"--icons", "", "list the names for icon:NAME in a picture, and draw nothing"}},
      {{"sixfold draw --preset drive-ya-nuts --solved -o nuts.png", "picture a solution"},
       {"sixfold draw puzzle.txt mine.txt -o mine.svg", "mark an answer's mistakes"},
       {"sixfold draw class.txt -o class.pdf --keys keys.pdf", "print worksheets and keys"},
       {"sixfold draw puzzle.txt --layout cut --bed 300x200 --tray -o cut.svg",
        "prepare for a laser cutter"}},
      run_draw};
}

}  // namespace sixfold::cli
