// Reads the `values` setting: numbers, ranges and progressions, in one list.
#include <fmt/core.h>

#include <algorithm>

#include "read/input_limits.hpp"
#include "read/settings.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

class ValueList {
 public:
  explicit ValueList(std::string_view text) : rest_(text) {}

  std::vector<Value> read() && {
    for (skip_separators(); !rest_.empty(); skip_separators()) {
      const Link link = values_.empty() ? Link::none : take_link();
      skip_separators();
      const Value value = take_number();
      if (link == Link::none) {
        extend(value, 1, 1);
        ++plain_numbers_;
      } else {
        run_to(value, link == Link::ellipsis && plain_numbers_ > 1);
        plain_numbers_ = 0;
      }
    }
    if (values_.empty()) refuse_rest();
    return std::move(values_);
  }

 private:
  // A range has steps of 1. An ellipsis continues with the step between the numbers before it.
  enum class Link { none, range, ellipsis };

  void skip_separators() {
    const std::size_t size = std::min(rest_.find_first_not_of(" \t,;|()[]{}\"'"), rest_.size());
    spaced_ = size > 0;
    rest_.remove_prefix(size);
  }

  bool take(std::string_view word) {
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  Link take_link() {
    if (text::is_digit(rest_.front())) return Link::none;
    if (take("...") || (spaced_ && take("..,"))) return Link::ellipsis;
    if (take("..") || take("to") || take("through") || take("thru")) return Link::range;
    // In `1 -3` the dash is a sign; in `1-3` and `1 - 3` it is not.
    return take(spaced_ ? "- " : "-") ? Link::range : Link::none;
  }

  Value take_number() {
    const std::string_view word = rest_.substr(0, rest_.find_first_not_of("0123456789", 1));
    if (!text::is_integer(word)) refuse_rest();
    const auto value = text::parse_integer(word);
    if (!value || *value > magic::kMaxValue || *value < -magic::kMaxValue) {
      throw InputError(
          fmt::format("{} is too large: the limit is {}", excerpt(word), magic::kMaxValue));
    }
    rest_.remove_prefix(word.size());
    return *value;
  }

  void run_to(Value last, bool keeps_step) {
    const Value from = values_.back();
    Value step = last < from ? -1 : 1;
    if (keeps_step) step = from - values_[values_.size() - 2];
    if (step == 0 || (last - from) % step != 0 || (last - from) / step < 0) {
      throw InputError(fmt::format("steps of {} from {} never reach {}", step, from, last));
    }
    extend(from + step, step, (last - from) / step);
  }

  void extend(Value first, Value step, Value count) {
    if (count > static_cast<Value>(kMaxCells - values_.size())) {
      throw InputError(fmt::format("too many values: the limit is {}", kMaxCells));
    }
    if (count > std::ssize(values_)) values_.reserve(values_.size() + count);
    for (Value index = 0; index < count; ++index) values_.push_back(first + index * step);
  }

  [[noreturn]] void refuse_rest() const {
    throw InputError("expected whole numbers, as in `1..19`, `1,3,5,...,37` or a list, but found " +
                     (rest_.empty() ? "nothing more" : cited(rest_)));
  }

  std::string_view rest_;
  std::vector<Value> values_;
  bool spaced_ = false;    // a separator came just before rest_
  int plain_numbers_ = 0;  // since the last range
};

}  // namespace

std::vector<Value> read_values(std::string_view value) {
  std::string plain = plainly_typed(value);
  if (std::any_of(plain.begin(), plain.end(), is_letter_byte)) plain = text::lower_case(plain);
  return ValueList(plain).read();
}

}  // namespace sixfold::reading
