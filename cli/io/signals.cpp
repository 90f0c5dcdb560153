#include "io/signals.hpp"

#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <ctime>

#include "command.hpp"

namespace sixfold::cli {
namespace {

// `timeout` and Slurm each send a signal twice; more than that is a person who insists.
constexpr int kSignalsBeforeGivingUp = 4;

// From the moment to stop, a timer ticks. Each tick also wakes a wait on a file.
constexpr long kMicrosecondsPerTick = 50'000;
constexpr int kTicksOfWaiting = 5;
constexpr int kTicksOfWork = 7;
// On a busy machine, the process is first given the time that it needs to end by itself.
constexpr long kLeastMillisecondsOfWork = 200;

std::atomic<int> ticks{0};
std::atomic<long> work_at_first_tick{0};
std::atomic<int> deferred_exits{0};
std::atomic<bool> must_stop{false};
std::atomic<int> signals_seen{0};

// The handler reads one, while the other may be written.
struct LastWords {
  int descriptor = -1;
  std::string at_limit;
  std::string at_signal;
};
std::array<LastWords, 2> last_words;
std::atomic<int> last_words_in_use{0};

// Never waits for a reader.
void write_if_ready(int descriptor, std::string_view bytes) {
  pollfd waiting{descriptor, POLLOUT, 0};
  if (poll(&waiting, 1, 0) != 1 || waiting.revents != POLLOUT) return;
  [[maybe_unused]] const auto written = write(descriptor, bytes.data(), bytes.size());
}

void note_signal(int /*number*/) {
  if (++signals_seen >= kSignalsBeforeGivingUp) _exit(kInterrupted);
  must_stop = true;
  start_time_limit(0);
}

void note_tick(int /*number*/) {
  timespec used{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  const long work = used.tv_sec * 1000 + used.tv_nsec / 1'000'000;
  if (ticks++ == 0) work_at_first_tick = work;
  if (ticks <= kTicksOfWork || work < work_at_first_tick + kLeastMillisecondsOfWork ||
      deferred_exits > 0)
    return;
  const LastWords& words = last_words[last_words_in_use];
  write_if_ready(words.descriptor, interrupted() ? words.at_signal : words.at_limit);
  if (interrupted()) _exit(kInterrupted);
  write_if_ready(STDERR_FILENO, kTimeLimitMessage);
  _exit(kStopped);
}

}  // namespace

void handle_signals() {
  struct sigaction action{};  // without SA_RESTART, so that a wait for input ends too
  action.sa_handler = note_signal;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  struct sigaction inherited{};
  sigaction(SIGHUP, nullptr, &inherited);
  if (inherited.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // nohup keeps its say
  action.sa_handler = note_tick;
  sigaction(SIGALRM, &action, nullptr);
  action.sa_handler = SIG_IGN;
  sigaction(SIGXFSZ, &action, nullptr);  // so that passing a size limit is a failed write
}

void set_last_words(int descriptor, std::string at_limit, std::string at_signal) {
  const int spare = 1 - last_words_in_use;
  last_words[spare] = {descriptor, std::move(at_limit), std::move(at_signal)};
  last_words_in_use = spare;
}

const std::atomic<bool>& stop_flag() { return must_stop; }
bool interrupted() { return signals_seen > 0; }
void stop_all_searches() { must_stop = true; }

void start_time_limit(double seconds) {
  const auto microseconds = static_cast<long long>(seconds * 1e6) + 1;  // 0 would stop the timer
  const itimerval timer{{0, kMicrosecondsPerTick},
                        {microseconds / 1'000'000, microseconds % 1'000'000}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void give_up_if_due() {
  if (interrupted() || ticks > kTicksOfWaiting) throw Stopped();
}

DeferredExit::DeferredExit() { ++deferred_exits; }
DeferredExit::~DeferredExit() { --deferred_exits; }

}  // namespace sixfold::cli
