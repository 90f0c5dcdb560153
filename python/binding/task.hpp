// A call of the library on a thread of its own, which never touches Python. What it finds waits in
// a short queue, and the search pauses while that is full. So the caller's thread stays free for
// signals and callbacks, and an iterator needs no more memory than the queue.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "values.hpp"

namespace sixfold::python {

class Task : public std::enable_shared_from_this<Task> {
 public:
  using Work = std::function<void(Task&, const Options&)>;

  // Quick work takes less time than starting a thread does, and sends only a few events.
  Task(Work work, Options options, bool is_quick)
      : work_(std::move(work)), options_(std::move(options)), is_quick_(is_quick) {
    options_.stop = &stop_;
  }

  // For the work. Returns once the event has been taken, with whether to go on.
  template <typename Type>
  bool send(const char* kind, Type value) {
    return queue({kind, [value = std::move(value)]() mutable { return to_python(value); }}, 1);
  }

  // Waiting for each would cost more than finding it, so a reader who goes on gets them in batches.
  bool send_solution(Solution solution) {
    return queue({"solution", [value = std::move(solution)]() mutable { return to_python(value); }},
                 std::min(++solutions_sent_, kMostWaiting));
  }

  void start() {
    bool is_done = false;
    if (is_quick_) without_lock([&] { is_done = finishes_at_once(); });
    if (is_done) return;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    // These also make the search pause when nobody is asking for more.
    options_.on_progress = [this](const Progress& progress) { send("progress", progress); };
    std::thread([self = shared_from_this()] { self->run(self->options_); }).detach();
    is_threaded_ = true;
  }

  // The next kind and value. After a moment it gives `waiting`, so that Python can see signals.
  py::tuple next() {
    std::optional<Event> event = take();
    if (!event) {
      wait_for(kPatience, [&] { return !events_.empty() || is_finished_; });
      event = take();
    }
    if (!event) event = {"waiting", {}};
    return py::make_tuple(event->kind, event->value ? event->value() : py::none());
  }

  // Returns whether the work has ended within that time.
  bool stop(double seconds) {
    stop_ = true;
    return !is_threaded_ || wait_for(seconds, [&] { return is_finished_; });
  }

 private:
  struct Event {
    const char* kind;
    std::function<py::object()> value;
  };

  static constexpr double kPatience = 0.05;  // seconds
  static constexpr std::size_t kMostWaiting = 64;

  // Not a scope guard: at exit Python unwinds a daemon thread here, which a destructor may not do.
  static void without_lock(const std::function<void()>& action) {
    PyThreadState* const state = PyEval_SaveThread();
    action();
    PyEval_RestoreThread(state);
  }

  bool wait_for(double seconds, const std::function<bool()>& condition) {
    bool holds = false;
    without_lock([&] {
      std::unique_lock lock(mutex_);
      drained_.notify_all();
      holds = filled_.wait_for(lock, std::chrono::duration<double>(seconds), condition);
    });
    return holds;
  }

  bool queue(Event event, std::size_t room) {
    std::unique_lock lock(mutex_);
    events_.push_back(std::move(event));
    filled_.notify_all();
    if (!is_quick_ && events_.size() >= room)
      drained_.wait(lock, [&] { return events_.empty() || stop_; });
    return !stop_;
  }

  std::optional<Event> take() {
    const std::lock_guard lock(mutex_);
    if (events_.empty()) return is_finished_ ? std::optional(Event{"end", {}}) : std::nullopt;
    Event event = std::move(events_.front());
    events_.pop_front();
    if (events_.empty()) drained_.notify_all();
    return event;
  }

  void run(const Options& options) {
    try {
      work_(*this, options);
    } catch (...) {
      const auto fail = [failure = std::current_exception()]() -> py::object {
        std::rethrow_exception(failure);
      };
      queue({"failure", fail}, SIZE_MAX);
    }
    const std::lock_guard lock(mutex_);
    is_finished_ = true;
    filled_.notify_all();
  }

  // On the caller's thread, which is deaf to signals meanwhile. Hence the limit; work that reaches
  // it is forgotten, and starts again.
  bool finishes_at_once() {
    Options brief = options_;
    brief.time_limit = std::min(brief.time_limit.value_or(kPatience), kPatience);
    const auto start = std::chrono::steady_clock::now();
    run(brief);
    if (std::chrono::steady_clock::now() - start < std::chrono::duration<double>(kPatience))
      return true;
    events_.clear();
    is_finished_ = is_quick_ = false;
    return false;
  }

  Work work_;
  Options options_;
  bool is_quick_;
  bool is_threaded_ = false;
  std::size_t solutions_sent_ = 0;
  std::atomic<bool> stop_ = false;

  std::mutex mutex_;  // guards what follows
  std::condition_variable filled_;
  std::condition_variable drained_;
  std::deque<Event> events_;
  bool is_finished_ = false;
};

}  // namespace sixfold::python
