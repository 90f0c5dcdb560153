// Compiles a sweeper's one hot function, `take_step<Operations>`, for each set of instructions.
#pragma once

#include <memory>

#include "tiles/search/sweep_operations.hpp"
#include "tiles/search/sweeper.hpp"

namespace sixfold::tiles {

template <typename Base>
class PortableSweeper final : public Base {
 public:
  using Base::Base;

 protected:
  void step_down(int depth) override { this->template take_step<PortableOperations>(depth); }
};

#if SIXFOLD_HAS_AVX2_KERNELS
template <typename Base>
class Avx2Sweeper final : public Base {
 public:
  using Base::Base;

 protected:
  [[gnu::flatten]] SIXFOLD_TARGET_AVX2 void step_down(int depth) override {
    this->template take_step<Avx2Operations>(depth);
  }
};
#endif

template <typename Base, typename Plan>
std::unique_ptr<Sweeper> compiled_for(const Plan& plan,
                                      [[maybe_unused]] search::Instructions instructions) {
#if SIXFOLD_HAS_AVX2_KERNELS
  if (instructions >= search::Instructions::avx2) return std::make_unique<Avx2Sweeper<Base>>(plan);
#endif
  return std::make_unique<PortableSweeper<Base>>(plan);
}

}  // namespace sixfold::tiles
