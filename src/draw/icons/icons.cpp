#include "draw/icons/icons.hpp"

#include <fmt/core.h>

#include <map>
#include <span>
#include <sstream>

#include "draw/scene/geometry.hpp"
#include "sixfold/draw.hpp"
#include "text/suggestion.hpp"
#include "text/unicode.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb/stb_truetype.h>

namespace sixfold {
namespace draw {

// CMakeLists.txt here makes these. Each name is followed by its code point, in hexadecimal.
extern const char* const kIconFont;
extern const char* const kIconNames;

namespace {

const std::map<std::string, int>& icon_codes() {
  static const std::map<std::string, int> kCodes = [] {
    std::map<std::string, int> codes;
    std::istringstream list(kIconNames);
    list.imbue(std::locale::classic());
    for (std::string name; list >> name;) list >> std::hex >> codes[name];
    return codes;
  }();
  return kCodes;
}

std::vector<Path> glyph_outline(int code) {
  constexpr int kStepsInCurve = 6;
  stbtt_fontinfo font;
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(kIconFont), 0);
  stbtt_vertex* vertices = nullptr;
  const std::size_t count = stbtt_GetCodepointShape(&font, code, &vertices);
  std::vector<Path> paths;
  for (const stbtt_vertex& vertex : std::span(vertices, count)) {
    const Point to{1.0 * vertex.x, -1.0 * vertex.y};
    if (vertex.type == STBTT_vmove) paths.emplace_back();
    if (vertex.type == STBTT_vcurve) {
      const Point from = paths.back().back();
      const Point control{1.0 * vertex.cx, -1.0 * vertex.cy};
      for (int step = 1; step < kStepsInCurve; ++step) {
        const double gone = 1.0 * step / kStepsInCurve;
        const double left = 1 - gone;
        paths.back().push_back(from * (left * left) + control * (2 * left * gone) +
                               to * (gone * gone));
      }
    }
    paths.back().push_back(to);
  }
  stbtt_FreeShape(&font, vertices);
  return paths;
}

}  // namespace

std::vector<Path> icon_outline(const std::string& name) {
  const auto found = icon_codes().find(text::lower_case(name));
  std::vector<Path> paths =
      found == icon_codes().end() ? std::vector<Path>{} : glyph_outline(found->second);
  if (paths.empty()) {
    const auto meant = text::closest(name, icon_names());
    throw InputError(fmt::format("there is no icon `{}`{}", text::printable(name),
                                 meant ? ": did you mean `" + *meant + "`?" : ""));
  }
  const Box box = bounds(all_points(paths));
  const double scale = 1 / std::max(box.width(), box.height());
  for (Path& path : paths)
    path = moved(std::move(path), (box.low + box.high) * (-scale / 2), scale);
  return paths;
}

}  // namespace draw

std::vector<std::string> icon_names() {
  std::vector<std::string> names;
  for (const auto& each : draw::icon_codes()) names.push_back(each.first);
  return names;
}

}  // namespace sixfold
