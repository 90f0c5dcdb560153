// One run of a command: its arguments, the common flags, and its output.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "arguments.hpp"
#include "io/output.hpp"
#include "sixfold/sixfold.hpp"

namespace sixfold::cli {

class Invocation {
 public:
  explicit Invocation(Arguments arguments);

  const Arguments& arguments() const { return arguments_; }
  bool json() const { return json_; }
  std::string encoding() const { return arguments_.text("--encoding").value_or(""); }
  bool quiet() const { return quiet_; }
  Format format(bool contest = false) const;

  // For the library: the common flags, Ctrl-C, progress on a terminal, and the time that is left of
  // the whole command's limit.
  Options options() const;
  // kInterrupted or kStopped once no more work may start, and else kAnswered.
  int limit_status() const;
  // The exit status for a result. It also counts the result's nodes for --stats. Any thread may
  // call.
  int status_of(const Result& result);

  // Throws Stopped once no more work may start.
  void keep_going() const;

  // Says which puzzle's result the JSON output lacks next, or 0 for none.
  void await_result(std::int64_t number);
  // The record that ends the JSON output if the work is cut off: that result, or else an error.
  std::string last_words(bool by_signal) const;

  // Each throws FileError if that would make one file both an input and an output, or two outputs.
  void will_read(const std::string& path);
  void will_write(const std::string& path, const std::string& flag);

  // Writes to standard output, or to the file of -o. That file is committed when the command ends,
  // unless it was stopped, threw, or called `spoil_output`.
  void write(std::string_view bytes);
  Output& output();
  // For a command whose -o names files that it writes itself: `write` goes to standard output.
  void write_to_standard_output() { output_path_.clear(); }
  void spoil_output() { spoilt_ = true; }

  // A sentence on standard error, unless --quiet.
  void warn(std::string_view sentence) const;

  // Commits or abandons the output, and prints the statistics.
  void finish(int status);

 private:
  double seconds() const;

  Arguments arguments_;
  bool json_;
  bool quiet_;
  Options options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> nodes_ = 0;
  std::string output_path_;
  std::unique_ptr<Output> output_;
  bool spoilt_ = false;
  std::int64_t awaited_ = 0;
  std::vector<std::string> inputs_;
  std::vector<std::pair<std::string, std::string>> outputs_;  // each with its flag
};

// The format that a file's name asks for, if it is that of a drawing.
std::optional<ImageFormat> image_format(const std::string& path);

}  // namespace sixfold::cli
