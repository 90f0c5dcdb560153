// Ctrl-C and its kin become a flag, so that a search can stop, save and tidy up.
#pragma once

#include <atomic>

namespace sixfold::cli {

void handle_signals();
const std::atomic<bool>& stop_flag();
bool interrupted();
// Raises the flag without a signal, when an error has made the searches under way pointless.
void stop_all_searches();

}  // namespace sixfold::cli
