// A tile puzzle as exact cover with colours. A placement is one option, or one for each way to
// choose among the mates of its labels. DLX2 allows eight characters for an item and one for a
// colour, so a joint with more colours than there are characters has an item for each digit of its
// colour.
#include <fmt/core.h>

#include "export/models.hpp"
#include "export/tile_model.hpp"

namespace sixfold::models {
namespace {

class CoverWriter {
 public:
  explicit CoverWriter(const TilePuzzle& puzzle) : model_(puzzle), title_(puzzle.title) {
    for (auto reach = kColourDigits.size(); reach <= model_.labels().size(); ++digits_) {
      reach *= kColourDigits.size();
    }
  }

  void write(const TextSink& sink) const {
    sink(model_heading("|", title_, "An edge-matching puzzle as exact cover with colours"));
    sink(
        "| The option `p3 t5 r3:2 ...` puts tile 5 on peg 3 in turn 2.\n"
        "| The item e3.1 is the edge on side 1 of peg 3. Labels that meet give it one colour.\n");
    sink(model_.tile_legend("|"));
    sink(items());
    for (int peg = 0; peg < model_.peg_count(); ++peg) {
      for (const Placement& placement : model_.placements_on(peg)) {
        if (model_.allows(placement))
          write_options(placement, 0,
                        fmt::format("p{0} t{1} r{0}:{2}", peg, placement.tile,
                                    kColourDigits[model_.orientation_of(placement)]),
                        sink);
      }
    }
  }

 private:
  std::string joint_item(board::Edge first, int digit) const {
    std::string item = fmt::format(" e{}.{}", first.cell, first.side);
    if (digits_ > 1) item += static_cast<char>('a' + digit);
    return item;
  }

  // Tiles are secondary where some stay off the board.
  std::string items() const {
    std::string line;
    for (int peg = 0; peg < model_.peg_count(); ++peg) line += fmt::format(" p{}", peg);
    if (model_.has_spares()) line += " |";
    for (int tile = 0; tile < model_.tile_count(); ++tile) line += fmt::format(" t{}", tile);
    if (!model_.has_spares()) line += " |";
    for (int peg = 0; peg < model_.peg_count(); ++peg) line += fmt::format(" r{}", peg);
    for (const Joint& joint : joints_of(model_.graph())) {
      for (int digit = 0; digit < digits_; ++digit) line += joint_item(joint.first, digit);
    }
    return line.substr(1) + '\n';
  }

  // A joint's colour is the label on its first peg. `?` needs none, unless the second peg would
  // then be left with a free choice.
  std::vector<int> colours(const Placement& placement, int side) const {
    const tiles::Labels& labels = model_.labels();
    const int label = labels.shown(placement, side);
    const int other = model_.graph().across(placement.peg, side).cell;
    const bool colours_unreadable =
        labels.has_several_mates() && labels.unreadable() != tiles::Labels::kNone;
    if (other > placement.peg && (label != labels.unreadable() || colours_unreadable))
      return {label};
    if (other == board::kOutside || label == labels.unreadable()) return {};
    std::vector<int> mates = labels.satisfying(labels.demand_of(label));
    if (colours_unreadable) mates.push_back(labels.unreadable());
    if (mates.empty()) mates.push_back(labels.size());  // which no first peg shows
    return mates;
  }

  void write_options(const Placement& placement, int side, const std::string& start,
                     const TextSink& sink) const {
    if (side == model_.graph().sides) return sink(start + '\n');
    const std::vector<int> choices = colours(placement, side);
    if (choices.empty()) return write_options(placement, side + 1, start, sink);
    const board::Edge across = model_.graph().across(placement.peg, side);
    const board::Edge first =
        across.cell < placement.peg ? across : board::Edge{placement.peg, side};
    for (std::size_t rest : choices) {
      std::string line = start;
      for (int digit = 0; digit < digits_; ++digit, rest /= kColourDigits.size()) {
        line += joint_item(first, digit) + ':' + kColourDigits[rest % kColourDigits.size()];
      }
      write_options(placement, side + 1, line, sink);
    }
  }

  TileModel model_;
  std::string_view title_;
  int digits_ = 1;
};

}  // namespace

void write_exact_cover(const TilePuzzle& puzzle, const TextSink& sink) {
  CoverWriter(puzzle).write(sink);
}

}  // namespace sixfold::models
