// Individualisation and refinement (McKay, 1981). A cell's colour is a hash of all that can be seen
// from it, so a symmetry keeps colours. To learn whether one cell can move to another, each is
// singled out in a colouring of its own, and more cells are singled out in pairs until the colours
// name a permutation. Each permutation is tested on the lines themselves, so that colours which
// collide cost only time.
#include "board/automorphisms.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "search/random.hpp"

namespace sixfold::board {
namespace {

// In cells and cells on lines, once for each pair of colourings that is compared.
constexpr std::int64_t kMostMatchingWork = 200'000'000;

std::uint64_t mixed(std::uint64_t one, std::uint64_t other = 0) {
  return search::Random(one, other).next();
}

std::size_t different_count(std::vector<std::uint64_t> colours) {
  std::sort(colours.begin(), colours.end());
  return std::unique(colours.begin(), colours.end()) - colours.begin();
}

// By colour, and in each colour first the cells that have it in `other` too.
std::vector<int> sorted_cells(std::span<const std::uint64_t> colours,
                              std::span<const std::uint64_t> other) {
  std::vector<int> cells(colours.size());
  std::iota(cells.begin(), cells.end(), 0);
  const auto key = [&](int cell) {
    return std::tuple(colours[cell], colours[cell] != other[cell], cell);
  };
  std::sort(cells.begin(), cells.end(),
            [&](int left, int right) { return key(left) < key(right); });
  return cells;
}

// A cell that shares its colour. One that has to move is best: a mismatch lies near such cells.
std::optional<int> cell_to_single_out(std::span<const std::uint64_t> from,
                                      std::span<const std::uint64_t> to) {
  const std::vector<int> cells = sorted_cells(from, to);
  std::optional<int> best;
  for (std::size_t index = 1; index < cells.size(); ++index) {
    const int cell = cells[index];
    if (from[cell] != from[cells[index - 1]]) continue;
    if (from[cell] != to[cell]) return cell;
    best = cell;
  }
  return best;
}

}  // namespace

Orbit orbit_under(std::span<const Permutation> generators, int cell) {
  Orbit orbit{cell};
  if (generators.empty()) return orbit;
  std::vector<bool> seen(generators.front().size());
  seen[cell] = true;
  for (std::size_t next = 0; next < orbit.size(); ++next) {
    for (const Permutation& generator : generators) {
      const int image = generator[orbit[next]];
      if (!seen[image]) orbit.push_back(image);
      seen[image] = true;
    }
  }
  return orbit;
}

Automorphisms::Automorphisms(const Figure& figure, std::span<const int> fixed)
    : lines_of_(figure.cell_count), size_(figure.cell_count), start_(figure.cell_count) {
  for (int line = 0; line < figure.lines().size(); ++line) {
    lines_.emplace_back(figure.lines()[line], figure.target(line));
  }
  std::sort(lines_.begin(), lines_.end());
  for (int line = 0; line < lines_.size(); ++line) {
    for (const int cell : lines_[line].first) lines_of_[cell].push_back(line);
    size_ += std::ssize(lines_[line].first);
  }
  for (const int cell : fixed) start_[cell] = cell + 1;
  start_ = refined(start_);
}

// A round that parts no cells is dropped, so that cells far from a change keep their colours.
Automorphisms::Colours Automorphisms::refined(Colours colours) const {
  for (std::size_t different = different_count(colours);;) {
    Colours next = colours;
    for (const auto& [cells, target] : lines_) {
      std::uint64_t content = mixed(target.fixed, target.parts);
      for (const int cell : cells) content += mixed(colours[cell]);
      content = mixed(content, 1);
      for (const int cell : cells) next[cell] += content;
    }
    for (std::uint64_t& colour : next) colour = mixed(colour, 2);
    const std::size_t now = different_count(next);
    if (now <= different) return colours;
    different = now;
    colours = std::move(next);
  }
}

// The new colour depends on how many share the old one, so that it differs from any given before.
Automorphisms::Colours Automorphisms::singled_out(Colours colours, int cell) const {
  colours[cell] =
      mixed(colours[cell], 2 + std::count(colours.begin(), colours.end(), colours[cell]));
  return refined(std::move(colours));
}

bool Automorphisms::keeps_lines(const Permutation& move) const {
  return std::all_of(lines_.begin(), lines_.end(), [&](std::pair<Line, Target> line) {
    for (int& cell : line.first) cell = move[cell];
    std::sort(line.first.begin(), line.first.end());
    return std::binary_search(lines_.begin(), lines_.end(), line);
  });
}

// A symmetry that takes each cell to one whose colour in `to` is its own in `from`. The guess that
// moves as few cells as it can is often one, long before every cell has a colour of its own.
std::optional<Permutation> Automorphisms::match(const Colours& from, const Colours& to,
                                                std::int64_t& work_left) const {
  work_left -= size_;
  if (work_left < 0) {
    throw InputError("the symmetries of these lines are too hard to find: add a `given`");
  }
  const std::vector<int> sources = sorted_cells(from, to);
  const std::vector<int> images = sorted_cells(to, from);
  Permutation guess(from.size());
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (from[sources[index]] != to[images[index]]) return std::nullopt;
    guess[sources[index]] = images[index];
  }
  if (keeps_lines(guess)) return guess;

  const std::optional<int> cell = cell_to_single_out(from, to);
  if (!cell) return std::nullopt;
  const Colours narrower = singled_out(from, *cell);
  std::vector<int> tried;
  for (const int image : images) {
    const auto is_twin = [&](int other) { return lines_of_[other] == lines_of_[image]; };
    if (to[image] != from[*cell] || std::any_of(tried.begin(), tried.end(), is_twin)) continue;
    tried.push_back(image);
    if (auto found = match(narrower, singled_out(to, image), work_left)) return found;
  }
  return std::nullopt;
}

// From the last link to the first, as the generators of each link serve all before it.
std::vector<Orbit> Automorphisms::chain(std::span<const int> first,
                                        std::vector<Permutation>& generators) const {
  std::vector<int> base(first.begin(), first.end());
  for (int cell = 0; cell < start_.size(); ++cell) base.push_back(cell);
  std::vector<int> held;
  std::vector<Colours> colourings{start_};  // before each cell is held, and after the last
  for (const int cell : base) {
    const Colours& colours = colourings.back();
    if (std::count(colours.begin(), colours.end(), colours[cell]) == 1) continue;
    held.push_back(cell);
    colourings.push_back(singled_out(colours, cell));
  }

  std::vector<Orbit> chain;
  std::int64_t work_left = kMostMatchingWork;
  for (int link = static_cast<int>(held.size()) - 1; link >= 0; --link) {
    const Colours& colours = colourings[link];
    std::vector<bool> settled(colours.size());
    settled[held[link]] = true;
    for (int other = 0; other < colours.size(); ++other) {
      if (settled[other] || colours[other] != colours[held[link]]) continue;
      if (auto found = match(colourings[link + 1], singled_out(colours, other), work_left)) {
        generators.push_back(std::move(*found));
      }
      for (const int cell : orbit_under(generators, other)) settled[cell] = true;
    }
    const Orbit orbit = orbit_under(generators, held[link]);
    if (orbit.size() > 1) chain.insert(chain.begin(), orbit);
  }
  return chain;
}

}  // namespace sixfold::board
