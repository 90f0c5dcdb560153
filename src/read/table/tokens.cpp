// The tokeniser, for all that is not JSON. A parenthesis is one of three things:
//   - a bracket, where it holds a tile or a row: `nut(1, 2, 3, 4, 5, 6)`;
//   - part of the label before it: `blue (dark), red`;
//   - a remark, where it ends a row and no label of the file is written in that way.
#include <algorithm>
#include <map>
#include <set>

#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "read/table/builder.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {
namespace {

class Tokeniser {
 public:
  Tokeniser(Table& table, int sides) : table_(table), builder_(table), sides_(sides) {}

  void read() {
    for (line_ = 0; line_ < table_.lines.size(); ++line_) {
      builder_.start_line(line_);
      items_above_ = table_.items.size();
      rest_ = trimmed(table_.lines[line_].text);
      if (rest_ == "\"") table_.remarks.push_back(table_.lines[line_]);  // it may mean "ditto"
      if (!builder_.in_brackets()) take_opening_name();
      while (!rest_.empty()) take_token();
    }
    builder_.finish();
    settle_last_parentheses();
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool is_compact_tile(std::string_view word) const {
    return text::characters(word).size() == sides_;
  }

  // The name in `1) 123456`, `(1) 123456`, `[1] 123456` or `int tiles[7][6] = {`.
  void take_opening_name() {
    const std::size_t first = rest_.find_first_of("([") == 0 ? 1 : 0;
    std::size_t end = first + word_size(rest_.substr(first));
    const std::string_view word = rest_.substr(first, end - first);
    const std::string_view after = trimmed(rest_.substr(std::min(end + 1, rest_.size())));
    bool is_name = rest_.substr(end).starts_with(rest_.starts_with('[') ? ']' : ')') &&
                   (first == 1 ? word_size(after) > 0 : !after.empty());
    if (rest_.starts_with('['))
      is_name = is_name && !after.starts_with('=') && !is_compact_tile(word) &&
                (word.size() == 1 || text::is_digits(word));
    if (!is_name) {
      end = rest_.find_first_of("=,;\t\"(){");
      const bool has_subscript = rest_.substr(0, end).find('[') != std::string_view::npos;
      if (!has_subscript || end == std::string_view::npos || rest_[end] != '=') return;
    }
    const std::string_view typed = take(end + 1);
    builder_.add_item(is_name ? word : trimmed(typed, "()= "));
    builder_.end_key();
  }

  void take_token() {
    constexpr std::string_view kOpenings = "([{";
    constexpr std::string_view kClosings = ")]}";
    const char byte = rest_.front();
    if (byte == '"' || byte == '\'') return take_quotation();
    if (!ends_word(byte)) return take_word();
    if (byte == '(' && take_parenthesis()) return;
    take(1);
    if (byte == ',') builder_.separate(Gap::comma);
    if (byte == ';') builder_.separate(Gap::semicolon);
    if (byte == '\t' || byte == '|') builder_.separate(Gap::column);
    if (byte == ':') builder_.end_key();
    if (kOpenings.find(byte) < kOpenings.size()) builder_.open(kClosings[kOpenings.find(byte)]);
    if (kClosings.find(byte) == std::string_view::npos) return;
    builder_.close(byte);
    if (trimmed(rest_, kSeparators) == "." && rest_[0] == '.') take(1);
  }

  // Near the start of a row or a line, `=` or `=>` does the work of a colon.
  void take_word() {
    const std::size_t size = word_size(rest_);
    const std::size_t before =
        std::min(builder_.own_items().size(), table_.items.size() - items_above_);
    const std::size_t equals = rest_.substr(0, size).find('=');
    const bool is_key = before <= 2 && equals < size && before + equals > 0;
    builder_.add_item(normal(take(is_key ? equals : size)));
    if (!is_key) return;
    take(rest_.starts_with("=> ") ? 2 : 1);
    builder_.end_key();
  }

  void take_quotation() {
    const std::string_view quotation = take(std::max<std::size_t>(quotation_size(rest_), 1));
    if (quotation.size() == 1) return;
    const std::string& said = table_.texts.emplace_back(unquoted(quotation));
    if (text::printable(said) != said) {
      builder_.fail("expected plain text in quotes, but found a control character");
    }
    builder_.add_item(normal(said), true);
  }

  std::string_view normal(std::string_view word) {
    if (text::is_ascii(word) || word.size() > kMaxWordBytes) return word;
    return table_.texts.emplace_back(text::composed(word));
  }

  // Returns false, and takes nothing, for a bracket.
  bool take_parenthesis() {
    std::size_t size = 0;
    for (int depth = 0; size == 0 || depth > 0; ++size) {
      if (size == std::min(rest_.size(), kMaxWordBytes)) return false;
      depth += (rest_[size] == '(' ? 1 : 0) - (rest_[size] == ')' ? 1 : 0);
    }
    if (table_.items.empty() || table_.items.back().line != line_) return false;
    const Items before = builder_.own_items();
    const bool is_last = rest_.find_first_not_of(" \t,;|.", size) == std::string_view::npos;
    const std::string_view word = before.empty() ? "" : before.back().text();
    const bool after_digits = word.size() == sides_ && text::is_digits(word);
    if (before.size() <= 2 && !after_digits && holds_data(rest_.substr(1, size - 2), word, is_last))
      return false;
    const Line remark{table_.lines[line_].number, take(size)};
    if (before.empty() || after_digits) {
      table_.remarks.push_back(remark);
    } else if (is_last) {
      last_parentheses_.push_back({table_.items.size() - 1, before.size(), remark});
    } else {
      qualify(table_.items.back(), remark.text);
    }
    return true;
  }

  bool holds_data(std::string_view inside, std::string_view before, bool is_last) const {
    const std::vector<std::string_view> words = parts_between(inside, kSeparators);
    const auto is_short = [](std::string_view word) {
      return text::is_integer(word) || text::characters(word).size() == 1;
    };
    if (trimmed(inside).find_first_of("([{\"'") == 0 ||
        parts_between(inside, ",;\t|").size() >= sides_)
      return true;
    if (words.size() > 1 &&
        (std::all_of(words.begin(), words.end(), is_short) || inside.find('=') < inside.size()))
      return true;
    if (is_compact_tile(before) || inside.find(':') != std::string_view::npos) return false;
    return words.size() == sides_ || (words.size() == 1 && is_compact_tile(words[0]) &&
                                      (is_last || before.empty() || text::is_digits(words[0])));
  }

  void qualify(Item& item, std::string_view parenthesis) {
    qualified_.insert({text::folded(item.text()), text::folded(parenthesis)});
    std::string label = std::string(item.text()).append(" ").append(parenthesis);
    std::replace(label.begin(), label.end(), '\t', ' ');
    if (label.size() > kMaxWordBytes)
      builder_.fail(past_limit("a word is too long", kMaxWordBytes, " bytes"));
    item.data = table_.texts.emplace_back(text::composed(label)).data();
    item.size = static_cast<std::uint16_t>(table_.texts.back().size());
  }

  // A single word in parentheses also belongs to a label that is never seen without one.
  void settle_last_parentheses() {
    if (last_parentheses_.empty()) return;
    std::map<std::string, int> bare;
    for (const Item& item : table_.items) {
      if (item.size > 1 && is_letter_byte(item.text()[0])) ++bare[text::folded(item.text())];
    }
    for (const Last& last : last_parentheses_) --bare[text::folded(table_.items[last.item].text())];
    for (const auto& [index, row_size, remark] : last_parentheses_) {
      const std::string word = text::folded(table_.items[index].text());
      const bool is_never_bare = bare[word] == 0 && row_size >= sides_ &&
                                 word_size(remark.text.substr(1)) + 2 == remark.text.size();
      if (is_never_bare || qualified_.contains(word) ||
          qualified_.contains(text::folded(remark.text))) {
        qualify(table_.items[index], remark.text);
      } else {
        table_.remarks.push_back(remark);
        std::string_view& line = table_.lines[table_.items[index].line].text;
        line = line.substr(0, remark.text.data() - line.data());
      }
    }
  }

  struct Last {
    std::size_t item;
    std::size_t row_size;
    Line parenthesis;
  };

  Table& table_;
  TableBuilder builder_;
  std::size_t sides_;
  std::size_t line_ = 0;
  std::size_t items_above_ = 0;
  std::string_view rest_;
  std::set<std::string> qualified_;  // both parts of each label that has a parenthesis
  std::vector<Last> last_parentheses_;
};

}  // namespace

Table Body::table(const board::TileShape& shape) const {
  if (auto json = json_table(" ")) return std::move(*json);
  Table table = without_rows();
  Tokeniser(table, shape.sides).read();
  return table;
}

}  // namespace sixfold::reading
