// The built-in icons, as outlines.
#pragma once

#include <string>
#include <vector>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

// As large as fits a square of side 1 about the origin. Throws InputError for an unknown name.
std::vector<Path> icon_outline(const std::string& name);

}  // namespace sixfold::draw
