// The public function `generate`. Each puzzle has its own stream of random numbers and its own
// budget of nodes, and all the work is on one thread, so the seed alone decides what comes out.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "generate/designer.hpp"
#include "text/words.hpp"

namespace sixfold {
namespace generating {

bool Misses::record(const Request& request, int givens, Difficulty difficulty) {
  const int wanted = request.givens.value_or(givens);
  if (givens == wanted && difficulty == request.difficulty.value_or(difficulty)) return false;
  any = true;
  const bool needs_fewer_clues =
      givens == wanted ? difficulty < request.difficulty : givens < wanted;
  surplus += needs_fewer_clues ? 1 : -1;
  if (givens > wanted && (fewest_givens == 0 || givens < fewest_givens)) fewest_givens = givens;
  return true;
}

namespace {

constexpr std::uint64_t kNodesPerDesign = 600'000'000;
constexpr std::uint64_t kNodesPerCrossCheck = 2'000'000;
constexpr int kMostAttempts = 2000;
// On a tiny board, after this many old puzzles in disguise, a new disguise has to do.
constexpr int kMostRelabellings = 100;

// Where the rules proved a puzzle, the search is an independent witness; it gets a quick look at
// each one before it is handed out.
void cross_check(const Design& design, search::Limits& limits) {
  hinting::Budget budget(limits, kNodesPerCrossCheck);
  if (!check(design.puzzle, to_answer(design.puzzle, design.solution)).correct ||
      budget.solve(design.puzzle, 2, kNodesPerCrossCheck).solutions.size() > 1) {
    throw std::logic_error("a new puzzle does not have exactly one solution");
  }
}

// The same for puzzles that print the same, but for the order and the turns of their tiles.
std::uint64_t appearance_of(const Puzzle& puzzle) {
  std::uint64_t total = 0;
  if (const auto* grid = std::get_if<MagicPuzzle>(&puzzle)) {
    for (int cell = 0; cell < grid->givens.size(); ++cell) {
      if (grid->givens[cell]) total += search::Random(*grid->givens[cell], cell).next();
    }
    return total + grid->sum.value_or(0);
  }
  const auto& set = std::get<TilePuzzle>(puzzle);
  for (Tile tile : set.tiles) {
    for (int turn = 0; turn < (set.turning == Turning::none ? 1 : tile.edges.size()); ++turn) {
      std::rotate(tile.edges.begin(), tile.edges.begin() + 1, tile.edges.end());
      std::uint64_t hash = 0;
      for (const unsigned char byte : text::joined(tile.edges, " ")) {
        hash = search::Random(hash, byte).next();
      }
      total += hash;
    }
  }
  return total;
}

std::unique_ptr<Designer> make_designer(const Request& request) {
  const auto* set = std::get_if<TileRequest>(&request.kind);
  if (!set) return make_magic_designer(request);
  return set->jigsaw.pairs.empty() ? make_tile_designer(request) : make_jigsaw_designer(request);
}

// What has come out of one request so far.
struct Series {
  std::set<std::uint64_t> canonical_hashes;
  std::set<std::uint64_t> appearances;  // one for each puzzle that was made
};

Draft next_draft(Designer& designer, Series& series, search::Limits& limits) {
  const std::uint64_t made = series.appearances.size();
  search::Random random(limits.options().seed, made);
  hinting::Budget budget(limits, kNodesPerDesign);
  int relabellings = 0;
  for (int attempt = 0; attempt < kMostAttempts && !budget.is_spent(); ++attempt) {
    auto draft = designer.attempt(attempt, random, budget);
    if (!draft) continue;
    const bool is_new = series.canonical_hashes.insert(draft->canonical_hash).second;
    if (!is_new && ++relabellings < kMostRelabellings) continue;
    if (!series.appearances.insert(appearance_of(draft->design.puzzle)).second) continue;
    cross_check(draft->design, limits);
    designer.delivered();
    return std::move(*draft);
  }
  if (relabellings == 0) throw InputError(designer.advice());
  throw InputError(fmt::format("only {} could be found: ask for fewer, or for larger ones",
                               text::counted(made, "different puzzle")));
}

}  // namespace
}  // namespace generating

Result generate(const Request& request, const DesignCallback& on_design, const Options& options) {
  if (request.how_many == 0) throw InputError("ask for at least one puzzle");
  search::Limits limits(options);
  Request current = request;
  if (!request.levels.empty()) current.difficulty = request.levels[0];
  const auto designer = generating::make_designer(current);
  generating::Series series;
  std::uint64_t repeated_answers = 0;
  try {
    for (std::uint64_t made = 0; made < request.how_many; ++made) {
      if (!request.levels.empty())
        current.difficulty = request.levels[made * request.levels.size() / request.how_many];
      generating::Draft next = next_draft(*designer, series, limits);
      if (next.repeats_answer) ++repeated_answers;
      std::visit([&](auto& puzzle) { puzzle.title = request.title; }, next.design.puzzle);
      if (on_design && !on_design(next.design)) break;
    }
  } catch (const hinting::Stopped&) {
    return limits.stopped_result();
  }
  Result result = limits.with_effort({.status = Status::solvable});
  if (repeated_answers > 0) {
    result.text = text::counted(repeated_answers, "puzzle has", "puzzles have") +
                  " the answer of an earlier one, perhaps turned or mirrored: no other was found. "
                  "Leave out `values` and `sum`, or give a larger `pool`";
  }
  return result;
}

}  // namespace sixfold
