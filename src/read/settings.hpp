// The settings of one puzzle, from its file and from flags, each with the place that it came from.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/board_text.hpp"
#include "read/tokens.hpp"

namespace sixfold::reading {

enum class Kind { tiles, magic };

bool is_setting_name(std::string_view name);

// Notes that a row above or below the puzzle is passed over. Throws InputError instead if it is a
// setting that lacks its colon, such as `sum 38`.
void note_passed_over(const Tokens& tokens, const Row& row, bool above, std::vector<Note>& notes);

// Each throws InputError, without a line, for a value that it cannot read.
Kind read_kind(std::string_view value);
Match read_match(std::string_view value);
bool read_anticlockwise(std::string_view value);
int read_order(std::string_view value);
Value read_sum(std::string_view value);
std::vector<Value> read_values(std::string_view value);
std::string read_label(std::string_view value);
std::string read_title(std::string_view value);

// One setting as it was typed.
struct Stated {
  std::string name;
  std::string value;
  std::int64_t line = 0;  // 0 for a flag
  std::string line_text;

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

  // Lays the flags over the file's settings. Places are added to the file's.
  void override_with(const Settings& flags);

  bool empty() const { return stated_.empty() && places_.empty(); }
  const Stated* find(std::string_view name) const;
  const std::vector<Stated>& places() const { return places_; }
  // A setting that only this kind of puzzle has.
  const Stated* only_for(Kind kind) const;
  std::optional<std::vector<Axial>> board() const;

  template <typename Reader>
  auto read(std::string_view name, Reader reader) const {
    const Stated* const setting = find(name);
    return setting ? std::optional(setting->read(reader)) : std::nullopt;
  }

 private:
  void add(Stated setting);

  std::map<std::string, Stated, std::less<>> stated_;
  std::vector<Stated> places_;
  BoardMap map_;
  bool in_map_ = false;
};

}  // namespace sixfold::reading
