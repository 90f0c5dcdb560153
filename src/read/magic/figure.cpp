#include "read/magic/figure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::reading {
namespace {

std::string_view cell_name_in(std::string_view word) {
  if (magic::is_cell_name(word)) return word;
  throw InputError("expected the name of a cell, of letters, digits and `_`, but found " +
                   cited(word));
}

double read_coordinate(std::string_view word) {
  if (const auto number = text::parse_decimal(word)) return *number;
  throw InputError("expected a number such as 2 or -0.5, but found " + cited(word));
}

// In each of these the lines could be read, but hardly as they were meant.
void refuse_likely_slips(const Settings& settings, const std::set<std::string>& listed) {
  bool has_several = false;
  bool has_letters = false;
  settings.read_each("line", [&](const Stated& line) {
    const std::vector<std::string_view> names = read_line(line.value).first;
    has_several = has_several || names.size() > 1;
    has_letters = has_letters || !text::is_digits(names[0]);
  });
  settings.read_each("line", [&](const Stated& line) {
    const auto [names, sum] = read_line(line.value);
    const std::string last(names.back());
    if (listed.contains(last)) return;
    if (!has_several && last.size() > 1)
      throw InputError("expected spaces between the cells of a line");
    if (has_letters && !sum && text::is_digits(last)) {
      throw InputError(
          fmt::format("write `= {0}` if that is the line's sum, or add `cell: {0}`", last));
    }
  });
}

std::vector<MagicCell> own_cells(const Settings& settings) {
  std::set<std::string> names;
  settings.read_each("line", [&](const Stated& line) {
    for (const std::string_view name : read_line(line.value).first) names.emplace(name);
    if (names.size() > magic::kMostOwnCells)
      throw InputError(past_limit("too many cells", magic::kMostOwnCells));
  });
  std::vector<MagicCell> cells;
  std::set<std::string> listed;
  settings.read_each("cell", [&](const Stated& each) {
    const std::string& name = cells.emplace_back(read_cell(each.value)).name;
    if (!names.contains(name)) throw InputError(fmt::format("the cell {} is on no line", name));
    if (!listed.insert(name).second)
      throw InputError(fmt::format("the cell {} is listed twice", name));
  });
  refuse_likely_slips(settings, listed);
  if (listed == names) return cells;
  for (const std::string& name : names) {
    if (!listed.contains(name)) cells.push_back({name});
  }
  std::sort(cells.begin(), cells.end(), [](const MagicCell& left, const MagicCell& right) {
    return is_earlier_name(left.name, right.name);
  });
  return cells;
}

}  // namespace

std::pair<FigureKind, int> read_figure_name(std::string_view value) {
  const std::string plain = text::lower_case(unquoted(value));
  const std::vector<std::string_view> words = parts_between(plain, kSeparators);
  std::vector<std::string> known;
  for (const board::FigureType& type : board::figure_types()) {
    known.emplace_back(type.word);
    if (words.size() != 2 || words[0] != type.word) continue;
    const Value order = read_whole_number(words[1], type.most_order);
    if (order >= type.least_order) return {type.kind, static_cast<int>(order)};
    throw InputError(
        fmt::format("expected a size of at least {}, but found {}", type.least_order, order));
  }
  throw InputError(fmt::format("expected {}, and a size, as in `star 6`, but found {}",
                               text::listed(known, "or"),
                               plain.empty() ? "nothing" : cited(value)));
}

std::pair<std::vector<std::string_view>, std::optional<Value>> read_line(std::string_view value) {
  if (value.size() > kMaxLineBytes)
    throw InputError(past_limit("the line is too long", kMaxLineBytes, " bytes"));
  const std::size_t equals = value.find('=');
  const std::vector<std::string_view> names = parts_between(value.substr(0, equals), " \t,;|+");
  if (names.empty()) throw InputError("expected cells, as in `A B C` or `A B C = 15`");
  for (const std::string_view name : names) cell_name_in(name);
  if (equals == std::string_view::npos) return {names, std::nullopt};
  return {names, read_sum(trimmed(value.substr(equals + 1)))};
}

MagicCell read_cell(std::string_view value) {
  const std::vector<std::string_view> words = parts_between(value, " \t,;|()");
  if (words.size() != 1 && words.size() != 3)
    throw InputError("expected a cell and its place, as in `A 0 1.5`");
  MagicCell cell{std::string(cell_name_in(words[0]))};
  if (words.size() == 3) cell.place = {read_coordinate(words[1]), read_coordinate(words[2])};
  return cell;
}

std::pair<std::string_view, Value> read_given(std::string_view value) {
  const std::vector<std::string_view> words = parts_between(value, " \t,;|=");
  if (words.size() != 2) throw InputError("expected a cell and its number, as in `A 16`");
  return {cell_name_in(words[0]), read_whole_number(words[1], kLargestValue)};
}

CellNames::CellNames(int count, const std::vector<MagicCell>& own) : count_(count) {
  for (int cell = 0; cell < own.size(); ++cell) own_[own[cell].name] = cell;
}

std::optional<int> CellNames::find(std::string_view name) const {
  if (!own_.empty()) {
    const auto found = own_.find(name);
    return found == own_.end() ? std::nullopt : std::optional(found->second);
  }
  int number = 0;
  for (const char letter : name) {
    if (!is_ascii_letter(letter) || number > count_) return std::nullopt;
    number = number * 26 + (letter | 0x20) - 'a' + 1;
  }
  return number >= 1 && number <= count_ ? std::optional(number - 1) : std::nullopt;
}

int CellNames::at(std::string_view name) const {
  if (const std::optional<int> cell = find(name)) return *cell;
  throw InputError(fmt::format(
      "there is no cell {}: {}", cited(name),
      own_.empty() ? "they run from A to " + text::letters(count_ - 1) : "no line names it"));
}

const Stated* one_of(const Settings& settings, std::string_view name, std::string_view other) {
  const Stated* const first = settings.find(name);
  const Stated* const second = settings.find(other);
  if (first == nullptr || second == nullptr) return first != nullptr ? first : second;
  if (first->is_flag() == second->is_flag()) {
    second->refuse(fmt::format("`{}` cannot be used together with `{}`", other, name));
  }
  return first->is_flag() ? first : second;
}

bool states_figure(const Settings& settings) {
  return settings.find("figure") != nullptr || settings.find("line") != nullptr;
}

std::optional<MagicPuzzle> stated_figure(const Settings& settings) {
  const Stated* const named = one_of(settings, "magic", "figure");
  const Stated* const cell = settings.find("cell");
  const bool is_own = named == nullptr && settings.find("line") != nullptr;
  if (cell != nullptr && !is_own)
    cell->refuse("`cell` is for a figure of your own, made of `line` settings");
  if (named == nullptr && !is_own) return std::nullopt;
  MagicPuzzle puzzle;
  if (is_own) {
    puzzle.figure = FigureKind::own;
    puzzle.cells = own_cells(settings);
  } else if (named->name == "magic") {
    puzzle.order = named->read(read_order);
  } else {
    std::tie(puzzle.figure, puzzle.order) = named->read(read_figure_name);
  }
  const CellNames names(is_own ? 0 : magic::figure_of(puzzle).cell_count, puzzle.cells);
  settings.read_each("line", [&](const Stated& each) {
    const auto [words, sum] = read_line(each.value);
    if (puzzle.lines.size() == magic::kMostStatedLines)
      throw InputError(past_limit("too many lines", magic::kMostStatedLines));
    MagicLine& line = puzzle.lines.emplace_back(MagicLine{.sum = sum});
    std::set<int> seen;
    for (const std::string_view word : words) {
      if (!seen.insert(line.cells.emplace_back(names.at(word))).second) {
        throw InputError(fmt::format("the cell {} is on this line twice", word));
      }
    }
  });
  // Only the places of the cells can still be wrong.
  if (cell != nullptr) cell->read([&](std::string_view /*value*/) { magic::figure_of(puzzle); });
  return puzzle;
}

}  // namespace sixfold::reading
