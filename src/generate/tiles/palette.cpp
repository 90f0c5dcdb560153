// Turns a request's labels into symbols, and refuses those that a puzzle file could not hold.
#include "generate/tiles/palette.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "board/hexagonal.hpp"
#include "text/unicode.hpp"
#include "tiles/labels.hpp"

namespace sixfold::generating {
namespace {

constexpr std::size_t kLargeBoard = 200;

// Whether random tiles with so many symbols would be expected to fit together by chance.
bool fit_by_chance(const TileRequest& request, int symbols) {
  const board::EdgeGraph graph =
      board::edge_graph(board::shape_of(request.shape), request.pegs, request.turning);
  int joints = joint_count(graph);
  const int turns = request.turning == Turning::none
                        ? 1
                        : graph.sides * (request.turning == Turning::flip ? 2 : 1);
  double solutions = 1 / static_cast<double>(graph.symmetries.size());
  for (int tiles = graph.cell_count(); tiles > 0; --tiles) {
    for (solutions *= tiles * turns; solutions > 1 && joints > 0; --joints) solutions /= symbols;
  }
  return solutions > 1;
}

// Two or three tiles then fit beside any two placed ones: enough to puzzle over, and few enough for
// the proof to be quick. On a large board, about one does.
std::vector<std::string> default_labels(const TileRequest& request, int sides) {
  int symbols = request.each_once ? sides : 4;
  const std::size_t pegs = request.pegs.size();
  while (symbols * symbols < (pegs > kLargeBoard ? 6 : 2) * pegs + pegs / 2) ++symbols;
  if (request.each_once && request.pegs.size() > board::hexagon_size(2)) ++symbols;
  // With fewer sides, that may not be enough to leave one solution.
  while (sides < board::kMostSides && symbols < sides * pegs && fit_by_chance(request, symbols))
    ++symbols;
  return numbered_labels(request.halves ? (symbols + 1) / 2 : symbols);
}

void require_writable(const std::string& label) {
  if (label.empty() || label == tiles::kUnreadable || text::printable(label) != label) {
    throw InputError(fmt::format("\"{}\" cannot be a label", text::printable(label)));
  }
}

std::vector<std::string> symbols_of(const TileRequest& request, int sides) {
  const auto labels = request.labels.empty() ? default_labels(request, sides) : request.labels;
  if (labels.size() > kMostLabels) {
    throw InputError(fmt::format("too many labels: the limit is {}", kMostLabels));
  }
  std::vector<std::string> symbols;
  for (const std::string& label : labels) {
    require_writable(label);
    if (request.halves && tiles::half_of(label, {}).sign != 0) {
      throw InputError(
          fmt::format("{} is a half already: name whole pictures with `halves`", label));
    }
    symbols.push_back(request.halves ? label + "+" : label);
    if (request.halves) symbols.push_back(label + "-");
  }
  return symbols;
}

}  // namespace

std::vector<std::string> numbered_labels(int count) {
  std::vector<std::string> labels;
  for (int label = 1; label <= count; ++label) labels.push_back(std::to_string(label));
  return labels;
}

Palette::Palette(const TileRequest& request)
    : shape(board::shape_of(request.shape)), spellings(symbols_of(request, shape.sides)) {
  std::map<std::string, int> numbers;
  std::set<std::string> folded;
  for (const std::string& spelling : spellings) {
    if (!numbers.emplace(text::composed(spelling), static_cast<int>(numbers.size())).second) {
      throw InputError(fmt::format("the label {} is listed twice", spelling));
    }
    if (!folded.insert(text::folded(spelling)).second) match = Match::exact;
  }
  if (request.border) {
    require_writable(*request.border);
    const bool is_listed = numbers.contains(text::composed(*request.border));
    if (!is_listed && folded.contains(text::folded(*request.border))) match = Match::exact;
  }
  for (int symbol = 0; symbol < size(); ++symbol) {
    const std::string mate = tiles::half_of(spellings[symbol], {}).mate;
    const auto found = numbers.find(text::composed(mate));
    if (found == numbers.end()) {
      throw InputError(fmt::format("{} meets only {}, so list that too", spellings[symbol], mate));
    }
    mates.push_back(found->second);
    if (symbol <= found->second) ++pictures;
  }
  for (int symbol = 0; symbol < size(); ++symbol) {
    groups.push_back(pictures >= shape.sides ? std::min(symbol, mates[symbol]) : symbol);
  }
  if (size() < 2) throw InputError("with one label every tile is blank: use at least two");
  if (request.each_once && size() < shape.sides) {
    throw InputError(fmt::format("`each-once` needs {0} labels for a tile's {0} edges, not {1}",
                                 shape.sides_word, size()));
  }
}

}  // namespace sixfold::generating
