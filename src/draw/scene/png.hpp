// The little of the PNG format that sixfold writes itself.
#pragma once

#include <string>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

// An uncompressed PNG file, for an SVG file to embed.
std::string to_png(const Image& image);

// Adds the resolution to a PNG file that states none, so that it prints at its true size.
std::string with_resolution(std::string png, double pixels_per_millimetre);

}  // namespace sixfold::draw
