#include "draw/scene/colours.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

#include "text/unicode.hpp"

namespace sixfold::draw {
namespace {

// The named colours of CSS Color Module Level 4.
constexpr std::string_view kCssColours =
    " aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff beige=f5f5dc"
    " bisque=ffe4c4 black=000000 blanchedalmond=ffebcd blue=0000ff blueviolet=8a2be2 brown=a52a2a"
    " burlywood=deb887 cadetblue=5f9ea0 chartreuse=7fff00 chocolate=d2691e coral=ff7f50"
    " cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c cyan=00ffff darkblue=00008b"
    " darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9 darkgreen=006400 darkgrey=a9a9a9"
    " darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen=556b2f darkorange=ff8c00"
    " darkorchid=9932cc darkred=8b0000 darksalmon=e9967a darkseagreen=8fbc8f darkslateblue=483d8b"
    " darkslategray=2f4f4f darkslategrey=2f4f4f darkturquoise=00ced1 darkviolet=9400d3"
    " deeppink=ff1493 deepskyblue=00bfff dimgray=696969 dimgrey=696969 dodgerblue=1e90ff"
    " firebrick=b22222 floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc"
    " ghostwhite=f8f8ff gold=ffd700 goldenrod=daa520 gray=808080 green=008000 greenyellow=adff2f"
    " grey=808080 honeydew=f0fff0 hotpink=ff69b4 indianred=cd5c5c indigo=4b0082 ivory=fffff0"
    " khaki=f0e68c lavender=e6e6fa lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd"
    " lightblue=add8e6 lightcoral=f08080 lightcyan=e0ffff lightgoldenrodyellow=fafad2"
    " lightgray=d3d3d3 lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1 lightsalmon=ffa07a"
    " lightseagreen=20b2aa lightskyblue=87cefa lightslategray=778899 lightslategrey=778899"
    " lightsteelblue=b0c4de lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6"
    " magenta=ff00ff maroon=800000 mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3"
    " mediumpurple=9370db mediumseagreen=3cb371 mediumslateblue=7b68ee mediumspringgreen=00fa9a"
    " mediumturquoise=48d1cc mediumvioletred=c71585 midnightblue=191970 mintcream=f5fffa"
    " mistyrose=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead navy=000080 oldlace=fdf5e6 olive=808000"
    " olivedrab=6b8e23 orange=ffa500 orangered=ff4500 orchid=da70d6 palegoldenrod=eee8aa"
    " palegreen=98fb98 paleturquoise=afeeee palevioletred=db7093 papayawhip=ffefd5"
    " peachpuff=ffdab9 peru=cd853f pink=ffc0cb plum=dda0dd powderblue=b0e0e6 purple=800080"
    " rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f royalblue=4169e1 saddlebrown=8b4513"
    " salmon=fa8072 sandybrown=f4a460 seagreen=2e8b57 seashell=fff5ee sienna=a0522d silver=c0c0c0"
    " skyblue=87ceeb slateblue=6a5acd slategray=708090 slategrey=708090 snow=fffafa"
    " springgreen=00ff7f steelblue=4682b4 tan=d2b48c teal=008080 thistle=d8bfd8 tomato=ff6347"
    " turquoise=40e0d0 violet=ee82ee wheat=f5deb3 white=ffffff whitesmoke=f5f5f5 yellow=ffff00"
    " yellowgreen=9acd32";

constexpr std::size_t kHexDigits = 6;

std::optional<Colour> from_hex(std::string_view digits) {
  std::string full;
  for (const char digit : digits) full.append(digits.size() == kHexDigits / 2 ? 2 : 1, digit);
  Colour colour;
  const char* const end = full.data() + full.size();
  if (full.size() != kHexDigits || std::from_chars(full.data(), end, colour.rgb, 16).ptr != end) {
    return std::nullopt;
  }
  return colour;
}

Colour from_channels(double red, double green, double blue) {
  const auto byte = [](double channel) { return static_cast<std::uint32_t>(std::lround(channel)); };
  return {byte(red) << 16 | byte(green) << 8 | byte(blue)};
}

double luminance(Colour colour) {
  const auto linear = [](int channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red()) + 0.7152 * linear(colour.green()) +
         0.0722 * linear(colour.blue());
}

Colour blended(Colour from, Colour to, double share) {
  const auto mix = [&](int first, int last) { return first + (last - first) * share; };
  return from_channels(mix(from.red(), to.red()), mix(from.green(), to.green()),
                       mix(from.blue(), to.blue()));
}

bool is_legible(Colour ink, Colour background) {
  constexpr double kReadable = 4.5;
  return contrast(ink, background) >= kReadable && contrast(ink, in_grey(background)) >= kReadable;
}

}  // namespace

std::optional<Colour> named_colour(std::string_view name) {
  if (name.starts_with('#')) return from_hex(name.substr(1));
  std::string key = text::lower_case(name);
  std::erase(key, ' ');
  key = " " + key + "=";
  const std::size_t found = kCssColours.find(key);
  if (found == std::string_view::npos) return std::nullopt;
  return from_hex(kCssColours.substr(found + key.size(), kHexDigits));
}

Colour calm_colour(int index) {
  constexpr std::array<std::uint32_t, 12> kChosen{0xfbe58e, 0x7fb2e0, 0xee8f82, 0xb3dea4,
                                                  0xc5b0e6, 0xf9bf80, 0xd9f1f7, 0x5fbfae,
                                                  0xf9d3e3, 0xbfa588, 0xc3c95e, 0xc9ced6};
  if (index < kChosen.size()) return {kChosen[index]};
  // Steps of the golden angle keep any run of hues apart.
  constexpr double kGoldenAngle = 2.39996;
  constexpr double kThird = 2 * std::numbers::pi / 3;
  const double hue = index * kGoldenAngle;
  const double level = 180 + 17 * (index % 3);
  const auto channel = [&](double phase) { return level + 40 * std::cos(hue + phase); };
  return from_channels(channel(0), channel(kThird), channel(-kThird));
}

Colour heat_colour(double share) {
  constexpr std::array<Colour, 5> kStops{
      {{0x1d2260}, {0x25659c}, {0x35a79c}, {0xa9d36e}, {0xfdf0a0}}};
  constexpr int kSpans = kStops.size() - 1;
  const double place = std::clamp(share, 0.0, 1.0) * kSpans;
  const int span = std::min(static_cast<int>(place), kSpans - 1);
  return blended(kStops[span], kStops[span + 1], place - span);
}

double contrast(Colour first, Colour second) {
  const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return std::max(ratio, 1 / ratio);
}

Colour in_grey(Colour colour) {
  const double level = 0.299 * colour.red() + 0.587 * colour.green() + 0.114 * colour.blue();
  return from_channels(level, level, level);
}

Colour ink_on(Colour background) {
  for (const Colour ink : {kInk, kWhite, kBlack}) {
    if (is_legible(ink, background)) return ink;
  }
  return contrast(kWhite, background) >= contrast(kBlack, background) ? kWhite : kBlack;
}

Colour legible_shade(Colour colour) {
  constexpr int kSteps = 100;
  for (int step = 0; step < kSteps; ++step) {
    for (const Colour end : {kBlack, kWhite}) {
      const Colour shade = blended(colour, end, 1.0 * step / kSteps);
      if (is_legible(ink_on(shade), shade)) return shade;
    }
  }
  return kWhite;
}

std::string to_hex(Colour colour) { return fmt::format("#{:06x}", colour.rgb); }

}  // namespace sixfold::draw
