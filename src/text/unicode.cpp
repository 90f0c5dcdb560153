#include "text/unicode.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

#include "text/character_tables.hpp"
#include "text/composition_tables.hpp"

namespace sixfold::text {
namespace {

constexpr char32_t kJoiner = 0x200d;
constexpr char32_t kAsEmoji = 0xfe0f;

// Korean syllables compose by arithmetic: a leading consonant, a vowel, and perhaps a final.
constexpr char32_t kFirstSyllable = 0xac00;
constexpr char32_t kFirstLead = 0x1100;
constexpr char32_t kFirstVowel = 0x1161;
constexpr char32_t kNoFinal = 0x11a7;
constexpr char32_t kLeads = 19;
constexpr char32_t kVowels = 21;
constexpr char32_t kFinals = 28;

constexpr bool within(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

int value_in(std::span<const tables::Run> runs, char32_t code) {
  const auto run = std::partition_point(runs.begin(), runs.end(),
                                        [&](const tables::Run& each) { return each.last < code; });
  const bool covered =
      run != runs.end() && run->first <= code && (code - run->first) % run->step == 0;
  return covered ? run->value : 0;
}

std::string with_case(std::string_view text, std::span<const tables::Run> runs) {
  std::string changed;
  while (!text.empty()) {
    const char first = text.front();
    const char32_t code = take_code_point(text);
    if (code == kBrokenByte) {
      changed += first;
    } else {
      append_code_point(changed, code + value_in(code < 0x80 ? runs.first(1) : runs, code));
    }
  }
  return changed;
}

int combining_class(char32_t code) { return value_in(tables::kCombiningClass, code); }

void append_decomposed(std::u32string& codes, char32_t code) {
  const auto* const entry =
      std::partition_point(tables::kDecompositions.begin(), tables::kDecompositions.end(),
                           [&](const tables::Decomposition& each) { return each.whole < code; });
  if (entry == tables::kDecompositions.end() || entry->whole != code) {
    codes += code;
    return;
  }
  append_decomposed(codes, entry->first);
  if (entry->second != 0) append_decomposed(codes, entry->second);
}

// Puts each run of marks in the order of their classes; equal ones keep their order.
void sort_marks(std::u32string& codes) {
  std::vector<std::tuple<std::size_t, int, std::size_t, char32_t>> keyed;
  std::size_t base = 0;
  for (std::size_t at = 0; at < codes.size(); ++at) {
    const int rank = combining_class(codes[at]);
    if (rank == 0) base = at;
    keyed.emplace_back(base, rank, at, codes[at]);
  }
  if (std::is_sorted(keyed.begin(), keyed.end())) return;
  std::sort(keyed.begin(), keyed.end());
  for (std::size_t at = 0; at < codes.size(); ++at) codes[at] = std::get<3>(keyed[at]);
}

// The one character that these two make, or 0.
char32_t composite(char32_t first, char32_t second) {
  constexpr char32_t kFirstMark = 0x300;
  if (second < kFirstMark) return 0;
  if (first - kFirstLead < kLeads && second - kFirstVowel < kVowels) {
    return kFirstSyllable + ((first - kFirstLead) * kVowels + second - kFirstVowel) * kFinals;
  }
  const char32_t syllable = first - kFirstSyllable;
  if (syllable < kLeads * kVowels * kFinals && syllable % kFinals == 0 &&
      within(second, kNoFinal + 1, kNoFinal + kFinals - 1)) {
    return first + second - kNoFinal;
  }
  static const auto kComposites = [] {
    std::map<std::pair<char32_t, char32_t>, char32_t> composites;
    for (const tables::Decomposition& entry : tables::kDecompositions) {
      if (entry.recomposes != 0) composites[{entry.first, entry.second}] = entry.whole;
    }
    return composites;
  }();
  const auto found = kComposites.find({first, second});
  return found == kComposites.end() ? 0 : found->second;
}

void append_composed(std::string& result, std::string_view text) {
  std::u32string codes;
  while (!text.empty()) append_decomposed(codes, take_code_point(text));
  sort_marks(codes);

  // A mark joins the last base, unless a mark of its own class stands between them.
  std::u32string joined;
  std::size_t base = std::u32string::npos;
  for (const char32_t code : codes) {
    const int rank = combining_class(code);
    const bool reaches = base != std::u32string::npos &&
                         (base + 1 == joined.size() || combining_class(joined.back()) < rank);
    if (const char32_t whole = reaches ? composite(joined[base], code) : 0) {
      joined[base] = whole;
      continue;
    }
    if (rank == 0) base = joined.size();
    joined += code;
  }
  for (const char32_t code : joined) append_code_point(result, code);
}

bool is_skin_tone(char32_t code) { return within(code, 0x1f3fb, 0x1f3ff); }
bool is_flag_letter(char32_t code) { return within(code, 0x1f1e6, 0x1f1ff); }

std::string_view take_character(std::string_view& text) {
  const std::string_view start = text;
  char32_t last = take_code_point(text);
  bool half_a_flag = is_flag_letter(last);
  while (!text.empty() && !is_ascii(text.substr(0, 1))) {
    std::string_view rest = text;
    const char32_t code = take_code_point(rest);
    const bool attaches = value_in(tables::kZeroWidth, code) != 0 || is_skin_tone(code) ||
                          (last == kJoiner && code > kJoiner) ||
                          (half_a_flag && is_flag_letter(code));
    if (!attaches) break;
    half_a_flag = false;
    last = code;
    text = rest;
  }
  return start.substr(0, start.size() - text.size());
}

int character_width(std::string_view character) {
  const char32_t base = take_code_point(character);
  if (value_in(tables::kZeroWidth, base) != 0) return 0;
  if (value_in(tables::kWide, base) != 0) return 2;
  if (character.empty()) return 1;
  return is_flag_letter(base) || take_code_point(character) == kAsEmoji ? 2 : 1;
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (first < 0x80) return first;
  if (first < 0xc2 || first > 0xf4) return kBrokenByte;
  const std::size_t more = 1 + (first >= 0xe0 ? 1 : 0) + (first >= 0xf0 ? 1 : 0);
  if (text.size() < more) return kBrokenByte;
  char32_t code = first & (0x3f >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xc0) != 0x80) return kBrokenByte;
    code = code << 6 | (byte & 0x3f);
  }
  constexpr std::array<char32_t, 4> kLeast{0, 0x80, 0x800, 0x10000};
  if (code < kLeast[more] || code >= kBrokenByte || within(code, 0xd800, 0xdfff)) {
    return kBrokenByte;
  }
  text.remove_prefix(more);
  return code;
}

void append_code_point(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  if (code >= kBrokenByte || within(code, 0xd800, 0xdfff)) code = 0xfffd;
  int more = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xff80 >> more | code >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (code >> 6 * more & 0x3f));
}

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_code_point(text) == kBrokenByte) return false;
  }
  return true;
}

std::string lower_case(std::string_view text) { return with_case(text, tables::kToLower); }
std::string upper_case(std::string_view text) { return with_case(text, tables::kToUpper); }

std::string composed(std::string_view text) {
  if (is_ascii(text) || !is_utf8(text)) return std::string(text);
  // Nothing composes with an ASCII character that follows it, so only the runs of other characters
  // need work, each with the one before it.
  const auto is_plain = [](char byte) { return (byte & 0x80) == 0; };
  std::string result;
  for (const auto* done = text.begin(); done != text.end();) {
    const auto* run = std::find_if_not(done, text.end(), is_plain);
    const auto* const after = std::find_if(run, text.end(), is_plain);
    if (run != done) --run;
    result.append(done, run);
    append_composed(result, text.substr(run - text.begin(), after - run));
    done = after;
  }
  return result;
}

std::string folded(std::string_view text) {
  if (is_ascii(text)) return lower_case(text);
  // Going through upper case unites the two sigmas, and the dotless i with its capital.
  std::string key = lower_case(upper_case(composed(text)));
  using Swap = std::pair<std::string_view, std::string_view>;
  for (const auto& [from, to] : {Swap{"\u00df", "ss"}, Swap{"\u0130", "i"}, Swap{"\ufe0f", ""}}) {
    for (auto at = key.find(from); at != std::string::npos; at = key.find(from, at)) {
      key.replace(at, from.size(), to);
    }
  }
  return composed(key);
}

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> all;
  while (!text.empty()) all.push_back(take_character(text));
  return all;
}

int display_width(std::string_view text) {
  if (is_ascii(text)) return static_cast<int>(text.size());
  int width = 0;
  while (!text.empty()) width += character_width(take_character(text));
  return width;
}

bool is_control(char32_t code) {
  return code < ' ' || within(code, 0x7f, 0x9f) || within(code, 0x2028, 0x202e) ||
         within(code, 0x2066, 0x2069) || within(code, 0xfffe, 0xffff);
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    append_code_point(safe, code == kBrokenByte || is_control(code) ? U'?' : code);
  }
  return safe;
}

}  // namespace sixfold::text
