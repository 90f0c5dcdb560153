// A fixed order of cells: what each faces when its turn comes, and how large a tree that makes.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "search/random.hpp"
#include "tiles/search/supplies.hpp"

namespace sixfold::tiles {

// Cells are known by their index in the order.
class Route {
 public:
  // An edge that a cell shares with an earlier one.
  struct Link {
    int side = 0;
    int earlier = 0;
    int earlier_side = 0;
    std::vector<int> demands;  // all that may come across it, rising
  };
  struct Stop {
    int cell = 0;
    std::vector<Link> links;
    unsigned onward = 0;    // a bit for each side that it shares with a later one
    bool in_orbit = false;  // a symmetry takes the leader here
  };
  // Estimates for one stop.
  struct Load {
    double boards = 0;   // that reach it
    double options = 1;  // that suit one of those, whether in stock or not
  };

  Route(const Catalogue& catalogue, const std::vector<int>& cells);

  int size() const { return static_cast<int>(stops_.size()); }
  const Stop& operator[](int index) const { return stops_[index]; }
  int index_of(int cell) const { return indices_[cell]; }

  // Visits, in rising order, the options that satisfy the demand across each of a stop's links.
  template <typename Demand, typename Visit>
  void for_each_option(int index, Demand demand_across, Visit visit) const {
    const int words = catalogue_->words();
    std::array<Word, Supplies::kMostKinds / kKindsPerWord> options;
    std::copy_n(&catalogue_->first_options()[stops_[index].cell * words], words, options.begin());
    for (const Link& link : stops_[index].links)
      catalogue_->narrow(options.data(), link.side, demand_across(link));
    for_each_in(std::span(options).first(words), visit);
  }

  // Follows at most `width` partial boards along the route, from these options of its first cell.
  std::vector<Load> sample(const Supplies& supplies, std::span<const int> first_options, int width,
                           search::Random& random) const;

 private:
  std::vector<int> demands_from(int index, int side) const;

  const Catalogue* catalogue_;
  std::vector<Stop> stops_;
  std::vector<int> indices_;
};

}  // namespace sixfold::tiles
