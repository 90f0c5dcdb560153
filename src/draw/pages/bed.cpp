// Equal pieces go in rows into each rectangle that is still free. What is left to their right and
// below them is free for the next kind. Before another sheet is started, tiles also fill the waste
// inside the frame.
#include "draw/pages/bed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "draw/pages/panel.hpp"
#include "draw/scene/rows.hpp"

namespace sixfold::draw {
namespace {

constexpr Stroke kCutLine{Colour{0xff0000}, 0.1};
constexpr Stroke kScoreLine{Colour{0x0000ff}, 0.1};
constexpr double kSheetMargin = 5;
constexpr double kPieceGap = 3;
constexpr double kEndless = 1e7;

Paint* paint_of(Item& item) {
  if (auto* shape = std::get_if<Outline>(&item)) return &shape->paint;
  auto* circle = std::get_if<Circle>(&item);
  return circle ? &circle->paint : nullptr;
}

// In the order in which to run them: a piece that is cut free may shift.
void add_layers(Scene& sheet, CutPiece piece, Point at, double angle) {
  Group cuts;
  for (Path& path : piece.cuts) cuts.polygon(std::move(path), {.stroke = kCutLine});
  Group scores;
  Group fills;
  for (Item& item : piece.engraving.items) {
    Paint* const paint = paint_of(item);
    const bool is_line = paint && !paint->fill;
    if (is_line) paint->stroke = kScoreLine;
    (is_line ? scores : fills).items.push_back(std::move(item));
  }
  for (const auto& [name, group] :
       {std::pair{"fill", &fills}, {"score", &scores}, {"cut", &cuts}}) {
    Group placed;
    placed.add(std::move(*group), at, 1, angle);
    if (!placed.items.empty()) sheet.layers.push_back({name, std::move(placed.items), piece.name});
  }
}

struct Spot {
  Point at;
  double angle = 0;
};

// Where pieces of this convex outline lie wholly within the pocket, in the rows that hold the most.
std::vector<Spot> spots_within(const Path& pocket, const Path& outline) {
  constexpr int kManySpots = 100;
  const Rows rows(outline, kPieceGap);
  const Path spaced = grown(outline, kPieceGap);
  const Box box = bounds(pocket, -kPieceGap);
  const int columns = rows.columns(box.width());
  const int row_count = rows.rows(box.height());
  // Where few fit, it matters where the rows start.
  const int shifts = columns * row_count > kManySpots ? 1 : 12;
  const Point step = (rows.centre(2, 1) - rows.centre(0, 0)) * (1.0 / shifts);
  std::vector<Spot> best;
  for (int shift = 0; shift < shifts * shifts; ++shift) {
    const int down = shift / shifts;
    const Point start = box.low + Point{step.x * (shift % shifts), step.y * down};
    std::vector<Spot> spots;
    for (int place = 0; place < columns * row_count; ++place) {
      const bool is_turned = rows.is_upside_down(place % columns);
      const Point at = start + rows.centre(place % columns, place / columns);
      const Path here = moved(spaced, at, is_turned ? -1 : 1);
      if (std::all_of(here.begin(), here.end(),
                      [&](Point corner) { return encloses(pocket, corner); }) &&
          std::none_of(pocket.begin(), pocket.end(),
                       [&](Point corner) { return encloses(here, corner); }))
        spots.push_back({at, is_turned ? 180.0 : 0});
    }
    if (spots.size() > best.size()) best = std::move(spots);
  }
  return best;
}

class Packer {
 public:
  Packer(std::string title, Bed bed) : title_(std::move(title)), bed_(bed) {}

  // `what` names one of them.
  void add(std::vector<CutPiece> pieces, std::string_view what) {
    if (pieces.empty()) return;
    const bool may_fill_pocket = pocket_.has_value();
    const Path& outline = pieces[0].cuts.back();
    const double angle = fitting_angle(outline, what);
    const Rows rows(turned(outline, angle), kPieceGap);
    std::vector<Space> left;
    auto next = pieces.begin();
    for (std::size_t index = 0; index < free_.size() || next != pieces.end(); ++index) {
      if (index == free_.size()) {
        if (pocket_ && may_fill_pocket) next = fill_pocket(next, pieces.end());
        if (next == pieces.end()) break;
        start_sheet();
      }
      const auto [sheet, box] = free_[index];
      const int columns = std::min<int>(rows.columns(box.width()), pieces.end() - next);
      const int count =
          std::min<double>(1.0 * columns * rows.rows(box.height()), pieces.end() - next);
      if (count == 0) {
        left.push_back(free_[index]);
        continue;
      }
      for (int place = 0; place < count; ++place) {
        const int column = place % columns;
        const Point at = box.low + rows.centre(column, place / columns);
        if (next->cuts.size() == 2) pocket_ = {sheet, moved(turned(next->cuts[0], angle), at)};
        add_layers(sheets_[sheet], std::move(*next++), at,
                   angle + (rows.is_upside_down(column) ? 180 : 0));
      }
      const Point end =
          box.low + Point{rows.width(columns), rows.height((count + columns - 1) / columns)};
      reach_ = {std::max(reach_.x, end.x), std::max(reach_.y, end.y)};
      left.push_back({sheet, {{end.x + kPieceGap, box.low.y}, {box.high.x, end.y}}});
      left.push_back({sheet, {{box.low.x, end.y + kPieceGap}, box.high}});
    }
    free_ = std::move(left);
  }

  std::vector<Scene> finish() && {
    if (bed_.height == kEndless) {
      sheets_[0].width = std::ceil(reach_.x + kSheetMargin);
      sheets_[0].height = std::ceil(reach_.y + kSheetMargin);
    }
    return std::move(sheets_);
  }

 private:
  struct Space {
    std::size_t sheet = 0;
    Box box;
  };

  Box usable() const {
    return {{kSheetMargin, kSheetMargin}, {bed_.width - kSheetMargin, bed_.height - kSheetMargin}};
  }

  double fitting_angle(const Path& outline, std::string_view what) const {
    const Box box = bounds(outline);
    if (box.width() <= usable().width() && box.height() <= usable().height()) return 0;
    // Triangles nest only as they are.
    if (box.height() <= usable().width() && box.width() <= usable().height() && outline.size() > 3)
      return 90;
    throw InputError(
        fmt::format("{} is {:.0f} by {:.0f} mm, which does not fit {:g} by {:g} mm with margins of "
                    "{:g} mm: choose a smaller `tile-size`, or a larger `bed`",
                    what, box.width(), box.height(), bed_.width, bed_.height, kSheetMargin));
  }

  // These are cut first, while the waste is still held. Returns the first that is left.
  using Next = std::vector<CutPiece>::iterator;
  Next fill_pocket(Next next, Next end) {
    std::vector<Layer>& layers = sheets_[pocket_->first].layers;
    const auto before = std::ssize(layers);
    for (const Spot spot : spots_within(pocket_->second, next->cuts.back())) {
      if (next != end) add_layers(sheets_[pocket_->first], std::move(*next++), spot.at, spot.angle);
    }
    std::rotate(layers.begin(), layers.begin() + before, layers.end());
    pocket_.reset();
    return next;
  }

  void start_sheet() {
    free_.push_back({sheets_.size(), usable()});
    Scene& sheet = sheets_.emplace_back(to_scene({bed_.width, bed_.height}, title_));
    sheet.layers.clear();
    sheet.white = false;
  }

  std::string title_;
  Bed bed_;
  std::vector<Space> free_;
  std::vector<Scene> sheets_;
  std::optional<std::pair<std::size_t, Path>> pocket_;  // of a frame with just one, and its sheet
  Point reach_;
};

Bed bed_for(const std::vector<CutPiece>& tray, const std::vector<CutPiece>& tiles,
            const DrawOptions& options) {
  if (options.bed) return *options.bed;
  if (options.paper) return {size_of(options.paper).width, size_of(options.paper).height};
  const int columns = static_cast<int>(std::ceil(1.2 * std::sqrt(tiles.size())));
  const double width = tray.empty() ? Rows(tiles[0].cuts.back(), kPieceGap).width(columns)
                                    : Rows(tray[0].cuts.back(), kPieceGap).width(2);
  return {width + 2 * kSheetMargin + 1, kEndless};
}

}  // namespace

std::vector<Scene> packed_sheets(const std::string& title, std::vector<CutPiece> tray,
                                 std::vector<CutPiece> tiles, const DrawOptions& options) {
  Packer packer(title, bed_for(tray, tiles, options));
  packer.add(std::move(tray), "the tray");
  packer.add(std::move(tiles), "a tile");
  return std::move(packer).finish();
}

}  // namespace sixfold::draw
