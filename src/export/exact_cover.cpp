// A tile puzzle as exact cover with colours. Each placement is one option. DLX2 allows eight
// characters for an item and one for a colour, so a joint with more colours than there are
// characters has an item for each digit of its colour.
#include <fmt/core.h>

#include "export/models.hpp"
#include "export/tile_model.hpp"

namespace sixfold::models {
namespace {

constexpr std::string_view kColourDigits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

class CoverWriter {
 public:
  explicit CoverWriter(const TilePuzzle& puzzle) : model_(puzzle), title_(puzzle.title) {
    for (auto reach = kColourDigits.size(); reach < model_.colour_count(); ++digits_) {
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
        if (model_.allows(placement)) sink(option(placement));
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

  std::string option(const Placement& placement) const {
    const int peg = placement.peg;
    std::string line = fmt::format("p{0} t{1} r{0}:{2}", peg, placement.tile, placement.turn);
    for (int side = 0; side < model_.graph().sides; ++side) {
      const board::Edge across = model_.graph().across(peg, side);
      const auto colour = model_.colour(placement, side);
      if (across.cell == board::kOutside || !colour) continue;
      const board::Edge first = across.cell < peg ? across : board::Edge{peg, side};
      std::size_t rest = *colour;
      for (int digit = 0; digit < digits_; ++digit, rest /= kColourDigits.size()) {
        line += joint_item(first, digit) + ':' + kColourDigits[rest % kColourDigits.size()];
      }
    }
    return line + '\n';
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
