// Every set starts as a planted solution. For `one` it is refined; for `none` it suffers a slip
// that the search cannot get round; for `many` it is drawn until a second solution turns up.
#include "generate/tiles/contest.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "generate/tiles/refining.hpp"
#include "text/numbers.hpp"

namespace sixfold::design {
namespace {

constexpr int kDigits = 10;
constexpr int kMostContestAttempts = 500;
constexpr int kSlipsPerSet = 8;
constexpr std::uint64_t kNodesPerContestSet = 400'000'000;
// With more labels than this a second solution is rare, and with fewer it is hard to avoid.
constexpr int kLabelsForSeveral = 4;

ContestSet flower_of(const TilePuzzle& puzzle) {
  ContestSet set{};
  for (int tile = 0; tile < contest::kFlowerPegs; ++tile) {
    for (int side = 0; side < board::kSides; ++side) {
      set.tiles[tile][side] = puzzle.tiles[tile].edges[side][0];
    }
  }
  return set;
}

TileRequest tiles_for(const ContestRequest& request, Outcome outcome, search::Random& random) {
  TileRequest wanted{board::hexagon_pegs(2), request.labels, request.each_once};
  int count = static_cast<int>(wanted.labels.size());
  const int fewest = request.each_once ? board::kSides : kLabelsForSeveral;
  if (wanted.labels.empty()) {
    for (int digit = 0; digit < kDigits; ++digit) wanted.labels.push_back(std::to_string(digit));
    count = fewest + random.below(kDigits - fewest + 1);
  }
  random.shuffle(wanted.labels);
  wanted.labels.resize(outcome == Outcome::many ? std::min(count, fewest) : count);
  return wanted;
}

// One tile typed the wrong way round, two neighbouring labels swapped, or one label misread.
ContestSet with_slip(ContestSet set, const TileRequest& wanted, search::Random& random) {
  auto& tile = set.tiles[random.below(contest::kFlowerPegs)];
  const int side = random.below(board::kSides);
  const int slip = random.below(wanted.each_once ? 2 : 3);
  if (slip == 0) {
    std::reverse(tile.begin(), tile.begin() + board::kSides);
  } else if (slip == 1) {
    std::swap(tile[side], tile[(side + 1) % board::kSides]);
  } else {
    tile[side] = wanted.labels[random.below(wanted.labels.size())][0];
  }
  return set;
}

std::optional<ContestSet> attempt_set(const TileRequest& wanted, Outcome outcome,
                                      search::Random& random, Budget& budget) {
  const PlantingRules rules(wanted);
  Planting planting(rules, random);
  if (outcome == Outcome::one) planting.thin_out(random);
  if (outcome == Outcome::one && !make_unique(planting, {}, random, budget)) return std::nullopt;
  const TilePuzzle puzzle = planting.puzzle({});
  const ContestSet set = flower_of(puzzle);
  if (outcome == Outcome::one) return set;
  if (outcome == Outcome::many) {
    const bool several = budget.solve(puzzle, 2, kNodesPerContestSet).solutions.size() == 2;
    return several ? std::optional(set) : std::nullopt;
  }
  for (int slips = 0; slips < kSlipsPerSet; ++slips) {
    const ContestSet spoilt = with_slip(set, wanted, random);
    if (!contest::solve_flower(spoilt)) return spoilt;
  }
  return std::nullopt;
}

ContestSet make_set(const ContestRequest& request, Outcome outcome, search::Random& random,
                    search::Limits& limits) {
  Budget budget(limits, kNodesPerContestSet);
  for (int attempt = 0; attempt < kMostContestAttempts && !budget.is_spent(); ++attempt) {
    keep_going(limits);
    const TileRequest wanted = tiles_for(request, outcome, random);
    const auto set = attempt_set(wanted, outcome, random, budget);
    if (set) return *set;
  }
  throw InputError("no set with that outcome could be found: use more --labels");
}

}  // namespace

std::string_view outcome_name(Outcome outcome) {
  static constexpr std::array<std::string_view, 4> kNames{"none", "one", "many", "mixed"};
  return kNames[static_cast<int>(outcome)];
}

Result generate_contest(const ContestRequest& request,
                        const std::function<void(const ContestSet&, Outcome)>& on_set,
                        const Options& options) {
  for (const std::string& label : request.labels) {
    if (label.size() != 1 || !text::is_digits(label)) {
      throw InputError(
          "the contest's labels are single digits: give --labels 2 to 10, or list digits");
    }
  }
  const Palette checked({board::hexagon_pegs(2), request.labels, request.each_once});
  search::Limits limits(options);
  search::Random random(options.seed);
  std::array outcomes{Outcome::none, Outcome::one, Outcome::many};
  try {
    for (std::uint64_t made = 0; made < request.how_many; ++made) {
      if (made % outcomes.size() == 0) random.shuffle(outcomes);
      const bool mixed = request.outcome == Outcome::mixed;
      const Outcome outcome = mixed ? outcomes[made % outcomes.size()] : request.outcome;
      on_set(make_set(request, outcome, random, limits), outcome);
    }
  } catch (const Stopped&) {
    return limits.stopped_result();
  }
  return {.status = Status::solvable, .nodes = limits.nodes(), .seconds = limits.seconds()};
}

}  // namespace sixfold::design
