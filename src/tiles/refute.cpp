// Proofs by counting that a tile puzzle has no solution, each with a reason a person can check.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/labels.hpp"
#include "tiles/tiles.hpp"

namespace sixfold::tiles {
namespace {

Result disproof(std::string reason, std::string text) {
  return {.status = Status::unsolvable, .reason = std::move(reason), .text = std::move(text)};
}

class Refuter {
 public:
  explicit Refuter(const TilePuzzle& puzzle)
      : puzzle_(puzzle),
        labels_(puzzle),
        graph_(board::edge_graph(puzzle)),
        supply_(labels_.supply()),
        border_edges_(border_size(graph_, puzzle)) {
    if (labels_.unreadable() != Labels::kNone)
      unreadable_ = std::exchange(supply_[labels_.unreadable()], 0);
  }

  std::optional<Result> refute() const {
    if (auto proof = placed_clash()) return proof;
    if (auto proof = border_shortage()) return proof;
    // The other proofs count on every label being in play, and on its having one mate.
    if (has_backs(puzzle_) || labels_.has_several_mates()) return std::nullopt;
    if (auto proof = unbalanced_label()) return proof;
    if (auto proof = pair_shortage()) return proof;
    return stranded_tile();
  }

 private:
  std::optional<Result> placed_clash() const {
    const std::vector<Clash> found = clashes(puzzle_, labels_, graph_);
    if (found.empty()) return std::nullopt;
    const auto& [placed, side, other] = found.front();
    const std::string shows =
        fmt::format("Tile {} on peg {} shows {} on its {} edge", name(placed.tile), placed.peg,
                    spelt(labels_.shown(placed, side)),
                    board::shape_of(puzzle_).side_name(puzzle_.pegs[placed.peg], side));
    if (other != nullptr) {
      const int label = labels_.shown(*other, graph_.across(placed.peg, side).side);
      return disproof("placed-tiles-clash",
                      fmt::format("{}, against {} of tile {} on peg {}.", shows, spelt(label),
                                  name(other->tile), other->peg));
    }
    if (const int frame = labels_.frame(placed.peg, side); frame != Labels::kNone) {
      return disproof("placed-against-frame",
                      fmt::format("{}, against {} of the frame.", shows, spelt(frame)));
    }
    return disproof("placed-against-border",
                    fmt::format("{}, where the border needs {}.", shows, spelt(labels_.border())));
  }

  std::optional<Result> border_shortage() const {
    if (!has_border() || supply_[labels_.border()] + unreadable_ >= border_edges_)
      return std::nullopt;
    return disproof(
        "too-few-border-labels",
        fmt::format("The border has {}, which must all show {}, but the tiles have only {} that "
                    "can.",
                    text::counted(border_edges_, "edge"), spelt(labels_.border()),
                    supply_[labels_.border()] + unreadable_));
  }

  // With a border and no spares, every edge that is not on the border has a partner.
  std::optional<Result> unbalanced_label() const {
    if (!has_border() || !puzzle_.frame.empty() || has_spares() || unreadable_ > 0)
      return std::nullopt;
    for (int label = 0; label < labels_.size(); ++label) {
      const int mate = labels_.mate(label);
      const int count = inner_supply(label);
      if (mate == label && count % 2 != 0) {
        return disproof("odd-label",
                        fmt::format("Inside the border, edges meet in pairs, but that leaves {} "
                                    "with the label {}: an odd number.",
                                    text::counted(count, "edge"), spelt(label)));
      }
      const int mates = mate == Labels::kNone ? 0 : inner_supply(mate);
      if (count == mates) continue;
      return disproof(
          "unbalanced-halves",
          fmt::format("Inside the border, every {0} must meet a {1}, but that leaves {2} with {0} "
                      "and {3} with {1}.",
                      spelt(label), text::printable(labels_.mate_spellings(label)[0]),
                      text::counted(count, "edge"), mates));
    }
    return std::nullopt;
  }

  std::optional<Result> pair_shortage() const {
    // An unreadable edge makes at most one pair more, or frees one border label to do so.
    int pairs = unreadable_;
    if (has_border()) pairs -= std::max(0, border_edges_ - supply_[labels_.border()]);
    for (int label = 0; label < labels_.size(); ++label) {
      const int mate = labels_.mate(label);
      if (mate == label) pairs += inner_supply(label) / 2;
      if (mate > label) pairs += std::min(inner_supply(label), inner_supply(mate));
    }
    const int joins = joint_count(graph_);
    if (pairs >= joins) return std::nullopt;
    return disproof("too-few-pairs",
                    fmt::format("Tiles touch in {} on this board, but {}their labels make at most "
                                "{}.",
                                text::counted(joins, "place"),
                                has_border() ? "once the border is served, " : "",
                                text::counted(pairs, "matching pair")));
  }

  // Without spares every tile is used, so it must match as many neighbours as some peg has.
  std::optional<Result> stranded_tile() const {
    if (has_spares() || unreadable_ > 0) return std::nullopt;
    int fewest = graph_.sides;
    for (int cell = 0; cell < graph_.cell_count(); ++cell) {
      int neighbours = 0;
      for (const board::Edge edge : graph_.around(cell)) neighbours += edge.cell != board::kOutside;
      fewest = std::min(fewest, neighbours);
    }
    for (int tile = 0; tile < puzzle_.tiles.size(); ++tile) {
      const int matchable = matchable_edges(tile);
      if (matchable >= fewest) continue;
      return disproof(
          "stranded-tile",
          fmt::format("Every peg has at least {}, but other tiles can match {} of the "
                      "edges of tile {}.",
                      text::counted(fewest, "neighbour"),
                      matchable == 0 ? "none" : fmt::format("only {}", matchable), name(tile)));
    }
    return std::nullopt;
  }

  int matchable_edges(int tile) const {
    int matchable = 0;
    for (int side = 0; side < graph_.sides; ++side) {
      const int mate = labels_.mate(labels_.on_tile(tile, side));
      if (mate == Labels::kNone) continue;
      int elsewhere = supply_[mate];
      for (int own = 0; own < graph_.sides; ++own) elsewhere -= labels_.on_tile(tile, own) == mate;
      matchable += elsewhere > 0;
    }
    return matchable;
  }

  bool has_border() const { return labels_.border() != Labels::kNone; }
  bool has_spares() const { return puzzle_.tiles.size() > puzzle_.pegs.size(); }
  // The edges with this label that the border leaves over.
  int inner_supply(int label) const {
    return std::max(0, supply_[label] - (label == labels_.border() ? border_edges_ : 0));
  }
  std::string spelt(int label) const { return text::printable(labels_.text(label)); }
  std::string name(int tile) const { return text::printable(puzzle_.tiles[tile].name); }

  const TilePuzzle& puzzle_;
  Labels labels_;
  board::EdgeGraph graph_;
  std::vector<int> supply_;  // how many edges carry each readable label
  int border_edges_;
  int unreadable_ = 0;
};

}  // namespace

std::optional<Result> refute(const TilePuzzle& puzzle) { return Refuter(puzzle).refute(); }

}  // namespace sixfold::tiles
