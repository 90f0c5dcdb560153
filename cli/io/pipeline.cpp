#include "io/pipeline.hpp"

#include <system_error>

#include "io/signals.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

constexpr std::chrono::milliseconds kTimeBeforeWorkers{3};
constexpr std::chrono::milliseconds kWaitBeforeFlush{50};
constexpr std::size_t kJobsPerWorker = 8;

}  // namespace

Pipeline::Pipeline(Invocation& invocation)
    : invocation_(invocation),
      threads_(thread_count(invocation.options())),
      spare_threads_(threads_) {}

Pipeline::~Pipeline() {
  // Replies are left only when an error ends the run, and then nobody wants their searches.
  if (!replies_.empty()) stop_all_searches();
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  job_added_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

void Pipeline::submit(std::function<Reply()> job) {
  if (workers_.empty() && threads_ > 1 && time_in_jobs_ > kTimeBeforeWorkers) start_workers();
  if (workers_.empty()) {
    const auto start = std::chrono::steady_clock::now();
    print(run_job(job));
    const auto time = std::chrono::steady_clock::now() - start;
    if (time > kWaitBeforeFlush) invocation_.output().flush();
    time_in_jobs_ += time;
    return;
  }
  std::packaged_task<Reply()> task([this, job = std::move(job)] { return run_job(job); });
  replies_.push_back(task.get_future());
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(task));
  }
  job_added_.notify_one();
  if (replies_.size() > kJobsPerWorker * workers_.size()) print_oldest();
}

void Pipeline::drain() {
  while (!replies_.empty()) print_oldest();
}

void Pipeline::print(const Reply& reply) {
  if (stopped_) return;  // what follows a gap would pass for the answers that are missing
  tell(reply.messages);
  invocation_.write(reply.output);
  status_ = worse(status_, reply.status);
  stopped_ = reply.status == kStopped || reply.status == kInterrupted;
  if (stopped_) invocation_.spoil_output();
  invocation_.await_result(stopped_ ? 0 : reply.next_number);
}

void Pipeline::start_workers() {
  try {
    while (workers_.size() < threads_) workers_.emplace_back([this] { take_jobs(); });
  } catch (const std::system_error&) {
    threads_ = static_cast<int>(workers_.size());  // the system gives no more; these will do
  }
}

void Pipeline::take_jobs() {
  while (true) {
    std::unique_lock lock(mutex_);
    job_added_.wait(lock, [&] { return closing_ || !jobs_.empty(); });
    if (closing_) return;
    std::packaged_task<Reply()> task = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    task();
  }
}

Reply Pipeline::run_job(const std::function<Reply()>& job) {
  --spare_threads_;
  Reply reply = job();
  ++spare_threads_;
  return reply;
}

void Pipeline::print_oldest() {
  if (replies_.front().wait_for(kWaitBeforeFlush) != std::future_status::ready) {
    invocation_.output().flush();
  }
  print(replies_.front().get());
  replies_.pop_front();
}

}  // namespace sixfold::cli
