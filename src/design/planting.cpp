// Labels a board at random, changes single edges, and cuts the board into shuffled tiles.
#include "design/planting.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "text/words.hpp"

namespace sixfold::design {
namespace {

constexpr int kMostPolishingSteps = 200;
constexpr int kRepaintsPerPeg = 8;

}  // namespace

using board::kSides;

Ground::Ground(const TileRequest& wanted)
    : request(wanted), palette(wanted), graph(board::edge_graph(wanted.pegs)) {}

Planting::Planting(const Ground& ground, int rim_bias, search::Random& random)
    : ground_(&ground), edges_(ground.request.pegs.size()), peg_of_(edges_.size()) {
  const Palette& palette = ground.palette;
  for (Edges& edges : edges_) edges.fill(kBlank);
  const int reserved = random.below(palette.size());
  const bool can_reserve = palette.pictures > 1 && !ground.request.each_once;
  const auto draw = [&](bool on_rim) {
    const bool biased = can_reserve && random.below(kFullRimBias) < rim_bias;
    if (biased && on_rim) return reserved;
    int symbol = random.below(palette.size());
    while (biased && (symbol == reserved || symbol == palette.mates[reserved])) {
      symbol = random.below(palette.size());
    }
    return symbol;
  };
  for (int peg = 0; peg < edges_.size(); ++peg) {
    for (int side = 0; side < kSides; ++side) {
      if (is_border({peg, side})) continue;
      const bool on_rim = ground.graph.across(peg, side).cell == board::kOutside;
      while (edges_[peg][side] == kBlank) paint({peg, side}, draw(on_rim), random);
    }
  }
  std::iota(peg_of_.begin(), peg_of_.end(), 0);
  random.shuffle(peg_of_);
  while (turn_of_.size() < peg_of_.size()) turn_of_.push_back(random.below(kSides));

  flaws_ = count_flaws();
  for (int step = 0; step < kMostPolishingSteps && flaws_ > 0; ++step) {
    Planting changed = *this;
    if (changed.change(random_edge(random), random) && changed.flaws_ < flaws_) *this = changed;
  }
}

bool Planting::is_border(board::Edge edge) const {
  return ground_->request.border &&
         ground_->graph.across(edge.cell, edge.side).cell == board::kOutside;
}

void Planting::set(board::Edge edge, int symbol) {
  edges_[edge.cell][edge.side] = symbol;
  const board::Edge other = ground_->graph.across(edge.cell, edge.side);
  if (other.cell == board::kOutside) return;
  edges_[other.cell][other.side] = symbol == kBlank ? kBlank : ground_->palette.mates[symbol];
}

// There always is one, as this is asked only of a tile that repeats a group.
int Planting::missing_symbol(int peg, search::Random& random) const {
  const std::vector<int>& groups = ground_->palette.groups;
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
    undo.emplace_back(where, edges_[where.cell][where.side]);
    set(where, with);
    unchecked.push_back(where);
    unchecked.push_back(ground_->graph.across(where.cell, where.side));
  };
  repaint(edge, symbol);
  const std::vector<int>& groups = ground_->palette.groups;
  for (; ground_->request.each_once && !unchecked.empty(); unchecked.pop_front()) {
    const auto [peg, fresh] = unchecked.front();
    for (int side = 0; peg != board::kOutside && side < kSides; ++side) {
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
  std::vector<bool> used(ground_->palette.size());
  std::vector<Edges> shapes;
  int flaws = 0;
  for (Edges edges : edges_) {
    for (const int symbol : edges) {
      if (symbol != kBlank) used[symbol] = true;
    }
    if (std::count(edges.begin(), edges.end(), edges[0]) == kSides) ++flaws;
    Edges& least = shapes.emplace_back(edges);
    for (int turn = 1; turn < kSides; ++turn) {
      std::rotate(edges.begin(), edges.begin() + 1, edges.end());
      least = std::min(least, edges);
    }
  }
  std::sort(shapes.begin(), shapes.end());
  flaws += static_cast<int>(shapes.end() - std::unique(shapes.begin(), shapes.end()));
  return flaws + static_cast<int>(std::count(used.begin(), used.end(), false));
}

bool Planting::change(board::Edge edge, search::Random& random) {
  if (is_border(edge)) return false;
  const std::vector<Edges> before = edges_;
  const int size = ground_->palette.size();
  const int symbol = (edges_[edge.cell][edge.side] + 1 + random.below(size - 1)) % size;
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
  const int index = random.below(edges_.size() * kSides);
  return {index / kSides, index % kSides};
}

std::vector<board::Edge> Planting::strange_contacts(const Solution& solution) const {
  const auto planted = [&](board::Edge edge) {
    const Placement& here = solution.tiles[edge.cell];
    return board::Edge{peg_of_[here.tile],
                       (edge.side + here.turn + kSides - turn_of_[here.tile]) % kSides};
  };
  std::vector<board::Edge> strange;
  for (int peg = 0; peg < edges_.size(); ++peg) {
    for (int side = 0; side < kSides; ++side) {
      const board::Edge across = ground_->graph.across(peg, side);
      if (across.cell == board::kOutside) continue;
      const board::Edge mine = planted({peg, side});
      const board::Edge partner = ground_->graph.across(mine.cell, mine.side);
      const board::Edge met = planted(across);
      if (partner.cell != met.cell || partner.side != met.side) strange.push_back(mine);
    }
  }
  return strange;
}

TilePuzzle Planting::puzzle(std::span<const int> given_pegs) const {
  const TileRequest& request = ground_->request;
  TilePuzzle cut{.pegs = request.pegs, .border = request.border, .match = ground_->palette.match};
  std::vector<int> tile_on(edges_.size());
  for (int tile = 0; tile < edges_.size(); ++tile) {
    tile_on[peg_of_[tile]] = tile;
    std::vector<std::string> labels(kSides);
    for (int side = 0; side < kSides; ++side) {
      const int symbol = edges_[peg_of_[tile]][side];
      labels[(side + turn_of_[tile]) % kSides] =
          symbol == kBlank ? *request.border : ground_->palette.spellings[symbol];
    }
    cut.tiles.push_back({text::letters(tile), std::move(labels)});
  }
  for (const int peg : given_pegs)
    cut.placed.push_back({peg, tile_on[peg], turn_of_[tile_on[peg]]});
  return cut;
}

// Symbols are renamed in the order in which they appear, for each way to hold the board.
std::uint64_t Planting::fingerprint() const {
  const Palette& palette = ground_->palette;
  std::uint64_t least = UINT64_MAX;
  for (const std::vector<board::Edge>& symmetry : ground_->graph.symmetries) {
    std::vector<int> names(palette.size(), kBlank);
    int named = 0;
    std::uint64_t hash = 0;
    for (const auto [peg, turn] : symmetry) {
      for (int side = 0; side < kSides; ++side) {
        const int symbol = edges_[peg][(side + turn) % kSides];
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

}  // namespace sixfold::design
