// Every set starts as a planted solution. For `one` it is refined; for `none` it suffers a slip
// that the search cannot get round; for `many` it is drawn until a second solution turns up.
#include "sixfold/contest.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "board/hexagonal.hpp"
#include "contest/kernel.hpp"
#include "generate/tiles/refining.hpp"
#include "text/numbers.hpp"

namespace sixfold::generating {
namespace {

constexpr int kDigits = 10;
constexpr int kMostContestAttempts = 500;
constexpr int kSlipsPerSet = 8;
constexpr std::uint64_t kNodesPerContestSet = 400'000'000;
// With more labels than this a second solution is rare, and with fewer it is hard to avoid.
constexpr int kLabelsForSeveral = 4;

TileRequest tiles_for(const TileRequest& request, ContestOutcome outcome, search::Random& random) {
  TileRequest wanted = request;
  int count = static_cast<int>(wanted.labels.size());
  const int fewest = request.each_once ? board::hexagon_shape().sides : kLabelsForSeveral;
  if (wanted.labels.empty()) {
    for (int digit = 0; digit < kDigits; ++digit) wanted.labels.push_back(std::to_string(digit));
    count = fewest + random.below(kDigits - fewest + 1);
  }
  random.shuffle(wanted.labels);
  wanted.labels.resize(outcome == ContestOutcome::many ? std::min(count, fewest) : count);
  return wanted;
}

// One tile typed the wrong way round, two neighbouring labels swapped, or one label misread.
ContestSet with_slip(ContestSet set, const TileRequest& wanted, search::Random& random) {
  auto& tile = set.tiles[random.below(contest::kFlowerPegs)];
  const int side = random.below(board::hexagon_shape().sides);
  const int slip = random.below(wanted.each_once ? 2 : 3);
  if (slip == 0) {
    std::reverse(tile.begin(), tile.begin() + board::hexagon_shape().sides);
  } else if (slip == 1) {
    std::swap(tile[side], tile[(side + 1) % board::hexagon_shape().sides]);
  } else {
    tile[side] = wanted.labels[random.below(wanted.labels.size())][0];
  }
  return set;
}

std::optional<ContestSet> attempt_set(const TileRequest& wanted, ContestOutcome outcome,
                                      search::Random& random, hinting::Budget& budget) {
  const PlantingRules rules(wanted);
  Planting planting(rules, random);
  if (outcome == ContestOutcome::one) planting.thin_out(random);
  if (outcome == ContestOutcome::one && !make_unique(planting, {}, random, budget))
    return std::nullopt;
  const TilePuzzle puzzle = planting.puzzle({});
  const ContestSet set = to_contest_set(puzzle).value();
  if (outcome == ContestOutcome::one) return set;
  if (outcome == ContestOutcome::many) {
    const bool several = budget.solve(puzzle, 2, kNodesPerContestSet).solutions.size() == 2;
    return several ? std::optional(set) : std::nullopt;
  }
  for (int slips = 0; slips < kSlipsPerSet; ++slips) {
    const ContestSet spoilt = with_slip(set, wanted, random);
    if (!contest::solve_flower(spoilt)) return spoilt;
  }
  return std::nullopt;
}

ContestSet make_set(const TileRequest& request, ContestOutcome outcome, search::Random& random,
                    search::Limits& limits) {
  hinting::Budget budget(limits, kNodesPerContestSet);
  for (int attempt = 0; attempt < kMostContestAttempts && !budget.is_spent(); ++attempt) {
    hinting::keep_going(limits);
    const TileRequest wanted = tiles_for(request, outcome, random);
    if (const auto set = attempt_set(wanted, outcome, random, budget)) return *set;
  }
  throw InputError("no set with that outcome could be found: use more `labels`");
}

TileRequest contest_tiles(const Request& request) {
  const auto* tiles = std::get_if<TileRequest>(&request.kind);
  if (!tiles || tiles->pegs != board::hexagon_pegs(2) || tiles->shape != Shape::hexagon ||
      tiles->turning != Turning::rotate || tiles->halves || tiles->border || request.difficulty ||
      request.givens || !request.levels.empty() || !tiles->jigsaw.pairs.empty() ||
      !request.title.empty()) {
    throw InputError(
        "the contest's format has seven plain tiles: it takes only `labels` and `each-once`");
  }
  TileRequest digits = *tiles;
  if (digits.labels.size() == kDigits && digits.labels.back() == "10")
    digits.labels.back().erase(0, 1);
  for (const std::string& label : digits.labels) {
    if (label.size() != 1 || !text::is_digits(label)) {
      throw InputError(
          "the contest's labels are single digits: give `labels` 2 to 10, or list digits");
    }
  }
  const Palette checked(digits);
  return digits;
}

}  // namespace

}  // namespace sixfold::generating

sixfold::Result sixfold::generate_contest(
    const Request& request, ContestOutcome outcome,
    const std::function<void(const ContestSet&, ContestOutcome)>& on_set, const Options& options) {
  const TileRequest tiles = generating::contest_tiles(request);
  search::Limits limits(options);
  search::Random random(options.seed);
  std::array outcomes{ContestOutcome::none, ContestOutcome::one, ContestOutcome::many};
  try {
    for (std::uint64_t made = 0; made < request.how_many; ++made) {
      if (made % outcomes.size() == 0) random.shuffle(outcomes);
      const auto next =
          outcome == ContestOutcome::mixed ? outcomes[made % outcomes.size()] : outcome;
      on_set(generating::make_set(tiles, next, random, limits), next);
    }
  } catch (const hinting::Stopped&) {
    return limits.stopped_result();
  }
  return limits.with_effort({.status = Status::solvable});
}
