// The tile search behind the interface that the scheduler runs.
#include "tiles/search/catalogue.hpp"
#include "tiles/search/worker.hpp"
#include "tiles/tiles.hpp"

namespace sixfold::tiles {
namespace {

class TileEngine final : public search::Engine {
 public:
  TileEngine(const TilePuzzle& puzzle, search::Instructions instructions)
      : catalogue_(puzzle), instructions_(instructions) {}

  search::Unit root() const override { return catalogue_.root(); }
  std::unique_ptr<search::Worker> make_worker() const override {
    return std::make_unique<TileWorker>(long_search_, TileWorker::kGuided, instructions_);
  }

  Count symmetry_count() const override { return catalogue_.graph.symmetries.size(); }
  int cell_count() const override { return catalogue_.cell_count; }
  int choice_count() const override { return catalogue_.choice_count(); }
  double nominal_nodes_per_second() const override {
    constexpr double kTicksPerSecond = 5e7;
    if (const Guide* guide = long_search_.guide()) return kTicksPerSecond * guide->nodes_per_tick;
    const TileWorker worker(long_search_, TileWorker::kUnguided);
    return kTicksPerSecond /
           static_cast<double>(long_search_.sweep_plan() ? 1 : worker.ticks_per_node());
  }

  Solution to_solution(const search::Choices& choices) const override {
    return catalogue_.to_solution(choices);
  }

 private:
  Catalogue catalogue_;
  LongSearch long_search_{catalogue_};
  search::Instructions instructions_;
};

}  // namespace

std::unique_ptr<search::Engine> make_engine(const TilePuzzle& puzzle,
                                            search::Instructions instructions) {
  return std::make_unique<TileEngine>(puzzle, instructions);
}

}  // namespace sixfold::tiles
