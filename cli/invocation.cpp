#include "invocation.hpp"

#include <fmt/core.h>

#include <charconv>
#include <ctime>

#include "io/signals.hpp"
#include "search/scheduler.hpp"
#include "terminal/console.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "write/result_text.hpp"

namespace sixfold::cli {
namespace {

constexpr int kMaxThreads = 1024;
constexpr double kMaxSeconds = 1e9;
constexpr double kSecondsBeforeProgress = 1;

// Seeds take all 64 bits, one more than other numbers.
std::uint64_t seed_of(const Arguments& arguments) {
  const std::string word = arguments.text("--seed").value_or("0");
  std::uint64_t seed = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, seed);
  if (error != std::errc{} || stop != end) {
    throw InputError(
        fmt::format("--seed takes a whole number from 0 to {}, not '{}'", UINT64_MAX, word));
  }
  return seed;
}

Options options_of(const Arguments& arguments) {
  return {.threads = static_cast<int>(arguments.integer("--threads", 1, kMaxThreads).value_or(0)),
          .seed = seed_of(arguments),
          .time_limit = arguments.number("--time-limit", 0, kMaxSeconds),
          .stop = &stop_flag()};
}

}  // namespace

Invocation::Invocation(Arguments arguments)
    : arguments_(std::move(arguments)),
      json_(arguments_.has("--json")),
      quiet_(arguments_.has("--quiet")),
      limits_(options_of(arguments_)),
      output_path_(arguments_.text("-o").value_or("")) {}

int Invocation::threads() const { return search::thread_count(limits_.options().threads); }

Options Invocation::options() const {
  Options options = limits_.options();
  if (options.time_limit) *options.time_limit -= limits_.seconds();
  if (!quiet_ && error_stream_is_terminal()) {
    options.on_progress = [](const Progress& progress) {
      if (progress.seconds >= kSecondsBeforeProgress) show_progress(progress);
    };
  }
  return options;
}

int Invocation::limit_status() const {
  if (interrupted()) return kInterrupted;
  return limits_.reached() ? kStopped : kAnswered;
}

int Invocation::status_of(const Result& result) {
  limits_.spend(result.nodes);
  if (!result.stopped && result.status != Status::unknown) return kAnswered;
  return interrupted() ? kInterrupted : kStopped;
}

void Invocation::write(std::string_view bytes) {
  if (output().is_terminal()) clear_progress();
  output().write(bytes);
}

Output& Invocation::output() {
  if (!output_) output_ = std::make_unique<Output>(output_path_);
  return *output_;
}

void Invocation::warn(std::string_view sentence) const {
  if (!quiet_) tell("sixfold: " + text::printable(sentence) + '\n');
}

void Invocation::finish(int status) {
  clear_progress();
  if (status != kStopped && status != kInterrupted && !spoilt_ && limit_status() != kInterrupted) {
    output().commit();
  } else if (output_) {
    output_->flush();
    if (const auto partial = output_->abandon()) warn("the unfinished output is in " + *partial);
  }
  if (!arguments_.has("--stats")) return;
  const double seconds = limits_.seconds();
  tell(fmt::format("sixfold: {} in {:.3f} s ({:.3f} s of processor time), {} nodes/s\n",
                   text::counted(limits_.nodes(), "node"), seconds,
                   static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
                   writing::rounded(static_cast<double>(limits_.nodes()) / seconds)));
}

}  // namespace sixfold::cli
