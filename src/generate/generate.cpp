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

void Misses::record(const Request& request, int givens, Difficulty difficulty) {
  if (request.givens && givens > *request.givens) {
    if (too_many_givens_++ == 0 || givens < fewest_givens_) fewest_givens_ = givens;
  } else if (request.givens && givens < *request.givens) {
    ++too_few_givens_;
  } else {
    ++(difficulty < request.difficulty ? too_easy_ : too_hard_);
  }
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

Request at_first_level(Request request) {
  if (!request.levels.empty()) request.difficulty = request.levels[0];
  return request;
}

class Series {
 public:
  Series(const Request& request, search::Limits& limits)
      : request_(at_first_level(request)), designer_(make_designer(request_)), limits_(limits) {}

  std::string remark() const {
    if (repeated_answers_ == 0) return "";
    return fmt::format(
        "{} the answer of an earlier one, perhaps turned or mirrored: no other was found. Leave "
        "out `values` and `sum`, or give a larger `pool`",
        text::counted(repeated_answers_, "puzzle has", "puzzles have"));
  }

  Design next() {
    if (!request_.levels.empty())
      request_.difficulty = request_.levels[made_ * request_.levels.size() / request_.how_many];
    search::Random random(limits_.options().seed, made_);
    hinting::Budget budget(limits_, kNodesPerDesign);
    int relabellings = 0;
    for (int attempt = 0; attempt < kMostAttempts && !budget.is_spent(); ++attempt) {
      auto draft = designer_->attempt(attempt, random, budget);
      if (!draft) continue;
      const bool is_new = canonical_hashes_.insert(draft->canonical_hash).second;
      if (!is_new && ++relabellings < kMostRelabellings) continue;
      if (!appearances_.insert(appearance_of(draft->design.puzzle)).second) continue;
      cross_check(draft->design, limits_);
      designer_->delivered();
      ++made_;
      repeated_answers_ += draft->repeats_answer ? 1 : 0;
      return std::move(draft->design);
    }
    if (relabellings > 0) {
      throw InputError(fmt::format("only {} could be found: ask for fewer, or for larger ones",
                                   text::counted(made_, "different puzzle")));
    }
    throw InputError(designer_->advice());
  }

 private:
  Request request_;
  std::unique_ptr<Designer> designer_;
  search::Limits& limits_;
  std::set<std::uint64_t> canonical_hashes_;
  std::set<std::uint64_t> appearances_;
  std::uint64_t made_ = 0;
  std::uint64_t repeated_answers_ = 0;
};

}  // namespace
}  // namespace generating

Result generate(const Request& request, const DesignCallback& on_design, const Options& options) {
  if (request.how_many == 0) throw InputError("ask for at least one puzzle");
  search::Limits limits(options);
  generating::Series series(request, limits);
  try {
    for (std::uint64_t made = 0; made < request.how_many; ++made) {
      Design next = series.next();
      std::visit([&](auto& puzzle) { puzzle.title = request.title; }, next.puzzle);
      if (on_design && !on_design(next)) break;
    }
  } catch (const hinting::Stopped&) {
    return limits.stopped_result();
  }
  return limits.with_effort({.status = Status::solvable, .text = series.remark()});
}

}  // namespace sixfold
