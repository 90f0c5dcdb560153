// The checkpoint file: a count at rest. docs/long-counts.md describes the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/scheduler.hpp"
#include "sixfold/checkpoint.hpp"

namespace sixfold::counting {

struct SavedCount {
  std::string puzzle;  // as a puzzle file, without its title
  Count symmetries = 1;
  Shard shard;
  std::uint64_t split = 0;  // the same in all the shards of one split
  search::State state;
  std::optional<FilePrefix> kept;  // of the file that holds the solutions counted so far
};

// Throws InputError if the stored text is no puzzle.
Puzzle stored_puzzle(const SavedCount& checkpoint);

std::uint64_t split_fingerprint(const std::vector<std::vector<search::Unit>>& shards);

std::string checkpoint_text(const SavedCount& checkpoint);

// Throws InputError for a file that is damaged, from a later format, or no checkpoint at all.
SavedCount read_checkpoint(const ByteSource& source);
// Throws InputError if a unit names a cell or a choice that the engine's puzzle lacks.
void require_fit(const SavedCount& checkpoint, const search::Engine& engine);

}  // namespace sixfold::counting
