// The module that draws scenes with cairo and Pango. Those libraries take longer to load than most
// commands take to run, so the library loads this module only when it needs it.
#pragma once

#include <span>
#include <string>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

// No exception leaves the module: it may have a C++ runtime of its own.
struct Rendering {
  std::string pdf;
  Image image;
  std::string error;    // empty on success
  std::string unshown;  // the first text for which the installed fonts did not suffice
};

struct Renderer {
  // The release that built the module. Scenes cross as C++ objects, so it must be the library's.
  const char* version;
  Rendering (*pdf)(std::span<const Scene> pages);
  Rendering (*image)(const Scene& scene, double pixels_per_millimetre);
  // Replaces each Text with the filled outlines of its letters.
  Rendering (*outline_text)(Scene& scene);
};

// The module's one symbol, a `const Renderer`.
inline constexpr const char* kRendererSymbol = "sixfold_renderer";

}  // namespace sixfold::draw
