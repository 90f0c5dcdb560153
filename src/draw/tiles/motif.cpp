#include "draw/tiles/motif.hpp"

#include <fmt/core.h>

#include "draw/icons/icons.hpp"
#include "text/unicode.hpp"

namespace sixfold::draw {
namespace {

constexpr std::string_view kIconMark = "icon:";

std::string_view media_type(const LabelPicture& picture) {
  if (picture.bytes.starts_with("\x89PNG\r\n")) return "image/png";
  if (picture.bytes.starts_with("\xff\xd8\xff")) return "image/jpeg";
  const std::size_t first = picture.bytes.find_first_not_of("\xef\xbb\xbf \t\r\n");
  if (picture.bytes.find('<') == first && picture.bytes.find("<svg") != std::string::npos)
    return "image/svg+xml";
  throw InputError(
      fmt::format("the picture {} is no SVG, PNG or JPEG", text::printable(picture.file)));
}

// FNV-1a, which is the same on every platform.
std::uint64_t content_hash(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return hash;
}

// The part of a closed path on one side of the x axis, closed along it.
Path half_of_path(const Path& path, Half half) {
  const auto is_kept = [&](Point point) {
    return half == Half::whole || (point.y < 0) == (half == Half::head);
  };
  Path kept;
  Point before = path.back();
  for (const Point point : path) {
    if (is_kept(point) != is_kept(before))
      kept.push_back({before.x + (point.x - before.x) * before.y / (before.y - point.y), 0});
    if (is_kept(point)) kept.push_back(point);
    before = point;
  }
  return kept;
}

}  // namespace

bool names_icon(const LabelPicture& picture) { return picture.file.starts_with(kIconMark); }

Item motif_of(const LabelPicture& picture) {
  if (names_icon(picture)) return Outline{icon_outline(picture.file.substr(kIconMark.size()))};
  ArtworkFile file{text::printable(picture.file), media_type(picture), picture.bytes,
                   content_hash(picture.bytes)};
  return Artwork{std::make_shared<ArtworkFile>(std::move(file)), {}, 1};
}

Item motif_part(Item motif, Half half, Colour ink) {
  if (auto* const icon = std::get_if<Outline>(&motif)) {
    for (Path& path : icon->paths) path = half_of_path(path, half);
    std::erase_if(icon->paths, [](const Path& path) { return path.size() < 3; });
    icon->paint.fill = ink;
  } else {
    std::get<Artwork>(motif).half = half;
  }
  return motif;
}

}  // namespace sixfold::draw
