// Reads the settings that describe a magic figure: `figure`, `line`, `cell` and `given`.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "board/figure.hpp"
#include "notation/figures.hpp"
#include "read/settings.hpp"

namespace sixfold::reading {

// Each of these throws InputError, without a line, for a value that it cannot read.
std::pair<FigureKind, int> read_figure_name(std::string_view value);
std::pair<std::vector<std::string_view>, std::optional<Value>> read_line(std::string_view value);
MagicCell read_cell(std::string_view value);
std::pair<std::string_view, Value> read_given(std::string_view value);

// A figure's cells by name. The letters of a built-in figure may be in either case.
class CellNames {
 public:
  CellNames(int count, const std::vector<MagicCell>& own);
  std::optional<int> find(std::string_view name) const;
  // Throws InputError if there is none.
  int at(std::string_view name) const;

 private:
  int count_;
  std::map<std::string, int, std::less<>> own_;
};

// Of two settings that say the same thing, the one that counts: a flag wins over the file. Throws
// InputError if neither wins.
const Stated* one_of(const Settings& settings, std::string_view name, std::string_view other);

// Whether the settings name a figure, or give its lines.
bool states_figure(const Settings& settings);
// The empty puzzle on that figure, with its lines; nothing if they do not.
std::optional<MagicPuzzle> stated_figure(const Settings& settings);

}  // namespace sixfold::reading
