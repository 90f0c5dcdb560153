// Nodes side by side in vectors, one in each 32-bit lane, and their sets of numbers.
// Included by vector_kernels.cpp, once for each set of instructions.

namespace sixfold::magic::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<std::int32_t> kIntegers;
inline constexpr hn::ScalableTag<std::uint32_t> kUnsigned;
inline constexpr hn::ScalableTag<std::int16_t> kHalves;
inline constexpr hn::ScalableTag<std::uint8_t> kBytes;
inline constexpr hn::ScalableTag<float> kFloats;
inline constexpr int kLaneCount = hn::MaxLanes(kIntegers);

using Lanes = hn::Vec<hn::ScalableTag<std::int32_t>>;
using Floats = hn::Vec<hn::ScalableTag<float>>;
using Which = hn::Mask<hn::ScalableTag<std::int32_t>>;

HWY_INLINE Lanes all(std::int32_t number) { return hn::Set(kIntegers, number); }
HWY_INLINE Lanes none() { return hn::Zero(kIntegers); }
HWY_INLINE Lanes load(const std::int32_t* from) { return hn::LoadU(kIntegers, from); }
HWY_INLINE void store(std::int32_t* to, Lanes lanes) { hn::StoreU(lanes, kIntegers, to); }
HWY_INLINE Lanes ones_in(Which lanes) { return hn::VecFromMask(kIntegers, lanes); }

// Brings some lanes to the front.
class Packing {
 public:
#if HWY_MAX_BYTES > 32
  HWY_INLINE explicit Packing(Which kept)
      : kept_(kept), count_(static_cast<int>(hn::CountTrue(kIntegers, kept))) {}
  HWY_INLINE Lanes operator()(Lanes lanes) const { return hn::Compress(lanes, kept_); }
#else
  HWY_INLINE explicit Packing(Which kept) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(kIntegers, kept, bits.data());
    const auto order =
        hn::LoadU(hn::Rebind<std::uint8_t, hn::DFromV<Lanes>>(), search::kSetBits[bits[0]].data());
    kept_ = hn::IndicesFromVec(kIntegers, hn::PromoteTo(kIntegers, order));
    count_ = std::popcount(bits[0]);
  }
  HWY_INLINE Lanes operator()(Lanes lanes) const { return hn::TableLookupLanes(lanes, kept_); }
#endif
  HWY_INLINE int count() const { return count_; }

 private:
  std::conditional_t<(HWY_MAX_BYTES > 32), Which, decltype(hn::IndicesFromVec(kIntegers, none()))>
      kept_;
  int count_ = 0;
};

// These give 0 for a count outside 0..31, as the instructions of x86 do by themselves.
inline constexpr bool kShiftsClear = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2;

HWY_INLINE Lanes shifted_up(Lanes bits, Lanes count) {
  if constexpr (kShiftsClear) return bits << count;
  const Lanes low = count & all(kLaneBits - 1);
  return hn::IfThenElseZero(low == count, bits << low);
}

HWY_INLINE Lanes shifted_down(Lanes bits, Lanes count) {
  const Lanes low = kShiftsClear ? count : count & all(kLaneBits - 1);
  const Lanes shifted =
      hn::BitCast(kIntegers, hn::BitCast(kUnsigned, bits) >> hn::BitCast(kUnsigned, low));
  return kShiftsClear ? shifted : hn::IfThenElseZero(low == count, shifted);
}

HWY_INLINE Lanes reversed_bits(Lanes bits) {
  alignas(16) static constexpr std::uint8_t kBytesBackwards[] = {3,  2,  1, 0, 7,  6,  5,  4,
                                                                 11, 10, 9, 8, 15, 14, 13, 12};
  alignas(16) static constexpr std::uint8_t kNibbles[] = {0, 8, 4, 12, 2, 10, 6, 14,
                                                          1, 9, 5, 13, 3, 11, 7, 15};
  const auto bytes = hn::TableLookupBytes(hn::BitCast(kBytes, bits),
                                          hn::LoadDup128(kBytes, std::data(kBytesBackwards)));
  const auto nibbles = hn::LoadDup128(kBytes, std::data(kNibbles));
  const auto low = bytes & hn::Set(kBytes, 0xf);
  return hn::BitCast(kIntegers, hn::TableLookupBytes(hn::ShiftLeft<4>(nibbles), low) |
                                    hn::TableLookupBytes(nibbles, hn::ShiftRight<4>(bytes)));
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
      sets.words[word] = shifted_up(all(1), number - all(word * kLaneBits));
    }
    return sets;
  }

  HWY_INLINE static Sets above(Lanes number) {
    Sets sets;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      sets.words[word] = shifted_up(all(-1), hn::Max(number - all(word * kLaneBits - 1), none()));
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

  // The numbers x for which x + offset is a member.
  HWY_INLINE Sets shifted(Lanes offset) const {
    if constexpr (kWords == 1) {
      return {shifted_down(words[0], offset) | shifted_up(words[0], none() - offset)};
    }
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
      for (int word = 0; word < kWords + step; ++word) {
        moved[word] = hn::IfThenElse(moves, moved[word + step], moved[word]);
      }
    }
    const Lanes bits = offset & all(kLaneBits - 1);
    Sets sets;
    SIXFOLD_EACH_WORD
    for (int word = 0; word < kWords; ++word) {
      sets.words[word] =
          shifted_down(moved[word], bits) | shifted_up(moved[word + 1], all(kLaneBits) - bits);
    }
    return sets;
  }
};

}  // namespace sixfold::magic::HWY_NAMESPACE
