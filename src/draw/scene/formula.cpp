// A small part of TeX's way of setting formulas: boxes in a row, with fractions, scripts and roots.
#include "draw/scene/formula.hpp"

#include <algorithm>
#include <utility>

#include "draw/scene/lettering.hpp"
#include "notation/words.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::draw {
namespace {

using notation::is_among;
using notation::is_ascii_letter;

constexpr double kHalfCapital = 0.4;
constexpr double kRuleThickness = 0.06;
constexpr double kScriptScale = 0.7;
constexpr double kFractionScale = 0.85;
constexpr int kDeepestFormula = 40;

constexpr std::string_view kSymbols =
    " times=× div=÷ pm=± mp=∓ cdot=· cup=∪ cap=∩ le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ approx=≈ equiv=≡"
    " sim=∼ propto=∝ lt=< gt=> in=∈ notin=∉ subset=⊂ subseteq=⊆ to=→ rightarrow=→ leftarrow=←"
    " Rightarrow=⇒ implies=⇒ Leftrightarrow=⇔ iff=⇔ rightleftharpoons=⇌ perp=⊥ parallel=∥ infty=∞"
    " circ=° degree=° angle=∠ triangle=△ square=□ Box=□ emptyset=∅ partial=∂ nabla=∇ int=∫ sum=∑"
    " prod=∏ ldots=… dots=… cdots=⋯ prime=′ pounds=£ euro=€ alpha=α beta=β gamma=γ delta=δ"
    " epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ iota=ι kappa=κ lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ"
    " sigma=σ tau=τ phi=ϕ varphi=φ chi=χ psi=ψ omega=ω Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Pi=Π"
    " Sigma=Σ Phi=Φ Psi=Ψ Omega=Ω leqslant=≤ geqslant=≥ ";
constexpr std::string_view kOperators = "+ − × ÷ ± ∓ · ∪ ∩";
constexpr std::string_view kRelations = "= < > : ≤ ≥ ≠ ≈ ≡ ∼ ∝ ∈ ∉ ⊂ ⊆ → ← ⇒ ⇔ ⇌ ⊥ ∥";
constexpr std::string_view kFunctions =
    "sin cos tan sec csc cot arcsin arccos arctan sinh cosh tanh log ln lg exp lim min max gcd "
    "det mod";

void append(Typeset& row, Typeset part, double drop = 0, double scale = 1) {
  row.drawing.add(std::move(part.drawing), {row.width, drop}, scale);
  row.width += part.width * scale;
  row.above = std::max(row.above, part.above * scale - drop);
  row.below = std::max(row.below, part.below * scale + drop);
}

// Spaces at the ends only take room, since SVG would drop them.
Typeset lettered(const std::string& words, Colour colour, bool italic = false) {
  const bool descends = words.find_first_of("gjpqy(),[]") != std::string::npos;
  Typeset set{{}, width_in_ems(words), kHalfCapital, descends ? 0.56 : kHalfCapital};
  const std::size_t first = words.find_first_not_of(' ');
  if (first == std::string::npos) return set;
  Text text{words.substr(first, words.find_last_not_of(' ') + 1 - first), {}, 1, colour};
  text.room = width_in_ems(text.text);
  text.at.x = width_in_ems(words.substr(0, first)) + text.room / 2;
  text.room *= 1.03;
  text.italic = italic;
  set.drawing.write(std::move(text));
  return set;
}

enum class Role { plain, operation, relation, opening, function };

struct Atom {
  Typeset set;
  Role role = Role::plain;
};

double gap_between(const Atom& left, const Atom& right) {
  const auto either = [&](Role role) { return left.role == role || right.role == role; };
  if (either(Role::relation)) return 0.25;
  if (either(Role::operation)) return 0.16;
  return either(Role::function) && right.role != Role::opening ? 0.16 : 0;
}

Typeset in_a_row(std::vector<Atom> atoms) {
  Typeset row;
  for (std::size_t index = 0; index < atoms.size(); ++index) {
    if (index > 0) row.width += gap_between(atoms[index - 1], atoms[index]);
    append(row, std::move(atoms[index].set));
  }
  return row;
}

class FormulaReader {
 public:
  FormulaReader(std::string_view formula, Colour colour, std::string& unknown_command)
      : rest_(formula), colour_(colour), unknown_command_(unknown_command) {}

  // Up to this closing mark, or the end.
  std::vector<Atom> atoms(std::string_view end) {
    std::vector<Atom> row;
    while (skip_spaces() && (end.empty() || !take_mark(end))) {
      if (rest_[0] == '^' || rest_[0] == '_') {
        if (row.empty()) row.emplace_back();
        add_scripts(row.back().set);
        continue;
      }
      Atom next = atom(true);
      // A sign, not an operation.
      if (next.role == Role::operation && (row.empty() || row.back().role != Role::plain))
        next.role = Role::opening;
      row.push_back(std::move(next));
    }
    return row;
  }

 private:
  bool skip_spaces() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    return !rest_.empty();
  }

  bool take(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  // `\right` is not the start of `\rightarrow`.
  bool take_mark(std::string_view mark) {
    const bool runs_on =
        mark[0] == '\\' && rest_.size() > mark.size() && is_ascii_letter(rest_[mark.size()]);
    return !runs_on && take(mark);
  }

  std::string take_while(bool (*belongs)(char)) {
    std::string taken(rest_.begin(), std::find_if_not(rest_.begin(), rest_.end(), belongs));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string take_character() {
    constexpr std::size_t kLongestCharacter = 32;
    if (rest_.empty()) return "";
    std::string character(text::characters(rest_.substr(0, kLongestCharacter))[0]);
    rest_.remove_prefix(character.size());
    return character;
  }

  Typeset argument() { return skip_spaces() ? atom(false).set : Typeset{}; }

  Atom symbol(const std::string& character) const {
    Atom made{lettered(character, colour_,
                       !upright_ && character.size() == 1 && is_ascii_letter(character[0]))};
    if (is_among(character, kOperators)) made.role = Role::operation;
    if (is_among(character, kRelations)) made.role = Role::relation;
    if (is_among(character, "( [ { ,")) made.role = Role::opening;
    if (character == "," && rest_.starts_with(' ')) made.set.width += 0.2;
    return made;
  }

  Atom atom(bool whole_numbers) {
    if (++depth_ > kDeepestFormula) rest_ = {};
    Atom made;
    if (take("{")) {
      made.set = in_a_row(atoms("}"));
    } else if (take("\\")) {
      made = command();
    } else if (whole_numbers && !rest_.empty() && text::is_digit(rest_[0])) {
      made.set = lettered(take_while([](char byte) { return text::is_digit(byte) || byte == '.'; }),
                          colour_);
    } else {
      std::string character = take_character();
      if (character == "~") character = " ";
      made = symbol(character == "-" ? "−" : character);
    }
    --depth_;
    return made;
  }

  Atom command() {
    const std::string name = take_while(is_ascii_letter);
    if (name.empty()) {
      const std::string character = take_character();
      if (character == "!") return {};
      return character.find_first_of(",;: ") == 0 ? Atom{{{}, 0.22}} : symbol(character);
    }
    if (is_among(name, "frac dfrac tfrac")) return {fraction()};
    if (name == "sqrt") return {root()};
    if (name == "left") return {bracketed()};
    if (name == "quad") return {{{}, 1}};
    if (name == "displaystyle") return {};
    if (is_among(name, "text textrm mbox")) return {plain_text()};
    if (is_among(name, "mathrm operatorname mathbf mathit")) return {upright(name != "mathit")};
    if (is_among(name, "overline bar dot vec hat")) return {accented(name)};
    if (is_among(name, kFunctions)) return {lettered(name, colour_), Role::function};
    if (const auto at = kSymbols.find(' ' + name + '='); at != std::string_view::npos) {
      const std::size_t start = at + name.size() + 2;
      return symbol(std::string(kSymbols.substr(start, kSymbols.find(' ', start) - start)));
    }
    if (unknown_command_.empty()) unknown_command_ = '\\' + name;
    return {lettered('\\' + name, colour_), Role::function};
  }

  Typeset plain_text() {
    if (!skip_spaces() || !take("{")) return argument();
    const std::string words = take_while([](char byte) { return byte != '}'; });
    take("}");
    return lettered(words, colour_);
  }

  Typeset upright(bool is_upright) {
    const bool before = std::exchange(upright_, is_upright);
    Typeset set = argument();
    upright_ = before;
    return set;
  }

  void add_scripts(Typeset& base) {
    // The degree sign is high and small as it is.
    if (take("^\\circ") || take("^{\\circ}")) return append(base, lettered("°", colour_));
    const double start = base.width + 0.03;
    const double rise = std::max(0.36, base.above - 0.12);
    const double drop = std::max(0.34, base.below - 0.22);
    double end = start;
    while (skip_spaces() && (rest_[0] == '^' || rest_[0] == '_')) {
      const bool is_power = take_character() == "^";
      Typeset script = argument();
      const double extra =
          std::max(0.0, (is_power ? script.below : script.above) - 0.56) * kScriptScale;
      base.width = start;
      append(base, std::move(script), is_power ? -rise - extra : drop + extra, kScriptScale);
      end = std::max(end, base.width);
    }
    base.width = end;
  }

  Typeset fraction() {
    constexpr double kAxis = 0.05;
    constexpr double kClear = 0.12;
    Typeset top = argument();
    Typeset bottom = argument();
    const double width = std::max(top.width, bottom.width) * kFractionScale + 0.3;
    const double rise = top.below * kFractionScale + kClear;
    const double drop = bottom.above * kFractionScale + kClear;
    Typeset set;
    set.width = (width - top.width * kFractionScale) / 2;
    append(set, std::move(top), kAxis - rise, kFractionScale);
    set.width = (width - bottom.width * kFractionScale) / 2;
    append(set, std::move(bottom), kAxis + drop, kFractionScale);
    set.drawing.bar({0.08, kAxis}, {width - 0.08, kAxis}, kRuleThickness, colour_);
    set.width = width;
    return set;
  }

  Typeset root() {
    constexpr double kSignWidth = 0.62;
    Typeset set;
    if (skip_spaces() && take("[")) {
      append(set, in_a_row(atoms("]")), -0.3, 0.55);
      set.width = std::max(0.0, set.width - 0.3);
    }
    Typeset inside = argument();
    const double top = -std::max(inside.above, kHalfCapital) - 0.17;
    const double bottom = std::max(inside.below, kHalfCapital);
    const double hook = bottom - 0.42;
    const double end = kSignWidth + inside.width + 0.06;
    Group sign;
    sign.polygon({{0.03, hook + 0.05},
                  {0.19, hook - 0.04},
                  {0.34, bottom - 0.14},
                  {0.54, top},
                  {end, top},
                  {end, top + kRuleThickness},
                  {0.59, top + kRuleThickness},
                  {0.35, bottom},
                  {0.3, bottom},
                  {0.13, hook + 0.06},
                  {0.05, hook + 0.1}},
                 {.fill = colour_});
    append(set, {std::move(sign), kSignWidth, -top, bottom});
    append(set, std::move(inside));
    set.width += 0.1;
    return set;
  }

  Typeset bracketed() {
    const auto bracket = [&] { return skip_spaces() && take(".") ? Typeset{} : argument(); };
    Typeset opening = bracket();
    Typeset inside = in_a_row(atoms("\\right"));
    const double scale = std::max(1.0, (inside.above + inside.below) / 1.05);
    const double drop = scale == 1 ? 0 : (inside.below - inside.above) / 2 - 0.05 * scale;
    Typeset set;
    append(set, std::move(opening), drop, scale);
    append(set, std::move(inside));
    append(set, bracket(), drop, scale);
    return set;
  }

  Typeset accented(const std::string& name) {
    Typeset set = argument();
    const Point over{set.width / 2, -set.above - 0.12};
    if (name == "dot") {
      set.drawing.circle(over, 0.07, {.fill = colour_});
    } else if (name == "vec" || name == "hat") {
      set.drawing.write(
          {name == "vec" ? "→" : "^", over + Point{0, name == "vec" ? -0.03 : 0.1}, 0.6, colour_});
    } else if (set.width > 0) {
      set.drawing.bar({0, over.y}, {set.width, over.y}, kRuleThickness, colour_);
    }
    set.above += 0.22;
    return set;
  }

  std::string_view rest_;
  Colour colour_;
  std::string& unknown_command_;
  bool upright_ = false;
  int depth_ = 0;
};

std::size_t next_dollar(std::string_view text, std::size_t from) {
  std::size_t at = text.find('$', from);
  while (at != std::string_view::npos && at > 0 && text[at - 1] == '\\')
    at = text.find('$', at + 1);
  return at;
}

// In "$5 + $3" and "5$ + 3$" the signs are money.
bool is_formula(std::string_view inside, std::string_view after) {
  if (inside.find_first_of("\\^_") != std::string_view::npos) return true;
  return !inside.empty() && inside.front() != ' ' && inside.back() != ' ' &&
         (after.empty() || !text::is_digit(after[0]));
}

void add_plain_words(std::string plain, std::vector<Word>& words) {
  for (auto at = plain.find("\\$"); at != std::string::npos; at = plain.find("\\$", at + 1))
    plain.erase(at, 1);
  for (std::string& piece : text::unbreakable_pieces(plain)) {
    if (piece == " " && !words.empty()) {
      words.back().gap = width_in_ems(" ");
      words.back().joins_next = false;
      continue;
    }
    const double gap = piece.ends_with(' ') ? width_in_ems(" ") : 0;
    if (gap > 0) piece.pop_back();
    words.push_back({piece, std::nullopt, width_in_ems(piece), gap});
  }
}

// A line may end after an operation or a relation.
void add_formula(std::vector<Atom> atoms, std::vector<Word>& words) {
  if (!words.empty() && words.back().gap == 0) words.back().joins_next = true;
  for (std::size_t index = 0; index < atoms.size(); ++index) {
    const bool is_last = index + 1 == atoms.size();
    const double gap = is_last ? 0 : gap_between(atoms[index], atoms[index + 1]);
    const Role role = atoms[index].role;
    const double width = atoms[index].set.width;
    words.push_back({"", std::move(atoms[index].set), width, gap,
                     is_last || (role != Role::operation && role != Role::relation)});
  }
}

}  // namespace

Wording wording_of(std::string_view text, Colour colour) {
  Wording wording;
  for (std::size_t open = next_dollar(text, 0); open != std::string_view::npos;) {
    const std::size_t marks = text.substr(open).starts_with("$$") ? 2 : 1;
    const std::size_t close = next_dollar(text, open + marks);
    if (close == std::string_view::npos) break;
    const std::string_view inside = text.substr(open + marks, close - open - marks);
    const std::string_view after =
        text.substr(close + (text.substr(close).starts_with("$$") ? marks : 1));
    if (!is_formula(inside, after)) {
      open = close;
      continue;
    }
    add_plain_words(std::string(text.substr(0, open)), wording.words);
    add_formula(FormulaReader(inside, colour, wording.unknown_command).atoms(""), wording.words);
    text = after;
    open = next_dollar(text, 0);
  }
  add_plain_words(std::string(text), wording.words);
  return wording;
}

Typeset set_line(std::span<const Word> words, Colour colour, bool leftwards) {
  // Each run is plain text or a formula, and the gap after it.
  std::vector<std::pair<Typeset, double>> runs;
  for (auto word = words.begin(); word != words.end();) {
    const bool is_formula = word->formula.has_value();
    Typeset run;
    std::string plain;
    double gap = 0;
    for (; word != words.end() && word->formula.has_value() == is_formula; gap = (word++)->gap) {
      plain += (gap > 0 ? " " : "") + word->text;
      run.width += gap;
      if (is_formula) append(run, *word->formula);
    }
    runs.emplace_back(is_formula ? std::move(run) : lettered(plain, colour),
                      word == words.end() ? 0 : gap);
  }
  if (leftwards) std::reverse(runs.begin(), runs.end());
  Typeset line;
  for (auto& [run, gap] : runs) {
    if (leftwards) line.width += gap;
    append(line, std::move(run));
    if (!leftwards) line.width += gap;
  }
  return line;
}

}  // namespace sixfold::draw
