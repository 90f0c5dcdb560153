// sixfold export
#include "io/input.hpp"
#include "io/records.hpp"

namespace sixfold::cli {
namespace {

std::pair<ModelFormat, const char*> model_format(const Arguments& arguments) {
  const std::string path = arguments.has("--to") ? "" : arguments.text("-o").value_or("");
  for (const auto& [format, name, ending] : {std::tuple(ModelFormat::minizinc, "minizinc", ".mzn"),
                                             {ModelFormat::dimacs, "dimacs", ".cnf"},
                                             {ModelFormat::xcc, "xcc", ".dlx"}}) {
    if (arguments.text("--to") == name || path.ends_with(ending)) return {format, name};
  }
  throw InputError("export needs a format: --to minizinc, --to dimacs or --to xcc");
}

int run_export(Invocation& invocation) {
  constexpr std::size_t kPieceBytes = std::size_t{1} << 16;
  const auto [format, name] = model_format(invocation.arguments());
  std::string model;
  std::size_t next_check = kPieceBytes;
  export_model(PuzzleInput(invocation).read_one("export"), format, [&](std::string_view text) {
    if (model.append(text).size() < next_check) return;
    invocation.keep_going();
    if (!invocation.json()) invocation.write(std::exchange(model, {}));
    next_check = model.size() + kPieceBytes;
  });
  invocation.write(
      invocation.json()
          ? record_line({{"type", "model"}, {"puzzle", 1}, {"format", name}, {"text", model}})
          : model);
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
