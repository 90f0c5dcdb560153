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

// A busy pipe runs dry for a moment all the time; that is no reason to stop and print.
constexpr int kMillisecondsOfPatience = 20;

std::unique_ptr<InputFile> contest_file(Invocation& invocation) {
  const std::string path = "HEXAGONS.IN";
  if (exists(path)) return std::make_unique<InputFile>(invocation, path);
  throw InputError(
      fmt::format("no puzzle: name a file, pipe one in, or use --preset NAME or --magic ORDER "
                  "(there is no {} in this folder)",
                  path));
}

}  // namespace

InputFile::InputFile(Invocation& invocation, const std::string& path)
    : file_(path == "-" ? File(STDIN_FILENO, "<stdin>") : File(path, O_RDONLY)) {
  invocation.will_read(path);
}

std::unique_ptr<InputFile> InputFile::piped(Invocation& invocation) {
  struct stat status{};
  if (fstat(STDIN_FILENO, &status) != 0 || S_ISCHR(status.st_mode)) return nullptr;
  auto input = std::make_unique<InputFile>(invocation, "-");
  char byte = 0;
  if (input->file_.read({&byte, 1}) == 0) return nullptr;
  input->first_byte_ = byte;
  return input;
}

ByteSource InputFile::source() {
  return [this](std::span<char> buffer) -> std::size_t {
    if (first_byte_) {
      buffer[0] = *std::exchange(first_byte_, std::nullopt);
      return 1;
    }
    pollfd waiting{file_.descriptor(), POLLIN, 0};
    if (before_waiting_ && poll(&waiting, 1, kMillisecondsOfPatience) == 0) before_waiting_();
    if (interrupted()) throw Stopped();
    return file_.read(buffer);
  };
}

PuzzleInput::PuzzleInput(Invocation& invocation, Files files) : invocation_(invocation) {
  const Arguments& arguments = invocation.arguments();
  arguments.exclude("--preset", {"--magic", "--figure"});
  std::vector<std::string> paths = arguments.files();
  const auto preset = arguments.text("--preset");
  const bool built_in = preset || arguments.has("--magic") || arguments.has("--figure");
  std::optional<std::string> answer_path;
  if (files == Files::puzzle_and_answer && paths.size() == (built_in ? 1 : 2)) {
    answer_path = paths.back();
    paths.pop_back();
  }
  if (paths.size() > 1 || (preset && !paths.empty())) {
    throw InputError(fmt::format("one file too many: '{}'", paths.back()));
  }
  if (!paths.empty() && paths[0] == "-" && answer_path == "-") {
    throw InputError("the puzzle and the answer cannot both be standard input");
  }
  if (!paths.empty()) {
    file_ = std::make_unique<InputFile>(invocation, paths[0]);
  } else if (!built_in) {
    file_ = InputFile::piped(invocation);
    if (!file_ && !arguments.has("--line")) file_ = contest_file(invocation);
  }
  name_ = file_ ? file_->name() : preset.value_or("");
  start_reading(file_ ? file_->source() : bytes_of(preset ? preset_text(*preset) : ""));
  if (answer_path) answer_file_ = std::make_unique<InputFile>(invocation, *answer_path);
}

PuzzleInput::PuzzleInput(Invocation& invocation, const std::string& path)
    : invocation_(invocation), name_(path), file_(std::make_unique<InputFile>(invocation, path)) {
  start_reading(file_->source());
}

void PuzzleInput::start_reading(ByteSource source) {
  const auto settings =
      invocation_.arguments().settings(setting_flags(), {"--preset", "--encoding"});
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
