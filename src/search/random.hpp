// The project's only source of randomness. The standard library's distributions differ between
// platforms; these give the same numbers everywhere. The generator is SplitMix64.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace sixfold::search {

class Random {
 public:
  // Each stream of a seed is a sequence unrelated to the others.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed + kStep) + stream)) {}

  std::uint64_t next() { return mix(state_ += kStep); }

  // From 0 to bound - 1. The bias is below bound / 2^32.
  int below(std::size_t bound) { return static_cast<int>(((next() >> 32) * bound) >> 32); }

  // In [0, 1).
  double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t size = items.size(); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace sixfold::search
