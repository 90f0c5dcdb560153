// The bookkeeping that positions of both kinds share, and the names of the rules.
#include "hint/position.hpp"

#include <array>

#include "hint/magic/position.hpp"
#include "hint/tiles/position.hpp"

namespace sixfold::hinting {

std::string_view rule_code(Rule rule) {
  static constexpr std::array<std::string_view, 13> kCodes{
      "last-cell", "only-tile",  "only-peg", "only-pair", "bound", "only-place", "only-number",
      "relation",  "look-ahead", "trial",    "choice",    "cases", "search"};
  return kCodes[static_cast<int>(rule)];
}

Difficulty Deduction::difficulty() const {
  if (rule <= Rule::only_peg) return Difficulty::easy;
  return rule < Rule::trial && lines <= kMostLinesInMedium ? Difficulty::medium : Difficulty::hard;
}

Position::Position(int cells, int pieces)
    : picture_(cells, kEmpty), pieces_(cells, kEmpty), cells_(pieces, kEmpty) {}

void Position::put(Fill fill) {
  picture_[fill.cell] = fill.look;
  pieces_[fill.cell] = fill.piece;
  cells_[fill.piece] = fill.cell;
  ++filled_count_;
  changed(fill, 1);
}

void Position::clear(int cell) {
  const Fill fill = at(cell);
  picture_[cell] = pieces_[cell] = cells_[fill.piece] = kEmpty;
  --filled_count_;
  changed(fill, -1);
}

std::unique_ptr<Position> make_position(const Puzzle& puzzle) {
  if (const auto* tiles = std::get_if<TilePuzzle>(&puzzle)) {
    return std::make_unique<TilePosition>(*tiles);
  }
  return std::make_unique<MagicPosition>(std::get<MagicPuzzle>(puzzle));
}

Scratch::Scratch(Position& position, std::span<const Fill> fills) : position_(position) {
  for (const Fill fill : fills) put(fill);
}

Scratch::~Scratch() {
  for (const Fill fill : fills_) position_.clear(fill.cell);
}

bool Scratch::put(Fill fill) {
  if (!position_.is_empty(fill.cell) || position_.cell_of(fill.piece) != kEmpty) return false;
  fills_.push_back(fill);
  position_.put(fill);
  return true;
}

}  // namespace sixfold::hinting
