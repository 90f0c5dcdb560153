// Users' pictures as cairo surfaces. Each is decoded once, and so a PDF holds it once.
#pragma once

#include <cairo.h>

#include <map>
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

class Artworks {
 public:
  struct Decoded {
    Surface surface;  // null if the file is damaged
    double width = 0;
    double height = 0;
  };

  const Decoded& of(const ArtworkFile& file);
  // Empty unless a file was damaged.
  const std::string& error() const { return error_; }

 private:
  std::map<std::uint64_t, Decoded> decoded_;
  std::string error_;
};

}  // namespace sixfold::draw
