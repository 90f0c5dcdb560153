// Makes tile sets. Each attempt plants a solution and takes one of three roads from it: refine the
// set until the search finds no other solution; take placed tiles away for as long as the rules
// cope; or refine the set until the rules cope with the placed tiles that it has.
#include "generate/designer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generate/givens.hpp"
#include "generate/tiles/refining.hpp"
#include "hint/tiles/position.hpp"
#include "text/words.hpp"

namespace sixfold::generating {
namespace {

// After so many attempts, a medium puzzle may also be nearly easy, or open on an empty board.
constexpr int kAttemptsAtTelling = 16;
constexpr std::size_t kMostPegsToTell = 40;
constexpr int kAttemptsWithEvenDeal = 20;

const TileRequest& checked_tile_request(const Request& request) {
  const auto& tiles = std::get<TileRequest>(request.kind);
  require_sound_board({.pegs = tiles.pegs, .shape = tiles.shape, .turning = tiles.turning});
  if (request.givens && (*request.givens < 0 || *request.givens >= tiles.pegs.size())) {
    throw InputError(fmt::format("a board of {} takes `givens` from 0 to {}",
                                 text::counted(tiles.pegs.size(), "cell"), tiles.pegs.size() - 1));
  }
  return tiles;
}

class TileDesigner final : public Designer {
 public:
  explicit TileDesigner(const Request& request)
      : request_(request), rules_(checked_tile_request(request)) {
    const bool has_a_start = rules_.request.border && rules_.graph.symmetries.size() == 1;
    const bool asks_for_easy =
        request.difficulty == Difficulty::easy ||
        std::count(request.levels.begin(), request.levels.end(), Difficulty::easy) > 0;
    if (request.givens == 0 && asks_for_easy && !has_a_start) {
      throw InputError(
          "an empty board has to be opened with a guess, so it is never easy: allow `givens` 1 or "
          "more, or ask for medium");
    }
  }

  std::optional<Draft> attempt(int attempt, search::Random& random,
                               hinting::Budget& budget) override {
    Planting planting(rules_, random);
    // An even deal can run out of new sets on a tiny board, so late attempts stray from it.
    for (int stray = 0; attempt >= kAttemptsWithEvenDeal && stray < attempt % 4; ++stray) {
      planting.change(planting.random_edge(random), random);
    }
    const bool odd = attempt % 2 == 1;
    if (!request_.difficulty) return by_search(planting, random, budget);
    if (request_.difficulty == Difficulty::hard) {
      return odd && request_.givens > 0 ? by_removal(planting, request_, random, budget)
                                        : by_search(planting, random, budget);
    }
    if (request_.givens) {
      return odd || request_.givens == 0 ? by_easing(planting, random, budget)
                                         : by_removal(planting, request_, random, budget);
    }
    if (request_.difficulty == Difficulty::easy)
      return by_removal(planting, request_, random, budget);
    if (attempt < kAttemptsAtTelling && rules_.request.pegs.size() <= kMostPegsToTell)
      return telling_medium(planting, random, budget);
    return odd && attempt >= kAttemptsAtTelling ? by_search(planting, random, budget)
                                                : by_removal(planting, request_, random, budget);
  }

  void delivered() override { misses_ = {}; }

  std::string advice() const override {
    const std::string labels = text::counted(rules_.palette.pictures, "label");
    const std::string board = text::counted(rules_.request.pegs.size(), "tile");
    if (!misses_.any) {
      return fmt::format(
          "no set of {} with {} could be proved to have one solution: use more `labels`{}, or "
          "place {}tiles with `givens`",
          board, labels, rules_.request.border ? "" : ", add a `border`",
          request_.givens > 0 ? "more " : "");
    }
    const bool fewer = misses_.surplus > 0;
    return fmt::format(
        "sets of {} with {} come out too {}: use {} `labels`{}, or another `difficulty`", board,
        labels, fewer ? "easy" : "hard", fewer ? "fewer" : "more",
        request_.givens > 0 || !fewer ? " or `givens`" : " or a larger `board`");
  }

 private:
  std::vector<int> random_pegs(int count, search::Random& random) const {
    std::vector<int> pegs = shuffled(rules_.graph.cell_count(), random);
    pegs.resize(count);
    return pegs;
  }

  std::optional<Draft> by_search(Planting& planting, search::Random& random,
                                 hinting::Budget& budget) {
    planting.thin_out(random);
    return prove(planting, random_pegs(request_.givens.value_or(0), random), random, budget);
  }

  std::optional<Draft> prove(Planting& planting, const std::vector<int>& given_pegs,
                             search::Random& random, hinting::Budget& budget) {
    const auto solution = make_unique(planting, given_pegs, random, budget);
    if (!solution) return std::nullopt;
    hinting::TilePosition position(planting.puzzle(given_pegs));
    return judged(planting, position, position.picture_of(*solution), budget);
  }

  std::optional<Draft> by_removal(Planting& planting, const Request& aim, search::Random& random,
                                  hinting::Budget& budget) {
    hinting::TilePosition position(planting.puzzle(random_pegs(rules_.graph.cell_count(), random)));
    const hinting::Picture solution = position.picture();
    choose_givens(position, aim, random, budget);
    return judged(planting, position, solution, budget);
  }

  // One that takes a try for every other tile, so that nobody would take it for easy.
  std::optional<Draft> telling_medium(Planting& planting, search::Random& random,
                                      hinting::Budget& budget) {
    auto draft = by_removal(planting, {.difficulty = Difficulty::hard}, random, budget);
    return draft && 2 * draft->design.grade.tries >= rules_.request.pegs.size() ? draft
                                                                                : std::nullopt;
  }

  std::optional<Draft> by_easing(Planting& planting, search::Random& random,
                                 hinting::Budget& budget) {
    const std::vector<int> given_pegs = random_pegs(*request_.givens, random);
    std::vector<int> known_pegs = given_pegs;
    if (given_pegs.empty() && request_.difficulty == Difficulty::medium) {
      known_pegs.push_back(
          hinting::TilePosition(planting.puzzle({})).tightest_cell());  // the opening
    }
    if (make_deducible(planting, known_pegs, *request_.difficulty, random, budget)) {
      return prove(planting, given_pegs, random, budget);
    }
    misses_.record(request_, *request_.givens, Difficulty::hard);
    return std::nullopt;
  }

  std::optional<Draft> judged(const Planting& planting, hinting::Position& position,
                              const hinting::Picture& solution, hinting::Budget& budget) {
    Design design = design_of(position, solution, budget);
    if (misses_.record(request_, position.filled_count(), design.grade.difficulty))
      return std::nullopt;
    return Draft{std::move(design), planting.fingerprint()};
  }

  const Request& request_;
  PlantingRules rules_;
  Misses misses_;
};

}  // namespace

void require_sound_board(TilePuzzle empty) {
  for (int tile = 0; tile < empty.pegs.size(); ++tile) {
    empty.tiles.push_back(
        {text::letters(tile), std::vector<std::string>(board::shape_of(empty).sides, "0")});
  }
  tiles::validate(empty);
}

std::unique_ptr<Designer> make_tile_designer(const Request& request) {
  return std::make_unique<TileDesigner>(request);
}

}  // namespace sixfold::generating
