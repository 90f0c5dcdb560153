// Reads what `lay_out` is to draw from settings, so that every front end takes and refuses the
// same.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "notation/words.hpp"
#include "sixfold/draw.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold {
namespace {

constexpr std::array<std::string_view, 3> kLayoutCodes{"picture", "worksheet", "cut"};
constexpr std::array<std::string_view, 2> kPaperCodes{"a4", "letter"};
constexpr std::array<std::string_view, 4> kFormatCodes{"svg", "pdf", "png", "dxf"};

template <typename Enumeration>
Enumeration read_code(const std::string& value, std::span<const std::string_view> codes) {
  const auto found = std::find(codes.begin(), codes.end(), text::lower_case(value));
  if (found != codes.end()) return static_cast<Enumeration>(found - codes.begin());
  throw InputError("expected " +
                   text::listed(std::vector<std::string>(codes.begin(), codes.end()), "or"));
}

double read_length(const std::string& value) {
  if (const auto length = text::parse_decimal(notation::trimmed(value))) return *length;
  throw InputError("expected a number of millimetres, such as 40 or 0.2");
}

Bed read_bed(const std::string& value) {
  for (const std::string_view times : {"x", "X", "×"}) {
    const std::size_t at = value.find(times);
    if (at != std::string::npos)
      return {read_length(value.substr(0, at)), read_length(value.substr(at + times.size()))};
  }
  throw InputError("expected a width and a height in millimetres, such as 300x200");
}

void take_draw_setting(const Setting& setting, DrawRequest& request) {
  const std::string& name = setting.name;
  const std::string& value = setting.value;
  DrawOptions& options = request.options;
  if (name == "layout") {
    options.layout = read_code<Layout>(value, kLayoutCodes);
    request.chooses_layout = false;
  } else if (name == "format") {
    options.format = read_code<ImageFormat>(value, kFormatCodes);
  } else if (name == "keys") {
    request.keys = read_code<ImageFormat>(value, kFormatCodes);
  } else if (name == "paper") {
    options.paper = read_code<Paper>(value, kPaperCodes);
  } else if (name == "per-page") {
    options.per_page = static_cast<int>(
        std::clamp<std::int64_t>(text::parse_integer(value).value_or(0), 0, INT32_MAX));
  } else if (name == "tile-size") {
    options.tile_size = read_length(value);
  } else if (name == "kerf") {
    options.kerf = read_length(value);
  } else if (name == "bed") {
    options.bed = read_bed(value);
  } else if (name == "solved" || name == "tray" || name == "plain") {
    request.solved |= name == "solved";
    options.tray |= name == "tray";
    options.plain |= name == "plain";
  } else {
    throw InputError("this is no setting of a drawing");
  }
}

}  // namespace

std::string_view code_of(Layout layout) { return kLayoutCodes.at(static_cast<int>(layout)); }
std::string_view code_of(ImageFormat format) { return kFormatCodes.at(static_cast<int>(format)); }

DrawRequest read_draw_request(const std::vector<Setting>& settings) {
  DrawRequest request{{.tray = false}};
  const Setting* for_cutting = nullptr;
  for (const Setting& setting : settings) {
    try {
      take_draw_setting(setting, request);
    } catch (const InputError& error) {
      throw InputError::in_setting(setting.name, error.what());
    }
    const std::string& name = setting.name;
    if (name == "kerf" || name == "bed" || name == "tray" || name == "plain")
      for_cutting = &setting;
  }
  if (request.chooses_layout && (for_cutting || request.options.format == ImageFormat::dxf)) {
    request.options.layout = Layout::cut;
    request.chooses_layout = false;
  }
  if (for_cutting && request.options.layout != Layout::cut)
    throw InputError(fmt::format("`{}` is for `layout` cut", for_cutting->name));
  return request;
}

}  // namespace sixfold
