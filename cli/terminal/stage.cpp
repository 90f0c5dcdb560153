#include "terminal/stage.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "io/signals.hpp"
#include "terminal/console.hpp"

namespace sixfold::cli {
namespace {

// The alternate screen, no cursor and no wrapping; and back.
constexpr std::string_view kTakeScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view kRestoreScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l";

constexpr double kSlowestPace = 0.5;
constexpr double kFastestPace = 4096;
constexpr double kShortestFrame = 0.03;
constexpr double kSecondsOnLastFrame = 1.5;
constexpr int kMillisecondsBetweenLooks = 20;

bool allows_colour() {
  // NOLINTBEGIN(concurrency-mt-unsafe): nothing changes the environment
  const char* const no_colour = std::getenv("NO_COLOR");
  const char* const terminal = std::getenv("TERM");
  // NOLINTEND(concurrency-mt-unsafe)
  return (!no_colour || *no_colour == '\0') && (!terminal || std::string_view(terminal) != "dumb");
}

class Stage {
 public:
  Stage(int terminal, const Invocation& invocation) : terminal_(terminal), invocation_(invocation) {
    termios keyboard{};
    // A job in the background would be stopped for touching the keyboard.
    if (tcgetpgrp(terminal_) == getpgrp() && tcgetattr(terminal_, &keyboard) == 0) {
      saved_keyboard_ = keyboard;
      keyboard.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
      // Ctrl-Z and Ctrl-\ would leave without restoring the screen.
      keyboard.c_cc[VSUSP] = _POSIX_VDISABLE;
      keyboard.c_cc[VQUIT] = _POSIX_VDISABLE;
      tcsetattr(terminal_, TCSANOW, &keyboard);
    }
    send(kTakeScreen);
  }

  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  ~Stage() {
    send(kRestoreScreen);
    if (saved_keyboard_) tcsetattr(terminal_, TCSANOW, &*saved_keyboard_);
  }

  // Shows the frame for one beat, and reads the keys that change the pace. False once the viewer
  // has seen enough or a limit is reached.
  bool show(std::string_view frame) {
    ++steps_;
    frame_ = frame;
    // At a fast pace several steps share a frame.
    unspent_seconds_ += 1 / steps_per_second_;
    if (unspent_seconds_ >= kShortestFrame) wait(std::exchange(unspent_seconds_, 0));
    return !skipped_ && invocation_.limit_status() == kAnswered;
  }

  // Keeps the last frame up for long enough to take it in.
  void linger() { wait(kSecondsOnLastFrame); }

 private:
  void draw() {
    winsize size{};
    int rows =
        ioctl(terminal_, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row : INT32_MAX;
    std::string bytes =
        fmt::format("\x1b[HStep {}, {}.{}\x1b[K", count_text(steps_),
                    paused_ ? "paused" : fmt::format("{} a second", steps_per_second_),
                    saved_keyboard_ ? "   + faster   - slower   Space pause   Enter skip" : "");
    for (std::size_t start = 0; start < frame_.size() && --rows > 0;) {
      const std::size_t end = std::min(frame_.find('\n', start), frame_.size());
      bytes += fmt::format("\r\n{}\x1b[K", frame_.substr(start, end - start));
      start = end + 1;
    }
    send(bytes + "\x1b[J");
  }

  void wait(double seconds) {
    draw();
    using Clock = std::chrono::steady_clock;
    const auto until = Clock::now() + std::chrono::duration<double>(seconds);
    while (!skipped_ && invocation_.limit_status() == kAnswered &&
           (paused_ || Clock::now() < until)) {
      pollfd keyboard{saved_keyboard_ ? terminal_ : -1, POLLIN, 0};
      char key = 0;
      if (poll(&keyboard, 1, kMillisecondsBetweenLooks) <= 0) continue;
      if (read(terminal_, &key, 1) != 1) {
        poll(nullptr, 0, kMillisecondsBetweenLooks);  // opened for writing only: no keys, then
        continue;
      }
      if (key == '+' || key == '=')
        steps_per_second_ = std::min(steps_per_second_ * 2, kFastestPace);
      if (key == '-') steps_per_second_ = std::max(steps_per_second_ / 2, kSlowestPace);
      if (key == ' ') paused_ = !paused_;
      skipped_ = key == '\n' || key == '\r' || key == 'q';
      draw();
    }
  }

  // A terminal that has gone away cannot be told anything, so failures are passed over.
  void send(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t size = write(terminal_, bytes.data(), bytes.size());
      if (size < 0 && errno != EINTR) return;
      bytes.remove_prefix(std::max<ssize_t>(size, 0));
    }
  }

  int terminal_;
  const Invocation& invocation_;
  DeferredExit deferred_exit_;
  std::optional<termios> saved_keyboard_;
  std::string frame_;
  double steps_per_second_ = 4;
  double unspent_seconds_ = 0;
  bool paused_ = false;
  bool skipped_ = false;
  std::uint64_t steps_ = 0;
};

}  // namespace

std::optional<Solution> watch_search(const Invocation& invocation, const Puzzle& puzzle,
                                     const Options& options) {
  const int terminal = error_stream_is_terminal() ? STDERR_FILENO : STDOUT_FILENO;
  try {
    if (isatty(terminal) == 0) throw InputError("--watch needs a terminal");
    std::optional<Stage> stage;
    const auto show = [&](std::string_view frame) {
      if (!stage) stage.emplace(terminal, invocation);
      return stage->show(frame);
    };
    auto seen = watch(puzzle, show, allows_colour(), options);
    if (stage) stage->linger();
    return seen;
  } catch (const InputError& error) {
    invocation.warn(fmt::format("{}, so the search is not shown", error.what()));
    return std::nullopt;
  }
}

}  // namespace sixfold::cli
