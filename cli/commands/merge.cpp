// sixfold merge
#include <fmt/core.h>

#include "commands/long_count.hpp"
#include "io/checkpoint_file.hpp"
#include "text/words.hpp"

namespace sixfold::cli {
namespace {

std::optional<std::string> mismatch(const counting::Checkpoint& shard,
                                    const counting::Checkpoint& first) {
  if (shard.puzzle != first.puzzle) return "another puzzle";
  if (shard.shards != first.shards) {
    return fmt::format("a split into {}, not {},", shard.shards, first.shards);
  }
  if (shard.split != first.split || shard.symmetries != first.symmetries) {
    return "a different split (made by another release?)";
  }
  return std::nullopt;
}

// "0, 3 and 7-99"
std::string missing_shards(const std::vector<std::string>& file_of_shard) {
  std::vector<std::string> runs;
  for (std::size_t first = 0; first < file_of_shard.size(); ++first) {
    if (!file_of_shard[first].empty()) continue;
    std::size_t last = first;
    while (last + 1 < file_of_shard.size() && file_of_shard[last + 1].empty()) ++last;
    runs.push_back(last == first ? std::to_string(first) : fmt::format("{}-{}", first, last));
    first = last;
  }
  return text::listed(runs);
}

int run_merge(Invocation& invocation) {
  const std::vector<std::string>& paths = invocation.arguments().files();
  if (paths.empty()) throw InputError("merge takes the checkpoint files of all the shards");
  const counting::Checkpoint first = load_checkpoint(paths.front());
  std::vector<std::string> file_of_shard(first.shards);
  std::vector<std::string> faults;
  search::Tally total;
  for (const std::string& path : paths) {
    const counting::Checkpoint part = load_checkpoint(path);
    if (const auto difference = mismatch(part, first)) {
      faults.push_back(fmt::format("{} is mismatched: it is of {} compared with {}", path,
                                   *difference, paths.front()));
    } else if (!file_of_shard[part.shard].empty()) {
      faults.push_back(fmt::format("shard {} is repeated, in {} and {}", part.shard,
                                   file_of_shard[part.shard], path));
    } else {
      if (!part.state.pending.empty()) {
        faults.push_back(fmt::format("shard {} is unfinished, in {}", part.shard, path));
      }
      file_of_shard[part.shard] = path;
      total += part.state.done;
    }
  }
  if (const std::string missing = missing_shards(file_of_shard); !missing.empty()) {
    faults.push_back(fmt::format("missing from the {} shards: {}", first.shards, missing));
  }
  if (!faults.empty()) throw InputError("cannot merge: " + text::joined(faults, "; "));

  const Puzzle puzzle = counting::stored_puzzle(first);
  const Result result = finished_count(puzzle, total, first.symmetries);
  invocation.write(count_report(invocation, 1, puzzle, result));
  return invocation.status_of(result);
}

}  // namespace

Command merge_command() {
  return {"merge",
          "FILE...",
          "Add up the checkpoints of a count's finished shards",
          {},
          {{"sixfold merge shards/*.saved", "the exact total, or which shards are not ready"}},
          run_merge,
          false};
}

}  // namespace sixfold::cli
