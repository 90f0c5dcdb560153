// The part of a page that one worksheet or key takes: its heading, and the room that is left.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/scene/group.hpp"
#include "sixfold/draw.hpp"

namespace sixfold::draw {

inline constexpr int kMostPerPage = 12;

// Upright, in millimetres.
struct PaperSize {
  std::string_view name;
  double width = 0;
  double height = 0;
};

constexpr PaperSize size_of(std::optional<Paper> paper) {
  return paper == Paper::letter ? PaperSize{"Letter", 215.9, 279.4} : PaperSize{"A4", 210, 297};
}

struct WorksheetOptions : DrawOptions {
  std::optional<int> number;  // of the puzzle, where there are several
};

struct Panel {
  enum class Kind { sheet, key };

  Panel(const WorksheetOptions& options, Kind kind, const std::string& title,
        const std::string& instructions);

  Scene with(Group body) const;

  double scale;      // how much smaller the heading is than on a page of its own
  std::string name;  // "A4 paper", for messages
  Point room;        // under the heading

 private:
  double top_ = 0;
  Group heading_;
  std::string title_;
};

// Puts a panel in this place, counted from 0, of the last page; or at 0, of a new one.
void impose(std::vector<Scene>& pages, Scene panel, int place, const DrawOptions& options);

// Writes "Page 2 of 5" at the foot of each.
void number_pages(std::span<Scene> pages, std::size_t first, std::size_t total);

}  // namespace sixfold::draw
