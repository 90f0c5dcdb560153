#include "search/processor.hpp"

#include <cstdlib>
#include <string_view>

namespace sixfold::search {

const std::vector<Instructions>& available_instructions() {
  static const std::vector<Instructions> available = [] {
    std::vector<Instructions> found{Instructions::baseline};
#ifdef __x86_64__
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the library never changes the environment
    const char* setting = std::getenv("SIXFOLD_INSTRUCTIONS");
    const std::string_view last = setting != nullptr ? setting : "";
    if (last == "baseline" || !__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
      return found;
    }
    found.push_back(Instructions::avx2);
    if (last != "avx2" && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
      found.push_back(Instructions::avx512);
    }
#endif
    return found;
  }();
  return available;
}

}  // namespace sixfold::search
