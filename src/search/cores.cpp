#include "search/cores.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <fstream>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

namespace sixfold::search {
namespace {

// Version 2 has the quota and its period in one file, and version 1 in two. Their ways to say "no
// quota", `max` and -1, both read as less than 1.
std::optional<int> quota_of_group(const std::string& folder, bool is_version_2) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (is_version_2) {
    std::ifstream(folder + "/cpu.max") >> quota >> period;
  } else {
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  if (quota < 1 || period < 1) return std::nullopt;
  return std::min<std::int64_t>((quota - 1) / period + 1, INT_MAX);
}

// Slurm and taskset grant fewer cores than the machine has.
[[maybe_unused]] int granted_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::thread::hardware_concurrency());
}

}  // namespace

// Each line is `number:controllers:path`. A container may see only its own group, at the top of the
// tree, under a path that names it from outside; the walk up the parents ends there too.
std::optional<int> quota_in_cores(const std::string& root) {
  std::optional<int> least;
  std::ifstream groups(root + "/proc/self/cgroup");
  std::string number;
  std::string controllers;
  std::string path;
  while (getline(getline(getline(groups, number, ':'), controllers, ':'), path)) {
    const bool is_version_2 = controllers.empty();
    if (!is_version_2 && (',' + controllers + ',').find(",cpu,") == std::string::npos) continue;
    const std::string top = root + (is_version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu");
    for (std::string folder = top + path; folder.size() >= top.size();
         folder.erase(folder.rfind('/'))) {
      const auto cores = quota_of_group(folder, is_version_2);
      if (cores && (!least || *cores < *least)) least = cores;
    }
  }
  return least;
}

int thread_count([[maybe_unused]] int requested) {
#ifdef __EMSCRIPTEN__
  return 1;
#else
  if (requested > 0) return requested;
  static const int quota = quota_in_cores("").value_or(INT_MAX);
  return std::clamp(granted_cores(), 1, quota);
#endif
}

}  // namespace sixfold::search
