// The sweep that follows a ScanPlan. Loops that do not branch on the data take a batch of nodes one
// step down:
//
//   build    apply each try to its node, which is one addition
//   look up  find each new node's list, and write down its pieces, a vector's worth each
//   price    flag the fillings of each piece that its node can pay for
//   append   write those down: the next tries
//
// Joined into one loop, each node's look-ups would wait for the end of the tries before it.
#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "search/vectors.hpp"
#include "tiles/search/pricing.hpp"
#include "tiles/search/scan_plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace sixfold::tiles::HWY_NAMESPACE {

// Invariant: a level's nodes have taken all earlier steps, and their supplies are not overdrawn.
// They come from consecutive tries of the level above, from `origin` on. Its tries are exactly the
// fillings of its own step that those nodes can pay for, and that the leader does not bar.
class ScanSweeper final : public Sweeper {
 public:
  explicit ScanSweeper(const ScanPlan& plan)
      : Sweeper(static_cast<int>(plan.steps.size()) - 1), plan_(plan) {}

 private:
  using Part = ScanPlan::Part;
  using Counter = Supplies::Counter;
  static constexpr int kPiece = HWY_TARGET == HWY_AVX3 ? ScanPlan::kWidestPiece : 8;
  static constexpr int kPiecesAtOnce = 4;
  static constexpr int kBatch = 256;
  static constexpr int kMostTries = 1 << 16;

  // A cell of a step, and the options that the leader bars from it.
  struct Bar {
    int cell = 0;
    const Word* options = nullptr;
  };
  struct Level : Tries {
    std::vector<Part> nodes;  // as many parts each as the step above changes
    std::size_t parts = 0;
    std::vector<Bar> bars;
    int batch = 0;  // fewer nodes where lists are long, which bounds the tries
  };

  void step_down(int depth) override {
    auto& level = level_at<Level>(depth);
    Level& below = step_level(depth + 1);
    below.size = std::min(below.batch, level.try_count - level.next);
    below.origin = std::exchange(level.next, level.next + below.size);
    const Part* changes = plan_.steps[depth].changes.data();
    if (below.parts == 1) {
      build(changes, level, below, 1, 1);
    } else if (level.parts == 2 && below.parts == 2) {
      build(changes, level, below, 2, 2);
    } else {
      build(changes, level, below, level.parts, below.parts);
    }
    list(plan_.steps[depth + 1], below);
  }

  HWY_INLINE static void build(const Part* changes, const Level& level, Level& below,
                               std::size_t parts_above, std::size_t parts) {
    const simd::CappedTag<Counter, Part::kSize> counters;
    const Try* tries = level.tries.data() + below.origin;
    const Part* parents = level.nodes.data();
    Part* nodes = below.nodes.data();
    const std::size_t size = below.size;
#pragma GCC unroll 4
    for (std::size_t node = 0; node < size; ++node) {
      const Part* parent = parents + node_of(tries[node]) * parts_above;
      const Part* change = changes + code_of(tries[node]) * parts;
#pragma GCC unroll 2
      for (std::size_t part = 0; part < parts; ++part) {
#pragma GCC unroll 2
        for (std::size_t at = 0; at < Part::kSize; at += Lanes(counters)) {
          auto sum = Load(counters, &change[part].counters[at]);
          if (part < parts_above) sum += Load(counters, &parent[part].counters[at]);
          Store(sum, counters, &nodes[node * parts + part].counters[at]);
        }
      }
    }
  }

  void list(const ScanPlan::Step& step, Level& level) {
    const std::size_t pieces = look_up(step, level);
    switch (plan_.supplies.words()) {
      case 1:
        price(step, level, pieces, 1);
        break;
      case 2:
        price(step, level, pieces, 2);
        break;
      case 3:
        price(step, level, pieces, 3);
        break;
      default:
        price(step, level, pieces, plan_.supplies.words());
    }
    Try* end = append(pieces, level.tries.data());
    for (const Bar bar : level.bars) end = without_barred(step, bar, level.tries.data(), end);
    level.try_count = static_cast<int>(end - level.tries.data());
    level.next = 0;
  }

  // A piece is known by the try of its first filling. Returns how many there are.
  std::size_t look_up(const ScanPlan::Step& step, const Level& level) {
    const std::size_t size = level.size;
    const std::size_t stride = level.parts * sizeof(Part);
    const ScanPlan::List* all_lists = step.lists.data();
    const char* keys =
        reinterpret_cast<const char*>(level.nodes.data()) + step.lane * sizeof(ScanPlan::Key);
    std::array<ScanPlan::List, kBatch> lists;
#pragma GCC unroll 4
    for (std::size_t node = 0; node < size; ++node) {
      ScanPlan::Key key = 0;
      std::memcpy(&key, keys + node * stride, sizeof key);
      lists[node] = all_lists[key];
    }
    const simd::FixedTag<Try, kPiecesAtOnce> tries;
    auto starts = Iota(tries, 0) * Set(tries, kPiece);
    Try* const first = pieces_.data();
    Try* end = first;
#pragma GCC unroll 4
    for (std::size_t node = 0; node < size; ++node, starts += Set(tries, 1 << 16)) {
      const std::size_t count = (lists[node].size + kPiece - 1U) / kPiece;
      const auto some = starts + Set(tries, lists[node].first);
      StoreU(some, tries, end);
      if (count > kPiecesAtOnce) [[unlikely]] {
        for (std::size_t piece = kPiecesAtOnce; piece < count; ++piece)
          end[piece] = end[piece - 1] + kPiece;
      }
      end += count;
    }
    return end - first;
  }

  HWY_INLINE void price(const ScanPlan::Step& step, const Level& level, std::size_t count,
                        int words) {
    const Counter* costs = step.costs.data();
    const std::uint16_t* in_list = step.in_list.data();
    const std::size_t fillings = step.fillings();
    const Part* nodes = level.nodes.data();
    const std::size_t parts = level.parts;
    const Supplies::Counters tops = plan_.supplies.tops();
    const Try* pieces = pieces_.data();
    std::uint16_t* paid = paid_.data();
#pragma GCC unroll 2
    for (std::size_t piece = 0; piece < count; ++piece) {
      const std::size_t first = code_of(pieces[piece]);
      const Part& node = nodes[node_of(pieces[piece]) * parts];
      paid[piece] = in_list[first] &
                    payable<kPiece>(node.counters.data(), tops, words, costs + first, fillings);
    }
  }

  Try* append(std::size_t count, Try* end) const {
    const Try* pieces = pieces_.data();
    const std::uint16_t* paid = paid_.data();
#pragma GCC unroll 4
    for (std::size_t piece = 0; piece < count; ++piece)
      end = append_flagged<kPiece>(paid[piece], pieces[piece], end);
    return end;
  }

  static Try* without_barred(const ScanPlan::Step& step, Bar bar, Try* tries, const Try* end) {
    Try* kept = tries;
    for (; tries != end; ++tries) {
      *kept = *tries;
      kept += static_cast<int>(!holds(bar.options, step.options_of(code_of(*tries))[bar.cell]));
    }
    return kept;
  }

  Level& step_level(int depth) {
    auto& level = level_at<Level>(depth);
    if (level.batch > 0) return level;
    const int longest = std::max(plan_.steps[depth].longest_list, 1);
    level.batch = std::min(kBatch, kMostTries / longest);
    level.parts = plan_.steps[std::max(depth - 1, 0)].parts;
    level.nodes.resize(level.batch * level.parts);
    level.tries.resize(level.batch * longest + kPiece);
    const std::size_t pieces = level.batch * (longest / kPiece + 1) + kPiecesAtOnce;
    pieces_.resize(std::max(pieces_.size(), pieces));
    paid_.resize(pieces_.size());
    return level;
  }

  // Takes the position's own try at each step above it.
  int load(const Position& position) override {
    restrict_orbit();
    Level& root = step_level(0);
    root.nodes[0].counters = plan_.supplies.full();
    root.size = 1;
    list(plan_.steps[0], root);
    const int top = plan_.step_of[position.depth()];
    for (int depth = 0; depth < top; ++depth) {
      auto& level = level_at<Level>(depth);
      const ScanPlan::Step& step = plan_.steps[depth];
      const auto is_laid = [&](Try attempt) {
        int index = step.first;
        const auto options = step.options_of(code_of(attempt));
        return std::all_of(options.begin(), options.end(), [&](int option) {
          return option == position.option_in(plan_.cell_order[index++]);
        });
      };
      while (level.next < level.try_count && !is_laid(level.tries[level.next])) ++level.next;
      if (level.next == level.try_count) return kDeadEnd;
      level.try_count = level.next + 1;
      step_down(depth);
    }
    return top;
  }

  void restrict_orbit() {
    for (int depth = 0; depth < levels_.size(); ++depth) {
      if (levels_[depth]) level_at<Level>(depth).bars.clear();
    }
    for (const Position::Bar& bar : bars_) {
      const int index = plan_.route.indices[bar.cell];
      const int depth = plan_.step_of[index];
      step_level(depth).bars.push_back({index - plan_.steps[depth].first, bar.options.data()});
    }
  }

  void append_placed(int depth, Try attempt, std::vector<PlacedOption>& path) override {
    int index = plan_.steps[depth].first;
    for (const int option : plan_.steps[depth].options_of(code_of(attempt)))
      path.push_back({plan_.cell_order[index++], option});
  }

  const ScanPlan& plan_;
  std::vector<Try> pieces_;
  std::vector<std::uint16_t> paid_;  // for each piece, a bit for each filling
};

inline std::unique_ptr<Sweeper> make_scan_sweeper(const ScanPlan& plan) {
  return std::make_unique<ScanSweeper>(plan);
}

}  // namespace sixfold::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
