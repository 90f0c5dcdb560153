// The picture that stands for a label: an icon, or a user's file.
#pragma once

#include "draw/scene/scene.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::draw {

bool names_icon(const LabelPicture& picture);

// An Outline or an Artwork, within a square of side 1 about the origin. Throws InputError for an
// unknown icon, or bytes that are no SVG, PNG or JPEG.
Item motif_of(const LabelPicture& picture);

// An icon takes this colour.
Item motif_part(Item motif, Half half, Colour ink);

}  // namespace sixfold::draw
