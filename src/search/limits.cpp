#include "search/limits.hpp"

#include <utility>

namespace sixfold::search {
namespace {

constexpr double kSecondsBetweenReports = 0.25;

}  // namespace

bool Limits::claim_thread() const {
  if (!options_.spare_threads || options_.spare_threads->fetch_sub(1) > 0) return true;
  release_thread();
  return false;
}

void Limits::release_thread() const {
  if (options_.spare_threads) options_.spare_threads->fetch_add(1);
}

bool Limits::spend(std::uint64_t nodes) {
  nodes_.fetch_add(nodes, std::memory_order_relaxed);
  return !reached();
}

bool Limits::reached() const {
  return (options_.stop && options_.stop->load(std::memory_order_relaxed)) ||
         (options_.node_limit && nodes() >= *options_.node_limit) ||
         (options_.time_limit && seconds() >= *options_.time_limit);
}

void Limits::report_activity() {
  if (report_due()) options_.on_progress({.nodes = nodes(), .seconds = seconds()});
}

bool Limits::report_due() {
  if (!options_.on_progress || seconds() < last_report_ + kSecondsBetweenReports) return false;
  last_report_ = seconds();
  return true;
}

double Limits::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Options Limits::remaining() const {
  Options rest = options_;
  if (rest.time_limit) *rest.time_limit -= seconds();
  return rest;
}

Result Limits::with_effort(Result result) const {
  result.nodes = nodes();
  result.seconds = seconds();
  return result;
}

Options Limits::nested(std::uint64_t node_budget) const {
  Options inner{.threads = 1, .seed = options_.seed, .node_limit = node_budget};
  if (options_.time_limit) inner.time_limit = *options_.time_limit - seconds();
  inner.stop = options_.stop;
  inner.repairs = false;
  return inner;
}

Result Limits::stopped_result() const {
  Result result{.stopped = true, .nodes = nodes(), .seconds = seconds()};
  if (options_.stop && options_.stop->load(std::memory_order_relaxed)) {
    result.reason = "interrupted";
    result.text = "The search was interrupted.";
  } else if (options_.time_limit && seconds() >= *options_.time_limit) {
    result.reason = "time-limit";
    result.text = "The time limit ended the search.";
  } else {
    result.reason = "node-limit";
    result.text = "The search used up its budget of nodes.";
  }
  return result;
}

}  // namespace sixfold::search
