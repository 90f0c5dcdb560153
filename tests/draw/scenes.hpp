// Puzzles to draw, and ways to look into a scene that share no code with the drawing.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "board/hexagonal.hpp"
#include "draw/scene/scene.hpp"
#include "sixfold/solve.hpp"
#include "text/words.hpp"

namespace sixfold::draw {

// Every tile has these labels.
inline TilePuzzle uniform_tiles(std::vector<Axial> pegs, const std::vector<std::string>& edges) {
  TilePuzzle puzzle{.pegs = std::move(pegs)};
  for (int tile = 0; tile < puzzle.pegs.size(); ++tile) {
    puzzle.tiles.push_back({text::letters(tile), edges});
  }
  return puzzle;
}

// Solved as it is typed: tile N on peg N, unturned.
inline TilePuzzle typed_in_order(int order) {
  return uniform_tiles(board::hexagon_pegs(order), {"x+", "y+", "z+", "x-", "y-", "z-"});
}

inline Answer laid_in_order(const TilePuzzle& puzzle) {
  Answer answer;
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    answer.moves.push_back({peg, puzzle.tiles[peg].name, puzzle.tiles[peg].edges});
  }
  return answer;
}

template <typename Kind>
std::vector<Kind> items_of(const Layer& layer) {
  std::vector<Kind> found;
  for (const Item& item : layer.items) {
    if (const Kind* const each = std::get_if<Kind>(&item)) found.push_back(*each);
  }
  return found;
}

inline std::vector<Text> texts_reading(const Scene& scene, const std::string& words) {
  std::vector<Text> found;
  for (const Layer& layer : scene.layers) {
    for (Text& text : items_of<Text>(layer)) found.push_back(std::move(text));
  }
  std::erase_if(found, [&](const Text& text) { return text.text != words; });
  return found;
}

inline std::vector<std::string> words_of(const Scene& scene) {
  std::vector<std::string> words;
  for (const Text& text : items_of<Text>(scene.layers.front())) words.push_back(text.text);
  return words;
}

inline double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

inline Point middle_of(const Path& path) {
  Point sum;
  for (const Point point : path) sum = sum + point;
  return sum * (1 / static_cast<double>(path.size()));
}

inline double across_flats(const Path& hexagon) { return distance(hexagon.at(0), hexagon.at(2)); }

inline double distance_to(const Path& closed, Point point) {
  double least = HUGE_VAL;
  for (std::size_t index = 0; index < closed.size(); ++index) {
    const Point from = closed[index];
    const Point step = closed[(index + 1) % closed.size()] - from;
    const double share = ((point.x - from.x) * step.x + (point.y - from.y) * step.y) /
                         (step.x * step.x + step.y * step.y);
    least = std::min(least, distance(point, from + step * std::clamp(share, 0.0, 1.0)));
  }
  return least;
}

inline bool stays_on_the_page(const Scene& scene, double margin) {
  const auto inside = [&](Point point) {
    return std::min({point.x, point.y, scene.width - point.x, scene.height - point.y}) >
           margin - 0.01;
  };
  for (const Layer& layer : scene.layers) {
    for (const Text& text : items_of<Text>(layer)) {
      if (!inside(text.at)) return false;
    }
    for (const Circle& circle : items_of<Circle>(layer)) {
      const Point reach{circle.radius, circle.radius};
      if (!inside(circle.centre - reach) || !inside(circle.centre + reach)) return false;
    }
    for (const Outline& shape : items_of<Outline>(layer)) {
      for (const Path& path : shape.paths) {
        if (!std::all_of(path.begin(), path.end(), inside)) return false;
      }
    }
  }
  return true;
}

}  // namespace sixfold::draw
