#include "board/graph.hpp"

#include <algorithm>
#include <numeric>
#include <set>

// nauty's headers are C, and their hundreds of macros must reach no other source: this file is kept
// out of unity builds.
#define _Thread_local thread_local  // NOLINT(bugprone-reserved-identifier)
#include <nauty/nausparse.h>

namespace sixfold::board {
namespace {

struct TooMuchWork {};

// nauty's callbacks take no argument of ours. Its vertices are numbered in the order of the chain.
struct Run {
  std::vector<int> vertices;  // ours, for each of nauty's
  int shown = 0;
  std::int64_t nodes_left = 0;
  PermutationGroup group;
};
thread_local Run* current_run = nullptr;

void note_generator(int /*count*/, int* images, int* /*orbits*/, int /*orbit_count*/, int /*held*/,
                    int /*size*/) {
  Run& run = *current_run;
  Permutation move(run.shown);
  for (int each = 0; each < run.shown; ++each)
    move[run.vertices[each]] = run.vertices[images[each]];
  if (!std::is_sorted(move.begin(), move.end())) run.group.generators.push_back(std::move(move));
}

// The links come last first.
void note_link(int* /*order*/, int* /*ends*/, int /*level*/, int* orbits, statsblk* /*totals*/,
               int held, int orbit_size, int /*cell_size*/, int /*cells*/, int /*children*/,
               int /*size*/) {
  Run& run = *current_run;
  if (orbit_size == 1 || held >= run.shown) return;
  Orbit& orbit = *run.group.chain.emplace(run.group.chain.begin());
  for (int each = held; each < run.shown; ++each) {
    if (orbits[each] == orbits[held]) orbit.push_back(run.vertices[each]);
  }
}

void note_node(graph* /*graph*/, int* /*order*/, int* /*ends*/, int /*level*/, int /*cells*/,
               int /*target*/, int /*code*/, int /*words*/, int /*size*/) {
  if (--current_run->nodes_left < 0) throw TooMuchWork();
}

// Where the cell starts that nauty is to split. On its first path that is the cell of the least
// vertex that is not yet alone, which it then holds; other paths must do as the first did.
int cell_to_split(graph* /*graph*/, int* order, int* ends, int level, int /*effort*/,
                  boolean /*directed*/, int as_first_path, int /*words*/, int size) {
  int best = 0;
  int least = size;
  for (int start = 0, last = 0; start < size; start = ++last) {
    while (ends[last] > level) ++last;
    if (last == start) continue;
    if (start == as_first_path) return start;
    const int vertex = *std::min_element(order + start, order + last + 1);
    if (vertex < least) best = start;
    least = std::min(least, vertex);
  }
  return best;
}

// Frees what nauty keeps for this thread.
struct RunInProgress {
  explicit RunInProgress(Run& run) { current_run = &run; }
  RunInProgress(const RunInProgress&) = delete;
  RunInProgress& operator=(const RunInProgress&) = delete;
  ~RunInProgress() {
    current_run = nullptr;
    nauty_freedyn();
    nautil_freedyn();
    nausparse_freedyn();
  }
};

void run_nauty(const std::vector<int>& colours, std::vector<std::pair<int, int>> arcs) {
  const int size = static_cast<int>(colours.size());
  std::sort(arcs.begin(), arcs.end());
  arcs.erase(std::unique(arcs.begin(), arcs.end()), arcs.end());
  std::vector<int> degrees(size);
  std::vector<int> neighbours;
  for (const auto& [from, to] : arcs) {
    ++degrees[from];
    neighbours.push_back(to);
  }
  std::vector<std::size_t> starts(size);
  std::exclusive_scan(degrees.begin(), degrees.end(), starts.begin(), std::size_t{0});
  sparsegraph sparse{.nde = neighbours.size(),
                     .v = starts.data(),
                     .nv = size,
                     .d = degrees.data(),
                     .e = neighbours.data()};

  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](int one, int other) {
    return std::pair(colours[one], one) < std::pair(colours[other], other);
  });
  std::vector<int> ends(size);  // 0 where a colour ends
  for (int next = 1; next < size; ++next) {
    ends[next - 1] = colours[order[next - 1]] == colours[order[next]] ? 1 : 0;
  }

  dispatchvec methods = dispatch_sparse;
  methods.targetcell = cell_to_split;
  DEFAULTOPTIONS_SPARSEGRAPH(options);
  options.dispatch = &methods;
  options.defaultptn = FALSE;
  options.userautomproc = note_generator;
  options.userlevelproc = note_link;
  options.usernodeproc = note_node;
  constexpr int kSetsOfWorkspace = 200;
  const int words = SETWORDSNEEDED(size);
  std::vector<setword> workspace(kSetsOfWorkspace * words);
  std::vector<int> orbits(size);
  statsblk totals;
  nauty(reinterpret_cast<graph*>(&sparse), order.data(), ends.data(), nullptr, orbits.data(),
        &options, &totals, workspace.data(), kSetsOfWorkspace * words, words, size, nullptr);
}

}  // namespace

Orbit orbit_under(std::span<const Permutation> generators, int point) {
  Orbit orbit{point};
  if (generators.empty()) return orbit;
  std::vector<bool> seen(generators.front().size());
  seen[point] = true;
  for (std::size_t next = 0; next < orbit.size(); ++next) {
    for (const Permutation& generator : generators) {
      const int image = generator[orbit[next]];
      if (!seen[image]) orbit.push_back(image);
      seen[image] = true;
    }
  }
  return orbit;
}

Count PermutationGroup::order() const {
  Count product = 1;
  for (const Orbit& orbit : chain) product *= orbit.size();
  return product;
}

std::optional<std::vector<Permutation>> PermutationGroup::elements(std::uint64_t most) const {
  if (order() > most) return std::nullopt;
  std::set<Permutation> seen(generators.begin(), generators.end());
  for (std::vector<Permutation> open = generators; !open.empty();) {
    const Permutation element = std::move(open.back());
    open.pop_back();
    for (const Permutation& generator : generators) {
      Permutation product = element;
      for (int& point : product) point = generator[point];
      if (std::is_sorted(product.begin(), product.end())) continue;
      if (seen.insert(product).second) open.push_back(std::move(product));
    }
  }
  return std::vector(seen.begin(), seen.end());
}

std::optional<PermutationGroup> automorphisms(const Graph& graph, int shown,
                                              std::span<const int> first, std::int64_t most_work) {
  if (shown == 0) return PermutationGroup();
  const int size = static_cast<int>(graph.colours.size());
  Run run{.shown = shown, .nodes_left = most_work / (size + std::ssize(graph.edges))};
  std::vector<int> renumbered(size, -1);
  std::vector<int> colours;
  const auto take = [&](int vertex) {
    if (renumbered[vertex] >= 0) return;
    renumbered[vertex] = static_cast<int>(colours.size());
    run.vertices.push_back(vertex);
    colours.push_back(graph.colours[vertex]);
  };
  for (const int vertex : first) take(vertex);
  for (int vertex = 0; vertex < size; ++vertex) take(vertex);
  std::vector<std::pair<int, int>> arcs;
  for (const auto& [one, other] : graph.edges) {
    arcs.emplace_back(renumbered[one], renumbered[other]);
    arcs.emplace_back(renumbered[other], renumbered[one]);
  }
  try {
    const RunInProgress in_progress(run);
    run_nauty(colours, std::move(arcs));
  } catch (const TooMuchWork&) {
    return std::nullopt;
  }
  return std::move(run.group);
}

}  // namespace sixfold::board
