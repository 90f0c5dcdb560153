#include "draw/pages/panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "draw/scene/colours.hpp"
#include "draw/scene/lettering.hpp"

namespace sixfold::draw {
namespace {

constexpr double kPageMargin = 15;
constexpr double kInstructionSize = 4;

int columns_on_page(const DrawOptions& options) {
  return static_cast<int>(std::sqrt(options.per_page));
}

Group blank_panel(const DrawOptions& options) {
  const int columns = columns_on_page(options);
  const int rows = (options.per_page + columns - 1) / columns;
  return {size_of(options.paper).width / columns, size_of(options.paper).height / rows};
}

void draw_name_line(Group& heading, double y) {
  const double middle = heading.width * 0.68;
  heading.write({"Name", {0, y - 1.3}, 3.5, kSoftInk, 0, Anchor::start});
  heading.line({{12, y}, {middle - 5, y}}, {kSoftInk, 0.2});
  heading.write({"Date", {middle, y - 1.3}, 3.5, kSoftInk, 0, Anchor::start});
  heading.line({{middle + 10.5, y}, {heading.width, y}}, {kSoftInk, 0.2});
}

Group panel_heading(double width, bool is_key, const std::string& title, const std::string& corner,
                    const std::string& instructions) {
  constexpr double kCornerSize = 4.8;
  Group heading{width, is_key ? 13.0 : 21.5};
  const double corner_room = corner.empty() ? 0 : width_in_ems(corner) * kCornerSize + 5;
  heading.write({title, {0, 3}, 7, kInk, width - corner_room, Anchor::start, true});
  if (!corner.empty()) heading.write({corner, {width, 3.8}, kCornerSize, kInk, 0, Anchor::end});
  if (is_key) {
    heading.line({{0, 10}, {width, 10}}, {kSoftInk, 0.2});
  } else {
    draw_name_line(heading, 16);
  }
  for (std::string& line : wrapped(instructions, width / kInstructionSize)) {
    heading.write(
        {std::move(line), {0, heading.height + 3}, kInstructionSize, kInk, width, Anchor::start});
    heading.height += 1.3 * kInstructionSize;
  }
  return heading;
}

}  // namespace

// The heading shrinks more slowly than the panel, so that it stays readable.
Panel::Panel(const WorksheetOptions& options, Kind kind, const std::string& title,
             const std::string& instructions)
    : scale(1 / std::sqrt(std::sqrt(options.per_page))),
      name(fmt::format("{} paper", size_of(options.paper).name)),
      heading_(blank_panel(options)) {
  const bool is_alone = options.per_page == 1;
  if (!is_alone) name += fmt::format(" with {} to a page", options.per_page);
  const double margin = is_alone ? kPageMargin : 7 + 4.0 / options.per_page;
  const bool is_key = kind == Kind::key;
  std::string corner = is_key ? "Key" : "";
  if (options.number)
    corner = fmt::format("{} {}", is_key ? "Key to puzzle" : "Puzzle", *options.number);
  title_ = corner.empty() ? title : title + ": " + corner;
  room.x = heading_.width - 2 * margin;
  Group words = panel_heading(room.x / scale, is_key, title, corner, instructions);
  top_ = margin + (words.height + 4) * scale;
  room.y = heading_.height - top_ - (is_alone ? margin + 4 : margin);
  heading_.add(std::move(words), {margin, margin}, scale);
  if (room.y < kPageMargin)
    throw InputError("the instructions leave no room for the puzzle on " + name);
}

Scene Panel::with(Group body) const {
  Group whole = heading_;
  const Point at{(whole.width - body.width) / 2, top_ + (room.y - body.height) * 0.3};
  whole.add(std::move(body), at);
  return to_scene(std::move(whole), title_);
}

void impose(std::vector<Scene>& pages, Scene panel, int place, const DrawOptions& options) {
  constexpr Stroke kFold{kRule, 0.2, 1.5};
  constexpr double kInset = 5;
  if (place == 0)
    pages.push_back(
        to_scene({size_of(options.paper).width, size_of(options.paper).height}, panel.title));
  const int column = place % columns_on_page(options);
  const int row = place / columns_on_page(options);
  const Point corner{column * panel.width, row * panel.height};
  Group page{.items = std::move(pages.back().layers[0].items)};
  page.add({.items = std::move(panel.layers[0].items)}, corner);
  if (column > 0)
    page.line({corner + Point{0, kInset}, corner + Point{0, panel.height - kInset}}, kFold);
  if (row > 0)
    page.line({corner + Point{kInset, 0}, corner + Point{panel.width - kInset, 0}}, kFold);
  pages.back().layers[0].items = std::move(page.items);
}

void number_pages(std::span<Scene> pages, std::size_t first, std::size_t total) {
  for (std::size_t index = 0; index < pages.size(); ++index) {
    Scene& page = pages[index];
    if (!page.white) continue;
    page.layers.back().items.emplace_back(Text{fmt::format("Page {} of {}", first + index, total),
                                               {page.width / 2, page.height - 12},
                                               3,
                                               kSoftInk});
  }
}

}  // namespace sixfold::draw
