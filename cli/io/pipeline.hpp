// Runs the jobs of a batch side by side, and prints what they say in the order they were given.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "invocation.hpp"

namespace sixfold::cli {

// What a job has to say.
struct Reply {
  std::string output;
  std::string messages;  // for standard error
  int status = kAnswered;
  std::int64_t next_number = 0;  // of the puzzle after its last
};

class Pipeline {
 public:
  explicit Pipeline(Invocation& invocation);
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  ~Pipeline();

  // Waits while enough jobs are under way, which keeps memory flat. Jobs run on the calling thread
  // until the batch has lasted long enough to be worth others.
  void submit(std::function<Reply()> job);
  // Prints all that was submitted.
  void drain();
  // Prints at once; for the thread that submits, after a drain.
  void print(const Reply& reply);

  // The worst status printed so far, and whether a limit has cut a job short.
  int status() const { return status_; }
  bool stopped() const { return stopped_; }

  // The threads that no job is using, which a long search inside a job may take.
  std::atomic<int>& spare_threads() { return spare_threads_; }

 private:
  void start_workers();
  void take_jobs();
  Reply run_job(const std::function<Reply()>& job);
  void print_oldest();

  Invocation& invocation_;
  int threads_;
  std::atomic<int> spare_threads_;
  std::chrono::steady_clock::duration time_in_jobs_{};
  int status_ = kAnswered;
  bool stopped_ = false;
  std::deque<std::future<Reply>> replies_;
  std::vector<std::thread> workers_;

  std::mutex mutex_;  // guards what follows
  std::condition_variable job_added_;
  std::deque<std::packaged_task<Reply()>> jobs_;
  bool closing_ = false;
};

}  // namespace sixfold::cli
