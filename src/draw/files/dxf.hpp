// A cutting sheet as DXF.
#pragma once

#include <string>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

// In millimetres, with a group for each piece. It has no way to hold bitmaps or users' files.
std::string to_dxf(const Scene& scene);

}  // namespace sixfold::draw
