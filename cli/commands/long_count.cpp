#include "commands/long_count.hpp"

#include <fmt/core.h>

#include "io/checkpoint_file.hpp"
#include "io/signals.hpp"
#include "search/shards.hpp"
#include "solve/searching.hpp"
#include "text/numbers.hpp"
#include "write/json.hpp"
#include "write/records.hpp"
#include "write/result_text.hpp"

namespace sixfold::cli {
namespace {

constexpr double kDefaultSecondsBetweenSaves = 5;

struct Shard {
  int index = 0;
  int count = 1;
};

Shard shard_of(const Arguments& arguments) {
  const auto word = arguments.text("--shard");
  if (!word) return {};
  const std::size_t slash = std::min(word->find('/'), word->size());
  const auto index = text::parse_integer(word->substr(0, slash));
  const auto count = text::parse_integer(word->substr(std::min(slash + 1, word->size())));
  if (!index || !count || *index < 0 || *index >= *count || *count > search::kMaxShards) {
    throw InputError(
        fmt::format("--shard takes I/N, with I from 0 to N-1 and N at most {}, not '{}'",
                    search::kMaxShards, *word));
  }
  return {static_cast<int>(*index), static_cast<int>(*count)};
}

void require_different_files(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.files();
  for (const std::string_view flag : {"--checkpoint", "--keep", "-o"}) {
    const auto path = arguments.text(flag);
    if (!path) continue;
    if (path->empty() || (*path == "-" && flag != "-o")) {
      throw InputError(fmt::format("{} needs the name of a file", flag));
    }
    for (const std::string& other : paths) {
      if (same_file(*path, other))
        throw FileError(*path, fmt::format("{} needs a file of its own", flag));
    }
    paths.push_back(*path);
  }
}

class LongCount {
 public:
  LongCount(Invocation& invocation, Puzzle puzzle)
      : invocation_(invocation),
        puzzle_(std::move(puzzle)),
        shard_(shard_of(invocation.arguments())),
        keep_path_(invocation.arguments().text("--keep")),
        records_(puzzle_, 1),
        limits_(invocation.options()) {
    job_.ordered = false;
  }

  // With no checkpoint to resume from, the solutions are output like any other: whole or not at
  // all.
  int run_with_keep_alone() {
    Output kept(*keep_path_);
    prepare_engine();
    start_afresh();
    keep_with([&](std::string_view line) { kept.write(line); });
    search();
    if (saved_.state.pending.empty()) {
      kept.commit();
    } else if (const auto partial = kept.abandon()) {
      invocation_.warn("the solutions so far are in " + *partial);
    }
    return report();
  }

  int run_with_checkpoint(const std::string& path) {
    job_.seconds_between_saves = invocation_.arguments()
                                     .number("--checkpoint-every", 0, 1e9)
                                     .value_or(kDefaultSecondsBetweenSaves);
    CheckpointFile file(path);
    const bool resuming = exists(path);
    if (resuming) resume(path);
    std::optional<KeptSolutions> kept;
    if (keep_path_) {
      kept.emplace(*keep_path_, saved_.kept);
      keep_with([&](std::string_view line) { kept->append(line); });
    }
    // The solutions reach the disk before the checkpoint that counts them.
    job_.on_save = [&](const search::State& state) {
      saved_.state = state;
      if (kept) saved_.kept = kept->sync();
      file.save(saved_);
    };
    if (!resuming) {
      prepare_engine();
      start_afresh();
      job_.on_save(saved_.state);
    }
    if (!saved_.state.pending.empty()) {
      search();
      job_.on_save(saved_.state);
    }
    if (!saved_.state.pending.empty()) {
      invocation_.warn(fmt::format("saved in {}; the same command resumes the count", path));
    }
    return report();
  }

 private:
  // Only a signal may cut preparation short: a plan or a split that depended on the time limit
  // would differ from run to run, and short runs would never add up.
  void prepare_engine() {
    if (!solving::refute(puzzle_)) engine_ = solving::make_engine(puzzle_, preparation_);
    if (preparation_.reached()) throw Interrupted();
  }

  void start_afresh() {
    saved_ = {.puzzle = counting::puzzle_identity(puzzle_),
              .shard = shard_.index,
              .shards = shard_.count};
    if (!engine_) return;
    auto shards = search::split_into_shards(*engine_, shard_.count, preparation_);
    if (!shards) throw Interrupted();
    saved_.symmetries = engine_->symmetry_count();
    saved_.split = counting::split_fingerprint(*shards);
    saved_.state.pending = std::move((*shards)[shard_.index]);
  }

  void resume(const std::string& path) {
    saved_ = load_checkpoint(path);
    if (saved_.puzzle != counting::puzzle_identity(puzzle_)) {
      throw FileError(path, "the checkpoint belongs to another puzzle");
    }
    if (saved_.shard != shard_.index || saved_.shards != shard_.count) {
      throw FileError(path, saved_.shards == 1
                                ? "the checkpoint is of the whole count; resume it without --shard"
                                : fmt::format("the checkpoint is of another shard; resume it with "
                                              "--shard {}/{}",
                                              saved_.shard, saved_.shards));
    }
    if (saved_.kept.has_value() != keep_path_.has_value()) {
      throw FileError(path, keep_path_
                                ? "this count was started without --keep, so the solutions "
                                  "so far were not stored"
                                : "this count was started with --keep; resume it with that file");
    }
    if (saved_.state.pending.empty()) return;
    prepare_engine();
    if (!engine_) return;
    try {
      counting::require_fit(saved_, *engine_);
    } catch (const InputError& error) {
      throw FileError(path, error);
    }
  }

  void keep_with(std::function<void(std::string_view)> write) {
    job_.on_solution =
        solving::verifying(puzzle_, [this, write = std::move(write)](const Solution& found) {
          write(records_.line(found));
          return true;
        });
  }

  void search() {
    saved_.state = engine_ ? search::run(*engine_, saved_.state, job_, limits_) : search::State{};
  }

  std::string shard_report() const {
    const search::Tally& done = saved_.state.done;
    const std::string sentence = fmt::format(
        "Shard {}/{} is finished: its share is {} raw and {} distinct. `sixfold merge` adds up the "
        "shards.",
        shard_.index, shard_.count, done.raw.to_string(), done.distinct.to_string());
    if (!invocation_.json()) return sentence + '\n';
    writing::Json record = writing::new_record("result", 1);
    record.update({{"status", "partial"},
                   {"shard", shard_.index},
                   {"shards", shard_.count},
                   {"nodes", std::to_string(done.nodes)},
                   {"text", sentence}});
    return writing::record_line(record);
  }

  int report() {
    const bool finished = saved_.state.pending.empty();
    Result result = finished ? finished_count(puzzle_, saved_.state.done, saved_.symmetries)
                             : limits_.stopped_result();
    result.nodes = limits_.nodes();
    invocation_.write(finished && invocation_.arguments().has("--shard")
                          ? shard_report()
                          : count_report(invocation_, 1, puzzle_, result));
    return invocation_.status_of(result);
  }

  Invocation& invocation_;
  Puzzle puzzle_;
  Shard shard_;
  std::optional<std::string> keep_path_;
  writing::SolutionRecords records_;
  search::Limits limits_;
  search::Limits preparation_{{.stop = &stop_flag()}};
  search::Job job_;
  std::unique_ptr<search::Engine> engine_;  // none where a proof makes search needless
  counting::Checkpoint saved_;
};

}  // namespace

int run_long_count(Invocation& invocation, PuzzleInput& input) {
  require_different_files(invocation.arguments());
  const auto path = invocation.arguments().text("--checkpoint");
  LongCount count(invocation, input.read_one(path ? "--checkpoint" : "--keep"));
  invocation.output();  // a path that cannot be written is refused before the work, not after
  return path ? count.run_with_checkpoint(*path) : count.run_with_keep_alone();
}

Result finished_count(const Puzzle& puzzle, const search::Tally& tally, int symmetries) {
  const Result counted = solving::counted(tally, symmetries);
  Result result = tally.raw == 0 ? solving::refute(puzzle).value_or(counted) : counted;
  result.counts = counted.counts;
  return result;
}

std::string count_report(const Invocation& invocation, std::int64_t number, const Puzzle& puzzle,
                         const Result& result) {
  return invocation.json() ? writing::result_record(number, result)
                           : writing::counts_text(puzzle, result);
}

}  // namespace sixfold::cli
