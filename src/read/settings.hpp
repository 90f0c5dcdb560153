// The settings of one puzzle, from its file and from flags, each with the place that it came from.
#pragma once

#include "notation/boards.hpp"
#include "read/lines.hpp"

namespace sixfold::reading {

enum class Kind { tiles, magic };

bool is_setting_name(std::string_view name);
bool is_only_for(Kind kind, std::string_view name);
// These need their colon, as `cell = [...]` and `pool = ...` name lists in files of any kind.
bool is_figure_setting(std::string_view name);
// False for what is more likely a title, such as `Magic hexagon` or `Place the tiles`.
bool is_valid_setting(std::string_view name, std::string_view value);

// Each throws InputError, without a line, for a value that it cannot read.
Kind read_kind(std::string_view value);
using MatchRule = std::pair<Match, std::array<std::string, 2>>;  // with the words for halves
MatchRule read_match(std::string_view value);
Shape read_shape(std::string_view value);
Turning read_turning(std::string_view value);
bool read_anticlockwise(std::string_view value);
int read_order(std::string_view value);
Value read_sum(std::string_view value);
std::vector<Value> read_values(std::string_view value);
std::string read_label(std::string_view value);
std::string read_title(std::string_view value);
// A whole number of at most this size.
Value read_whole_number(std::string_view value, Value limit);

// One setting as it was typed.
struct Stated {
  std::string name;
  std::string value;
  KeptLine line;

  bool is_flag() const { return line.number == 0; }
  [[noreturn]] void refuse(const std::string& cause) const;

  // The result of `reader(value)`, whose errors get this setting's place.
  template <typename Reader>
  auto read(Reader reader) const {
    try {
      return reader(value);
    } catch (const InputError& error) {
      refuse(error.what());
    }
  }
};

class Settings {
 public:
  // Each throws InputError for an unknown name or a value that makes no sense.
  void add_flag(const Setting& flag);
  // Each returns whether the line was its own.
  bool add_line(const Line& line, std::string_view content);
  bool add_map_line(const Line& line, std::string_view content);

  // Lays the flags over the file's settings. Repeatable ones are added to the file's.
  void override_with(const Settings& flags);

  const std::vector<Stated>& all() const { return stated_; }
  const Stated* find(std::string_view name) const;
  // A setting that only this kind of puzzle has.
  const Stated* only_for(Kind kind) const;
  // The shape that is stated, or the only one that the board allows.
  std::optional<Shape> shape() const;
  // Whether the board, if one is set, is a map.
  bool allows_squares() const;
  // Empty where none is set.
  std::vector<Axial> board(Shape shape) const;

  template <typename Reader>
  auto read(std::string_view name, Reader reader) const {
    const Stated* const setting = find(name);
    return setting ? std::optional(setting->read(reader)) : std::nullopt;
  }

  // Calls `reader(setting)` for each of this name, and gives its errors that setting's place.
  template <typename Reader>
  void read_each(std::string_view name, Reader reader) const {
    for (const Stated& each : stated_) {
      if (each.name == name) each.read([&](std::string_view /*value*/) { reader(each); });
    }
  }

 private:
  void add(Stated setting);

  std::vector<Stated> stated_;
  std::vector<Stated> map_rows_;
  std::map<std::string, int> repeats_;
  bool in_map_ = false;
};

}  // namespace sixfold::reading
