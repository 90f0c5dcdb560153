// Ctrl-C and the time limit. Searches see them and stop, save and tidy up. Work that cannot look
// up, such as drawing a huge page, is cut off shortly after: files are replaced whole, so none is
// harmed.
#pragma once

#include <atomic>
#include <string>
#include <string_view>

namespace sixfold::cli {

// Thrown where a limit or a signal ends work that has no result of its own.
struct Stopped {};

inline constexpr std::string_view kTimeLimitMessage = "sixfold: the time limit ended the work\n";

void handle_signals();
void start_time_limit(double seconds);

// What to write there if the process is cut off.
void set_last_words(int descriptor, std::string at_limit, std::string at_signal);

const std::atomic<bool>& stop_flag();
bool interrupted();
// Raises the flag without a signal, when an error has made the searches under way pointless.
void stop_all_searches();

// For a wait on a file: throws Stopped after a signal, or once the time limit is well past.
void give_up_if_due();

// While one exists, the process is not cut off: it has a checkpoint to save or a screen to restore.
class DeferredExit {
 public:
  DeferredExit();
  DeferredExit(const DeferredExit&) = delete;
  DeferredExit& operator=(const DeferredExit&) = delete;
  ~DeferredExit();
};

}  // namespace sixfold::cli
