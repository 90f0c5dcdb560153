// What every picture is made of. Lengths are in millimetres, y grows downwards, and angles are in
// degrees, clockwise. The writers in files/ and the cairo module draw the same scene.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sixfold::draw {

struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Colour {
  std::uint32_t rgb = 0;

  constexpr int red() const { return static_cast<int>(rgb >> 16); }
  constexpr int green() const { return static_cast<int>((rgb >> 8) & 0xff); }
  constexpr int blue() const { return static_cast<int>(rgb & 0xff); }
  bool operator==(const Colour&) const = default;
};

// Lines have round ends and round joins.
struct Stroke {
  Colour colour;
  double width = 0;
  double dash = 0;  // the length of each dash and of each gap; 0 for a solid line
};

struct Paint {
  std::optional<Colour> fill;  // by the non-zero winding rule
  std::optional<Stroke> stroke;
};

using Path = std::vector<Point>;

struct Outline {
  std::vector<Path> paths;
  Paint paint;
  bool closed = true;
};

struct Circle {
  Point centre;
  double radius = 0;
  Paint paint;
};

enum class Anchor { start, middle, end };  // in the order of DXF's codes

inline constexpr const char* kFontFamily = "DejaVu Sans, Verdana, sans-serif";
// How far the baseline lies below the middle of a capital, as a share of the font size.
inline constexpr double kBaselineDrop = 0.36;

// One line of text.
struct Text {
  std::string text;
  Point at;  // half way up a capital
  double size = 0;
  Colour colour;
  double room = 0;  // the width that it must not exceed; 0 for any
  Anchor anchor = Anchor::middle;
  bool bold = false;
  double angle = 0;
  bool italic = false;
};

inline constexpr std::uint32_t kOpaque = 0xff000000;

struct Image {
  Point corner;
  double pixel = 0;  // the side of one
  int columns = 0;
  int rows = 0;
  std::vector<std::uint32_t> pixels;  // as cairo has them: a colour with kOpaque, or 0 for none
};

// The head of a picture is its upper half.
enum class Half { whole, head, tail };

// A user's SVG, PNG or JPEG.
struct ArtworkFile {
  std::string name;
  std::string_view type;  // as in "image/png"
  std::string bytes;
  std::uint64_t hash = 0;  // of the bytes
};

// Such a file, as large as fits a square; or half of that.
struct Artwork {
  std::shared_ptr<const ArtworkFile> file;
  Point centre;
  double size = 0;
  double angle = 0;
  Half half = Half::whole;

  // Where the part that is shown starts and ends, as shares of the size below the centre.
  double top() const { return half == Half::tail ? 0 : -0.5; }
  double bottom() const { return half == Half::head ? 0 : 0.5; }
};

using Item = std::variant<Outline, Circle, Text, Image, Artwork>;

// A cutting sheet has one for each piece and each job of the cutter, with those of a piece
// together. Any other scene has one, without names.
struct Layer {
  std::string name;
  std::vector<Item> items;
  std::string piece = {};  // ASCII letters, digits and hyphens
};

// One page.
struct Scene {
  double width = 0;
  double height = 0;
  std::string title;  // for screen readers and window titles
  std::vector<Layer> layers;
  bool white = true;  // a cutter would take a white background for a shape
};

}  // namespace sixfold::draw
