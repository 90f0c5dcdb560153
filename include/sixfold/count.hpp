// An exact count of any size.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace sixfold {

/// A non-negative integer that never overflows. Values below 2^64 allocate nothing.
class Count {
 public:
  /// Zero.
  Count() = default;
  /// The given value.
  Count(std::uint64_t value) : small_(value) {}

  /// The number that these decimal digits spell; nothing if the text holds anything else.
  static std::optional<Count> parse(std::string_view digits);

  /// The decimal digits, with no separators.
  std::string to_string() const;
  /// The nearest double, or infinity past its range.
  double to_double() const;

  /// Adds exactly.
  Count& operator+=(const Count& other);
  /// Multiplies exactly.
  Count& operator*=(const Count& other);
  /// Divides, rounding down. Throws std::domain_error for a divisor of 0.
  Count& operator/=(const Count& other);

  /// The same operations as new values, and exact comparisons.
  friend Count operator+(Count left, const Count& right) { return left += right; }
  friend Count operator*(Count left, const Count& right) { return left *= right; }
  friend Count operator/(Count left, const Count& right) { return left /= right; }
  friend bool operator==(const Count& left, const Count& right) { return left.compare(right) == 0; }
  friend bool operator<(const Count& left, const Count& right) { return left.compare(right) < 0; }
  friend bool operator>(const Count& left, const Count& right) { return right < left; }
  friend bool operator<=(const Count& left, const Count& right) { return !(right < left); }
  friend bool operator>=(const Count& left, const Count& right) { return !(left < right); }

 private:
  struct Large;

  int compare(const Count& other) const;
  Large widened() const;
  Count& assign(Large value);

  std::uint64_t small_ = 0;
  std::shared_ptr<const Large> large_;  // set exactly when the value needs more than 64 bits
};

}  // namespace sixfold
