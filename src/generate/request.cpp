// Reads what `generate` is to make from settings, so that every front end takes and refuses the
// same.
#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "generate/tiles/palette.hpp"
#include "notation/boards.hpp"
#include "read/magic/figure.hpp"
#include "read/settings.hpp"
#include "read/syntax.hpp"
#include "sixfold/report.hpp"
#include "text/numbers.hpp"

namespace sixfold {
namespace {

int read_between(std::string_view value, int least, int most) {
  const auto number = text::parse_integer(value);
  if (number >= least && number <= most) return static_cast<int>(*number);
  throw InputError(fmt::format("expected a whole number from {} to {}", least, most));
}

// A number K stands for 1 to K. A list is parted by commas, or if it has none, by spaces.
std::vector<std::string> read_labels(const std::string& value) {
  if (text::is_integer(value))
    return generating::numbered_labels(read_between(value, 1, generating::kMostLabels));
  std::vector<std::string> labels;
  boost::split(labels, value, boost::is_any_of(value.find(',') == std::string::npos ? " " : ","));
  for (std::string& label : labels) boost::trim(label, std::locale::classic());
  std::erase(labels, "");
  if (labels.empty()) throw InputError("expected a number, or a list such as red,green,blue");
  return labels;
}

Difficulty read_difficulty(std::string_view value) {
  for (const Difficulty each : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (value == code_of(each)) return each;
  }
  throw InputError("expected easy, medium or hard, or a list such as easy,hard");
}

void read_levels(const std::string& value, Request& request) {
  std::vector<std::string> words;
  boost::split(words, boost::trim_copy(value, std::locale::classic()), boost::is_any_of(", "),
               boost::token_compress_on);
  request.levels.clear();
  for (const std::string& word : words) request.levels.push_back(read_difficulty(word));
  request.difficulty = request.levels[0];
  if (words.size() == 1) request.levels.clear();
}

// Each returns whether the setting was its own.
bool take_setting(const Setting& setting, TileRequest& tiles) {
  const std::string& name = setting.name;
  if (name == "shape") tiles.shape = reading::read_shape(setting.value);
  if (name == "board") tiles.pegs = notation::read_board(setting.value, tiles.shape);
  if (name == "turning") tiles.turning = reading::read_turning(setting.value);
  if (name == "border") tiles.border = reading::read_label(setting.value);
  if (name == "labels") tiles.labels = read_labels(setting.value);
  tiles.each_once |= name == "each-once";
  tiles.halves |= name == "halves";
  return reading::is_among(name, "shape board turning border labels each-once halves");
}

bool take_setting(const Setting& setting, MagicRequest& grids) {
  const std::string& name = setting.name;
  if (name == "values" || name == "pool") {
    grids.values = reading::read_values(setting.value);
    grids.pool = name == "pool";
  }
  if (name == "sum") grids.sum = reading::read_sum(setting.value);
  return reading::is_figure_setting(name) ? name != "given"
                                          : reading::is_among(name, "magic values sum");
}

// Those of the settings that have one of these names, as the reader takes them.
reading::Settings stated_among(const std::vector<Setting>& settings, std::string_view names) {
  reading::Settings stated;
  for (const Setting& setting : settings) {
    if (reading::is_among(setting.name, names)) stated.add_flag(setting);
  }
  return stated;
}

}  // namespace

Request read_request(const std::vector<Setting>& settings) {
  const reading::Settings of_grids = stated_among(settings, "magic figure line cell values pool");
  reading::one_of(of_grids, "values", "pool");
  const std::optional<MagicPuzzle> magic = reading::stated_figure(of_grids);
  const Shape shape = stated_among(settings, "shape board").shape().value_or(Shape::hexagon);
  const auto usual_board = board::default_board(shape, shape == Shape::hexagon ? 7 : 9);
  Request request{TileRequest{.pegs = usual_board->pegs(), .shape = shape}};
  if (magic) {
    request.kind = MagicRequest{.order = magic->order,
                                .figure = magic->figure,
                                .lines = magic->lines,
                                .cells = magic->cells};
  }
  for (const Setting& setting : settings) {
    try {
      if (setting.name == "difficulty") {
        read_levels(setting.value, request);
      } else if (setting.name == "givens") {
        request.givens = read_between(setting.value, 0, INT32_MAX);
      } else if (setting.name == "title") {
        request.title = reading::read_title(setting.value);
      } else if (!std::visit([&](auto& kind) { return take_setting(setting, kind); },
                             request.kind)) {
        throw InputError(magic ? "this cannot be used together with `magic` or `figure`"
                               : "this is no setting of tiles; a grid needs `magic` or `figure`");
      }
    } catch (const InputError& error) {
      throw InputError::in_setting(setting.name, error.what());
    }
  }
  return request;
}

Request read_request(const std::vector<Setting>& settings, Jigsaw jigsaw) {
  if (jigsaw.pairs.empty()) throw InputError::in_setting("pairs", "the list has no pairs");
  reading::Settings stated;
  for (const Setting& setting : settings) {
    if (!reading::is_among(setting.name, "shape board title"))
      throw InputError::in_setting(setting.name, "this cannot be used together with `pairs`");
    stated.add_flag(setting);
  }
  const Shape shape = stated.shape().value_or(Shape::triangle);
  return {
      .kind = TileRequest{.pegs = stated.board(shape), .shape = shape, .jigsaw = std::move(jigsaw)},
      .title = stated.read("title", reading::read_title).value_or("")};
}

}  // namespace sixfold
