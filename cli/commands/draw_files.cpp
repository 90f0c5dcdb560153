#include "commands/draw_files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "commands/draw_renderer.hpp"
#include "draw/scene/png.hpp"
#include "draw/scene/svg.hpp"
#include "io/signals.hpp"
#include "text/unicode.hpp"
#include "write/json.hpp"

namespace sixfold::cli {
namespace {

constexpr std::size_t kExtensionSize = 4;
constexpr double kPixelsPerMillimetre = 200 / 25.4;
constexpr double kLongestPngSide = 6000;

std::string drawing_format(const std::string& path) {
  const std::string name = text::lower_case(path);
  for (const std::string format : {"svg", "pdf", "png"}) {
    if (name.ends_with('.' + format)) return format;
  }
  throw InputError(fmt::format("'{}' names no format: end it in .svg, .pdf or .png", path));
}

// Unlike half a report, half a picture is of no use, so none is kept.
void write_whole_drawing(const std::string& path, std::string_view bytes) {
  Output output(path);
  try {
    output.write(bytes);
    output.commit();
  } catch (...) {
    if (const auto partial = output.abandon()) unlink(partial->c_str());
    throw;
  }
}

}  // namespace

DrawnFiles::DrawnFiles(Invocation& invocation, std::string path, std::string_view content,
                       bool outline_text)
    : invocation_(invocation),
      path_(std::move(path)),
      format_(drawing_format(path_)),
      content_(content),
      outline_text_(outline_text) {
  if (outline_text) {
    renderer_ = &load_renderer("a cutting sheet");
  } else if (format_ != "svg") {
    renderer_ = &load_renderer(text::upper_case(format_));
  }
}

std::vector<std::string> DrawnFiles::paths(std::size_t pages) const {
  if (pages == 1 || format_ == "pdf") return {path_};
  const std::size_t dot = path_.size() - kExtensionSize;
  const std::size_t digits = std::to_string(pages).size();
  std::vector<std::string> numbered;
  for (std::size_t page = 1; page <= pages; ++page) {
    numbered.push_back(
        fmt::format("{}-{:0{}}{}", path_.substr(0, dot), page, digits, path_.substr(dot)));
  }
  return numbered;
}

void DrawnFiles::write(std::vector<draw::Scene> pages) {
  const std::vector<std::string> names = paths(pages.size());
  const std::size_t pages_each = pages.size() / names.size();
  const auto to_hundredths = [](double length) { return std::round(length * 100) / 100; };
  for (std::size_t file = 0; file < names.size(); ++file) {
    const auto own = std::span(pages).subspan(file, pages_each);
    const std::string bytes = encode(own);
    if (interrupted()) throw Interrupted();
    write_whole_drawing(names[file], bytes);
    if (invocation_.json()) {
      invocation_.write(writing::record_line({{"type", "file"},
                                              {"file", names[file]},
                                              {"format", format_},
                                              {"content", content_},
                                              {"pages", pages_each},
                                              {"width_mm", to_hundredths(own[0].width)},
                                              {"height_mm", to_hundredths(own[0].height)}}));
    } else if (names.size() > 1) {
      invocation_.write(text::printable(names[file]) + '\n');
    }
  }
}

std::string DrawnFiles::encode(std::span<draw::Scene> pages) {
  if (outline_text_) {
    for (draw::Scene& page : pages) bytes_of(renderer_->outline_text(page));
  }
  if (format_ == "pdf") return bytes_of(renderer_->pdf(pages));
  const draw::Scene& page = pages.front();
  if (format_ == "svg") return draw::to_svg(page);
  const double resolution =
      std::min(kPixelsPerMillimetre, kLongestPngSide / std::max(page.width, page.height));
  return draw::with_resolution(bytes_of(renderer_->png(page, resolution)), resolution);
}

std::string DrawnFiles::bytes_of(draw::Rendering rendering) {
  if (!rendering.error.empty()) throw FileError(path_, "cannot draw it: " + rendering.error);
  if (!rendering.unshown.empty() && !std::exchange(warned_of_fonts_, true)) {
    invocation_.warn(
        fmt::format("no installed font can draw all of '{}'; on Debian, fonts-noto-core, "
                    "fonts-noto-cjk and fonts-symbola cover most scripts and symbols",
                    rendering.unshown));
  }
  return std::move(rendering.bytes);
}

}  // namespace sixfold::cli
