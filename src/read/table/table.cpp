#include <fmt/core.h>

#include <algorithm>

#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "read/table/builder.hpp"

namespace sixfold::reading {
namespace {

constexpr std::size_t kMostHeadItems = 4;

}  // namespace

std::string text_of(Items items, std::string_view separator) {
  std::string text;
  for (const Item& item : items) {
    if (!text.empty()) text += item.gap == Gap::space ? " " : separator;
    text += item.text();
  }
  return text;
}

std::vector<Items> split_at(Items items, Gap least) {
  std::vector<Items> runs;
  for (std::size_t first = 0, at = 1; at <= items.size(); ++at) {
    if (at < items.size() && items[at].gap < least) continue;
    runs.push_back(items.subspan(first, at - first));
    first = at;
  }
  return runs;
}

Gap strongest_gap(Items items) {
  Gap strongest = Gap::space;
  for (std::size_t at = 1; at < items.size(); ++at) strongest = std::max(strongest, items[at].gap);
  return strongest;
}

// Brackets are counted roughly here, only so that endless input is stopped early.
void Body::add(const Line& content) {
  depth_ = std::max<std::int64_t>(0, depth_ + bracket_balance(content.text));
  if (depth_ == 0 || content.text.find_first_of(")]}") != std::string_view::npos) ++rows_;
  if (rows_ > kMaxRows) refuse(content, past_limit("there are too many rows", kMaxRows));
  if (text_.size() + content.text.size() > kMaxPuzzleBytes || numbers_.size() > kMaxItems) {
    refuse(content, past_limit("the puzzle is too large", kMaxPuzzleBytes / kMebibyte, " MiB"));
  }
  text_.append(trimmed(content.text, " ")) += '\n';
  numbers_.push_back(content.number);
}

Table Body::without_rows() const {
  Table table;
  std::string_view rest = table.texts.emplace_back(text_);
  for (const std::int64_t number : numbers_) {
    table.lines.push_back({number, rest.substr(0, rest.find('\n'))});
    rest.remove_prefix(table.lines.back().text.size() + 1);
  }
  return table;
}

void TableBuilder::start_line(std::size_t index) {
  if (!in_brackets()) end_row(table_.items.size(), false);
  line_ = index;
  gap_ = Gap::line;
}

void TableBuilder::add_item(std::string_view text, bool quoted) {
  if (text.size() > kMaxWordBytes) fail(past_limit("a word is too long", kMaxWordBytes, " bytes"));
  if (table_.items.size() == kMaxItems) fail(past_limit("there are too many cells", kMaxCells));
  if (text.empty()) return;
  table_.items.push_back({text.data(), static_cast<std::uint32_t>(line_),
                          static_cast<std::uint16_t>(text.size()), std::exchange(gap_, Gap::space),
                          quoted});
}

void TableBuilder::end_key() {
  if (own_items().empty()) return;
  make_list();
  std::size_t size = split_at(own_items(), Gap::comma).back().size();
  if (size > kMostHeadItems || (row_.named && size == own_items().size())) size = 1;
  end_row(table_.items.size() - size, in_brackets());
  row_ = {row_.first, size, true};
}

void TableBuilder::open(char closing) {
  if (brackets_.size() == kMaxNesting) fail(past_limit("brackets nest too deeply", kMaxNesting));
  make_list();
  if (own_items().size() > kMostHeadItems) end_row(table_.items.size(), in_brackets());
  row_.head_size = table_.items.size() - row_.first;
  brackets_.push_back({closing, line_});
}

void TableBuilder::close(char closing) {
  if (!in_brackets()) fail(fmt::format("`{}` closes nothing", closing));
  if (brackets_.back().closing != closing) {
    fail(fmt::format("expected `{}` before `{}`", brackets_.back().closing, closing));
  }
  if (brackets_.back().list != 0) end_row(table_.items.size(), true);
  brackets_.pop_back();
  end_row(table_.items.size(), true);
}

void TableBuilder::finish() {
  if (in_brackets()) {
    refuse(table_.lines[brackets_.front().line],
           fmt::format("a bracket is never closed: expected `{}`", brackets_.back().closing));
  }
  end_row(table_.items.size(), false);
  const Items items = table_.items;
  for (const auto& [first, head_size, named, end, bracketed, list] : rows_) {
    table_.rows.push_back({items.subspan(first, end - first), head_size, named, bracketed, list});
  }
  for (const Bounds& name : list_names_)
    table_.list_names.push_back(items.subspan(name.first, name.head_size));
}

// What stood before the bracket names the list, unless it may be data, as a number may.
void TableBuilder::make_list() {
  if (!in_brackets() || brackets_.back().list != 0) return;
  if (list_names_.size() > kMaxRows) fail(past_limit("there are too many rows", kMaxRows));
  const std::size_t head_end = row_.first + row_.head_size;
  if (row_.head_size > 0 && !row_.named && !is_letter_byte(table_.items[row_.first].text()[0])) {
    row_.head_size = 0;
    end_row(head_end, true);
  }
  brackets_.back().list = list_names_.size();
  list_names_.push_back(row_);
  row_ = {head_end};
}

void TableBuilder::end_row(std::size_t end, bool bracketed) {
  if (end > row_.first) {
    if (rows_.size() == kMaxKeys) fail(past_limit("there are too many rows", kMaxRows));
    rows_.push_back({row_.first, row_.head_size, row_.named, end, bracketed,
                     in_brackets() ? brackets_.back().list : 0});
  }
  row_ = {end};
}

}  // namespace sixfold::reading
