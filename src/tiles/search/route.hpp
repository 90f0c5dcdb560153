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
struct Route {
  // An edge that a cell shares with an earlier one.
  struct Link {
    int side = 0;
    int earlier = 0;
    int earlier_side = 0;
    std::vector<int> demands;  // all that may come across it, rising
  };
  struct Stop {
    std::vector<Link> links;
    unsigned onward = 0;    // a bit for each side that it shares with a later one
    bool in_orbit = false;  // a symmetry takes the leader here
  };
  // Estimates for one stop.
  struct Load {
    double boards = 0;   // that reach it
    double options = 1;  // that suit one of those, whether in stock or not
  };

  Route(const Catalogue& puzzle, std::vector<int> order);

  int size() const { return static_cast<int>(stops.size()); }
  const Stop& operator[](int index) const { return stops[index]; }

  // Visits, in rising order, the options that satisfy the demand across each of a stop's links.
  template <typename Demand, typename Visit>
  void for_each_option(int index, Demand demand_across, Visit visit) const {
    const int words = catalogue->words;
    std::array<Word, Supplies::kMostKinds / kKindsPerWord> options;
    std::copy_n(catalogue->first_options(cells[index]).begin(), words, options.begin());
    for (const Link& link : stops[index].links)
      catalogue->narrow(options.data(), link.side, demand_across(link));
    for_each_in(std::span(options).first(words), visit);
  }

  // Follows at most `width` partial boards along the route, from these options of its first cell.
  std::vector<Load> sample(const Supplies& supplies, std::span<const int> first_options, int width,
                           search::Random& random) const;

  const Catalogue* catalogue;
  std::vector<int> cells;
  std::vector<int> indices;  // by cell
  std::vector<Stop> stops;
};

}  // namespace sixfold::tiles
