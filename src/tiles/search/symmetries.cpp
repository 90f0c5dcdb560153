#include "tiles/search/symmetries.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "board/graph.hpp"

namespace sixfold::tiles {
namespace {

// Both limits are part of the checkpoint format. The first lets five labels go anywhere.
constexpr int kMostExchanges = 240;
constexpr int kMostTilesToCompare = 1024;
constexpr std::int64_t kMostWorkOnTiles = 50'000'000;

std::map<Face, int> options_by_face(const Catalogue& catalogue) {
  std::map<Face, int> options;
  for (const int option : catalogue.all_options) options[catalogue.face_of(option)] = option;
  return options;
}

// What each option becomes, with its labels exchanged unless `labels` is empty. Nothing unless
// that is always an option, of a kind that the same number of tiles can show in the same ways.
std::optional<std::vector<int>> moved_options(const Catalogue& catalogue,
                                              const std::map<Face, int>& options,
                                              const board::Permutation& labels, int from,
                                              bool mirrored) {
  const std::vector<Kind>& kinds = catalogue.kinds;
  std::vector<int> moved(kinds.size() * kTurnSlots);
  for (const auto& [face, option] : options) {
    Face image = moved_face(face, catalogue.sides, from, mirrored);
    for (int side = 0; side < catalogue.sides && !labels.empty(); ++side)
      image[side] = labels[image[side]];
    const auto found = options.find(image);
    if (found == options.end()) return std::nullopt;
    moved[option] = found->second;
  }
  for (int kind = 0; kind < kinds.size(); ++kind) {
    const Kind& own = kinds[kind];
    const Kind& image = kinds[kind_of(moved[option_of(kind, 0)])];
    const int twin = own.twin < 0 ? -1 : kind_of(moved[option_of(own.twin, 0)]);
    if (image.copies != own.copies || image.equal_turns != own.equal_turns || image.twin != twin)
      return std::nullopt;
  }
  return moved;
}

// The labels come first, and then two vertices for the two ways round, which a mirror exchanges.
// A face is a ring with a vertex for each end of each side.
board::Graph tile_graph(const Catalogue& catalogue) {
  enum Colour : std::uint8_t { kLabel, kWayRound, kEnd };
  const int labels = catalogue.label_count;
  board::Graph graph;
  for (int label = 0; label < labels; ++label) graph.add_vertex(-1 - label);
  const std::array ways{graph.add_vertex(kWayRound), graph.add_vertex(kWayRound)};
  std::set<std::pair<int, int>> demands;  // with their labels
  for (int kind = 0; kind < catalogue.kinds.size(); ++kind) {
    const int first = static_cast<int>(graph.colours.size());
    const int ends = 2 * catalogue.sides;
    for (int end = 0; end < ends; ++end) {
      const int label = catalogue.face_of(option_of(kind, 0))[end / 2];
      graph.add_vertex(kEnd + catalogue.kinds[kind].copies);
      for (const int other : {label, ways[end % 2], first + (end + 1) % ends})
        graph.edges.emplace_back(first + end, other);
      if (catalogue.shown(option_of(kind, 0), end / 2) == Catalogue::kAnything) continue;
      graph.colours[label] = kLabel;  // those that no open tile shows stay where they are
      demands.emplace(catalogue.demand(option_of(kind, 0), end / 2), label);
    }
  }
  for (int label = 0; label < labels; ++label) {
    if (graph.colours[label] != kLabel) continue;
    std::vector<int> satisfied = catalogue.shared_demands[label];
    satisfied.push_back(label);
    for (const int demand : satisfied) {
      for (auto asker = demands.lower_bound({demand, 0});
           asker != demands.end() && asker->first == demand; ++asker) {
        // A label that meets itself gets a leaf, since a graph has no loops.
        graph.edges.emplace_back(label,
                                 asker->second == label ? graph.add_vertex(kEnd) : asker->second);
      }
    }
  }
  return graph;
}

// With the identity first.
std::vector<board::Permutation> label_exchanges(board::PermutationGroup group, int shown) {
  while (group.order() > kMostExchanges) {
    const int held = group.chain.front().front();
    group.chain.erase(group.chain.begin());
    std::erase_if(group.generators, [&](const auto& moves) { return moves[held] != held; });
  }
  std::vector<board::Permutation> exchanges = group.elements(kMostExchanges).value();
  board::Permutation& identity = *exchanges.emplace(exchanges.begin(), shown);
  std::iota(identity.begin(), identity.end(), 0);
  return exchanges;
}

// Cells with the same first options get the same number, which is one of those cells.
std::vector<int> classes_of_cells(const Catalogue& catalogue) {
  std::map<std::vector<Word>, int> firsts;
  std::vector<int> classes(catalogue.cell_count);
  for (const int cell : catalogue.open_cells) {
    const std::span<const Word> options = catalogue.first_options(cell);
    classes[cell] = firsts.try_emplace({options.begin(), options.end()}, cell).first->second;
  }
  return classes;
}

bool keeps_first_options(const Catalogue& catalogue, std::span<const int> classes,
                         const TileSymmetry& symmetry) {
  std::set<std::array<int, 3>> checked;
  return std::all_of(catalogue.open_cells.begin(), catalogue.open_cells.end(), [&](int cell) {
    const auto [source, side] = symmetry.sources[cell];
    if (catalogue.is_given(source)) return false;
    if (!checked.insert({classes[cell], classes[source], side}).second) return true;
    bool kept = true;
    for_each_in(catalogue.first_options(source), [&](int option) {
      kept &= holds(catalogue.first_options(cell).data(), symmetry.image(catalogue, cell, option));
    });
    return kept;
  });
}

bool moves_the_picture(const Catalogue& catalogue, const board::Symmetry& sources) {
  const std::vector<board::Symmetry>& picture = catalogue.graph.symmetries;
  return std::none_of(picture.begin(), picture.end(), [&](const board::Symmetry& each) {
    return each.mirrored == sources.mirrored && each == sources;
  });
}

}  // namespace

Symmetries picture_symmetries(const Catalogue& catalogue) {
  Symmetries group;
  std::vector<int> mirror_images;
  for (const board::Symmetry& sources : catalogue.graph.symmetries) {
    if (sources.mirrored && mirror_images.empty())
      mirror_images = moved_options(catalogue, options_by_face(catalogue), {}, 0, true).value();
    group.push_back({sources, sources.mirrored ? mirror_images : std::vector<int>()});
  }
  return group;
}

std::optional<WholeGroup> whole_group(const Catalogue& catalogue) {
  if (catalogue.tile_count > kMostTilesToCompare || catalogue.looks.shares_faces() ||
      catalogue.open_cells.empty())
    return std::nullopt;
  const int shown = catalogue.label_count + 2;
  const auto exchanges = board::automorphisms(tile_graph(catalogue), shown, {}, kMostWorkOnTiles);
  if (!exchanges) return std::nullopt;
  WholeGroup group{.holds_labels = exchanges->order() > kMostExchanges};
  const std::map<Face, int> options = options_by_face(catalogue);
  const board::EdgeGraph graph = board::edge_graph(catalogue.shape, catalogue.pegs, Turning::flip);
  const std::vector<int> classes = classes_of_cells(catalogue);
  for (const board::Permutation& labels : label_exchanges(*exchanges, shown)) {
    std::map<int, std::optional<std::vector<int>>> moved;  // by `from`
    const bool mirrored = labels[catalogue.label_count] != catalogue.label_count;
    for (const board::Symmetry& sources : graph.symmetries) {
      if (sources.mirrored != mirrored) continue;
      // Tiles that cannot turn must all be turned alike, into other tiles.
      const int from = catalogue.tiles_turn ? 0 : sources.front().side;
      const auto turns_otherwise = [&](board::Edge source) { return source.side != from; };
      if (!catalogue.tiles_turn && std::any_of(sources.begin(), sources.end(), turns_otherwise))
        continue;
      if (!moved.contains(from))
        moved[from] = moved_options(catalogue, options, labels, from, mirrored);
      if (!moved[from]) continue;
      TileSymmetry symmetry{sources, *moved[from]};
      if (!keeps_first_options(catalogue, classes, symmetry)) continue;
      group.symmetries.push_back(std::move(symmetry));
      (mirrored ? group.mirrors : group.turns) |= moves_the_picture(catalogue, sources);
      group.exchanges_labels |= !std::is_sorted(labels.begin(), labels.end() - 2);
    }
  }
  return group;
}

std::vector<std::vector<int>> distinct_images(const Catalogue& catalogue, const Symmetries& whole,
                                              const Symmetries& picture,
                                              const std::vector<int>& board, int leader) {
  const auto image_of = [&](const std::vector<int>& original, const TileSymmetry& symmetry) {
    std::vector<int> image = original;
    for (const int cell : catalogue.open_cells)
      image[cell] = symmetry.image(catalogue, cell, original[symmetry.source(cell)]);
    return image;
  };
  std::set<std::vector<int>> seen;
  std::vector<std::vector<int>> distinct;
  for (const TileSymmetry& symmetry : whole) {
    const std::vector<int> image = image_of(board, symmetry);
    if (seen.contains(image)) continue;
    std::vector<int>& least = distinct.emplace_back(image);
    for (const TileSymmetry& turn : picture) {
      const std::vector<int>& turned = *seen.insert(image_of(image, turn)).first;
      if (std::tie(turned[leader], turned) < std::tie(least[leader], least)) least = turned;
    }
  }
  return distinct;
}

}  // namespace sixfold::tiles
