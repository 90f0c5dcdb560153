// The scheduler keeps the pending units in a list, in search order. A thread takes the first one
// that is free, runs a slice of it, and puts the rest back in its place. So the list stays about as
// short as the search is deep, no unit is too long to share or to save, and the order of the list
// does not depend on which thread ran what.
#include "search/scheduler.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <list>
#include <mutex>
#include <system_error>
#include <thread>

namespace sixfold::search {
namespace {

constexpr std::size_t kSolutionsPerSlice = 256;
constexpr std::size_t kMostHeldSolutions = 64 * kSolutionsPerSlice;
constexpr double kSecondsBeforeThreads = 0.01;
constexpr double kSecondsOfSamplingPerReport = 0.003;
constexpr int kDivesPerSample = 8;

struct QueuedUnit {
  enum class Stage { waiting, running, finished };

  Unit unit;
  Stage stage = Stage::waiting;
  Slice slice;  // once finished: held here until all that comes before it has been delivered
  double sampled_nodes = 0;
  int samples = 0;
};

// The last unit is the shallowest, and may hold nearly all the work. Whole, it would leave the
// other threads idle while one ran a slice of it.
void halve_last(std::vector<Unit>& units) {
  if (units.empty() || units.back().branch_choices.size() < 2) return;
  Unit later = units.back();
  const auto half = std::ssize(later.branch_choices) / 2;
  units.back().branch_choices.resize(half);
  later.branch_choices.erase(later.branch_choices.begin(), later.branch_choices.begin() + half);
  units.push_back(std::move(later));
}

class Scheduler {
 public:
  Scheduler(const Engine& engine, State state, const Job& job, Limits& limits)
      : engine_(engine),
        job_(job),
        limits_(limits),
        done_(std::move(state.done)),
        nodes_at_start_(done_.nodes) {
    for (Unit& unit : state.pending) queue_.push_back({.unit = std::move(unit)});
  }

  State run() {
    work();
    // Only a thread that holds the lock and has seen work left adds a helper, so none is added now.
    for (std::thread& helper : helpers_) helper.join();
    try {
      if (failure_) std::rethrow_exception(failure_);
    } catch (const LimitReached&) {  // NOLINT(bugprone-empty-catch): its unit is still pending
    }
    return snapshot();
  }

 private:
  using Position = std::list<QueuedUnit>::iterator;
  using Stage = QueuedUnit::Stage;

  void work() {
    try {
      take_slices(*engine_.make_worker());
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      ending_ = true;
    }
    changed_.notify_all();
  }

  void take_slices(Worker& worker) {
    const std::size_t wanted =
        job_.on_solution ? std::min<std::uint64_t>(job_.wanted, kSolutionsPerSlice) : 0;
    if (!job_.needs_raw) worker.skip_raw();
    std::unique_lock lock(mutex_);
    while (!ending_ && !queue_.empty()) {
      const auto position = next_free();
      if (position == queue_.end()) {
        changed_.wait(lock);
        continue;
      }
      position->stage = Stage::running;
      worker.watch(job_.grace && done_.nodes == nodes_at_start_ ? *job_.grace : limits_);
      lock.unlock();
      Slice slice = worker.run(position->unit, wanted);
      halve_last(slice.rest);
      lock.lock();
      if (failure_) return;
      // A callback that throws must stop the other threads before they can take the lock.
      try {
        finish(position, std::move(slice), worker);
      } catch (...) {
        failure_ = std::current_exception();
        ending_ = true;
      }
      changed_.notify_all();
    }
  }

  Position next_free() {
    if (held_solutions_ > kMostHeldSolutions) {
      return queue_.front().stage == Stage::waiting ? queue_.begin() : queue_.end();
    }
    return std::find_if(queue_.begin(), queue_.end(),
                        [](const QueuedUnit& each) { return each.stage == Stage::waiting; });
  }

  void finish(Position position, Slice slice, Worker& worker) {
    if (!limits_.spend(slice.tally.nodes)) ending_ = true;
    const auto after = std::next(position);
    for (Unit& unit : slice.rest) queue_.insert(after, {.unit = std::move(unit)});
    held_solutions_ += slice.solutions.size();
    position->slice = std::move(slice);
    position->stage = Stage::finished;

    if (!job_.on_solution || !job_.ordered) deliver(position);
    while (!satisfied_ && !queue_.empty() && queue_.front().stage == Stage::finished) {
      deliver(queue_.begin());
    }
    if (ending_ || queue_.empty()) return;
    save_if_due();
    if (limits_.report_due()) limits_.options().on_progress(progress(worker));
    add_helpers();
  }

  void deliver(Position position) {
    for (const Choices& choices : position->slice.solutions) {
      if (satisfied_) break;
      satisfied_ = !job_.on_solution(engine_.to_solution(choices)) || ++delivered_ == job_.wanted;
    }
    ending_ = ending_ || satisfied_;
    held_solutions_ -= position->slice.solutions.size();
    done_ += position->slice.tally;
    queue_.erase(position);
  }

  void add_helpers() {
    if (limits_.seconds() < seconds_at_start_ + kSecondsBeforeThreads) return;
    if (most_threads_ == 0) most_threads_ = thread_count(limits_.options().threads);
    while (helpers_.size() + 1 < std::min(most_threads_, queue_.size()) && limits_.claim_thread()) {
      try {
        helpers_.emplace_back([this] {
          work();
          limits_.release_thread();
        });
      } catch (const std::system_error&) {
        limits_.release_thread();
        most_threads_ = helpers_.size() + 1;  // the system gives no more; these will do
      }
    }
  }

  void save_if_due() {
    if (!job_.on_save || limits_.seconds() < last_save_ + job_.seconds_between_saves) return;
    job_.on_save(snapshot());
    last_save_ = limits_.seconds();
  }

  State snapshot() const {
    State state{.done = done_};
    for (const QueuedUnit& each : queue_) state.pending.push_back(each.unit);
    return state;
  }

  // Samples carry over between reports, so the large units, which wait longest, are known best.
  double estimate_nodes_left(Worker& worker) {
    const double deadline = limits_.seconds() + kSecondsOfSamplingPerReport;
    std::vector<QueuedUnit*> open;
    for (QueuedUnit& each : queue_) {
      if (each.stage != Stage::finished) open.push_back(&each);
    }
    if (open.empty()) return 0;
    random_.shuffle(open);
    std::partition(open.begin(), open.end(), [](auto* each) { return each->samples == 0; });
    for (std::size_t turn = 0; turn == 0 || limits_.seconds() < deadline; ++turn) {
      QueuedUnit& each = *open[turn % open.size()];
      each.sampled_nodes += worker.probe(each.unit, kDivesPerSample, random_);
      ++each.samples;
    }
    double nodes = 0;
    double sampled = 0;
    for (const QueuedUnit* each : open) {
      if (each->samples == 0) continue;
      nodes += each->sampled_nodes / each->samples;
      ++sampled;
    }
    return nodes * static_cast<double>(open.size()) / sampled;
  }

  Progress progress(Worker& worker) {
    const double left = estimate_nodes_left(worker);
    const auto nodes = static_cast<double>(done_.nodes);
    Progress report{.share = nodes / std::max(nodes + left, 1.0),
                    .solutions = done_.distinct,
                    .nodes = limits_.nodes(),
                    .seconds = limits_.seconds()};
    if (done_.nodes > nodes_at_start_) {
      report.seconds_left = left * (report.seconds - seconds_at_start_) /
                            static_cast<double>(done_.nodes - nodes_at_start_);
    }
    return report;
  }

  const Engine& engine_;
  const Job& job_;
  Limits& limits_;

  std::mutex mutex_;  // guards all that follows, and is held during callbacks
  std::condition_variable changed_;
  std::list<QueuedUnit> queue_;
  Tally done_;
  std::uint64_t nodes_at_start_;
  std::uint64_t delivered_ = 0;
  std::size_t held_solutions_ = 0;
  bool satisfied_ = false;
  bool ending_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> helpers_;
  std::size_t most_threads_ = 0;
  double seconds_at_start_ = limits_.seconds();
  double last_save_ = seconds_at_start_;
  Random random_{0};
};

}  // namespace

State run(const Engine& engine, State state, const Job& job, Limits& limits) {
  return Scheduler(engine, std::move(state), job, limits).run();
}

}  // namespace sixfold::search
