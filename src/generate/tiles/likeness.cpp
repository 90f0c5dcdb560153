#include "generate/tiles/likeness.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <optional>
#include <set>

#include "notation/words.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::generating {
namespace {

// Each is FROM:TO, and they are applied in this order. A tilde stands for a space.
constexpr std::string_view kRespellings =
    R"(\dfrac:~ \tfrac:~ \frac:~ }{:/ \left: \right: \displaystyle: \textrm: \text: \mathrm: )"
    R"(\mathbf: \mathit: \quad: \,: \;: \!: \(: \): \[: \]: \times:* \cdot:* \div:/ \pm:± \pi:π )"
    R"(\theta:θ \sqrt:√ \circ:° \degree:° \leqslant:≤ \geqslant:≥ \leq:≤ \geq:≥ \le:≤ \ge:≥ <=:≤ )"
    R"(>=:≥ \infty:∞ \pounds:£ \euro:€ \: $: {: }: ^: _: ×:* ·:* ÷:/ ⁄:/ −:- –:- ’:' º:° )"
    "⁰:0 ¹:1 ²:2 ³:3 ⁴:4 ⁵:5 ⁶:6 ⁷:7 ⁸:8 ⁹:9 ⁻:- ⁺:+ ⁿ:n ₀:0 ₁:1 ₂:2 ₃:3 ₄:4 ₅:5 ₆:6 ₇:7 ₈:8 ₉:9 "
    "½:~1/2 ⅓:~1/3 ⅔:~2/3 ¼:~1/4 ¾:~3/4 ⅕:~1/5 ⅛:~1/8 \u00a0:~ \u2009:~ \u202f:~ \u200b:";

// A space stays only between digits, as in `1 1/2`.
std::string respelt(std::string_view words) {
  std::string plain = text::folded(words);
  for (const std::string_view rule : notation::parts_between(kRespellings, " ")) {
    const std::size_t colon = rule.find(':');
    boost::replace_all(plain, rule.substr(0, colon), rule.substr(colon + 1));
  }
  std::string joined;
  for (const std::string_view part : notation::parts_between(plain, " ~")) {
    if (!joined.empty() && text::is_digit(joined.back()) && text::is_digit(part[0])) joined += ' ';
    joined += part;
  }
  if (joined.size() > 1 && joined.back() == '.') joined.pop_back();
  return joined;
}

// A comma before three digits parts thousands, and any other is a decimal point.
std::optional<double> decimal_value(std::string digits) {
  const std::size_t comma = digits.rfind(',');
  if (comma != std::string::npos && digits[0] != '0' &&
      std::min(digits.find('.'), digits.size()) == comma + 4)
    std::erase(digits, ',');
  std::replace(digits.begin(), digits.end(), ',', '.');
  if (digits.find_first_not_of("0123456789.") != std::string::npos) return std::nullopt;
  return text::parse_decimal(digits);
}

// Of a decimal, a fraction, a mixed number or a percentage.
std::optional<double> number_value(std::string number) {
  double factor = number.starts_with('-') ? -1 : 1;
  if (number.starts_with('-') || number.starts_with('+')) number.erase(0, 1);
  if (number.ends_with('%')) {
    number.pop_back();
    factor /= 100;
  }
  if (number.find('/') == std::string::npos) {
    std::erase(number, ' ');
    number += "/1";
  }
  if (number.find(' ') > number.find('/')) number.insert(0, "0 ");
  const std::size_t space = number.find(' ');
  const std::size_t bar = number.find('/');
  const auto whole = decimal_value(number.substr(0, space));
  const auto top = decimal_value(number.substr(space + 1, bar - space - 1));
  const auto bottom = decimal_value(number.substr(bar + 1));
  if (!whole || !top || !bottom || *bottom == 0) return std::nullopt;
  return factor * (*whole + *top / *bottom);
}

}  // namespace

std::string likeness(std::string_view words) {
  std::string plain = respelt(words);
  if (const auto value = number_value(plain)) return fmt::format("{:.12g}", *value + 0.0);
  std::erase(plain, ' ');
  // A lone sign such as `$` or `^` is a text of its own.
  return plain.empty() ? std::string(words) : plain;
}

std::vector<Pair> plausible_pairs(const Jigsaw& jigsaw) {
  std::map<std::string, std::set<std::string>> alike;
  std::set<Pair> meeting;
  for (const std::string& decoy : jigsaw.decoys) alike[likeness(decoy)].insert(decoy);
  for (const Pair& pair : jigsaw.pairs) {
    const Pair keys{likeness(pair[0]), likeness(pair[1])};
    for (const int side : {0, 1}) alike[keys[side]].insert(pair[side]);
    meeting.insert(keys);
  }
  std::vector<Pair> pairs;
  for (const Pair& keys : meeting) {
    for (const std::string& question : alike[keys[0]]) {
      for (const std::string& answer : alike[keys[1]]) pairs.push_back({question, answer});
    }
  }
  return pairs;
}

}  // namespace sixfold::generating
