#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <set>
#include <string_view>

#include "draw/files/formats.hpp"
#include "draw/scene/colours.hpp"
#include "draw/scene/lettering.hpp"

namespace sixfold::draw {
namespace {

constexpr std::string_view kLinkSpace = R"(xmlns:xlink="http://www.w3.org/1999/xlink")";
// A file's square is defined at this size, since some viewers take it for pixels.
constexpr double kArtworkUnits = 400;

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

std::string data_link(std::string_view type, std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<
      iterators::transform_width<std::string_view::const_iterator, 6, 8>>;
  return fmt::format(R"({} xlink:href="data:{};base64,{}{}")", kLinkSpace, type,
                     std::string(Base64(bytes.begin()), Base64(bytes.end())),
                     std::string((3 - bytes.size() % 3) % 3, '='));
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
  if (text.italic) extras += R"( font-style="italic")";
  if (text.anchor == Anchor::middle && runs_leftwards(text.text)) extras += R"( direction="rtl")";
  if (text.angle != 0) {
    extras += fmt::format(R"x( transform="rotate({} {} {})")x", decimal(text.angle),
                          decimal(text.at.x), decimal(text.at.y));
  }
  return fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}"{}>{}</text>)",
                     decimal(text.at.x), decimal(text.at.y + kBaselineDrop * text.size),
                     decimal(text.size), to_hex(text.colour), extras, xml_text(text.text));
}

std::string svg_element(const Image& image) {
  return fmt::format(R"(<image x="{}" y="{}" width="{}" height="{}" {}/>)", decimal(image.corner.x),
                     decimal(image.corner.y), decimal(image.columns * image.pixel),
                     decimal(image.rows * image.pixel), data_link("image/png", to_png(image)));
}

// The inner viewport crops a half.
std::string svg_element(const Artwork& artwork) {
  const double height = artwork.bottom() - artwork.top();
  return fmt::format(
      R"x(<g transform="translate({} {}) rotate({})"><svg x="{}" y="{}" width="{}" height="{}" )x"
      R"(viewBox="0 {} {} {}"><use {} xlink:href="#picture-{:x}"/></svg></g>)",
      decimal(artwork.centre.x), decimal(artwork.centre.y), decimal(artwork.angle),
      decimal(-artwork.size / 2), decimal(artwork.top() * artwork.size), decimal(artwork.size),
      decimal(height * artwork.size), decimal((artwork.top() + 0.5) * kArtworkUnits),
      decimal(kArtworkUnits), decimal(height * kArtworkUnits), kLinkSpace, artwork.file->hash);
}

// Each file once. As an image, an SVG runs no script and loads nothing.
std::string artwork_definitions(const Scene& scene) {
  std::set<std::uint64_t> defined;
  std::string images;
  for (const Layer& layer : scene.layers) {
    for (const Item& item : layer.items) {
      const auto* artwork = std::get_if<Artwork>(&item);
      if (!artwork || !defined.insert(artwork->file->hash).second) continue;
      images += fmt::format(R"(<image id="picture-{0:x}" width="{1}" height="{1}" {2}/>)",
                            artwork->file->hash, decimal(kArtworkUnits),
                            data_link(artwork->file->type, artwork->file->bytes));
    }
  }
  return images.empty() ? "" : "<defs>" + images + "</defs>\n";
}

}  // namespace

std::string to_svg(const Scene& scene) {
  const bool layered = !scene.layers.front().name.empty();
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg"{3} width="{0}mm" height="{1}mm" )"
      R"(viewBox="0 0 {0} {1}" role="img" font-family="{2}" text-anchor="middle" )"
      R"(text-rendering="geometricPrecision" stroke-linecap="round" stroke-linejoin="round">)",
      decimal(scene.width), decimal(scene.height), kFontFamily,
      layered ? R"( xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape")" : "");
  svg += fmt::format("\n<title>{}</title>\n", xml_text(scene.title));
  if (scene.white) svg += "<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n";
  svg += artwork_definitions(scene);
  std::string_view piece;
  for (const Layer& layer : scene.layers) {
    if (layer.piece != piece)
      svg += fmt::format("{}<g id=\"{}\">\n", piece.empty() ? "" : "</g>\n", layer.piece);
    piece = layer.piece;
    if (layered) svg += fmt::format("<g class=\"{0}\" inkscape:label=\"{0}\">\n", layer.name);
    for (const Item& item : layer.items) {
      svg += std::visit([](const auto& each) { return svg_element(each); }, item);
      svg += '\n';
    }
    if (layered) svg += "</g>\n";
  }
  if (!piece.empty()) svg += "</g>\n";
  svg += "</svg>\n";
  return svg;
}

}  // namespace sixfold::draw
