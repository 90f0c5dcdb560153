// Users' pictures as cairo surfaces.
#pragma once

#include <cairo.h>

#include <memory>
#include <string>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

template <auto Release>
struct Releaser {
  void operator()(auto* object) const { Release(object); }
};
template <typename Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Release>>;

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

struct DecodedArtwork {
  Surface surface;
  double width = 0;
  double height = 0;
};

// If the file is damaged, there is no surface, and `complaint` says why.
DecodedArtwork decoded(const ArtworkFile& file, std::string& complaint);

}  // namespace sixfold::draw
