// Count: one machine word while that is enough, Boost.Multiprecision past it.
#include "sixfold/count.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <stdexcept>

namespace sixfold {

struct Count::Large {
  boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                boost::multiprecision::et_off>
      value;
};

std::optional<Count> Count::parse(std::string_view digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  // Boost would read a leading zero as the mark of an octal number.
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  Large large;
  large.value.assign(std::string(digits));
  return Count().assign(std::move(large));
}

std::string Count::to_string() const {
  return large_ ? large_->value.str() : std::to_string(small_);
}

double Count::to_double() const {
  return large_ ? large_->value.convert_to<double>() : static_cast<double>(small_);
}

Count& Count::operator+=(const Count& other) {
  std::uint64_t sum = 0;
  if (large_ || other.large_ || __builtin_add_overflow(small_, other.small_, &sum)) {
    return assign({widened().value + other.widened().value});
  }
  small_ = sum;
  return *this;
}

Count& Count::operator*=(const Count& other) {
  std::uint64_t product = 0;
  if (large_ || other.large_ || __builtin_mul_overflow(small_, other.small_, &product)) {
    return assign({widened().value * other.widened().value});
  }
  small_ = product;
  return *this;
}

Count& Count::operator/=(const Count& other) {
  if (other == 0) throw std::domain_error("a count divided by zero");
  if (large_ || other.large_) return assign({widened().value / other.widened().value});
  small_ /= other.small_;
  return *this;
}

int Count::compare(const Count& other) const {
  if (large_ || other.large_) return widened().value.compare(other.widened().value);
  return static_cast<int>(small_ > other.small_) - static_cast<int>(small_ < other.small_);
}

Count::Large Count::widened() const { return large_ ? *large_ : Large{small_}; }

Count& Count::assign(Large value) {
  const bool fits = value.value <= UINT64_MAX;
  small_ = fits ? value.value.convert_to<std::uint64_t>() : 0;
  large_ = fits ? nullptr : std::make_shared<const Large>(std::move(value));
  return *this;
}

}  // namespace sixfold
