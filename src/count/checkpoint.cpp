// Starts, resumes and merges long counts.
#include "sixfold/checkpoint.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "count/format.hpp"
#include "notation/boards.hpp"
#include "search/shards.hpp"
#include "sixfold/text.hpp"
#include "solve/searching.hpp"
#include "text/words.hpp"

namespace sixfold {
namespace {

using counting::SavedCount;

static_assert(Shard::kMost == search::kMaxShards);

// The puzzle as a file, without what has no bearing on the count. Reading settles the spelling.
std::string identity_of(Puzzle puzzle) {
  std::visit([](auto& kind) { kind.title.clear(); }, puzzle);
  return to_text(read_puzzles(to_text(puzzle)).at(0));
}

// Units name pegs, and a file may number those otherwise than the caller did. Returns the number
// that each now has.
std::vector<int> number_as_written(Puzzle& puzzle) {
  auto* const set = std::get_if<TilePuzzle>(&puzzle);
  if (set == nullptr) return {};
  const std::vector<Axial> pegs = set->pegs;
  std::vector<int> numbers = notation::written_board(pegs, set->shape).numbers;
  for (int peg = 0; peg < pegs.size(); ++peg) set->pegs[numbers[peg]] = pegs[peg];
  for (Placement& placed : set->placed) placed.peg = numbers[placed.peg];
  return numbers;
}

Solution numbered_as_before(const Solution& solution, const std::vector<int>& numbers) {
  Solution before = solution;
  for (int peg = 0; peg < numbers.size(); ++peg)
    (before.tiles[peg] = solution.tiles[numbers[peg]]).peg = peg;
  return before;
}

// Nothing if a limit ends the splitting. No engine means that a proof leaves nothing to search.
std::optional<SavedCount> fresh_count(const search::Engine* engine, Shard shard, bool collects,
                                      const search::Limits& limits) {
  SavedCount saved{.shard = shard};
  if (!engine) return saved;
  auto shards = search::split_into_shards(*engine, shard.count, limits, collects);
  if (!shards) return std::nullopt;
  saved.symmetries = engine->symmetry_count();
  saved.split = counting::split_fingerprint(*shards);
  saved.state.pending = std::move((*shards)[shard.index]);
  return saved;
}

// "0, 3 and 7-99"
std::string missing_shards(const std::vector<std::string>& name_of_shard) {
  std::vector<std::string> runs;
  for (std::size_t first = 0; first < name_of_shard.size(); ++first) {
    if (!name_of_shard[first].empty()) continue;
    std::size_t last = first;
    while (last + 1 < name_of_shard.size() && name_of_shard[last + 1].empty()) ++last;
    runs.push_back(last == first ? std::to_string(first) : fmt::format("{}-{}", first, last));
    first = last;
  }
  return text::listed(runs);
}

std::optional<std::string> mismatch(const SavedCount& part, const SavedCount& first) {
  if (part.puzzle != first.puzzle) return "another puzzle";
  if (part.shard.count != first.shard.count) {
    return fmt::format("a split into {}, not {},", part.shard.count, first.shard.count);
  }
  if (part.split == first.split && part.symmetries == first.symmetries) return std::nullopt;
  return "a different split (made by another release, or keeping solutions in only one?)";
}

}  // namespace

void FilePrefix::require_start_of(const ByteSource& solutions) const {
  FilePrefix found;
  std::vector<char> chunk(std::size_t{1} << 16);
  const auto take = [&](std::uint64_t most) {
    const std::size_t wanted = std::min<std::uint64_t>(chunk.size(), most);
    return std::string_view(chunk.data(), solutions({chunk.data(), wanted}));
  };
  while (found.bytes < bytes) {
    const std::string_view more = take(bytes - found.bytes);
    if (more.empty()) break;
    found.append(more);
  }
  // Any file starts with the empty prefix, so what follows that must look like a solution.
  constexpr std::string_view kRecordStart = R"({"type":"solution")";
  const std::string_view next = take(kRecordStart.size());
  if (found != *this || (bytes == 0 && !kRecordStart.starts_with(next) && next.front() != '\0'))
    throw InputError("it does not start with the solutions that the checkpoint has counted");
}

Checkpoint::Checkpoint(const Puzzle& puzzle, Shard shard)
    : puzzle_(completed(puzzle)), shard_(shard) {
  if (shard.index < 0 || shard.index >= shard.count || shard.count > Shard::kMost) {
    throw InputError::in_setting(
        "shard", fmt::format("expected I/N, with I from 0 to N-1 and N at most {}", Shard::kMost));
  }
}

Checkpoint::Checkpoint(const ByteSource& stored) {
  SavedCount saved = counting::read_checkpoint(stored);
  puzzle_ = counting::stored_puzzle(saved);
  // Written anew, so that it compares with this release's way of writing puzzles.
  saved.puzzle = identity_of(puzzle_);
  shard_ = saved.shard;
  kept = saved.kept;
  saved_ = std::make_shared<const SavedCount>(std::move(saved));
}

Result Checkpoint::resume(const CountListener& listener, const Options& options) {
  search::Limits limits(options);
  const auto save = [&](SavedCount saved, const search::State& state) {
    saved.state = state;
    saved_ = std::make_shared<const SavedCount>(std::move(saved));
    if (listener.on_save) listener.on_save();
  };
  // Planning and splitting cannot be saved half way, so they and the first slice may run a little
  // over: very short runs then still add up.
  constexpr double kSecondsOfGrace = 0.25;
  Options longer{.stop = options.stop};
  if (options.time_limit) longer.time_limit = *options.time_limit + kSecondsOfGrace;
  search::Limits grace(longer);
  Puzzle written = puzzle_;
  const std::vector<int> numbers = number_as_written(written);
  std::unique_ptr<search::Engine> engine;
  if (!is_finished() && !solving::refute(written)) engine = solving::make_engine(written, grace);
  // A plan that was cut short would differ from run to run.
  if (grace.reached() && !is_finished()) return limits.stopped_result();
  if (!has_started()) {
    auto fresh = fresh_count(engine.get(), shard_, listener.on_solution != nullptr, grace);
    if (!fresh) return limits.stopped_result();
    fresh->puzzle = identity_of(puzzle_);
    save(*fresh, fresh->state);
  }
  if (!is_finished()) {
    search::Job job{
        .ordered = false, .seconds_between_saves = listener.seconds_between_saves, .grace = &grace};
    if (listener.on_save) job.on_save = [&](const search::State& state) { save(*saved_, state); };
    if (listener.on_solution) {
      job.on_solution = solving::verifying(written, [&](const Solution& solution) {
        listener.on_solution(numbered_as_before(solution, numbers));
        return true;
      });
    }
    if (engine) counting::require_fit(*saved_, *engine);
    const search::State state =
        engine ? search::run(*engine, saved_->state, job, limits) : search::State{};
    save(*saved_, state);
  }
  if (!is_finished()) return limits.stopped_result();
  if (shard_.count == 1) return limits.with_effort(merge({this, 1}));
  return limits.with_effort(
      {.status = raw() > 0 ? Status::solvable : Status::unknown, .reason = "shard"});
}

std::string Checkpoint::bytes() const {
  if (!saved_) throw std::logic_error("a count that has not started has no checkpoint");
  SavedCount saved = *saved_;
  saved.kept = kept;
  return counting::checkpoint_text(saved);
}

void Checkpoint::require_same_count(const Checkpoint& wanted) const {
  if (identity_of(wanted.puzzle_) != identity_of(puzzle_))
    throw InputError("the checkpoint belongs to another puzzle");
  if (shard_ != wanted.shard_) {
    throw InputError(
        shard_.count == 1
            ? "the checkpoint is of the whole count; resume it without `shard`"
            : fmt::format("the checkpoint is of another shard; resume it with `shard` {}/{}",
                          shard_.index, shard_.count));
  }
  if (kept.has_value() == wanted.kept.has_value()) return;
  throw InputError(
      kept ? "this count was started with `keep`; resume it with that file"
           : "this count was started without `keep`, so the solutions so far were not stored");
}

Shard Checkpoint::shard() const { return shard_; }
bool Checkpoint::is_finished() const { return saved_ && saved_->state.pending.empty(); }
Count Checkpoint::raw() const { return saved_ ? saved_->state.done.raw : 0; }
Count Checkpoint::distinct() const { return saved_ ? saved_->state.done.distinct : 0; }
std::uint64_t Checkpoint::nodes() const { return saved_ ? saved_->state.done.nodes : 0; }

Result merge(std::span<const Checkpoint> shards, std::span<const std::string> names) {
  const auto name_of = [&](std::size_t index) {
    return index < names.size() ? names[index] : fmt::format("checkpoint {}", index + 1);
  };
  if (shards.empty()) throw InputError("merge takes the checkpoints of all the shards");
  std::vector<std::string> name_of_shard(shards[0].shard_.count);
  std::vector<std::string> faults;
  search::Tally total;
  for (std::size_t index = 0; index < shards.size(); ++index) {
    if (!shards[index].saved_) throw InputError(name_of(index) + " has not started");
    const SavedCount& part = *shards[index].saved_;
    const int shard = part.shard.index;
    if (const auto difference = mismatch(part, *shards[0].saved_)) {
      faults.push_back(fmt::format("{} is mismatched: it is of {} compared with {}", name_of(index),
                                   *difference, name_of(0)));
    } else if (!name_of_shard[shard].empty()) {
      faults.push_back(fmt::format("shard {} is repeated, in {} and {}", shard,
                                   name_of_shard[shard], name_of(index)));
    } else {
      if (!part.state.pending.empty()) {
        faults.push_back(fmt::format("shard {} is unfinished, in {}", shard, name_of(index)));
      }
      name_of_shard[shard] = name_of(index);
      total += part.state.done;
    }
  }
  if (const std::string missing = missing_shards(name_of_shard); !missing.empty()) {
    faults.push_back(fmt::format("missing from the {} shards: {}", name_of_shard.size(), missing));
  }
  if (!faults.empty()) throw InputError("cannot merge: " + text::joined(faults, "; "));
  Result result = solving::counted(total, shards[0].saved_->symmetries);
  if (const auto proof = total.raw == 0 ? solving::refute(shards[0].puzzle_) : std::nullopt) {
    result.reason = proof->reason;
    result.text = proof->text;
  }
  return result;
}

}  // namespace sixfold
