// A scene as SVG.
#pragma once

#include <string>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

// One user unit is a millimetre. Unless the scene has named layers there are no ids, and there is
// never a style sheet, so a web page can hold any number of these inline.
std::string to_svg(const Scene& scene);

}  // namespace sixfold::draw
