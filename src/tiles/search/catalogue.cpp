#include "tiles/search/catalogue.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace sixfold::tiles {

class Catalogue::Builder {
 public:
  Builder(Catalogue& catalogue, const TilePuzzle& puzzle, const Labels& labels)
      : self_(catalogue), puzzle_(puzzle), labels_(labels), sides_(catalogue.sides()) {}

  void build() {
    self_.has_border_ = labels_.border() != Labels::kNone;
    self_.unreadable_edges_ = count_edges([&](int label) { return label == labels_.unreadable(); });
    merge_tiles();
    index_labels();
    start_options();
    apply_border();
    apply_placed();
    rank_cells();
    find_open_sides();
  }

 private:
  void merge_tiles() {
    const Looks& looks = self_.looks_;
    std::vector<bool> placed(puzzle_.tiles.size());
    for (const Placement& each : puzzle_.placed) placed[each.tile] = true;
    std::vector<int> numbers(looks.kinds().size(), -1);
    std::vector<Kind>& kinds = self_.kinds_;
    self_.kind_named_.assign(placed.size(), -1);
    for (int tile = 0; tile < placed.size(); ++tile) {
      if (placed[tile]) continue;
      int& kind = numbers[looks.kind_of_tile(tile)];
      if (kind < 0) {
        const int period = static_cast<int>(looks.kinds()[looks.kind_of_tile(tile)].looks.size());
        kind = self_.kind_named_[tile] = static_cast<int>(kinds.size());
        kinds.push_back({.period = period, .equal_turns = sides_ / period});
      }
      kinds[kind].tiles.push_back(tile);
      ++kinds[kind].copies;
    }
    self_.words_ = std::max<int>(1, (kinds.size() + kKindsPerWord - 1) / kKindsPerWord);
  }

  void index_labels() {
    self_.demand_count_ = labels_.size() + 1;  // the last is the mate that no tile carries
    self_.low_rows_ = std::min(self_.demand_count_, kLabelRadix);
    const int rows = self_.low_rows_ + labels_.size() / kLabelRadix + 1;
    self_.rows_.assign(self_.row_start(0, rows), 0);
    self_.demands_.resize(self_.kinds_.size() * kTurnSlots * kTurnSlots);
    self_.shown_.resize(self_.demands_.size());
    for_each_edge([&](int option, int side, int label) {
      self_.shown_[option * kTurnSlots + side] =
          static_cast<std::int16_t>(label == labels_.unreadable() ? kAnything : label);
      self_.demands_[option * kTurnSlots + side] = static_cast<std::int16_t>(demand_of(label));
      const auto add_to = [&](int row) { add(&self_.rows_[self_.row_start(side, row)], option); };
      if (label == labels_.unreadable()) {
        for (int row = 0; row < rows; ++row) add_to(row);
      } else {
        add_to(label % kLabelRadix);
        add_to(self_.low_rows_ + label / kLabelRadix);
      }
    });
  }

  void start_options() {
    self_.first_options_.assign(static_cast<std::size_t>(self_.cell_count_) * self_.words_, 0);
    for (int kind = 0; kind < self_.kinds_.size(); ++kind) {
      for (int turn = 0; turn < self_.kinds_[kind].period; ++turn) {
        add(options_at(0), option_of(kind, turn));
      }
    }
    for (int cell = 1; cell < self_.cell_count_; ++cell) {
      std::copy_n(options_at(0), self_.words_, options_at(cell));
    }
  }

  void apply_border() {
    if (!self_.has_border_) return;
    const bool reserved = rim_needs_every_border_label();
    std::vector<Word> suiting(static_cast<std::size_t>(sides_) * self_.words_);
    for_each_edge([&](int option, int side, int label) {
      if (reserved && labels_.suits_border(label)) add(&suiting[side * self_.words_], option);
    });
    for (int cell = 0; cell < self_.cell_count_; ++cell) {
      for (int side = 0; side < sides_; ++side) {
        if (self_.graph_.across(cell, side).cell == board::kOutside) {
          self_.narrow(options_at(cell), side, labels_.border());
          continue;
        }
        for (int word = 0; word < self_.words_; ++word) {
          options_at(cell)[word] &= ~suiting[side * self_.words_ + word];
        }
      }
    }
  }

  // Then none can lie on an inner edge, which a search would learn only at its very end.
  bool rim_needs_every_border_label() const {
    return count_edges([&](int label) { return labels_.suits_border(label); }) <=
           board::rim_size(self_.graph_);
  }

  void apply_placed() {
    self_.given_.assign(self_.cell_count_, kNoOption);
    for (const Placement& each : puzzle_.placed)
      self_.given_[each.peg] = each.tile * sides_ + each.turn;
    for (const Placement& placed : puzzle_.placed) {
      for (int side = 0; side < sides_; ++side) {
        const int label = labels_.shown(placed, side);
        const board::Edge edge = self_.graph_.across(placed.peg, side);
        if (edge.cell == board::kOutside) {
          self_.contradictory_ |= !labels_.suits_border(label);
        } else if (const int choice = self_.given_[edge.cell]; choice != kNoOption) {
          const Placement other{edge.cell, choice / sides_, choice % sides_};
          self_.contradictory_ |= !labels_.meet(label, labels_.shown(other, edge.side));
        } else if (label != labels_.unreadable()) {
          self_.narrow(options_at(edge.cell), edge.side, demand_of(label));
        }
      }
    }
  }

  // Peels the board from the rim inwards.
  void rank_cells() {
    std::vector<int> depths(self_.cell_count_, 0);
    std::vector<int>& cells = self_.open_cells_;
    cells.reserve(self_.cell_count_);
    const auto reach = [&](int cell, int depth) {
      if (cell == board::kOutside || depths[cell] != 0) return;
      depths[cell] = depth;
      cells.push_back(cell);
    };
    for (int edge = 0; edge < self_.graph_.edges.size(); ++edge) {
      if (self_.graph_.edges[edge].cell == board::kOutside) reach(edge / sides_, 1);
    }
    for (std::size_t next = 0; next < cells.size();) {
      const int cell = cells[next++];
      for (int side = 0; side < sides_; ++side) {
        reach(self_.graph_.across(cell, side).cell, depths[cell] + 1);
      }
    }
    std::erase_if(cells, [&](int cell) { return self_.is_given(cell); });
    std::sort(cells.begin(), cells.end(), [&](int left, int right) {
      return std::tie(depths[right], left) < std::tie(depths[left], right);
    });
    self_.ranks_.assign(self_.cell_count_, -1);
    for (int rank = 0; rank < cells.size(); ++rank) self_.ranks_[cells[rank]] = rank;
  }

  void find_open_sides() {
    self_.open_sides_.assign(self_.cell_count_, 0);
    for (const int cell : self_.open_cells_) {
      for (int side = 0; side < sides_; ++side) {
        const int other = self_.graph_.across(cell, side).cell;
        if (other != board::kOutside && !self_.is_given(other))
          self_.open_sides_[cell] |= 1 << side;
      }
    }
  }

  template <typename Test>
  int count_edges(Test test) const {
    int count = 0;
    for (int tile = 0; tile < puzzle_.tiles.size(); ++tile) {
      for (int side = 0; side < sides_; ++side) count += test(labels_.on_tile(tile, side));
    }
    return count;
  }

  template <typename Visit>
  void for_each_edge(Visit visit) const {
    for (int kind = 0; kind < self_.kinds_.size(); ++kind) {
      for (int turn = 0; turn < self_.kinds_[kind].period; ++turn) {
        for (int side = 0; side < sides_; ++side) {
          visit(option_of(kind, turn), side,
                labels_.shown({0, self_.kinds_[kind].tiles[0], turn}, side));
        }
      }
    }
  }

  int demand_of(int label) const {
    if (label == labels_.unreadable()) return kAnything;
    return labels_.mate(label) == Labels::kNone ? labels_.size() : labels_.mate(label);
  }

  Word* options_at(int cell) { return &self_.first_options_[cell * self_.words_]; }
  static void add(Word* options, int option) {
    options[option / kWordBits] |= Word{1} << (option % kWordBits);
  }

  Catalogue& self_;
  const TilePuzzle& puzzle_;
  const Labels& labels_;
  int sides_;
};

Catalogue::Catalogue(const TilePuzzle& puzzle, const Labels& labels)
    : looks_(puzzle, labels), graph_(board::edge_graph(puzzle)), cell_count_(graph_.cell_count()) {
  if (!puzzle.placed.empty()) graph_.symmetries.resize(1);
  Builder(*this, puzzle, labels).build();
}

bool Catalogue::is_given_choice(int cell, int choice) const {
  const int tile = choice / sides();
  return given_[cell] / sides() == tile &&
         looks_.of(tile, given_[cell] % sides()) == looks_.of(tile, choice % sides());
}

int Catalogue::option_for(int choice) const {
  const int kind = kind_named_[choice / sides()];
  const int turn = choice % sides();
  return kind < 0 || turn >= kinds_[kind].period ? kNoOption : option_of(kind, turn);
}

std::optional<Count> Catalogue::shared_namings() const {
  Count namings = 1;
  for (const Kind& kind : kinds_) {
    if (has_spares() && (kind.copies > 1 || kind.equal_turns > 1)) return std::nullopt;
    for (int copy = 1; copy <= kind.copies; ++copy) namings *= copy * kind.equal_turns;
  }
  return namings;
}

Solution Catalogue::to_solution(const search::Choices& choices) const {
  Solution solution;
  solution.tiles.reserve(cell_count_);
  std::vector<int> used(kinds_.size(), 0);
  for (int cell = 0; cell < cell_count_; ++cell) {
    if (is_given(cell)) {
      solution.tiles.push_back({cell, given_[cell] / sides(), given_[cell] % sides()});
      continue;
    }
    const int index = kind_named_[choices[cell] / sides()];
    const int tile = kinds_[index].tiles[used[index]++];
    const int look = looks_.of(choices[cell] / sides(), choices[cell] % sides());
    solution.tiles.push_back({cell, tile, looks_.orientation_showing(tile, look)});
  }
  return solution;
}

}  // namespace sixfold::tiles
