#include "tiles/search/catalogue.hpp"

#include <algorithm>
#include <tuple>

#include "tiles/search/shared_faces.hpp"

namespace sixfold::tiles {

class Catalogue::Builder {
 public:
  Builder(Catalogue& catalogue, const TilePuzzle& puzzle, const Labels& labels)
      : self_(catalogue), puzzle_(puzzle), labels_(labels), sides_(catalogue.sides()) {}

  void build() {
    self_.has_border_ = labels_.border() != Labels::kNone || !puzzle_.frame.empty();
    self_.unreadable_edges_ = supply(labels_.unreadable());
    self_.tiles_turn_ = puzzle_.turning != Turning::none;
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
    std::vector<int> numbers(2 * placed.size(), -1);  // of the classes of faces
    std::vector<Kind>& kinds = self_.kinds_;
    const int faces = looks.orientation_count() / sides_;
    self_.kind_named_.assign(placed.size() * faces, -1);
    for (int face = 0; face < self_.kind_named_.size(); ++face) {
      const int tile = face / faces;
      const int face_class = looks.face_class(tile, face % faces == 1);
      if (placed[tile] || face_class == Looks::kNoLook) continue;
      int& kind = numbers[face_class];
      if (kind < 0) {
        kind = self_.kind_named_[face] = static_cast<int>(kinds.size());
        kinds.push_back(new_kind(tile, face * sides_));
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
    self_.words_ = std::max<int>(1, (kinds.size() + kKindsPerWord - 1) / kKindsPerWord);
  }

  Kind new_kind(int tile, int first_choice) const {
    const Face& face = self_.face_of_choice(first_choice);
    Kind kind{.first_choice = first_choice,
              .period = 1,
              .equal_turns = self_.looks_.ways_to_show(tile, face)};
    while (puzzle_.turning != Turning::none && moved_face(face, sides_, kind.period, false) != face)
      ++kind.period;
    return kind;
  }

  void index_labels() {
    self_.label_count_ = labels_.size();
    self_.demand_count_ = labels_.demand_count();
    self_.low_rows_ = std::min(labels_.size() + 1, kLabelRadix);
    self_.shared_demands_.resize(labels_.size());
    for (int demand = labels_.size(); demand < labels_.demand_count(); ++demand) {
      for (const int label : labels_.satisfying(demand))
        self_.shared_demands_[label].push_back(demand);
    }
    const int rows = self_.rows_of(labels_.demand_count() - 1).second + 1;
    self_.rows_.assign(self_.row_start(0, rows), 0);
    self_.demands_.resize(self_.kinds_.size() * kTurnSlots * kTurnSlots);
    self_.shown_.resize(self_.demands_.size());
    for_each_edge([&](int option, int side, int label) {
      self_.shown_[option * kTurnSlots + side] = label == labels_.unreadable() ? kAnything : label;
      self_.demands_[option * kTurnSlots + side] = labels_.demand_of(label);
      const auto add_to = [&](int row) { add(&self_.rows_[self_.row_start(side, row)], option); };
      if (label == labels_.unreadable()) {
        for (int row = 0; row < rows; ++row) add_to(row);
      } else {
        add_to(self_.rows_of(label).first);
        add_to(self_.rows_of(label).second);
        for (const int demand : self_.shared_demands_[label]) add_to(self_.rows_of(demand).first);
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
      if (reserved && labels_.satisfies(label, labels_.border()))
        add(&suiting[side * self_.words_], option);
    });
    for (int cell = 0; cell < self_.cell_count_; ++cell) {
      for (int side = 0; side < sides_; ++side) {
        if (self_.graph_.across(cell, side).cell == board::kOutside) {
          self_.narrow(options_at(cell), side, labels_.rim_demand(cell, side));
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
    return labels_.border() != Labels::kNone &&
           supply(labels_.border()) + supply(labels_.unreadable()) <=
               border_size(self_.graph_, puzzle_);
  }

  void apply_placed() {
    self_.given_.assign(self_.cell_count_, kNoOption);
    for (const Placement& each : puzzle_.placed)
      self_.given_[each.peg] =
          each.tile * self_.looks_.orientation_count() + self_.looks_.orientation_of(each);
    for (const Placement& placed : puzzle_.placed) {
      for (int side = 0; side < sides_; ++side) {
        const int label = labels_.shown(placed, side);
        const board::Edge edge = self_.graph_.across(placed.peg, side);
        if (edge.cell == board::kOutside) {
          self_.contradictory_ |= !labels_.suits_rim(label, placed.peg, side);
        } else if (const int choice = self_.given_[edge.cell]; choice != kNoOption) {
          self_.contradictory_ |= !labels_.meet(label, self_.face_of_choice(choice)[edge.side]);
        } else {
          self_.narrow(options_at(edge.cell), edge.side, labels_.demand_of(label));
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

  template <typename Visit>
  void for_each_edge(Visit visit) const {
    for (int kind = 0; kind < self_.kinds_.size(); ++kind) {
      for (int turn = 0; turn < self_.kinds_[kind].period; ++turn) {
        for (int side = 0; side < sides_; ++side) {
          visit(option_of(kind, turn), side, self_.face_of(option_of(kind, turn))[side]);
        }
      }
    }
  }

  int supply(int label) const { return label == Labels::kNone ? 0 : labels_.supply()[label]; }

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
    : looks_(puzzle, labels),
      shape_(board::shape_of(puzzle)),
      pegs_(puzzle.pegs),
      graph_(framed_graph(puzzle, labels)),
      cell_count_(graph_.cell_count()) {
  if (!puzzle.placed.empty()) graph_.symmetries.resize(1);
  Builder(*this, puzzle, labels).build();
}

bool Catalogue::is_given_choice(int cell, int choice) const {
  const int orientations = looks_.orientation_count();
  return given_[cell] / orientations == choice / orientations &&
         looks_.of(0, given_[cell]) == looks_.of(0, choice);
}

int Catalogue::option_for(int choice) const {
  const int kind = kind_named_[choice / sides()];
  const int turn = choice % sides();
  return kind < 0 || turn >= kinds_[kind].period ? kNoOption : option_of(kind, turn);
}

std::optional<Count> Catalogue::shared_namings() const {
  if (shares_faces()) return std::nullopt;
  Count namings = 1;
  for (const Kind& kind : kinds_) {
    if (kind.twin >= 0 && kinds_[kind.twin].equal_turns != kind.equal_turns) return std::nullopt;
    if (kind.twin >= 0 && &kinds_[kind.twin] < &kind) continue;
    if (has_spares() && (kind.copies > 1 || kind.equal_turns > 1)) return std::nullopt;
    for (int copy = 1; copy <= kind.copies; ++copy) namings *= copy * kind.equal_turns;
  }
  return namings;
}

Solution Catalogue::to_solution(const search::Choices& choices) const {
  std::optional<SharedFaces> shared;
  if (shares_faces()) shared.emplace(*this);
  for (const int cell : open_cells_) {
    if (shared) shared->take(kind_named_[choices[cell] / sides()]);
  }
  Solution solution;
  solution.tiles.reserve(cell_count_);
  std::vector<int> used(kinds_.size(), 0);
  for (int cell = 0; cell < cell_count_; ++cell) {
    const int choice = choices[cell];
    if (is_given(cell)) {
      const int orientation = given_[cell] % looks_.orientation_count();
      solution.tiles.push_back({cell, given_[cell] / looks_.orientation_count(),
                                orientation % sides(), orientation >= sides()});
      continue;
    }
    const int index = kind_named_[choice / sides()];
    const int tile = shared ? shared->release(index)
                            : kinds_[index].tiles[used[std::max(index, kinds_[index].twin)]++];
    solution.tiles.push_back(looks_.showing(cell, tile, face_of_choice(choice)));
  }
  return solution;
}

}  // namespace sixfold::tiles
