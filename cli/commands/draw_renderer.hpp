// Loads the module that draws with cairo.
#pragma once

#include <string_view>

#include "draw/cairo/renderer.hpp"

namespace sixfold::cli {

// Throws InputError, which says that `purpose` needs it, if this build or this installation has
// no such module.
const draw::Renderer& load_renderer(std::string_view purpose);

}  // namespace sixfold::cli
