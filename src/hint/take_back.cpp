// Finds the fewest moves to take back. A known solution gives an upper bound: the moves that
// disagree with it. Smaller sets are then ruled out by rising size. Every set of moves that proves
// unsolvable is shrunk to a core, and only sets that take a move from every core are tested.
#include <algorithm>
#include <climits>
#include <utility>

#include "hint/mending.hpp"

namespace sixfold::hinting {
namespace {

constexpr std::uint64_t kNodesPerTest = 10'000'000;
// A core need not be minimal, so a hard question about one is not worth an answer.
constexpr std::uint64_t kNodesPerCoreTest = 200'000;
constexpr std::uint64_t kNodesToPutBack = 150'000'000;

using Indices = std::vector<int>;  // of moves

class TakeBackSearch {
 public:
  TakeBackSearch(Oracle& oracle, const std::vector<Fill>& moves)
      : oracle_(oracle), moves_(moves), removed_(moves.size()), spared_(moves.size()) {}

  std::optional<TakeBack> run() {
    learn_from_solutions();
    // With clashing moves, which of them a solution keeps is a choice that the bound did not
    // search.
    if (oracle_.knows_all() && !oracle_.clash(moves_)) return best_;
    for (int size = 1; size < bound(); ++size) descend(size);
    if (!best_) return std::nullopt;
    if (doubt_ < bound()) improve_greedily();
    best_->fewest = doubt_ >= bound();
    return best_;
  }

 private:
  int bound() const { return static_cast<int>(best_ ? best_->removed.size() : moves_.size() + 1); }

  std::vector<Fill> chosen(const Indices& indices) const {
    std::vector<Fill> fills;
    for (const int index : indices) fills.push_back(moves_[index]);
    return fills;
  }

  void learn_from_solutions() {
    for (; solutions_seen_ < oracle_.known().size(); ++solutions_seen_) {
      const Picture& solution = oracle_.known()[solutions_seen_];
      TakeBack option;
      Scratch scratch(oracle_.givens());
      for (const Fill move : moves_) {
        const bool stays = solution[move.cell] == move.look && scratch.put(move);
        (stays ? option.kept : option.removed).push_back(move);
      }
      if (option.removed.size() < bound()) best_ = std::move(option);
    }
  }

  // Puts back each move that a quick search can finish with the others.
  void improve_greedily() {
    oracle_.allow(kNodesToPutBack);
    for (const Fill move : std::vector(best_->removed)) {
      std::vector<Fill> more = best_->kept;
      if (std::count(more.begin(), more.end(), move) > 0) continue;
      more.push_back(move);
      if (oracle_.test(more, kNodesPerTest) == Status::solvable) learn_from_solutions();
    }
  }

  // Drops ever smaller runs of moves, for as long as the rest is still proved unsolvable.
  Indices shrunk(Indices core) {
    const bool plain = oracle_.plainly_fails(chosen(core));
    const auto fails = [&](const std::vector<Fill>& moves) {
      return plain ? oracle_.plainly_fails(moves)
                   : oracle_.test(moves, kNodesPerCoreTest) == Status::unsolvable;
    };
    for (int run = static_cast<int>(core.size()) / 2; run >= 1; run /= 2) {
      for (int start = 0; start < core.size();) {
        Indices fewer = core;
        fewer.erase(fewer.begin() + start, fewer.begin() + std::min<int>(start + run, core.size()));
        if (fails(chosen(fewer))) {
          core = std::move(fewer);
        } else {
          start += run;
        }
      }
    }
    return core;
  }

  // The smallest core that has lost no move yet.
  std::optional<Indices> standing_core() const {
    const Indices* smallest = nullptr;
    for (const Indices& core : cores_) {
      if (smallest && core.size() >= smallest->size()) continue;
      const auto is_removed = [&](int index) { return removed_[index]; };
      if (std::none_of(core.begin(), core.end(), is_removed)) smallest = &core;
    }
    return smallest ? std::optional(*smallest) : std::nullopt;
  }

  // Tests the moves that are left, and returns a core of them unless they can be finished.
  std::optional<Indices> new_core() {
    Indices left;
    Indices gone;
    for (int index = 0; index < moves_.size(); ++index)
      (removed_[index] ? gone : left).push_back(index);
    const Status status = oracle_.test(chosen(left), kNodesPerTest);
    if (status == Status::unknown) doubt_at(static_cast<int>(gone.size()));
    if (status != Status::solvable) {
      cores_.push_back(status == Status::unsolvable ? shrunk(left) : left);
    } else if (gone.size() < bound()) {
      best_ = TakeBack{chosen(left), chosen(gone)};
    }
    learn_from_solutions();
    return status == Status::solvable ? std::nullopt : std::optional(cores_.back());
  }

  void doubt_at(int size) { doubt_ = std::min(doubt_, size); }

  // Tries every way to remove `size` moves in all. A move whose branch is done is spared in the
  // later ones, so that no set is tried twice.
  void descend(int size, int depth = 0) {
    if (size >= bound()) return;
    oracle_.budget().charge(1 + cores_.size());
    if (oracle_.budget().is_spent()) return doubt_at(size);
    auto core = standing_core();
    if (!core) core = new_core();
    if (!core || depth == size) return;
    std::erase_if(*core, [&](int index) { return spared_[index]; });
    for (const int index : *core) {
      removed_[index] = true;
      descend(size, depth + 1);
      removed_[index] = false;
      spared_[index] = true;
    }
    for (const int index : *core) spared_[index] = false;
  }

  Oracle& oracle_;
  const std::vector<Fill>& moves_;
  std::vector<bool> removed_;
  std::vector<bool> spared_;
  std::vector<Indices> cores_;
  std::optional<TakeBack> best_;
  int doubt_ = INT_MAX;  // the smallest size at which a set was left undecided
  std::size_t solutions_seen_ = 0;
};

}  // namespace

std::optional<TakeBack> find_take_back(Oracle& oracle, const std::vector<Fill>& moves) {
  return TakeBackSearch(oracle, moves).run();
}

}  // namespace sixfold::hinting
