#include "text/words.hpp"

namespace sixfold::text {

std::string letters(std::int64_t index) {
  constexpr int kAlphabet = 26;
  std::string name;
  for (; index >= 0; index = index / kAlphabet - 1) {
    name.insert(name.begin(), static_cast<char>('A' + index % kAlphabet));
  }
  return name;
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  std::string phrase = grouped(std::to_string(count)) + ' ';
  if (count == 1) return phrase.append(one);
  return many.empty() ? phrase.append(one) + 's' : phrase.append(many);
}

std::string joined(std::span<const std::string> items, std::string_view separator) {
  std::string all;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) all += separator;
    all += items[index];
  }
  return all;
}

std::string listed(std::span<const std::string> items, std::string_view last) {
  if (items.size() < 2) return joined(items, "");
  return (joined(items.first(items.size() - 1), ", ") + ' ').append(last) + ' ' + items.back();
}

std::string grouped(std::string_view digits) {
  std::string spaced;
  for (std::size_t index = 0; index < digits.size(); ++index) {
    const bool starts_group = index > 0 && (digits.size() - index) % 3 == 0;
    if (starts_group && digits[index - 1] != '-') spaced += ',';
    spaced += digits[index];
  }
  return spaced;
}

}  // namespace sixfold::text
