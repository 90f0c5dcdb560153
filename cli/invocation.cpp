#include "invocation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <ctime>

#include "io/signals.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

constexpr int kMaxThreads = 1024;
constexpr double kMaxSeconds = 1e9;
constexpr double kSecondsBeforeProgress = 1;

bool has_ending(const std::string& path, std::string_view ending) {
  return boost::iends_with(path, ending, std::locale::classic());
}

bool is_picture_name(const std::string& path) {
  return image_format(path) || has_ending(path, ".jpg") || has_ending(path, ".jpeg");
}

Options options_of(const Arguments& arguments) {
  return {.threads = arguments.number("--threads", 1, kMaxThreads).value_or(0),
          .seed = arguments.number<std::uint64_t>("--seed", 0).value_or(0),
          .time_limit = arguments.number("--time-limit", 0.0, kMaxSeconds),
          .stop = &stop_flag()};
}

}  // namespace

Invocation::Invocation(Arguments arguments)
    : arguments_(std::move(arguments)),
      json_(arguments_.has("--json")),
      quiet_(arguments_.has("--quiet")),
      options_(options_of(arguments_)),
      output_path_(arguments_.text("-o").value_or("")) {
  if (json_ && output_path_.empty()) await_result(0);
  if (options_.time_limit) start_time_limit(*options_.time_limit);
  for (const std::string flag : {"-o", "--keys", "--keep", "--checkpoint"}) {
    const auto path = arguments_.text(flag);
    if (path && (path->empty() || *path == "-") && flag != "-o")
      throw InputError(flag + " needs the name of a file");
    if (path && !path->empty() && *path != "-") will_write(*path, flag);
  }
  for (const std::string& path : arguments_.files()) will_read(path);
  for (const std::string flag : {"--keep", "--checkpoint"}) {
    if (const std::string path = arguments_.text(flag).value_or(""); is_picture_name(path))
      throw FileError(path, flag + " writes text, but this is the name of a picture");
  }
}

void Invocation::will_read(const std::string& path) {
  const std::string file = path == "-" ? "/dev/stdin" : path;
  if (!exists(file)) return;
  for (const auto& [output, flag] : outputs_) {
    if (same_file(file, output))
      throw FileError(output, flag + " needs a file of its own, and this one is an input");
  }
  inputs_.push_back(file);
}

void Invocation::will_write(const std::string& path, const std::string& flag) {
  for (const std::string& file : {path, partial_name(resolved(path))}) {
    for (const auto& [other, other_flag] : outputs_) {
      if (other_flag != flag && same_file(file, other))
        throw FileError(
            path, fmt::format("{} needs a file of its own: {} and {} would both write it", flag,
                              other_flag, flag));
    }
    outputs_.emplace_back(file, flag);
  }
  for (const std::string& input : std::exchange(inputs_, {})) will_read(input);
}

Format Invocation::format(bool contest) const {
  if (json_) return Format::json;
  return contest ? Format::contest : Format::text;
}

double Invocation::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Options Invocation::options() const {
  Options options = options_;
  if (options.time_limit) *options.time_limit -= seconds();
  if (!quiet_ && error_stream_is_terminal()) {
    options.on_progress = [](const Progress& progress) {
      if (progress.seconds >= kSecondsBeforeProgress) show_progress(progress);
    };
  }
  return options;
}

int Invocation::limit_status() const {
  if (interrupted()) return kInterrupted;
  return options_.time_limit && seconds() >= *options_.time_limit ? kStopped : kAnswered;
}

int Invocation::status_of(const Result& result) {
  nodes_ += result.nodes;
  if (!result.stopped && result.status != Status::unknown) return kAnswered;
  return interrupted() ? kInterrupted : kStopped;
}

void Invocation::await_result(std::int64_t number) {
  if (!json_) return;
  awaited_ = number;
  output().flush();
  set_last_words(output().descriptor(), last_words(false), last_words(true));
}

std::string Invocation::last_words(bool by_signal) const {
  if (!json_) return {};
  const std::atomic<bool> stop = by_signal;
  const Result result = stopped_result({.time_limit = 0, .stop = &stop});
  if (awaited_ > 0) return Report::on(Puzzle{}, Format::json, awaited_)->result(result);
  return by_signal ? ""
                   : error_report(InputError("the time limit ended the work"), "", Format::json);
}

void Invocation::keep_going() const {
  if (limit_status() != kAnswered) throw Stopped();
}

void Invocation::write(std::string_view bytes) {
  if (output().is_terminal()) clear_progress();
  output().write(bytes);
}

Output& Invocation::output() {
  if (output_) return *output_;
  if (is_picture_name(output_path_))
    throw FileError(output_path_,
                    "this command writes text; for a picture, use `sixfold draw`, with --solved "
                    "for a solution");
  return *(output_ = std::make_unique<Output>(output_path_));
}

void Invocation::warn(std::string_view sentence) const {
  if (!quiet_) tell("sixfold: " + printable_text(sentence) + '\n');
}

void Invocation::finish(int status) {
  const DeferredExit deferred_exit;
  set_last_words(-1, "", "");
  clear_progress();
  if (status != kStopped && status != kInterrupted && !spoilt_ && limit_status() != kInterrupted) {
    output().commit();
  } else if (output_) {
    output_->flush();
    if (const auto partial = output_->abandon()) warn("the unfinished output is in " + *partial);
  }
  if (!arguments_.has("--stats")) return;
  const double elapsed = seconds();
  tell(fmt::format("sixfold: {} node{} in {:.3f} s ({:.3f} s of processor time), {} nodes/s\n",
                   count_text(nodes_.load()), nodes_ == 1 ? "" : "s", elapsed,
                   static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
                   count_text(static_cast<std::uint64_t>(static_cast<double>(nodes_) / elapsed))));
}

std::optional<ImageFormat> image_format(const std::string& path) {
  for (const auto format :
       {ImageFormat::svg, ImageFormat::pdf, ImageFormat::png, ImageFormat::dxf}) {
    if (has_ending(path, '.' + std::string(code_of(format)))) return format;
  }
  return std::nullopt;
}

}  // namespace sixfold::cli
