// Long counts: stopped and resumed, or shared out among machines. See docs/long-counts.md.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sixfold/reader.hpp"
#include "sixfold/report.hpp"
#include "sixfold/solve.hpp"

namespace sixfold {

namespace counting {
struct SavedCount;
}

/// Part `index`, from 0, of a count that is split into `count` parts.
struct Shard {
  static constexpr int kMost = 10'000;
  int index = 0;
  int count = 1;
  bool operator==(const Shard&) const = default;
};

/// The start of a file that grows: how long it is, and its checksum.
struct FilePrefix {
  std::uint64_t bytes = 0;
  std::uint64_t checksum = 0;

  void append(std::string_view more);
  /// For resuming a file of solutions in JSON: throws InputError unless it starts with this prefix.
  /// The rest belongs to work that will be done again, and is for the caller to cut off.
  void require_start_of(const ByteSource& solutions) const;
  bool operator==(const FilePrefix&) const = default;
};

/// What a long count tells its caller.
struct CountListener {
  /// Called whenever the checkpoint is worth storing: at the start, now and then, and at the end.
  std::function<void()> on_save;
  double seconds_between_saves = 5;
  /// Receives each distinct solution, in no set order, before any save that counts it.
  std::function<void(const Solution&)> on_solution;
};

/// A count at rest. Each solution is either counted or still to be searched for, never both.
class Checkpoint {
 public:
  /// A count that has not started.
  explicit Checkpoint(const Puzzle& puzzle, Shard shard = {});
  /// Throws InputError for a file that is damaged, from a later format, or no checkpoint at all.
  explicit Checkpoint(const ByteSource& stored);

  /// Counts on until the end or a limit. A finished count has `counts`, unless it is one of
  /// several shards: then `reason` is `shard`. Planning may pass the time limit by 0.25 seconds; if
  /// it needs more, `nodes` stays as it was.
  Result resume(const CountListener& listener = {}, const Options& options = {});

  /// The file to store. Throws std::logic_error before the count has started.
  std::string bytes() const;

  const Puzzle& puzzle() const { return puzzle_; }
  /// Before resuming a stored count: throws InputError unless it has the puzzle (its title aside)
  /// and the shard of the one that is wanted, and has `kept` just if that has.
  void require_same_count(const Checkpoint& wanted) const;
  Shard shard() const;
  bool has_started() const { return saved_ != nullptr; }
  bool is_finished() const;
  /// What has been counted so far, and the nodes that it took.
  Count raw() const;
  Count distinct() const;
  std::uint64_t nodes() const;

  /// Stored with the count: how much of a file of solutions it accounts for.
  std::optional<FilePrefix> kept;

 private:
  friend Result merge(std::span<const Checkpoint> shards, std::span<const std::string> names);

  Puzzle puzzle_;
  Shard shard_;
  std::shared_ptr<const counting::SavedCount> saved_;
};

/// What a finished shard says in place of a result. In JSON its status is `partial`.
std::string shard_report(const Checkpoint& shard, Format format = Format::text);

/// Adds up the finished shards of one count. Throws InputError if any is missing, repeated,
/// unfinished or of another count, and calls each by its name if it has one.
Result merge(std::span<const Checkpoint> shards, std::span<const std::string> names = {});

}  // namespace sixfold
