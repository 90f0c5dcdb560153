// The picture that stands for a label: an icon, or a user's file.
#pragma once

#include "draw/scene/group.hpp"
#include "sixfold/puzzle.hpp"

namespace sixfold::draw {

class Motif {
 public:
  // Throws InputError for an unknown icon, or bytes that are no SVG, PNG or JPEG.
  explicit Motif(const LabelPicture& picture);

  static bool names_icon(const LabelPicture& picture) {
    return picture.file.starts_with(kIconMark);
  }
  bool is_icon() const { return !file_; }

  // Within a square of side 1 about the origin. An icon takes this colour.
  Group drawn(Half half, Colour ink) const;

 private:
  static constexpr std::string_view kIconMark = "icon:";

  std::vector<Path> icon_;
  std::shared_ptr<const ArtworkFile> file_;
};

}  // namespace sixfold::draw
