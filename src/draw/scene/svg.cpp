#include "draw/scene/svg.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "draw/scene/colours.hpp"
#include "draw/scene/png.hpp"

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
std::string xml_text(std::string_view text) {
  std::string safe;
  for (const char byte : text) {
    if (byte == '<') {
      safe += "&lt;";
    } else if (byte == '>') {
      safe += "&gt;";
    } else if (byte == '&') {
      safe += "&amp;";
    } else {
      safe += byte;
    }
  }
  return safe;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string digits;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    std::uint32_t bits = 0;
    for (int index = 0; index < group.size(); ++index) {
      bits |= static_cast<unsigned char>(group[index]) << (16 - 8 * index);
    }
    for (int index = 0; index < 4; ++index) {
      digits += index <= group.size() ? kDigits[(bits >> (18 - 6 * index)) & 63] : '=';
    }
  }
  return digits;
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
                     base64(to_png(image)));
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
