// A tile puzzle as exact cover with colours. A placement is one option, or one for each way to
// choose among the mates of its labels.
#include <fmt/core.h>

#include "export/models.hpp"
#include "export/tile_model.hpp"

namespace sixfold::models {
namespace {

// A joint's colour is the label on its first peg. `?` needs none, unless the second peg would
// then be left with a free choice.
std::vector<int> joint_colours(const TileModel& model, const Placement& placement, int side) {
  const tiles::Labels& labels = model.labels;
  const int label = labels.shown(placement, side);
  const int other = model.graph.across(placement.peg, side).cell;
  const bool colours_unreadable =
      labels.has_several_mates() && labels.unreadable() != tiles::Labels::kNone;
  if (other > placement.peg && (label != labels.unreadable() || colours_unreadable)) return {label};
  if (other == board::kOutside || label == labels.unreadable()) return {};
  std::vector<int> mates = labels.satisfying(labels.demand_of(label));
  if (colours_unreadable) mates.push_back(labels.unreadable());
  if (mates.empty()) mates.push_back(labels.size());  // which no first peg shows
  return mates;
}

std::string joint_items(const TileModel& model, board::Edge first, std::optional<int> colour) {
  return coloured_items(fmt::format("e{}.{}", first.cell, first.side), model.labels.size() + 1,
                        colour);
}

void write_options(const TileModel& model, const Placement& placement, int side,
                   const std::string& start, const TextSink& sink) {
  if (side == model.graph.sides) return sink(start + '\n');
  const std::vector<int> colours = joint_colours(model, placement, side);
  if (colours.empty()) return write_options(model, placement, side + 1, start, sink);
  const board::Edge across = model.graph.across(placement.peg, side);
  const board::Edge first = across.cell < placement.peg ? across : board::Edge{placement.peg, side};
  for (const int colour : colours) {
    write_options(model, placement, side + 1, start + joint_items(model, first, colour), sink);
  }
}

}  // namespace

std::string numbered_items(char kind, std::size_t count) {
  std::string items;
  for (std::size_t index = 0; index < count; ++index) items += fmt::format(" {}{}", kind, index);
  return items;
}

std::string coloured_items(std::string_view name, std::size_t count, std::optional<int> number,
                           bool lettered) {
  constexpr std::string_view kDigits =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::string items;
  char letter = 'a';
  for (std::size_t unit = 1; unit == 1 || unit < count; unit *= kDigits.size()) {
    (items += ' ') += name;
    if (lettered || count > kDigits.size()) items += letter++;
    if (number) (items += ':') += kDigits[*number / unit % kDigits.size()];
  }
  return items;
}

void write_exact_cover(const TilePuzzle& puzzle, const TextSink& sink) {
  const TileModel model(puzzle);
  sink(model_heading("|", puzzle.title, "An edge-matching puzzle as exact cover with colours"));
  sink(
      "| The option `p3 t5 r3:2 ...` puts tile 5 on peg 3 in turn 2.\n"
      "| The item e3.1 is the edge on side 1 of peg 3. Labels that meet give it one colour.\n");
  // Tiles are secondary where some stay off the board.
  const std::string pieces = numbered_items('t', model.tile_count);
  std::string items = numbered_items('p', model.peg_count) +
                      (model.tile_count > model.peg_count ? " |" + pieces : pieces + " |") +
                      numbered_items('r', model.peg_count);
  for (const board::Edge joint : model.joints()) items += joint_items(model, joint, {});
  sink(model.tile_legend("|") + items.substr(1) + '\n');
  for (int peg = 0; peg < model.peg_count; ++peg) {
    for (const Placement& placement : model.placements_on(peg)) {
      if (!model.allows(placement)) continue;
      const std::string start =
          fmt::format("p{0} t{1} r{0}:{2:x}", peg, placement.tile, model.orientation_of(placement));
      write_options(model, placement, 0, start, sink);
    }
  }
}

}  // namespace sixfold::models
