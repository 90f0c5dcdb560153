// Pixels as a PNG file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sixfold::draw {

// Each pixel is three bytes for red, green and blue, and perhaps a fourth for its opacity. Without
// a resolution, a picture prints at whatever size a program likes.
std::string to_png(std::string_view pixels, int columns, int rows,
                   std::optional<double> pixels_per_millimetre = {});

}  // namespace sixfold::draw
