// The public class Pages: chooses each puzzle's layout, and turns scenes into files.
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "draw/cairo/renderer.hpp"
#include "draw/files/formats.hpp"
#include "draw/pages/layouts.hpp"
#include "draw/tiles/board.hpp"
#include "draw/tiles/motif.hpp"
#include "sixfold/sixfold.hpp"

#ifdef SIXFOLD_HAS_RENDER_MODULE
#include <dlfcn.h>
#endif

namespace sixfold {
namespace {

// Null if there is none, and then `cause` says why.
const draw::Renderer* load_renderer(std::string& cause) {
#ifdef SIXFOLD_HAS_RENDER_MODULE
  // It is never closed, since GLib cannot be unloaded.
  void* const module = dlopen("sixfold-render.so", RTLD_LAZY | RTLD_LOCAL);
  const auto* renderer =
      static_cast<draw::Renderer*>(module ? dlsym(module, draw::kRendererSymbol) : nullptr);
  if (renderer && renderer->version == version()) return renderer;
  cause = renderer ? "it is of another release" : dlerror();  // NOLINT(concurrency-mt-unsafe)
#else
  cause = "this sixfold was built without it";
#endif
  return nullptr;
}

void require_between(const char* name, double value, double least, double most) {
  if (value >= least && value <= most) return;
  throw InputError::in_setting(name, fmt::format("expected a number from {} to {}", least, most));
}

void require_sound(const DrawOptions& options) {
  constexpr double kLongestBed = 5000;
  if (options.tile_size) require_between("tile-size", *options.tile_size, 5, 500);
  require_between("kerf", options.kerf, 0, 2);
  require_between("per-page", options.per_page, 1, draw::kMostPerPage);
  if (options.bed) {
    for (const double side : {options.bed->width, options.bed->height})
      require_between("bed", side, 20, kLongestBed);
  }
  if (options.format == ImageFormat::dxf && options.layout != Layout::cut)
    throw InputError("DXF is only for `layout` cut");
}

}  // namespace

struct Pages::Content {
  DrawOptions options;
  const draw::Renderer* renderer = nullptr;
  std::vector<draw::Scene> scenes;
  bool numbered = false;
  int next_place = 0;  // of a panel, on the last page
  bool is_on_keys = false;
  std::vector<std::string> warnings;
  std::set<std::string> warned_of;

  // Once for each topic.
  void warn(const std::string& topic, std::string warning) {
    if (warned_of.insert(topic).second) warnings.push_back(std::move(warning));
  }

  draw::Rendering checked(draw::Rendering rendering) {
    if (!rendering.error.empty()) throw InputError("cannot draw it: " + rendering.error);
    if (!rendering.unshown.empty()) {
      warn("fonts",
           fmt::format("no installed font can draw all of '{}'; on Debian, fonts-noto-core, "
                       "fonts-noto-cjk and fonts-symbola cover most scripts and symbols",
                       rendering.unshown));
    }
    return rendering;
  }

  // Keys never share a page with sheets.
  void add_panels(const Puzzle& puzzle, draw::Worksheet sheet, bool is_key) {
    warn_of_labels(puzzle, sheet.tile_size);
    if (std::exchange(is_on_keys, is_key) != is_key) next_place = 0;
    for (draw::Scene& panel : sheet.pages) {
      draw::impose(scenes, std::move(panel), next_place, options);
      next_place = (next_place + 1) % options.per_page;
    }
    numbered = options.per_page == 1;
  }

  void add_picture(const Puzzle& puzzle, const Answer& answer, std::span<const Fault> faults) {
    scenes.push_back(draw::picture(puzzle, answer, faults, options.tile_size));
    warn_of_labels(puzzle, std::nullopt);
  }

  // `tile_size` is absent where it is chosen to suit the labels.
  void warn_of_labels(const Puzzle& puzzle, std::optional<double> tile_size) {
    constexpr double kBarelyReadable = 0.6;
    const auto* set = std::get_if<TilePuzzle>(&puzzle);
    if (!set) return;
    const draw::LabelStyles styles(*set);
    for (const std::string& warning : styles.warnings) warn(warning, warning);
    const double wanted = tile_size ? draw::readable_size(*set, styles) : 0;
    if (tile_size && *tile_size < kBarelyReadable * wanted) {
      warn("words",
           fmt::format("on tiles of {:.3g} mm some words are hard to read; they need {:.0f} mm",
                       *tile_size, wanted));
    }
  }

  void add_cutting_sheets(Puzzle puzzle) {
    if (auto* set = std::get_if<TilePuzzle>(&puzzle); set && options.format == ImageFormat::dxf) {
      if (std::erase_if(set->pictures, std::not_fn(draw::names_icon)) > 0)
        warn("dxf",
             "DXF holds icons but no picture files, so those labels are written out; SVG and PDF "
             "hold them");
    }
    warn_of_labels(puzzle, options.tile_size.value_or(draw::kDefaultCutTile));
    if (!renderer)
      warn(
          "outlines",
          "without sixfold's cairo module, letters stay text: turn them into paths before cutting");
    for (draw::Scene& scene : draw::cutting_sheets(puzzle, options)) {
      if (renderer) checked(renderer->outline_text(scene));
      scenes.push_back(std::move(scene));
    }
    next_place = 0;
  }
};

Pages::Pages(const DrawOptions& options) : content_(std::make_unique<Content>(Content{options})) {
  require_sound(options);
  const bool needs_cairo = options.format == ImageFormat::pdf || options.format == ImageFormat::png;
  std::string cause;
  if (needs_cairo || options.layout == Layout::cut) content_->renderer = load_renderer(cause);
  if (needs_cairo && !content_->renderer)
    throw InputError(
        fmt::format("PDF and PNG need sixfold's cairo module ({}). SVG works without it", cause));
}

Pages::Pages(Pages&& other) noexcept = default;
Pages& Pages::operator=(Pages&& other) noexcept = default;
Pages::~Pages() = default;

void Pages::add(const Puzzle& puzzle, const Answer& answer, std::optional<int> number) {
  constexpr double kSmallestHandyTile = 15;
  const DrawOptions& options = content_->options;
  const Puzzle sound = completed(puzzle);
  if (options.layout == Layout::cut) return content_->add_cutting_sheets(sound);
  const std::vector<Fault> faults = draw::mistakes(sound, answer);
  if (options.layout == Layout::picture) return content_->add_picture(sound, answer, faults);
  draw::Worksheet sheet = draw::worksheet(sound, {options, number}, answer, faults);
  const double size = sheet.tile_size.value_or(kSmallestHandyTile);
  content_->add_panels(sound, std::move(sheet), false);
  if (options.tile_size || size >= kSmallestHandyTile) return;
  content_->warn(
      "tiles",
      fmt::format("for the board of puzzle {} to fit the page, its tiles are only {:.3g} mm across",
                  number.value_or(1), size));
}

void Pages::add_key(const Puzzle& puzzle, const std::optional<Solution>& solution,
                    std::optional<int> number) {
  draw::WorksheetOptions options{content_->options, number};
  const Puzzle sound = completed(puzzle);
  const auto answer = solution ? std::optional(to_answer(sound, *solution)) : std::nullopt;
  if (options.layout == Layout::picture) {
    const std::vector<Fault> note(solution ? 0 : 1, {"unsolvable", "This puzzle has no solution."});
    return content_->add_picture(sound, answer.value_or(Answer{}), note);
  }
  if (options.format == ImageFormat::dxf)
    throw InputError("DXF is for cutting sheets, not for keys");
  if (options.layout == Layout::cut) options.tile_size.reset();
  content_->add_panels(sound, draw::key_sheet(sound, answer, options), true);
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
  } else if (content_->options.format == ImageFormat::dxf) {
    drawing.bytes = draw::to_dxf(pages[0]);
  } else if (content_->options.format == ImageFormat::pdf) {
    drawing.bytes = content_->checked(content_->renderer->pdf(pages)).pdf;
  } else {
    const double resolution =
        std::min(kPixelsPerMillimetre, kLongestPngSide / std::max(drawing.width, drawing.height));
    drawing.bytes = draw::to_png(
        content_->checked(content_->renderer->image(pages[0], resolution)).image, resolution);
  }
  return drawing;
}

std::string Pages::file_name(const std::string& path, std::size_t index) const {
  if (file_count() == 1) return path;
  const std::size_t dot = std::min(path.rfind('.'), path.size());
  return fmt::format("{}-{:0{}}{}", path.substr(0, dot), index + 1,
                     std::to_string(file_count()).size(), path.substr(dot));
}

std::vector<std::string> Pages::take_warnings() { return std::exchange(content_->warnings, {}); }

std::string to_svg(const Puzzle& puzzle, const Answer& answer) {
  Pages pages;
  pages.add(puzzle, answer);
  return pages.file().bytes;
}

}  // namespace sixfold
