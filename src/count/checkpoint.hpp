// The checkpoint file: a count at rest. docs/long-counts.md describes the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/scheduler.hpp"

namespace sixfold::counting {

// The start of a file that grows: how long it is, and its checksum.
struct FilePrefix {
  std::uint64_t bytes = 0;
  std::uint64_t checksum = 0;

  void append(std::string_view more);
  bool operator==(const FilePrefix&) const = default;
};

struct Checkpoint {
  std::string puzzle;  // as `puzzle_identity` writes it
  int symmetries = 1;
  int shard = 0;
  int shards = 1;
  std::uint64_t split = 0;  // the same in all the shards of one split
  search::State state;
  std::optional<FilePrefix> kept;  // of the file that holds the solutions counted so far
};

// The puzzle as a file, without what has no bearing on the count.
std::string puzzle_identity(Puzzle puzzle);
// Throws InputError if the stored text is no puzzle.
Puzzle stored_puzzle(const Checkpoint& checkpoint);

std::uint64_t split_fingerprint(const std::vector<std::vector<search::Unit>>& shards);

std::string checkpoint_text(const Checkpoint& checkpoint);

// Throws InputError for a file that is damaged, from a later format, or no checkpoint at all.
Checkpoint read_checkpoint(std::string_view bytes);
// Whether these first bytes of a file could start a checkpoint.
bool may_be_checkpoint(std::string_view start);

// Throws InputError if a unit names a cell or a choice that the engine's puzzle lacks.
void require_fit(const Checkpoint& checkpoint, const search::Engine& engine);

}  // namespace sixfold::counting
