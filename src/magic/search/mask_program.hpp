// The lower levels of a plan, restated for a kernel that holds the unused numbers as a bit mask.
//
// A node keeps, in 16-bit registers, the part of each later tie and square that the choices so far
// contribute; a choice adds its step to every register. If a tie says y = c + x, the choices x that
// leave y unused are the mask shifted by c. If it says y = c - x, they are the mask's mirror image
// shifted. So all the choices of a level, and each test, take a few shifts and ANDs.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "magic/search/masks.hpp"
#include "magic/search/walker.hpp"
#include "search/processor.hpp"

namespace sixfold::magic {

// A node lies in one lane of a few vectors, each of which holds a word of it.
inline constexpr int kLaneBits = 32;
inline constexpr int kRegistersPerWord = 2;

// Steps are fixed-point numbers, with this many bits after the point: enough for any choice.
constexpr int step_bits(int lane_words) {
  return std::countr_zero(static_cast<unsigned>(lane_words * kLaneBits));
}

// divisor * y = the register + slope * x
struct MaskTie {
  int place = 0;  // of the register
  int slope = 0;
  int divisor = 1;
  int slot = 0;
};

struct MaskLevel {
  int lead = kAbsent;
  std::vector<MaskTie> ties;     // all that the choice fills
  std::vector<MaskTie> filters;  // those of them that masks can express
  std::vector<MaskTie> gaps;     // of precedences: none may be negative
  std::vector<int> pair_tests;   // registers that two different unused numbers must add up to
  std::vector<std::vector<MaskTie>> other_tests;

  int centre_place = kAbsent;  // without one, the level has no square
  int centre_slack = 0;        // the centre is no further than this from its true value
  float coefficient = 0;       // for distances in fixed point
  float reciprocal = 0;

  // A node at this level needs only these first words of registers, and fewer once it is tested.
  int words = 0;
  int kept_words = 0;
  std::vector<std::int32_t> steps;  // a word of them for each word of registers
};

// Where a register starts from. One that has neither source holds a choice, for solutions.
struct RegisterSource {
  const Tie* tie = nullptr;
  const SquareTerm* square = nullptr;
};

struct MaskProgram {
  int lane_words = 1;  // in a set of numbers
  int first_level = 0;
  std::vector<MaskLevel> levels;  // indexed like the plan's, with one more for solutions
  std::vector<RegisterSource> sources;
  int centre_bits = 0;  // after the point
  // If so, register k holds the choice of level first_level + k.
  bool keeps_choices = false;
};

// Nothing if the numbers or the coefficients are too large. It starts at the plan's `plain_from`
// or below, and points into the plan.
std::optional<MaskProgram> make_mask_program(const Problem& problem, const Plan& plan,
                                             bool keeps_choices);

// The walker's node, as a kernel takes it.
struct MaskRoot {
  int level = 0;
  WidestMask unused;
  float budget = 0;
  std::vector<std::int32_t> registers;  // in words
  // What precedences and caps allow: numbers from `first` to below `end`.
  struct Slot {
    int first = 0;
    int end = WidestMask::kBits;
    int mark = kAbsent;
  };
  std::vector<Slot> slots;
};

void read_root(const MaskProgram& program, const Walker& walker, MaskRoot& root);

struct MaskResult {
  std::uint64_t nodes = 0;
  std::uint64_t solutions = 0;
  std::uint64_t marked = 0;  // those in which the kernel gave a slot its mark
  // If the program keeps them: each solution's choices from the root's level on, in no set order.
  std::vector<std::vector<int>> choices;
};

class MaskKernel {
 public:
  virtual ~MaskKernel() = default;
  // Searches the whole tree below the root; nothing if it has more than `most_nodes`.
  virtual std::optional<MaskResult> search(const MaskRoot& root, std::uint64_t most_nodes) = 0;
};

// The program must outlive it. It visits the same nodes with any instructions.
std::unique_ptr<MaskKernel> make_kernel(const MaskProgram& program,
                                        search::Instructions instructions);

}  // namespace sixfold::magic
