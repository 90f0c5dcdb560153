#include "io/batch.hpp"

#include <utility>

#include "io/pipeline.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

// A job should take long enough to hide the cost of handing it over, and its output fit the cache.
constexpr std::size_t kPlainSetsPerJob = 1024;
constexpr std::size_t kSmallPuzzlesPerJob = 64;

class BatchRunner {
 public:
  BatchRunner(Invocation& invocation, PuzzleInput& input, const Batch& batch)
      : invocation_(invocation), input_(input), batch_(batch), pipeline_(invocation) {}

  int run() {
    invocation_.output();  // a path that cannot be written is refused before the work, not after
    invocation_.await_result(1);
    if (input_.file()) input_.file()->before_waiting([this] { catch_up(); });
    format_ = invocation_.format(batch_.contest.value_or(input_.reader().is_contest()));
    bool more = true;
    while (more && !pipeline_.stopped()) more = submit_plain_sets() || submit_entry();
    catch_up();
    invocation_.await_result(0);
    if (!any_puzzle_) invocation_.spoil_output();
    return pipeline_.status();
  }

 private:
  void catch_up() {
    submit_waiting_entries();
    pipeline_.drain();
    invocation_.output().flush();
  }

  bool submit_plain_sets() {
    // Looking for them costs a buffer, so only where the file has shown itself to be a contest's.
    if (!input_.reader().is_contest()) return false;
    sets_.resize(skips_engine_ ? kPlainSetsPerJob : kSmallPuzzlesPerJob);
    const std::size_t size = input_.reader().next_contest_sets(sets_);
    if (size == 0) return false;
    submit_waiting_entries();
    any_puzzle_ = true;
    submit(size, [this, sets = std::vector(sets_.begin(), sets_.begin() + size)](std::int64_t first,
                                                                                 Reply& reply) {
      if (skips_engine_) {
        if (may_start(first, reply)) reply.output = contest_report(sets);
        return;
      }
      for (const ContestSet& set : sets) answer(first++, {to_puzzle(set)}, reply);
    });
    return true;
  }

  bool submit_entry() {
    auto entry = input_.reader().next();
    if (!entry) return false;
    any_puzzle_ = any_puzzle_ || entry->puzzle || input_.reader().is_contest();
    const bool small = !entry->puzzle || is_quick(*entry->puzzle);
    if (!small) {
      submit_waiting_entries();
      invocation_.output().flush();  // a limit may end the process while this one is prepared
    }
    entries_.push_back(std::move(*entry));
    if (!small || entries_.size() == kSmallPuzzlesPerJob) submit_waiting_entries();
    return true;
  }

  void submit_waiting_entries() {
    if (entries_.empty()) return;
    const std::size_t size = entries_.size();
    submit(size, [this, entries = std::exchange(entries_, {})](std::int64_t first, Reply& reply) {
      for (const Entry& entry : entries) answer(first++, entry, reply);
    });
  }

  template <typename Work>
  void submit(std::size_t puzzles, Work work) {
    if (pipeline_.stopped()) return;
    auto job = [first = next_number_, puzzles, work = std::move(work)] {
      Reply reply{.next_number = first + static_cast<std::int64_t>(puzzles)};
      work(first, reply);
      return reply;
    };
    next_number_ += static_cast<std::int64_t>(puzzles);
    if (batch_.streamed) return pipeline_.print(job());
    pipeline_.submit(std::move(job));
  }

  // The first puzzle always starts, so that even the shortest limit gives a result.
  bool may_start(std::int64_t number, Reply& reply) const {
    if (reply.status == kStopped || reply.status == kInterrupted) return false;
    const int status = number == 1 ? kAnswered : invocation_.limit_status();
    if (status == kAnswered) return true;
    reply.status = status;
    reply.messages += "sixfold: stopped before puzzle " + std::to_string(number) + '\n';
    if (invocation_.json()) {
      reply.output +=
          Report::on(Puzzle{}, Format::json, number)->result(stopped_result(invocation_.options()));
    }
    return false;
  }

  void answer(std::int64_t number, const Entry& entry, Reply& reply) {
    if (!may_start(number, reply)) return;
    const auto write = [&](std::string_view bytes) {
      if (batch_.streamed) return invocation_.write(bytes);
      reply.output += bytes;
    };
    reply.messages += input_.notes_of(entry);
    if (batch_.streamed) {
      tell(std::exchange(reply.messages, {}));
      invocation_.await_result(number);
    }
    const bool ruled = !invocation_.json();
    if (ruled && !closing_rules_ && number > 1) write(kAsterisks);
    const auto set = skips_engine_ && entry.puzzle ? to_contest_set(*entry.puzzle) : std::nullopt;
    if (set) return write(contest_report({&*set, 1}));
    try {
      if (entry.error) throw InputError(*entry.error);
      const auto report = Report::on(*entry.puzzle, format_, number);
      const int status = batch_.answer({number, *entry.puzzle, options(), *report, write});
      // A stop has to stay visible here, even after a refusal; the pipeline weighs the two.
      reply.status = status == kStopped ? status : worse(reply.status, status);
    } catch (const InputError& error) {
      reply.messages += error_report(with_flag(error), input_.name());
      reply.status = worse(reply.status, kRefused);
      write(refusal_report(with_flag(error), input_.name(), format_, number));
    }
    if (ruled && closing_rules_) write(kAsterisks);
  }

  Options options() {
    Options options = invocation_.options();
    if (!batch_.streamed) options.spare_threads = &pipeline_.spare_threads();
    if (batch_.streamed) {
      // Solutions may be minutes apart, and must not wait in the buffer for the next.
      options.on_progress = [this, show = options.on_progress](const Progress& progress) {
        invocation_.output().flush();
        if (show) show(progress);
      };
    }
    return options;
  }

  Invocation& invocation_;
  PuzzleInput& input_;
  const Batch& batch_;
  bool closing_rules_ = batch_.contest.value_or(false);
  // Whether the contest's sets go to its own kernel, many at a time, instead of to `answer`.
  bool skips_engine_ = closing_rules_ && !batch_.streamed && !invocation_.json();
  Format format_ = Format::text;
  std::int64_t next_number_ = 1;
  bool any_puzzle_ = false;
  std::vector<ContestSet> sets_;
  std::vector<Entry> entries_;  // read, and waiting for enough to make a job
  Pipeline pipeline_;           // last, so that its threads end before the rest goes
};

}  // namespace

int run_batch(Invocation& invocation, PuzzleInput& input, const Batch& batch) {
  return BatchRunner(invocation, input, batch).run();
}

}  // namespace sixfold::cli
