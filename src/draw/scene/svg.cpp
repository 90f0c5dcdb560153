#include "draw/scene/svg.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <string_view>

#include "draw/scene/colours.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace sixfold::draw {
namespace {

// To a thousandth, with no needless zeros.
std::string decimal(double number) {
  std::string digits = fmt::format("{:.3f}", number);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits == "-0" ? "0" : digits;
}

// The text of a scene is printable already.
std::string xml_text(std::string text) {
  boost::replace_all(text, "&", "&amp;");
  boost::replace_all(text, "<", "&lt;");
  boost::replace_all(text, ">", "&gt;");
  return text;
}

std::string base64_png(const Image& image) {
  std::vector<std::array<int, 4>> palette;
  for (const Colour colour : image.colours)
    palette.push_back({colour.red(), colour.green(), colour.blue(), palette.empty() ? 0 : 255});
  std::vector<std::uint8_t> channels;
  for (const int pixel : image.pixels)
    channels.insert(channels.end(), palette[pixel].begin(), palette[pixel].end());
  std::string png;
  const auto append = [](void* bytes, void* data, int size) {
    static_cast<std::string*>(bytes)->append(static_cast<char*>(data), size);
  };
  stbi_write_png_to_func(append, &png, image.columns, image.rows, 4, channels.data(), 0);
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  return std::string(Base64(png.data()), Base64(png.data() + png.size())) +
         std::string((3 - png.size() % 3) % 3, '=');
}

std::string paint_attributes(const Paint& paint) {
  std::string attributes = fmt::format(R"(fill="{}")", paint.fill ? to_hex(*paint.fill) : "none");
  if (!paint.stroke) return attributes;
  attributes += fmt::format(R"( stroke="{}" stroke-width="{}")", to_hex(paint.stroke->colour),
                            decimal(paint.stroke->width));
  if (paint.stroke->dash > 0) {
    attributes += fmt::format(R"( stroke-dasharray="{}")", decimal(paint.stroke->dash));
  }
  return attributes;
}

std::string svg_element(const Outline& shape) {
  std::string data;
  for (const Path& path : shape.paths) {
    char command = 'M';
    for (const Point point : path) {
      data += fmt::format("{}{} {}", command, decimal(point.x), decimal(point.y));
      command = 'L';
    }
    if (shape.closed) data += 'Z';
  }
  return fmt::format(R"(<path d="{}" {}/>)", data, paint_attributes(shape.paint));
}

std::string svg_element(const Circle& circle) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", decimal(circle.centre.x),
                     decimal(circle.centre.y), decimal(circle.radius),
                     paint_attributes(circle.paint));
}

std::string svg_element(const Text& text) {
  std::string extras;
  if (text.anchor == Anchor::start) extras += R"( text-anchor="start")";
  if (text.anchor == Anchor::end) extras += R"( text-anchor="end")";
  if (text.bold) extras += R"( font-weight="bold")";
  if (text.angle != 0) {
    extras += fmt::format(R"x( transform="rotate({} {} {})")x", decimal(text.angle),
                          decimal(text.at.x), decimal(text.at.y));
  }
  return fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}"{}>{}</text>)",
                     decimal(text.at.x), decimal(text.at.y + kBaselineDrop * text.size),
                     decimal(text.size), to_hex(text.colour), extras, xml_text(text.text));
}

std::string svg_element(const Image& image) {
  return fmt::format(R"(<image x="{}" y="{}" width="{}" height="{}" )"
                     R"(xmlns:xlink="http://www.w3.org/1999/xlink" )"
                     R"(xlink:href="data:image/png;base64,{}"/>)",
                     decimal(image.corner.x), decimal(image.corner.y),
                     decimal(image.columns * image.pixel), decimal(image.rows * image.pixel),
                     base64_png(image));
}

}  // namespace

std::string to_svg(const Scene& scene) {
  const bool layered = std::any_of(scene.layers.begin(), scene.layers.end(),
                                   [](const Layer& layer) { return !layer.name.empty(); });
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg"{3} width="{0}mm" height="{1}mm" )"
      R"(viewBox="0 0 {0} {1}" role="img" font-family="{2}" text-anchor="middle" )"
      R"(text-rendering="geometricPrecision" stroke-linecap="round" stroke-linejoin="round">)",
      decimal(scene.width), decimal(scene.height), kFontFamily,
      layered ? R"( xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape")" : "");
  svg += fmt::format("\n<title>{}</title>\n", xml_text(scene.title));
  if (scene.white) svg += "<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n";
  for (const Layer& layer : scene.layers) {
    if (layered) {
      svg += fmt::format("<g id=\"{0}\" inkscape:label=\"{0}\" inkscape:groupmode=\"layer\">\n",
                         layer.name);
    }
    for (const Item& item : layer.items) {
      svg += std::visit([](const auto& each) { return svg_element(each); }, item);
      svg += '\n';
    }
    if (layered) svg += "</g>\n";
  }
  svg += "</svg>\n";
  return svg;
}

}  // namespace sixfold::draw
