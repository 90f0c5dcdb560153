// Makes jigsaws. Each pair goes across an inner edge, at random. Where questions share an answer,
// the pieces may then fit in other ways too, so pairs change places until they do not.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "board/boards.hpp"
#include "generate/designer.hpp"
#include "generate/givens.hpp"
#include "generate/tiles/likeness.hpp"
#include "hint/tiles/position.hpp"
#include "notation/words.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::generating {
namespace {

constexpr int kMostJigsawPairs = 500;
constexpr std::uint64_t kMostJigsawRivals = 100;
constexpr std::uint64_t kNodesPerJigsaw = 20'000'000;
constexpr int kMostJigsawDeals = 30;
constexpr int kPatienceWithPairs = 60;

// By their number of inner edges, the named boards that are not too narrow; among equals, that with
// the fewest pieces. It reaches some way past `joints`.
std::map<int, std::vector<Axial>> boards_by_joints(Shape shape, int joints) {
  constexpr int kLeastReach = 40;
  std::map<int, std::vector<Axial>> boards;
  for (int cells = 3; cells <= kLeastReach + joints; ++cells) {
    for (const board::SizedBoard& each : board::boards_of_size(shape, cells)) {
      if (each.width < each.height || 2 * each.width > 5 * each.height) continue;
      const std::vector<Axial> pegs = each.pegs();
      boards.emplace(joint_count(board::edge_graph(board::shape_of(shape), pegs)), pegs);
    }
  }
  return boards;
}

std::vector<Axial> board_for_pairs(Shape shape, int pairs) {
  constexpr int kListedEachWay = 3;
  const auto boards = boards_by_joints(shape, pairs);
  if (boards.contains(pairs)) return boards.at(pairs);
  auto nearby = boards.lower_bound(pairs);
  for (int back = 0; back < kListedEachWay && nearby != boards.begin(); ++back) --nearby;
  std::vector<std::string> counts;
  for (; counts.size() < 2 * kListedEachWay && nearby != boards.end(); ++nearby)
    counts.push_back(std::to_string(nearby->first));
  std::string others;
  for (std::size_t index = board::tile_shapes().size(); index-- > 0;) {
    const auto other = static_cast<Shape>(index);
    if (boards_by_joints(other, pairs).contains(pairs))
      others += fmt::format("; {} fit with `shape` {}", pairs, board::shape_of(other).name);
  }
  throw InputError(fmt::format("the list has {}, but a jigsaw of {}s takes {}{}",
                               text::counted(pairs, "pair"), board::shape_of(shape).name,
                               text::listed(counts, "or"), others));
}

// The jigsaw with its board and its rules, but no tiles.
TilePuzzle empty_jigsaw(const Request& request) {
  const auto& wanted = std::get<TileRequest>(request.kind);
  if (request.difficulty || request.givens || !wanted.labels.empty() || wanted.each_once ||
      wanted.halves || wanted.border || wanted.turning != Turning::rotate)
    throw InputError("a jigsaw from `pairs` takes only `shape`, `board`, `decoys` and `title`");
  const Jigsaw& jigsaw = wanted.jigsaw;
  if (jigsaw.pairs.size() > kMostJigsawPairs)
    throw InputError(fmt::format("too many pairs for a jigsaw: the limit is {}", kMostJigsawPairs));
  TilePuzzle puzzle{.pegs = wanted.pegs, .shape = wanted.shape};
  if (puzzle.pegs.empty()) puzzle.pegs = board_for_pairs(puzzle.shape, std::ssize(jigsaw.pairs));

  std::set<std::string> texts(jigsaw.decoys.begin(), jigsaw.decoys.end());
  for (const Pair& pair : jigsaw.pairs) {
    texts.insert(pair.begin(), pair.end());
    if (std::count(puzzle.pairs.begin(), puzzle.pairs.end(), pair) == 0)
      puzzle.pairs.push_back(pair);
  }
  std::set<std::string> folded;
  for (const std::string& each : texts) {
    if (notation::is_blank_edge(each))
      throw InputError(fmt::format("'{}' would be printed as a blank edge", each));
    if (!folded.insert(text::folded(each)).second) puzzle.match = Match::exact;
  }
  if (jigsaw.decoys.empty()) puzzle.border = notation::kBlankEdge;
  return puzzle;
}

class JigsawDesigner final : public Designer {
 public:
  explicit JigsawDesigner(const Request& request)
      : jigsaw_(std::get<TileRequest>(request.kind).jigsaw),
        empty_(empty_jigsaw(request)),
        plausible_(plausible_pairs(jigsaw_)) {
    require_sound_board(empty_);
    graph_ = board::edge_graph(empty_);
    if (joint_count(graph_) != jigsaw_.pairs.size()) {
      throw InputError(fmt::format("this `board` takes {}, but the list has {}",
                                   text::counted(joint_count(graph_), "pair"),
                                   jigsaw_.pairs.size()));
    }
  }

  std::optional<Draft> attempt(int attempt, search::Random& random,
                               hinting::Budget& budget) override {
    if (attempt == kMostJigsawDeals) throw InputError(advice());
    Deal deal = dealt(random);
    hinting::Found best = budget.solve(as_pupils_see(deal), kMostJigsawRivals, kNodesPerJigsaw);
    for (int idle = 0; best.complete && !best.is_unique() && idle < kPatienceWithPairs; ++idle) {
      Deal changed = deal;
      Pair& moved = changed.pairs[random.below(deal.pairs.size())];
      std::swap(moved, changed.pairs[random.below(deal.pairs.size())]);
      random.shuffle(moved);
      hinting::Found found =
          budget.solve(as_pupils_see(changed), best.solutions.size() + 1, kNodesPerJigsaw);
      if (!found.complete) continue;
      if (found.solutions.size() < best.solutions.size()) idle = 0;
      deal = std::move(changed);
      best = std::move(found);
    }
    // The puzzle as it is written down gets a proof of its own.
    if (best.is_unique()) best = budget.solve(cut_up(deal), 2, kNodesPerJigsaw);
    if (!best.is_unique()) return std::nullopt;
    hinting::TilePosition position(cut_up(deal));
    return Draft{design_of(position, position.picture_of(best.solutions[0]), budget),
                 random.next()};
  }

  std::string advice() const override {
    return "however these pairs are laid out, the pieces fit together in more than one way: let "
           "fewer questions share an answer (0.5 and 1/2 are one)" +
           std::string(jigsaw_.decoys.empty() ? "" : ", or change the `decoys`");
  }

 private:
  struct Deal {
    std::vector<Pair> pairs;       // in the order of the inner edges
    std::vector<std::string> rim;  // in the order of the outer ones
    std::uint64_t cutting = 0;     // the seed of the pieces' order and turns
  };

  Deal dealt(search::Random& random) const {
    Deal deal{jigsaw_.pairs, jigsaw_.decoys, random.next()};
    random.shuffle(deal.pairs);
    for (Pair& pair : deal.pairs) random.shuffle(pair);
    random.shuffle(deal.rim);
    const std::size_t rim = board::rim_size(graph_);
    // Among decoys there is no border to keep blank edges apart, so each gets its own number.
    for (int blank = 1; deal.rim.size() < rim; ++blank)
      deal.rim.push_back(empty_.border.value_or(fmt::format("{}{}", notation::kBlankEdge, blank)));
    deal.rim.resize(rim);
    random.shuffle(deal.rim);
    return deal;
  }

  TilePuzzle cut_up(const Deal& deal) const {
    std::vector<std::vector<std::string>> pieces(graph_.cell_count(),
                                                 std::vector<std::string>(graph_.sides));
    auto pair = deal.pairs.begin();
    auto outer = deal.rim.begin();
    for (int cell = 0; cell < graph_.cell_count(); ++cell) {
      for (int side = 0; side < graph_.sides; ++side) {
        const board::Edge other = graph_.across(cell, side);
        if (other.cell == board::kOutside) pieces[cell][side] = *outer++;
        if (other.cell < cell) continue;
        pieces[cell][side] = (*pair)[0];
        pieces[other.cell][other.side] = (*pair++)[1];
      }
    }
    search::Random random(deal.cutting);
    random.shuffle(pieces);
    TilePuzzle puzzle = empty_;
    for (std::vector<std::string>& edges : pieces) {
      std::rotate(edges.begin(), edges.begin() + random.below(edges.size()), edges.end());
      puzzle.tiles.push_back({text::letters(std::ssize(puzzle.tiles)), std::move(edges)});
    }
    return puzzle;
  }

  TilePuzzle as_pupils_see(const Deal& deal) const {
    TilePuzzle puzzle = cut_up(deal);
    puzzle.pairs = plausible_;
    return puzzle;
  }

  const Jigsaw& jigsaw_;
  TilePuzzle empty_;
  std::vector<Pair> plausible_;
  board::EdgeGraph graph_;
};

}  // namespace

std::unique_ptr<Designer> make_jigsaw_designer(const Request& request) {
  return std::make_unique<JigsawDesigner>(request);
}

}  // namespace sixfold::generating
