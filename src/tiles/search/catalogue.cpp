#include "tiles/search/catalogue.hpp"

#include <algorithm>
#include <climits>
#include <set>
#include <tuple>

#include "tiles/search/shared_faces.hpp"

namespace sixfold::tiles {
namespace {

void add_option(Word* options, int option) {
  options[option / kWordBits] |= Word{1} << (option % kWordBits);
}

int supply_of(const Labels& labels, int label) {
  return label == Labels::kNone ? 0 : labels.supply()[label];
}

}  // namespace

Catalogue::Catalogue(const TilePuzzle& puzzle)
    : labels(puzzle),
      looks(puzzle, labels),
      shape(board::shape_of(puzzle)),
      pegs(puzzle.pegs),
      graph(framed_graph(puzzle, labels)),
      tile_count(static_cast<int>(puzzle.tiles.size())),
      unreadable_edges(supply_of(labels, labels.unreadable())),
      tiles_turn(puzzle.turning != Turning::none),
      has_border(labels.border() != Labels::kNone || !puzzle.frame.empty()),
      contradictory(!clashes(puzzle, labels, graph).empty()),
      given(cell_count, kNoOption),
      cells(cell_count) {
  for (const Placement& each : puzzle.placed) given[each.peg] = looks.choice_of(each);
  if (!puzzle.placed.empty()) graph.symmetries.resize(1);
  merge_tiles(puzzle);
  index_labels();
  rank_cells();
  // Then none can lie on an inner edge, which a search would learn only at its very end.
  const bool rim_needs_border_labels =
      labels.border() != Labels::kNone &&
      supply_of(labels, labels.border()) + unreadable_edges <= border_size(graph, puzzle);
  std::vector<Word> all(words);
  for (const int option : all_options) add_option(all.data(), option);
  for (int cell = 0; cell < cell_count; ++cell)
    first_options_.insert(first_options_.end(), all.begin(), all.end());
  for (const int cell : open_cells) set_up_cell(cell, rim_needs_border_labels);
  if (graph.symmetries.size() > 1) choose_leader();
}

void Catalogue::merge_tiles(const TilePuzzle& puzzle) {
  std::vector<bool> placed(tile_count);
  for (const Placement& each : puzzle.placed) placed[each.tile] = true;
  std::vector<int> numbers(2 * placed.size(), -1);  // of the classes of faces
  const int faces = looks.orientation_count() / sides;
  kind_named_.assign(placed.size() * faces, -1);
  for (int face = 0; face < kind_named_.size(); ++face) {
    const int tile = face / faces;
    const int face_class = looks.face_class(tile, face % faces == 1);
    if (placed[tile] || face_class == Looks::kNoLook) continue;
    int& kind = numbers[face_class];
    if (kind < 0) {
      kind = kind_named_[face] = static_cast<int>(kinds.size());
      const Face& edges = face_of_choice(face * sides);
      int period = 1;
      while (tiles_turn && moved_face(edges, sides, period, false) != edges) ++period;
      kinds.push_back({.first_choice = face * sides,
                       .period = period,
                       .equal_turns = looks.ways_to_show(tile, edges)});
      for (int turn = 0; turn < period; ++turn) all_options.push_back(option_of(kind, turn));
    }
    if (kinds[kind].copies > 0 && kinds[kind].tiles.back() == tile) continue;
    kinds[kind].tiles.push_back(tile);
    ++kinds[kind].copies;
  }
  for (int kind = 1; kind < kinds.size(); ++kind) {
    if (kinds[kind].tiles != kinds[kind - 1].tiles) continue;
    kinds[kind].twin = kind - 1;
    kinds[kind - 1].twin = kind;
  }
  words = std::max<int>(1, (kinds.size() + kKindsPerWord - 1) / kKindsPerWord);
}

void Catalogue::index_labels() {
  shared_demands.resize(label_count);
  for (int demand = label_count; demand < labels.demand_count(); ++demand) {
    for (const int label : labels.satisfying(demand)) shared_demands[label].push_back(demand);
  }
  const int rows = rows_of(labels.demand_count() - 1).second + 1;
  rows_.resize(row_start(0, rows));
  demands_.resize(kinds.size() * kTurnSlots * kTurnSlots);
  shown_.resize(demands_.size());
  for (const int option : all_options) {
    for (int side = 0; side < sides; ++side) {
      const int label = face_of(option)[side];
      shown_[option * kTurnSlots + side] = label == labels.unreadable() ? kAnything : label;
      demands_[option * kTurnSlots + side] = labels.demand_of(label);
      const auto add_to = [&](int row) { add_option(&rows_[row_start(side, row)], option); };
      for (int row = 0; label == labels.unreadable() && row < rows; ++row) add_to(row);
      add_to(rows_of(label).first);
      add_to(rows_of(label).second);
      for (const int demand : shared_demands[label]) add_to(rows_of(demand).first);
    }
  }
}

// Peels the board from the rim inwards.
void Catalogue::rank_cells() {
  std::vector<int> depths(cell_count, 0);
  open_cells.reserve(cell_count);
  const auto reach = [&](int cell, int depth) {
    if (cell == board::kOutside || depths[cell] != 0) return;
    depths[cell] = depth;
    open_cells.push_back(cell);
  };
  for (int edge = 0; edge < graph.edges.size(); ++edge) {
    if (graph.edges[edge].cell == board::kOutside) reach(edge / sides, 1);
  }
  for (std::size_t next = 0; next < open_cells.size();) {
    const int cell = open_cells[next++];
    for (const board::Edge edge : graph.around(cell)) reach(edge.cell, depths[cell] + 1);
  }
  std::erase_if(open_cells, [&](int cell) { return is_given(cell); });
  std::sort(open_cells.begin(), open_cells.end(), [&](int left, int right) {
    return std::tie(depths[right], left) < std::tie(depths[left], right);
  });
  for (int rank = 0; rank < open_cells.size(); ++rank) cells[open_cells[rank]].rank = rank;
}

void Catalogue::set_up_cell(int cell, bool rim_needs_border_labels) {
  Word* options = &first_options_[cell * words];
  for (int side = 0; side < sides; ++side) {
    const auto [other, other_side] = graph.across(cell, side);
    if (other == board::kOutside) {
      narrow(options, side, labels.rim_demand(cell, side));
      cells[cell].fixed_sides += has_border;
      continue;
    }
    for (int word = 0; rim_needs_border_labels && word < words; ++word)
      options[word] &= ~satisfying(side, labels.border())[word];
    if (is_given(other)) {
      narrow(options, side, labels.demand_of(face_of_choice(given[other])[other_side]));
      ++cells[cell].fixed_sides;
      cells[cell].touches_given = true;
    } else {
      cells[cell].open_sides |= 1U << side;
    }
  }
}

void Catalogue::choose_leader() {
  int least = INT_MAX;
  for (const int cell : open_cells) {
    int options = 0;
    for (const Word word : first_options(cell)) options += std::popcount(word);
    // The symmetries that leave the cell in place rule out their share of its options at once.
    const auto holds_cell = [&](const board::Symmetry& to) { return to[cell].cell == cell; };
    options /= std::count_if(graph.symmetries.begin(), graph.symmetries.end(), holds_cell);
    if (options < least) std::tie(least, leader) = std::tie(options, cell);
  }
}

search::Unit Catalogue::root() const {
  return leader == search::kNoCell ? search::Unit() : search::Unit{.leaders = {leader}};
}

std::vector<int> Catalogue::demands_across(int cell, int side) const {
  std::set<int> all;
  for_each_in(first_options(cell), [&](int option) { all.insert(demand(option, side)); });
  return {all.begin(), all.end()};
}

bool Catalogue::is_given_choice(int cell, int choice) const {
  const int orientations = looks.orientation_count();
  return given[cell] / orientations == choice / orientations &&
         looks.of(given[cell]) == looks.of(choice);
}

int Catalogue::option_for(int choice) const {
  const int kind = kind_named_[choice / sides];
  const int turn = choice % sides;
  return kind < 0 || turn >= kinds[kind].period ? kNoOption : option_of(kind, turn);
}

std::optional<Count> Catalogue::shared_namings() const {
  if (looks.shares_faces()) return std::nullopt;
  Count namings = 1;
  for (const Kind& kind : kinds) {
    if (kind.twin >= 0 && kinds[kind.twin].equal_turns != kind.equal_turns) return std::nullopt;
    if (kind.twin >= 0 && &kinds[kind.twin] < &kind) continue;
    if (has_spares() && (kind.copies > 1 || kind.equal_turns > 1)) return std::nullopt;
    for (int copy = 1; copy <= kind.copies; ++copy) namings *= copy * kind.equal_turns;
  }
  return namings;
}

Solution Catalogue::to_solution(const search::Choices& choices) const {
  std::optional<SharedFaces> shared;
  if (looks.shares_faces()) {
    shared.emplace(*this);
    for (const int cell : open_cells) shared->take(kind_named_[choices[cell] / sides]);
  }
  Solution solution;
  solution.tiles.reserve(cell_count);
  std::vector<int> used(kinds.size(), 0);
  for (int cell = 0; cell < cell_count; ++cell) {
    const int choice = choices[cell];
    if (is_given(cell)) {
      solution.tiles.push_back(looks.placement(cell, given[cell]));
      continue;
    }
    const int index = kind_named_[choice / sides];
    const int tile = shared ? shared->release(index)
                            : kinds[index].tiles[used[std::max(index, kinds[index].twin)]++];
    solution.tiles.push_back(looks.showing(cell, tile, face_of_choice(choice)));
  }
  return solution;
}

}  // namespace sixfold::tiles
