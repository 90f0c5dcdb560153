// The slips that someone typing in a tile puzzle might have made, and how to undo each.
#pragma once

#include <string>
#include <vector>

#include "sixfold/solve.hpp"
#include "tiles/looks.hpp"

namespace sixfold::tiles {

// From the likeliest.
enum class SlipKind { turned, moved, reversed, swapped, label, frame };

struct Slip {
  SlipKind kind = SlipKind::label;
  int tile = 0;
  // turned: by how much. reversed: the turn that follows. swapped: the first of the two labels.
  // label and frame: which one.
  int side = 0;
  bool back = false;
};

// A slip, with the same slip in each tile that looks alike: one search answers for them all.
struct Suspect {
  std::vector<Slip> slips;
  int evidence = 0;  // how much the puzzle itself points to it
};

// Every slip whose undoing changes the puzzle, the likeliest first.
std::vector<Suspect> list_suspects(const TilePuzzle& puzzle, const Labels& labels);

// The puzzle with the slip undone. A wrong label becomes `label`; a moved tile is taken off.
TilePuzzle without_slip(TilePuzzle puzzle, const Slip& slip,
                        const std::string& label = std::string(kUnreadable));

// The repair that turns `puzzle` into `repaired`.
Repair describe_repair(const TilePuzzle& puzzle, const TilePuzzle& repaired, const Slip& slip);

// Where the tile is placed, if it is.
const Placement* placement_of(const TilePuzzle& puzzle, int tile);

Face sorted(Face face, int sides);

// In many sets nearly all tiles carry the same labels, in different orders. Those labels, sorted;
// nothing for any other set.
std::optional<Face> usual_labels(const TilePuzzle& puzzle, const Labels& labels);

}  // namespace sixfold::tiles
