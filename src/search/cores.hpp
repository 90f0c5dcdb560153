// How many threads are worth starting.
#pragma once

#include <optional>
#include <string>

namespace sixfold::search {

// The number of threads that `Options::threads` stands for.
int thread_count(int requested);

// The tightest CPU quota of this process's control groups and their parents, in cores, rounded up.
// `root` is the folder that holds proc/ and sys/.
std::optional<int> quota_in_cores(const std::string& root);

}  // namespace sixfold::search
