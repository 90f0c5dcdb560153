// sixfold export
#include <array>
#include <utility>

#include "export/models.hpp"
#include "io/input.hpp"
#include "write/json.hpp"

namespace sixfold::cli {
namespace {

// Thrown through a model's writer when a limit or Ctrl-C ends the command.
struct ExportStopped : std::exception {};

std::string model_format(const Arguments& arguments) {
  if (auto format = arguments.text("--to")) return *format;
  constexpr std::array<std::array<std::string_view, 2>, 3> kEndings{
      {{".mzn", "minizinc"}, {".cnf", "dimacs"}, {".dlx", "xcc"}}};
  for (const auto& [ending, format] : kEndings) {
    if (arguments.text("-o").value_or("").ends_with(ending)) return std::string(format);
  }
  throw InputError("export needs a format: --to minizinc, --to dimacs or --to xcc");
}

void write_model(const Puzzle& puzzle, const std::string& format, const models::TextSink& sink) {
  const auto* const tiles = std::get_if<TilePuzzle>(&puzzle);
  if (format == "minizinc") {
    models::write_minizinc(puzzle, sink);
  } else if (tiles == nullptr) {
    throw InputError("--to " + format + " is for tiles: export a magic hexagon with --to minizinc");
  } else if (format == "dimacs") {
    models::write_dimacs(*tiles, sink);
  } else {
    models::write_exact_cover(*tiles, sink);
  }
}

int run_export(Invocation& invocation) {
  constexpr std::size_t kPieceBytes = std::size_t{1} << 16;
  const std::string format = model_format(invocation.arguments());
  const Puzzle puzzle = PuzzleInput(invocation).read_one("export");
  std::string model;
  std::size_t next_check = kPieceBytes;
  try {
    write_model(puzzle, format, [&](std::string_view text) {
      model += text;
      if (model.size() < next_check) return;
      if (invocation.limit_status() != kAnswered) throw ExportStopped();
      if (!invocation.json()) invocation.write(std::exchange(model, {}));
      next_check = model.size() + kPieceBytes;
    });
  } catch (const ExportStopped&) {
    invocation.warn("stopped before the model was complete");
    return invocation.limit_status();
  }
  if (invocation.json()) {
    writing::Json record = writing::new_record("model", 1);
    record["format"] = format;
    record["text"] = std::move(model);
    model = writing::record_line(record);
  }
  invocation.write(model);
  return kAnswered;
}

}  // namespace

Command export_command() {
  return {"export",
          "[PUZZLE]",
          "Write the puzzle as a model for another solver",
          {{"--to", "minizinc|dimacs|xcc",
            "the format (default: by the ending of -o: .mzn, .cnf or .dlx)"}},
          {{"sixfold export --magic 3 --to minizinc -o magic.mzn", "for a constraint solver"},
           {"sixfold export --preset drive-ya-nuts --to dimacs", "for a SAT solver"}},
          run_export};
}

}  // namespace sixfold::cli
