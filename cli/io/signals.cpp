#include "io/signals.hpp"

#include <unistd.h>

#include <csignal>

#include "command.hpp"

namespace sixfold::cli {
namespace {

// `timeout` and Slurm each send a signal twice; more than that is a person who insists.
constexpr int kSignalsBeforeGivingUp = 4;

std::atomic<bool> must_stop{false};
std::atomic<int> signals_seen{0};

void note_signal(int /*number*/) {
  if (++signals_seen >= kSignalsBeforeGivingUp) _exit(kInterrupted);
  must_stop = true;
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
  action.sa_handler = SIG_IGN;
  sigaction(SIGXFSZ, &action, nullptr);  // so that passing a size limit is a failed write
}

const std::atomic<bool>& stop_flag() { return must_stop; }
bool interrupted() { return signals_seen > 0; }
void stop_all_searches() { must_stop = true; }

}  // namespace sixfold::cli
