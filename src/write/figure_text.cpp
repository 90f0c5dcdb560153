#include "write/figure_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "board/figures/layouts.hpp"
#include "magic/sums.hpp"
#include "notation/figures.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

namespace sixfold::writing {
namespace {

constexpr int kWidestPicture = 100;
constexpr int kTallestPicture = 50;

int widest_of(std::span<const std::string> cells) {
  std::size_t widest = 1;
  for (const std::string& cell : cells) widest = std::max(widest, cell.size());
  return static_cast<int>(widest);
}

// An even pitch lets a row stand exactly half a cell aside.
int pitch_for(int widest) { return std::max(4, widest + 1 + (widest + 1) % 2); }

std::string centred_rows(const std::vector<int>& lengths, std::span<const std::string> cells) {
  const int widest = widest_of(cells);
  const int pitch = pitch_for(widest);
  const int longest = *std::max_element(lengths.begin(), lengths.end());
  std::string text;
  text.reserve(lengths.size() * (longest * pitch + 1));
  auto cell = cells.begin();
  for (const int length : lengths) {
    text.append((longest - length) * pitch / 2, ' ');
    for (int column = 0; column < length; ++column, ++cell) {
      text.append((column == 0 ? widest : pitch) - cell->size(), ' ').append(*cell);
    }
    text += '\n';
  }
  return text;
}

std::string scattered_cells(const board::Figure& figure, std::span<const std::string> cells) {
  // The rows of a triangle then fall on every other line.
  constexpr double kLineHeight = board::kCircleSpacing * std::numbers::sqrt3 / 4;
  const int widest = widest_of(cells);
  const double columns_per_unit = pitch_for(widest + 2) / board::kCircleSpacing;
  const board::Point corner = figure.layout.border().front();
  std::map<long, std::multimap<long, int>> rows;
  for (int cell = 0; cell < figure.cell_count; ++cell) {
    const board::Point centre = figure.layout.centre(cell);
    // The small lead makes mirror images round alike.
    const auto nearest = [](double place) { return std::lround(place + 1e-6); };
    rows[nearest((centre.y - corner.y - 0.5) / kLineHeight)].emplace(
        nearest((centre.x - corner.x - 0.5) * columns_per_unit), cell);
  }
  if (rows.rbegin()->first >= kTallestPicture) return {};
  std::string text;
  for (long row = 0; row <= rows.rbegin()->first; ++row) {
    std::string line;
    for (const auto& [column, cell] : rows[row]) {
      const long gap = column + widest - std::ssize(cells[cell]) - std::ssize(line);
      line.append(std::max<long>(gap, line.empty() ? 0 : 1), ' ').append(cells[cell]);
    }
    if (line.size() > kWidestPicture) return {};
    text += line + '\n';
  }
  return text;
}

std::string commented(std::string_view lines) {
  std::string all;
  for (const char byte : lines) {
    if (all.empty() || all.back() == '\n') all += byte == '\n' ? "#" : "#  ";
    all += byte;
  }
  return all;
}

// Takes sorted values.
std::string written_values(const std::vector<Value>& values) {
  if (magic::is_consecutive(values)) return fmt::format("{}..{}", values.front(), values.back());
  if (values.size() > 3 && magic::is_progression(values)) {
    return fmt::format("{},{},{},...,{}", values[0], values[1], values[2], values.back());
  }
  std::string list;
  for (const Value value : values) list += (list.empty() ? "" : ", ") + std::to_string(value);
  return list;
}

// `cell:` lines are needed for places, and for any order but the reader's own.
std::string cell_settings(const MagicPuzzle& puzzle) {
  const std::vector<MagicCell>& cells = puzzle.cells;
  const auto is_before = [](const MagicCell& left, const MagicCell& right) {
    return notation::is_earlier_name(left.name, right.name);
  };
  // These could pass for a sum, or for letters that lack their spaces.
  const auto is_doubtful = [](const MagicCell& cell) { return text::is_digits(cell.name); };
  const auto is_short = [](const MagicLine& line) { return line.cells.size() == 1; };
  if (cells.empty() || (!cells[0].place && std::is_sorted(cells.begin(), cells.end(), is_before) &&
                        std::none_of(cells.begin(), cells.end(), is_doubtful) &&
                        !std::all_of(puzzle.lines.begin(), puzzle.lines.end(), is_short))) {
    return {};
  }
  std::string lines;
  for (const MagicCell& cell : cells) {
    lines += "cell: " + cell.name;
    lines += cell.place ? fmt::format(" {} {}\n", cell.place->x, cell.place->y) : "\n";
  }
  return lines;
}

std::string line_settings(const board::Figure& figure, const std::vector<MagicLine>& lines) {
  std::string all;
  for (const MagicLine& line : lines) {
    all += "line:";
    for (const int cell : line.cells) all += ' ' + figure.cell_name(cell);
    all += line.sum ? fmt::format(" = {}\n", *line.sum) : "\n";
  }
  return all;
}

std::string written_givens(const board::Figure& figure, const MagicPuzzle& puzzle) {
  if (figure.row_lengths.empty()) {
    std::string lines;
    for (const int cell : magic::given_cells(puzzle)) {
      lines += fmt::format("given: {} {}\n", figure.cell_name(cell), *puzzle.givens[cell]);
    }
    return lines;
  }
  std::vector<std::string> cells;
  cells.reserve(puzzle.givens.size());
  const char* const zero = notation::zeros_are_doubtful(puzzle) ? "+0" : "0";
  for (const auto& cell : puzzle.givens) {
    cells.push_back(cell ? std::to_string(*cell) : ".");
    if (cell == 0) cells.back() = zero;
  }
  return figure_picture(figure, cells);
}

}  // namespace

std::string figure_picture(const board::Figure& figure, std::span<const std::string> cells) {
  if (!figure.row_lengths.empty()) return centred_rows(figure.row_lengths, cells);
  return figure.layout.is_chosen ? "" : scattered_cells(figure, cells);
}

std::string solution_text(const board::Figure& figure, std::span<const Value> cells) {
  std::vector<std::string> numbers;
  numbers.reserve(cells.size());
  for (const Value value : cells) numbers.push_back(std::to_string(value));
  if (!figure.row_lengths.empty()) return figure_picture(figure, numbers);
  const std::string picture = commented(figure_picture(figure, numbers));
  if (!figure.is_own) return picture + text::joined(numbers, " ") + '\n';
  for (int cell = 0; cell < numbers.size(); ++cell) {
    numbers[cell] = fmt::format("{}={} ", figure.cell_name(cell), numbers[cell]);
  }
  return picture + text::paragraph(numbers);
}

std::string figure_file(const MagicPuzzle& puzzle) {
  const board::Figure figure = magic::figure_of(puzzle);
  const bool is_hexagon = puzzle.figure == FigureKind::hexagon;
  std::string file =
      is_hexagon || figure.is_own
          ? ""
          : fmt::format("figure: {} {}\n", board::figure_type(puzzle.figure).word, puzzle.order);
  if (!puzzle.values.empty()) {
    file += (puzzle.pool ? "pool: " : "values: ") + written_values(puzzle.values) + '\n';
  }
  if (puzzle.sum && puzzle.sum != magic::implied_sum(figure, puzzle.values)) {
    file += fmt::format("sum: {}\n", *puzzle.sum);
  }
  const bool has_givens = magic::has_givens(puzzle);
  if (is_hexagon && (!has_givens || !puzzle.lines.empty())) {
    file += fmt::format("magic: {}\n", puzzle.order);
  }
  file += cell_settings(puzzle) + line_settings(figure, puzzle.lines);
  if (!has_givens) return file;
  // One number alone could be a tile.
  if (is_hexagon && puzzle.order == 1) file += "kind: magic\n";
  return file + written_givens(figure, puzzle);
}

}  // namespace sixfold::writing
