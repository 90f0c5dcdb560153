// New puzzles, pages and models. Settings are read as the command reads its flags, so that both
// take and refuse the same.
#include <algorithm>
#include <set>

#include "operations.hpp"

namespace sixfold::web {
namespace {

// Stated values may have one answer and no other.
constexpr std::size_t kMostPassedOver = 8;

std::vector<Setting> settings_of(const Json& request) {
  std::vector<Setting> settings;
  for (const Json& setting : request.at("settings"))
    settings.push_back({setting.at(0), setting.at(1)});
  return settings;
}

// The error names the setting, and the line within its text.
template <typename Reader>
auto read_field(const Json& request, const char* name, Reader read) {
  try {
    return read(bytes_of(request.at(name).get_ref<const std::string&>()));
  } catch (const InputError& error) {
    const std::string place = error.line() > 0 ? "line " + std::to_string(error.line()) + ": " : "";
    throw InputError::in_setting(name, place + error.what());
  }
}

Request request_like(const Puzzle& puzzle) {
  if (const auto* set = std::get_if<TilePuzzle>(&puzzle))
    return {TileRequest{.pegs = set->pegs, .shape = set->shape, .turning = set->turning}};
  const auto& grid = std::get<MagicPuzzle>(puzzle);
  return {MagicRequest{
      .order = grid.order, .figure = grid.figure, .lines = grid.lines, .cells = grid.cells}};
}

Request design_request(const Json& request, std::vector<Note>& notes) {
  if (request.contains("like")) return request_like(puzzle_from(request.at("like")));
  if (!request.contains("pairs")) return read_request(settings_of(request));
  Jigsaw jigsaw{read_field(request, "pairs", [&](ByteSource source) {
    return read_pairs(std::move(source), {}, &notes);
  })};
  if (request.contains("decoys")) {
    jigsaw.decoys = read_field(request, "decoys",
                               [](ByteSource source) { return read_decoys(std::move(source)); });
  }
  return read_request(settings_of(request), std::move(jigsaw));
}

// Which numbers share a line. It is the same however the figure is held, and empty for tiles.
std::string answer_mark(const Design& design) {
  std::set<std::set<Value>> lines;
  for (const BoardView::Line& line : board_view(design.puzzle).lines) {
    std::set<Value> numbers;
    for (const int cell : line.cells) numbers.insert(design.solution.cells[cell]);
    lines.insert(std::move(numbers));
  }
  return lines.empty() ? "" : Json(lines).dump();
}

Json pages_json(Pages& pages, Json& warnings) {
  Json list = Json::array();
  for (std::size_t index = 0; index < pages.file_count(); ++index) {
    const Drawing page = pages.file(index);
    list.push_back({{"text", page.bytes}, {"width", page.width}, {"height", page.height}});
  }
  for (const std::string& warning : pages.take_warnings()) warnings.push_back(warning);
  return list;
}

}  // namespace

Json empty_figure(const Json& request) { return to_text(puzzle_from("", settings_of(request))); }

// Within one run the library varies the answers. Across runs, the page says which it has `seen`,
// and the run goes on past them.
Json generate_puzzles(const Json& request, const Options& options) {
  std::vector<Note> notes;
  Request wanted = design_request(request, notes);
  const std::size_t how_many = request.at("howMany");
  const Json& seen = request.at("seen");
  const std::size_t spare = how_many == 1 && !seen.empty() ? kMostPassedOver : 0;
  wanted.how_many = how_many + spare;
  Json puzzles = Json::array();
  std::size_t number = 0;
  const auto keep = [&](const Design& design) {
    const std::string answer = answer_mark(design);
    if (spare > 0) puzzles.clear();
    ++number;
    puzzles.push_back({{"text", design_report(design, options.seed, Format::text, number)},
                       {"number", number},
                       {"difficulty", code_of(design.grade.difficulty)},
                       {"answer", answer}});
    if (spare > 0) return !answer.empty() && std::count(seen.begin(), seen.end(), answer) > 0;
    tell("progress", {{"share", static_cast<double>(number) / static_cast<double>(how_many)}});
    return true;
  };
  Options quiet = options;
  quiet.on_progress = nullptr;
  Json remarks = Json::array();
  try {
    const Result result = generate(wanted, keep, quiet);
    if (!result.text.empty() && spare == 0) remarks.push_back(result.text);
  } catch (const InputError&) {
    if (puzzles.size() < how_many) throw;
  }
  for (const Note& note : notes)
    remarks.push_back("line " + std::to_string(note.line) + ": " + note.text);
  return {{"puzzles", std::move(puzzles)}, {"remarks", std::move(remarks)}};
}

Json draw_pages(const Json& request, const Options& options) {
  std::vector<Setting> title;
  if (request.contains("title")) title.push_back({"title", request.at("title")});
  std::vector<Puzzle> puzzles;
  for (const Json& text : request.at("puzzles"))
    puzzles.push_back(completed(puzzle_from(text, title)));
  std::vector<Answer> answers;
  if (request.contains("position")) answers.push_back(answer_of(played(puzzles.at(0), request)));
  Printout printout = lay_out(puzzles, read_draw_request(settings_of(request)), answers, options);
  Json warnings = Json::array();
  Json sheets = pages_json(printout.sheets, warnings);
  Json keys = printout.keys ? pages_json(*printout.keys, warnings) : Json::array();
  const bool cut_short =
      !printout.results.empty() && printout.results.back().status == Status::unknown;
  return {{"sheets", std::move(sheets)},
          {"keys", std::move(keys)},
          {"warnings", std::move(warnings)},
          {"cutShort", cut_short}};
}

Json export_puzzle(const Json& request) {
  const std::string ending = request.at("ending");
  const ModelFormat logic = ending == "cnf" ? ModelFormat::dimacs : ModelFormat::xcc;
  std::string model;
  export_model(puzzle_of(request), ending == "mzn" ? ModelFormat::minizinc : logic,
               [&](std::string_view piece) { model += piece; });
  return model;
}

}  // namespace sixfold::web
