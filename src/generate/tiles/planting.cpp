// Labels a board at random, changes single edges, and cuts the board into shuffled tiles.
#include "generate/tiles/planting.hpp"

#include <algorithm>
#include <deque>

#include "generate/givens.hpp"
#include "text/words.hpp"

namespace sixfold::generating {
namespace {

constexpr int kMostPolishingSteps = 200;
constexpr int kRepaintsPerPeg = 8;
// Labels are scarce once more tiles than this fit beside two placed ones.
constexpr int kRoomyCandidates = 3;
// On a larger board, no set with scarce labels could be proved, however it is thinned.
constexpr int kMostPegsToThin = 100;
constexpr int kSwapsPerPeg = 400;

// The mirror that takes each side to this number less the side, if it moves no inner edge. Turning
// the tile over is then another solution, unless that changes nothing.
std::optional<int> free_mirror(const board::EdgeGraph& graph, int cell) {
  std::optional<int> axis;
  for (int side = 0; side < graph.sides; ++side) {
    if (graph.across(cell, side).cell == board::kOutside) continue;
    if (axis && *axis != 2 * side % graph.sides) return std::nullopt;
    axis = 2 * side % graph.sides;
  }
  return axis;
}

}  // namespace

PlantingRules::PlantingRules(const TileRequest& wanted)
    : request(wanted),
      palette(wanted),
      graph(board::edge_graph(palette.shape, wanted.pegs, wanted.turning)) {
  for (int cell = 0; cell < graph.cell_count(); ++cell) {
    const auto axis =
        wanted.turning == Turning::flip && !wanted.border ? free_mirror(graph, cell) : std::nullopt;
    if (axis && wanted.each_once)
      throw InputError(
          "under `each-once`, a tile on the rim could be turned over in its place: add a `border`");
    for (int side = 0; side < graph.sides; ++side)
      equal_sides.push_back(axis ? (*axis + graph.sides - side) % graph.sides : side);
  }
}

Planting::Planting(const PlantingRules& rules, search::Random& random)
    : rules_(&rules), edges_(rules.request.pegs.size()) {
  for (Edges& edges : edges_) edges.fill(kBlank);
  deal(random);
  peg_of_ = shuffled(rules.graph.cell_count(), random);
  while (turn_of_.size() < peg_of_.size())
    turn_of_.push_back(rules.request.turning == Turning::none ? 0 : random.below(sides()));

  flaws_ = count_flaws();
  for (int step = 0; step < kMostPolishingSteps && flaws_ > 0; ++step) {
    Planting changed = *this;
    if (changed.change(random_edge(random), random) && changed.flaws_ < flaws_) *this = changed;
  }
}

// Symbols are dealt from a deck, to the inner edges and then to the rim. The more evenly they are
// spread, the less often two edges match by chance, and the fewer other solutions there are.
void Planting::deal(search::Random& random) {
  std::vector<int> deck;
  for (const bool rim : {false, true}) {
    std::vector<board::Edge> edges;
    for (int index = 0; index < edges_.size() * sides(); ++index) {
      const board::Edge edge{index / sides(), index % sides()};
      if (is_on_rim(edge) == rim && !is_border(edge)) edges.push_back(edge);
    }
    random.shuffle(edges);
    for (const board::Edge edge : edges) {
      while (at(edge) == kBlank) {
        if (deck.empty()) deck = shuffled(rules_->palette.size(), random);
        paint(edge, deck.back(), random);
        deck.pop_back();
      }
    }
  }
}

void Planting::set(board::Edge edge, int symbol) {
  edges_[edge.cell][edge.side] = symbol;
  edges_[edge.cell][rules_->equal_sides[edge.cell * sides() + edge.side]] = symbol;
  const board::Edge other = across(edge);
  if (other.cell == board::kOutside) return;
  edges_[other.cell][other.side] = symbol == kBlank ? kBlank : rules_->palette.mates[symbol];
}

// There always is one, as this is asked only of a tile that repeats a group.
int Planting::missing_symbol(int peg, search::Random& random) const {
  const std::vector<int>& groups = rules_->palette.groups;
  while (true) {
    const int symbol = random.below(groups.size());
    const auto alike = [&](int other) {
      return other != kBlank && groups[other] == groups[symbol];
    };
    if (std::none_of(edges_[peg].begin(), edges_[peg].end(), alike)) return symbol;
  }
}

// Under `each_once`, a repeat is pushed along: the older edge takes a symbol that its tile lacks,
// which may make a repeat on the next tile. A chain that does not die out is undone.
bool Planting::paint(board::Edge edge, int symbol, search::Random& random) {
  std::vector<std::pair<board::Edge, int>> undo;
  std::deque<board::Edge> unchecked;
  const auto repaint = [&](board::Edge where, int with) {
    undo.emplace_back(where, at(where));
    set(where, with);
    unchecked.push_back(where);
    unchecked.push_back(across(where));
  };
  repaint(edge, symbol);
  const std::vector<int>& groups = rules_->palette.groups;
  for (; rules_->request.each_once && !unchecked.empty(); unchecked.pop_front()) {
    const auto [peg, fresh] = unchecked.front();
    for (int side = 0; peg != board::kOutside && side < sides(); ++side) {
      const int other = edges_[peg][side];
      if (side == fresh || other == kBlank || groups[other] != groups[edges_[peg][fresh]]) continue;
      repaint({peg, side}, missing_symbol(peg, random));
    }
    if (undo.size() > kRepaintsPerPeg * edges_.size()) {
      for (; !undo.empty(); undo.pop_back()) set(undo.back().first, undo.back().second);
      return false;
    }
  }
  return true;
}

// Blank tiles, identical tiles and labels that never appear all make a set duller than was asked.
int Planting::count_flaws() const {
  std::vector<bool> used(rules_->palette.size());
  std::vector<Edges> shapes;
  int flaws = 0;
  for (const Edges& edges : edges_) {
    for (const int symbol : edges) {
      if (symbol != kBlank) used[symbol] = true;
    }
    if (std::count(edges.begin(), edges.end(), edges[0]) == sides()) ++flaws;
    shapes.push_back(tiles::least_turn(edges, sides()));
  }
  std::sort(shapes.begin(), shapes.end());
  flaws += static_cast<int>(shapes.end() - std::unique(shapes.begin(), shapes.end()));
  return flaws + static_cast<int>(std::count(used.begin(), used.end(), false));
}

// Three corners fit together if each one's second edge meets the next one's first.
std::int64_t Planting::count_fitting_corners() const {
  const int size = rules_->palette.size();
  std::vector<std::int64_t> corners(size * size);  // by first edge, and mate of the second
  for (const Edges& edges : edges_) {
    for (int side = 0; side < sides(); ++side) {
      const int first = edges[side];
      const int second = edges[(side + 1) % sides()];
      if (first == kBlank || second == kBlank) continue;
      ++corners[first * size + rules_->palette.mates[second]];
    }
  }
  std::int64_t triples = 0;
  for (int a = 0; a < size; ++a) {
    for (int b = 0; b < size; ++b) {
      for (int c = 0; c < size; ++c) {
        triples += corners[a * size + b] * corners[b * size + c] * corners[c * size + a];
      }
    }
  }
  return triples;
}

void Planting::thin_out(search::Random& random) {
  const int pegs = static_cast<int>(edges_.size());
  const int symbols = rules_->palette.size();
  const bool scarce = sides() * pegs > kRoomyCandidates * symbols * symbols;
  // Only among hexagons do three tiles meet at a corner.
  if (rules_->request.shape != Shape::hexagon) return;
  if (!scarce || pegs > kMostPegsToThin || rules_->request.each_once) return;
  std::int64_t best = count_fitting_corners();
  for (int step = 0; step < kSwapsPerPeg * pegs; ++step) {
    const board::Edge one = random_edge(random);
    const board::Edge other = random_edge(random);
    const int first = at(one);
    const int second = at(other);
    if (first == second || is_on_rim(one) != is_on_rim(other)) continue;
    set(one, second);
    set(other, first);
    const std::int64_t triples = count_fitting_corners();
    if (triples <= best && count_flaws() <= flaws_) {
      best = triples;
    } else {
      set(other, second);
      set(one, first);
    }
  }
  flaws_ = count_flaws();
}

bool Planting::change(board::Edge edge, search::Random& random) {
  if (is_border(edge)) return false;
  const std::vector<Edges> before = edges_;
  const int size = rules_->palette.size();
  const int symbol = (at(edge) + 1 + random.below(size - 1)) % size;
  if (!paint(edge, symbol, random)) return false;
  const int flaws = count_flaws();
  if (flaws > flaws_) {
    edges_ = before;
    return false;
  }
  flaws_ = flaws;
  return true;
}

board::Edge Planting::random_edge(search::Random& random) const {
  const int index = random.below(edges_.size() * sides());
  return {index / sides(), index % sides()};
}

std::vector<board::Edge> Planting::changed_contacts(const Solution& solution) const {
  const auto planted = [&](board::Edge edge) {
    const Placement& here = solution.tiles[edge.cell];
    const int shown = (edge.side + here.turn) % sides();
    const int typed = here.flipped ? sides() - 1 - shown : shown;
    return board::Edge{peg_of_[here.tile], (typed + sides() - turn_of_[here.tile]) % sides()};
  };
  std::vector<board::Edge> strange;
  for (int peg = 0; peg < edges_.size(); ++peg) {
    for (int side = 0; side < sides(); ++side) {
      const board::Edge edge{peg, side};
      if (!is_on_rim(edge) && across(planted(edge)) != planted(across(edge)))
        strange.push_back(planted(edge));
    }
  }
  return strange;
}

TilePuzzle Planting::puzzle(std::span<const int> given_pegs) const {
  const TileRequest& request = rules_->request;
  TilePuzzle cut{.pegs = request.pegs,
                 .border = request.border,
                 .match = rules_->palette.match,
                 .shape = request.shape,
                 .turning = request.turning};
  std::vector<int> tile_on(edges_.size());
  for (int tile = 0; tile < edges_.size(); ++tile) {
    tile_on[peg_of_[tile]] = tile;
    std::vector<std::string> labels(sides());
    for (int side = 0; side < sides(); ++side) {
      const int symbol = edges_[peg_of_[tile]][side];
      labels[(side + turn_of_[tile]) % sides()] =
          symbol == kBlank ? *request.border : rules_->palette.spellings[symbol];
    }
    cut.tiles.push_back({text::letters(tile), std::move(labels)});
  }
  for (const int peg : given_pegs)
    cut.placed.push_back({peg, tile_on[peg], turn_of_[tile_on[peg]]});
  return cut;
}

// Symbols are renamed in the order in which they appear, for each way to hold the board.
std::uint64_t Planting::fingerprint() const {
  const Palette& palette = rules_->palette;
  std::uint64_t least = UINT64_MAX;
  for (const board::Symmetry& symmetry : rules_->graph.symmetries) {
    std::vector<int> names(palette.size(), kBlank);
    int named = 0;
    std::uint64_t hash = 0;
    for (const auto [peg, turn] : symmetry) {
      const Edges moved = tiles::moved_face(edges_[peg], sides(), turn, symmetry.mirrored);
      for (const int symbol : std::span(moved).first(sides())) {
        if (symbol != kBlank && names[symbol] == kBlank) {
          names[palette.mates[symbol]] = named++;
          names[symbol] = named++;
        }
        hash = search::Random(hash, symbol == kBlank ? 0 : names[symbol] + 1).next();
      }
    }
    least = std::min(least, hash);
  }
  return least;
}

}  // namespace sixfold::generating
