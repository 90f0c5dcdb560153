// The files that need no cairo.
#pragma once

#include <optional>
#include <string>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

// One user unit is a millimetre. There is never a style sheet, and but for the pieces of a cutting
// sheet, equal ids have equal content. So a web page can hold any number of these inline.
std::string to_svg(const Scene& scene);

// A cutting sheet in millimetres, with a group for each piece. It has no way to hold bitmaps or
// users' files.
std::string to_dxf(const Scene& scene);

// Without a resolution, a picture prints at whatever size a program likes.
std::string to_png(const Image& image, std::optional<double> pixels_per_millimetre = {});

}  // namespace sixfold::draw
