// A scene as SVG.
#pragma once

#include <string>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

// One user unit is a millimetre. There is never a style sheet, and but for the pieces of a cutting
// sheet, equal ids have equal content. So a web page can hold any number of these inline.
std::string to_svg(const Scene& scene);

}  // namespace sixfold::draw
