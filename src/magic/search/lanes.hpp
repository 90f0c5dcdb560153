// Nodes side by side in vectors, one in each 32-bit lane, and their sets of numbers.
// Included by vector_kernels.cpp, once for each set of instructions.

namespace sixfold::magic::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using search::HWY_NAMESPACE::bits_of;
using search::HWY_NAMESPACE::bytes_at;

inline constexpr hn::ScalableTag<std::int32_t> kIntegers;
inline constexpr hn::ScalableTag<std::uint32_t> kUnsigned;
inline constexpr hn::ScalableTag<std::int16_t> kHalves;
inline constexpr hn::ScalableTag<std::uint8_t> kBytes;
inline constexpr hn::ScalableTag<float> kFloats;
inline constexpr int kLaneCount = hn::MaxLanes(kIntegers);

using Lanes = hn::Vec<hn::ScalableTag<std::int32_t>>;
using Floats = hn::Vec<hn::ScalableTag<float>>;
using Which = hn::Mask<hn::ScalableTag<std::int32_t>>;
// For WebAssembly, clang shifts a lane at a time unless the count is read inside the loop.
using ShiftCount = std::conditional_t<HWY_ARCH_WASM, const int&, int>;

HWY_INLINE Lanes all(std::int32_t number) { return hn::Set(kIntegers, number); }
HWY_INLINE Lanes none() { return hn::Zero(kIntegers); }
HWY_INLINE Lanes load(const std::int32_t* from) { return hn::LoadU(kIntegers, from); }
HWY_INLINE void store(std::int32_t* to, Lanes lanes) { hn::StoreU(lanes, kIntegers, to); }
HWY_INLINE Lanes ones_in(Which lanes) { return hn::VecFromMask(kIntegers, lanes); }

// Brings some lanes to the front.
#if HWY_MAX_BYTES > 32
class Packing {
 public:
  HWY_INLINE explicit Packing(Which kept) : kept_(kept) {}
  HWY_INLINE Lanes operator()(Lanes lanes) const { return hn::Compress(lanes, kept_); }
  HWY_INLINE int count() const { return static_cast<int>(hn::CountTrue(kIntegers, kept_)); }

 private:
  Which kept_;
};
#else
class Packing {
 public:
  HWY_INLINE explicit Packing(Which kept) : kept_(bits_of(kIntegers, kept)) {
    const hn::Rebind<std::uint8_t, hn::DFromV<Lanes>> bytes;
    order_ = hn::PromoteTo(kIntegers, hn::LoadU(bytes, search::kSetBits[kept_].data()));
    if constexpr (kByBytes) order_ = order_ * all(0x04040404) + all(0x03020100);
  }
  HWY_INLINE Lanes operator()(Lanes lanes) const {
    if constexpr (kByBytes) return bytes_at(lanes, order_);
    return hn::TableLookupLanes(lanes, hn::IndicesFromVec(kIntegers, order_));
  }
  HWY_INLINE int count() const { return std::popcount(kept_); }

 private:
  static constexpr bool kByBytes = HWY_ARCH_WASM;

  unsigned kept_;
  Lanes order_;
};
#endif

// power_of_two and ones_from give 0 for a count outside 0..31. joined takes one inside, and gives
// the high word of two after shifting both up.
#if HWY_ARCH_WASM
// There all lanes must shift alike, so each is multiplied by its own power of two.
HWY_INLINE Lanes power_of_two(Lanes count) {
  const Lanes capped{wasm_u32x4_min(count.raw, all(kLaneBits).raw)};
  const Lanes in_each_byte = bytes_at(capped, hn::Iota(kIntegers, 0) * all(0x04040404));
  return bytes_at(Lanes{wasm_u64x2_const(0x8040201008040201, 0)},
                  Lanes{wasm_i8x16_sub(in_each_byte.raw, all(0x18100800).raw)});
}

HWY_INLINE Lanes ones_from(Lanes count) { return none() - power_of_two(count); }

HWY_INLINE Lanes joined(Lanes low, Lanes high, Lanes count) {
  const Lanes factor = power_of_two(count);
  return high * factor |
         Lanes{wasm_i32x4_shuffle(wasm_u64x2_extmul_low_u32x4(low.raw, factor.raw),
                                  wasm_u64x2_extmul_high_u32x4(low.raw, factor.raw), 1, 3, 5, 7)};
}
#else
// The instructions of x86 give 0 by themselves.
inline constexpr bool kShiftsClear = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2;

HWY_INLINE Lanes shifted_up(Lanes bits, Lanes count) {
  if constexpr (kShiftsClear) return bits << count;
  const Lanes low = count & all(kLaneBits - 1);
  return hn::IfThenElseZero(low == count, bits << low);
}

HWY_INLINE Lanes power_of_two(Lanes count) { return shifted_up(all(1), count); }
HWY_INLINE Lanes ones_from(Lanes count) { return shifted_up(all(-1), count); }

HWY_INLINE Lanes joined(Lanes low, Lanes high, Lanes count) {
  const auto bits = hn::BitCast(kUnsigned, low);
  const auto carried =
      kShiftsClear ? bits >> hn::BitCast(kUnsigned, all(kLaneBits) - count)
                   : hn::ShiftRight<1>(bits) >> hn::BitCast(kUnsigned, all(kLaneBits - 1) - count);
  return high << count | hn::BitCast(kIntegers, carried);
}
#endif

HWY_INLINE Lanes reversed_bits(Lanes bits) {
  alignas(16) static constexpr std::array<std::uint8_t, 16> kBytesBackwards{
      3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12};
  alignas(16) static constexpr std::array<std::uint8_t, 16> kNibbles{0, 8, 4, 12, 2, 10, 6, 14,
                                                                     1, 9, 5, 13, 3, 11, 7, 15};
  const auto bytes =
      bytes_at(hn::BitCast(kBytes, bits), hn::LoadDup128(kBytes, kBytesBackwards.data()));
  const auto nibbles = hn::LoadDup128(kBytes, kNibbles.data());
  const auto low = bytes & hn::Set(kBytes, 0xf);
  return hn::BitCast(kIntegers, bytes_at(hn::ShiftLeft<4>(nibbles), low) |
                                    bytes_at(nibbles, hn::ShiftRight<4>(bytes)));
}

// A set of numbers for each lane. A number that the words cannot hold is absent.
template <int kWords>
struct Sets {
  static constexpr int kBits = kWords * kLaneBits;

  std::array<Lanes, kWords> words;

  // Word w lies at `from[w * stride]`.
  HWY_INLINE static Sets loaded(const std::int32_t* from, int stride) {
    Sets sets;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) sets.words[word] = load(from + word * stride);
    return sets;
  }

  HWY_INLINE void store_at(std::int32_t* to, int stride) const {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) store(to + word * stride, words[word]);
  }

  HWY_INLINE void store_kept_at(std::int32_t* to, int stride, const Packing& kept) const {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) store(to + word * stride, kept(words[word]));
  }

  HWY_INLINE static Sets copies_of(const std::array<std::int32_t, kWords>& set) {
    Sets sets;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) sets.words[word] = all(set[word]);
    return sets;
  }

  HWY_INLINE static Sets only(Lanes number) {
    Sets sets;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      sets.words[word] = power_of_two(number - all(word * kLaneBits));
    }
    return sets;
  }

  HWY_INLINE static Sets above(Lanes number) {
    Sets sets;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      sets.words[word] = ones_from(hn::Max(number - all(word * kLaneBits - 1), none()));
    }
    return sets;
  }

  HWY_INLINE Sets operator&(Sets other) const {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) other.words[word] &= words[word];
    return other;
  }

  HWY_INLINE Sets without(Sets other) const {
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      other.words[word] = hn::AndNot(other.words[word], words[word]);
    }
    return other;
  }

  HWY_INLINE Lanes merged() const {
    Lanes any = words[0];
    SIXFOLD_EACH_WORD
    for (int word = 1; word < kWords; ++word) any |= words[word];
    return any;
  }

  HWY_INLINE Which is_empty() const { return merged() == none(); }

  HWY_INLINE Sets without_least() const {
    Sets rest;
    Lanes borrow = all(-1);
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      rest.words[word] = words[word] & (words[word] + borrow);
      borrow &= ones_in(words[word] == none());
    }
    return rest;
  }

  // Of sets with one member. As a float, a power of two shows its bit in its exponent, plus 127.
  HWY_INLINE Lanes member() const {
    const Lanes floats = hn::BitCast(kIntegers, hn::ConvertTo(kFloats, merged()));
    Lanes number = (hn::ShiftRight<23>(floats) + all(1)) & all(kLaneBits - 1);
    SIXFOLD_EACH_WORD
    for (int word = 1; word < kWords; ++word) {
      number |= hn::IfThenZeroElse(words[word] == none(), all(word * kLaneBits));
    }
    return number;
  }

  // The last bit then stands for 0.
  HWY_INLINE Sets mirrored() const {
    Sets sets;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      sets.words[word] = reversed_bits(words[kWords - 1 - word]);
    }
    return sets;
  }

  // The numbers x for which x + offset + 1 is a member.
  HWY_INLINE Sets shifted(Lanes offset) const {
    // First by whole words, for each bit of the offset from the highest down.
    const Lanes sign = hn::ShiftRight<step_bits(kWords)>(offset);
    std::array<Lanes, 2 * kWords> moved;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      moved[word] = hn::IfThenElseZero(sign == none(), words[word]);
      moved[kWords + word] = hn::IfThenElseZero(sign == all(-1), words[word]);
    }
    SIXFOLD_EACH_WORD
    for (int power = step_bits(kWords) - step_bits(1) - 1; power >= 0; --power) {
      const int step = 1 << power;
      const Which moves = hn::TestBit(offset, all(step * kLaneBits));
      SIXFOLD_EACH_WORD
      for (int word = 0; word < 2 * kWords; ++word) {  // a fixed length, or clang keeps the loop
        if (word < kWords + step)
          moved[word] = hn::IfThenElse(moves, moved[word + step], moved[word]);
      }
    }
    const Lanes count = hn::AndNot(offset, all(kLaneBits - 1));
    Sets sets;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      sets.words[word] = joined(moved[word], moved[word + 1], count);
    }
    return sets;
  }
};

}  // namespace sixfold::magic::HWY_NAMESPACE
