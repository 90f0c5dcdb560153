#include "board/figure_symmetries.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace sixfold::board {
namespace {

constexpr std::uint64_t kMostListedSymmetries = 128;

// All the products of the generators, but for the identity.
std::vector<Permutation> closure_of(const std::vector<Permutation>& generators) {
  std::vector<Permutation> all = generators;
  std::set<Permutation> seen(all.begin(), all.end());
  for (std::size_t next = 0; next < all.size(); ++next) {
    for (const Permutation& generator : generators) {
      Permutation product = all[next];
      for (int& cell : product) cell = generator[cell];
      if (std::is_sorted(product.begin(), product.end())) continue;
      if (seen.insert(product).second) all.push_back(std::move(product));
    }
  }
  return all;
}

}  // namespace

FigureSymmetries::FigureSymmetries(const Figure& figure, std::span<const int> fixed) {
  if (figure.is_own) {
    search_ = std::make_shared<const Automorphisms>(figure, fixed);
    for (const Orbit& orbit : search_->chain({}, moves_)) count_ *= orbit.size();
    if (count_ <= kMostListedSymmetries) {
      moves_ = closure_of(moves_);
      search_.reset();
    }
  } else {
    for (const int symmetry : figure.symmetries_fixing(fixed)) {
      if (symmetry != 0) moves_.push_back(figure.permutation(symmetry));
    }
    count_ = moves_.size() + 1;
  }
  if (moves_.empty()) return;
  orbits_.resize(figure.cell_count);
  std::iota(orbits_.begin(), orbits_.end(), 0);
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    if (orbits_[cell] != cell) continue;
    for (const int other : orbit_under(moves_, cell)) orbits_[other] = cell;
  }
}

std::vector<Orbit> FigureSymmetries::chain(std::span<const int> first) const {
  std::vector<Permutation> left;
  if (search_) return search_->chain(first, left);
  left = moves_;
  std::vector<Orbit> chain;
  for (int index = 0; !left.empty(); ++index) {
    const int cell = index < first.size() ? first[index] : index - static_cast<int>(first.size());
    const Orbit orbit = orbit_under(left, cell);
    if (orbit.size() > 1) chain.push_back(orbit);
    std::erase_if(left, [&](const Permutation& move) { return move[cell] != cell; });
  }
  return chain;
}

Count symmetry_count(const Figure& figure, std::span<const int> fixed) {
  if (figure.is_own) return FigureSymmetries(figure, fixed).count();
  return figure.symmetries_fixing(fixed).size();
}

}  // namespace sixfold::board
