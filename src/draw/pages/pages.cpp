// The public class Pages: chooses each puzzle's layout, and turns scenes into files.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "draw/cairo/renderer.hpp"
#include "draw/pages/cutting.hpp"
#include "draw/pages/picture.hpp"
#include "draw/pages/worksheet.hpp"
#include "draw/scene/svg.hpp"
#include "sixfold/sixfold.hpp"

#ifdef SIXFOLD_HAS_RENDER_MODULE
#include <dlfcn.h>
#endif

namespace sixfold {
namespace {

const draw::Renderer& load_renderer() {
#ifdef SIXFOLD_HAS_RENDER_MODULE
  // It is never closed, since GLib cannot be unloaded.
  void* const module = dlopen("sixfold-render.so", RTLD_LAZY | RTLD_LOCAL);
  const auto* renderer =
      static_cast<draw::Renderer*>(module ? dlsym(module, draw::kRendererSymbol) : nullptr);
  if (renderer && renderer->version == version()) return *renderer;
  const std::string cause =
      renderer ? "it is of another release" : dlerror();  // NOLINT(concurrency-mt-unsafe)
#else
  const std::string cause = "this sixfold was built without it";
#endif
  throw InputError(
      fmt::format("PDF, PNG and cutting sheets need sixfold's cairo module ({}). Pictures and "
                  "worksheets in SVG work without it",
                  cause));
}

void require_between(const char* name, double value, double least, double most) {
  if (value >= least && value <= most) return;
  throw InputError::in_setting(name, fmt::format("expected a number from {} to {}", least, most));
}

}  // namespace

struct Pages::Content {
  DrawOptions options;
  const draw::Renderer* renderer = nullptr;
  std::vector<draw::Scene> scenes;
  bool numbered = false;
  std::vector<std::string> warnings;
  bool warned_of_fonts = false;

  std::string bytes_of(draw::Rendering rendering) {
    if (!rendering.error.empty()) throw InputError("cannot draw it: " + rendering.error);
    if (!rendering.unshown.empty() && !std::exchange(warned_of_fonts, true)) {
      warnings.push_back(
          fmt::format("no installed font can draw all of '{}'; on Debian, fonts-noto-core, "
                      "fonts-noto-cjk and fonts-symbola cover most scripts and symbols",
                      rendering.unshown));
    }
    return std::move(rendering.bytes);
  }
};

Pages::Pages(const DrawOptions& options) : content_(std::make_unique<Content>(Content{options})) {
  if (options.tile_size) require_between("tile-size", *options.tile_size, 5, 500);
  require_between("kerf", options.kerf, 0, 2);
  if (options.format != ImageFormat::svg || options.layout == Layout::cut)
    content_->renderer = &load_renderer();
}

Pages::~Pages() = default;

void Pages::add(const Puzzle& puzzle, const Answer& answer, std::optional<int> number) {
  constexpr double kSmallestHandyTile = 15;
  const DrawOptions& options = content_->options;
  const Puzzle sound = completed(puzzle);
  std::vector<draw::Scene> scenes;
  if (options.layout == Layout::cut) {
    scenes = draw::cutting_sheets(sound, options);
    for (draw::Scene& scene : scenes) content_->bytes_of(content_->renderer->outline_text(scene));
  } else if (options.layout == Layout::picture) {
    scenes.push_back(
        draw::picture(sound, answer, draw::mistakes(sound, answer), options.tile_size));
  } else {
    draw::Worksheet sheet =
        draw::worksheet(sound, {options, number}, answer, draw::mistakes(sound, answer));
    if (!options.tile_size && sheet.tile_size && *sheet.tile_size < kSmallestHandyTile) {
      content_->warnings.push_back(fmt::format(
          "for the board of puzzle {} to fit the page, its tiles are only {:.3g} mm across",
          number.value_or(1), *sheet.tile_size));
    }
    scenes = std::move(sheet.pages);
    content_->numbered = true;
  }
  std::move(scenes.begin(), scenes.end(), std::back_inserter(content_->scenes));
}

void Pages::add_key(const Puzzle& puzzle, const std::optional<Solution>& solution,
                    std::optional<int> number) {
  draw::WorksheetOptions options{content_->options, number};
  const Puzzle sound = completed(puzzle);
  const auto answer = solution ? std::optional(to_answer(sound, *solution)) : std::nullopt;
  if (options.layout == Layout::picture) {
    const std::vector<Fault> note(solution ? 0 : 1, {"unsolvable", "This puzzle has no solution."});
    content_->scenes.push_back(
        draw::picture(sound, answer.value_or(Answer{}), note, options.tile_size));
    return;
  }
  if (options.layout == Layout::cut) options.tile_size.reset();
  content_->scenes.push_back(draw::key_page(sound, answer, options));
  content_->numbered = true;
}

std::size_t Pages::file_count() const {
  return std::min(content_->scenes.size(),
                  content_->options.format == ImageFormat::pdf ? 1 : SIZE_MAX);
}

Drawing Pages::file(std::size_t index) {
  constexpr double kPixelsPerMillimetre = 200 / 25.4;
  constexpr double kLongestPngSide = 6000;
  if (index >= file_count()) throw InputError(fmt::format("there is no file {} to draw", index));
  const std::vector<draw::Scene>& all = content_->scenes;
  std::vector<draw::Scene> pages(all.begin() + index,
                                 all.begin() + index + all.size() / file_count());
  if (content_->numbered) draw::number_pages(pages, index + 1, all.size());
  Drawing drawing{.pages = pages.size(), .width = pages[0].width, .height = pages[0].height};
  if (content_->options.format == ImageFormat::svg) {
    drawing.bytes = draw::to_svg(pages[0]);
  } else if (content_->options.format == ImageFormat::pdf) {
    drawing.bytes = content_->bytes_of(content_->renderer->pdf(pages));
  } else {
    const double resolution =
        std::min(kPixelsPerMillimetre, kLongestPngSide / std::max(drawing.width, drawing.height));
    drawing.bytes = content_->bytes_of(content_->renderer->png(pages[0], resolution));
  }
  return drawing;
}

std::vector<std::string> Pages::take_warnings() { return std::exchange(content_->warnings, {}); }

std::string to_svg(const Puzzle& puzzle, const Answer& answer) {
  Pages pages;
  pages.add(puzzle, answer);
  return pages.file().bytes;
}

}  // namespace sixfold
