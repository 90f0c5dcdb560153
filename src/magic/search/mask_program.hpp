// The lower levels of a plan, restated for kernels that hold the unused numbers as a bit mask.
//
// A node keeps, in 16-bit registers, the part of each later tie and square that the choices so far
// contribute; a choice adds its step to every register. If a tie says y = c + x, the choices x that
// leave y unused are the mask shifted by c. If it says y = c - x, they are the mask's mirror image
// shifted. So all the choices of a level, and each test, take a few shifts and ANDs.
//
// Both kernels do exactly this arithmetic, and so visit the same nodes.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "magic/search/masks.hpp"
#include "magic/search/walker.hpp"
#include "search/processor.hpp"

namespace sixfold::magic {

inline constexpr int kRegistersPerWord = 4;

// Steps are fixed-point numbers, with this many bits after the point: enough for any choice.
constexpr int step_bits(int mask_words) {
  return std::countr_zero(static_cast<unsigned>(mask_words * kWordBits));
}

// What choosing `number` adds to a register: step * number, rounded.
template <int kWords>
constexpr std::int16_t step_times(std::int16_t step, int number) {
  return static_cast<std::int16_t>((step * number + kWords * kWordBits / 2) >> step_bits(kWords));
}

// divisor * y = the register + slope * x
struct MaskTie {
  int place = 0;  // of the register
  int slope = 0;
  int divisor = 1;
  int slot = 0;
};

struct MaskLevel {
  int lead = 0;
  std::vector<MaskTie> ties;     // all that the choice fills
  std::vector<MaskTie> filters;  // those of them that masks can express
  std::vector<int> pair_tests;   // registers that two different unused numbers must add up to
  std::vector<std::vector<MaskTie>> other_tests;

  int centre_place = kAbsent;  // without one, the level has no square
  float coefficient = 0;       // for distances in fixed point
  float reciprocal = 0;

  // A node at this level needs only these first words of registers, and fewer once it is tested.
  int words = 0;
  int kept_words = 0;
  std::vector<std::int16_t> steps;
};

// Where a register starts from. One that has neither source holds a choice, for solutions.
struct RegisterSource {
  const Tie* tie = nullptr;
  const SquareTerm* square = nullptr;
};

struct MaskProgram {
  int mask_words = 1;
  int first_level = 0;
  std::vector<MaskLevel> levels;  // indexed like the plan's, with one more for solutions
  std::vector<RegisterSource> sources;
  int centre_bits = 0;   // after the point
  int centre_slack = 0;  // no centre is further than this from its true value
  // If so, register k holds the choice of level first_level + k.
  bool keeps_choices = false;
};

// Nothing if the numbers or the coefficients are too large. It may start below `first_level`, and
// points into the plan.
std::optional<MaskProgram> make_mask_program(const Problem& problem, const Plan& plan,
                                             int first_level, bool keeps_choices);

// The walker's node, as a kernel takes it.
struct MaskRoot {
  int level = 0;
  WidestMask unused;
  float budget = 0;
  std::vector<std::int16_t> registers;
  std::vector<WidestMask> allowed;  // for each slot, by the precedences
};

void read_root(const MaskProgram& program, const Walker& walker, MaskRoot& root);

struct MaskResult {
  std::uint64_t nodes = 0;
  std::uint64_t solutions = 0;
  // If the program keeps them: each solution's choices from the root's level on, in no set order.
  std::vector<std::vector<int>> choices;
};

class MaskKernel {
 public:
  virtual ~MaskKernel() = default;
  // Searches the whole tree below the root; nothing if it has more than `most_nodes`.
  virtual std::optional<MaskResult> search(const MaskRoot& root, std::uint64_t most_nodes) = 0;
};

// The fastest that the instructions allow. The program must outlive it.
std::unique_ptr<MaskKernel> make_kernel(const MaskProgram& program,
                                        search::Instructions instructions);

std::unique_ptr<MaskKernel> make_plain_kernel(const MaskProgram& program);
#if SIXFOLD_HAS_AVX2_KERNELS
// Shifts across words take it a time that grows with their square.
inline constexpr int kMostBatchWords = 4;
std::unique_ptr<MaskKernel> make_batch_kernel(const MaskProgram& program);
#endif

}  // namespace sixfold::magic
