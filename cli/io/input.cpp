#include "io/input.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/signals.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

constexpr const char* kContestFile = "HEXAGONS.IN";
// A busy pipe runs dry for a moment all the time; that is no reason to stop and print.
constexpr int kMillisecondsOfPatience = 20;

}  // namespace

InputFile::InputFile(Invocation& invocation, const std::string& path)
    : file_(path == "-" ? File::standard_input() : File(path, O_RDONLY)) {
  invocation.will_read(path);
}

bool InputFile::is_empty() {
  char byte = 0;
  if (!first_byte_ && file_.read({&byte, 1}) == 1) first_byte_ = byte;
  return !first_byte_;
}

ByteSource InputFile::source() {
  return [this](std::span<char> buffer) { return read(buffer); };
}

std::size_t InputFile::read(std::span<char> buffer) {
  if (first_byte_) {
    buffer[0] = *std::exchange(first_byte_, std::nullopt);
    return 1;
  }
  pollfd waiting{file_.descriptor(), POLLIN, 0};
  if (before_waiting_ && poll(&waiting, 1, kMillisecondsOfPatience) == 0) before_waiting_();
  if (interrupted()) throw Stopped();
  return file_.read(buffer);
}

bool standard_input_is_redirected() {
  struct stat status{};
  return fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
}

PuzzleInput::PuzzleInput(Invocation& invocation, Files files) : invocation_(invocation) {
  const Arguments& arguments = invocation.arguments();
  arguments.exclude("--preset", {"--magic", "--figure"});
  std::vector<std::string> paths = arguments.files();
  const bool built_in =
      arguments.has("--preset") || arguments.has("--magic") || arguments.has("--figure");
  std::optional<std::string> answer_path;
  if (files == Files::puzzle_and_answer && paths.size() == (built_in ? 1 : 2)) {
    answer_path = paths.back();
    paths.pop_back();
  }
  if (paths.size() > 1 || (arguments.has("--preset") && !paths.empty())) {
    throw InputError(fmt::format("one file too many: '{}'", paths.back()));
  }
  if (!paths.empty() && paths[0] == "-" && answer_path == "-") {
    throw InputError("the puzzle and the answer cannot both be standard input");
  }
  if (const auto preset = arguments.text("--preset")) {
    name_ = *preset;
    start_reading(bytes_of(preset_text(*preset)));
  } else if (paths.empty() && (built_in || (arguments.has("--line") && !is_piped()))) {
    start_reading(bytes_of(""));
  } else {
    if (paths.empty()) {
      open_default();
    } else {
      file_.emplace(invocation, paths[0]);
    }
    name_ = file_->name();
    start_reading(file_->source());
  }
  if (answer_path) answer_file_.emplace(invocation, *answer_path);
}

PuzzleInput::PuzzleInput(Invocation& invocation, const std::string& path)
    : invocation_(invocation), name_(path), file_(std::in_place, invocation, path) {
  start_reading(file_->source());
}

bool PuzzleInput::is_piped() {
  if (!file_ && standard_input_is_redirected()) file_.emplace(invocation_, "-");
  return file_ && !file_->is_empty();
}

void PuzzleInput::open_default() {
  if (is_piped()) return;
  if (!exists(kContestFile)) {
    throw InputError(
        fmt::format("no puzzle: name a file, pipe one in, or use --preset NAME or --magic ORDER "
                    "(there is no {} in this folder)",
                    kContestFile));
  }
  file_.emplace(invocation_, kContestFile);
}

void PuzzleInput::start_reading(ByteSource source) {
  std::vector<Setting> settings = invocation_.arguments().settings(setting_flags());
  std::erase_if(settings, [](const Setting& each) {
    return each.name == "preset" || each.name == "encoding";
  });
  reader_.emplace(std::move(source), settings, invocation_.encoding());
}

std::string PuzzleInput::notes_of(const Entry& entry) const {
  std::string lines;
  if (invocation_.quiet()) return lines;
  for (const Note& note : entry.notes) {
    lines += error_report(InputError("note: " + note.text, note.line), name_);
  }
  return lines;
}

std::optional<Puzzle> PuzzleInput::next() {
  auto entry = reader_->next();
  if (!entry) return std::nullopt;
  tell(notes_of(*entry));
  if (entry->error) throw FileError(name_, *entry->error);
  return std::move(entry->puzzle);
}

Puzzle PuzzleInput::read_one(std::string_view purpose) {
  Puzzle puzzle = next().value();
  if (const auto second = reader_->next()) {
    throw FileError(
        name_, InputError(fmt::format("a second puzzle starts here, but {} takes one", purpose),
                          second->line));
  }
  return puzzle;
}

}  // namespace sixfold::cli
