// The text of one puzzle, cut up but not yet understood, and the steps that make a puzzle of it.
#pragma once

#include "read/remarks.hpp"
#include "read/settings.hpp"
#include "read/tiles/columns.hpp"
#include "read/tiles/rows.hpp"

namespace sixfold::reading {

struct Draft {
  Settings settings;
  Table table;
  Remarks remarks;
  const board::TileShape* shape = &board::hexagon_shape();
  TilePuzzle puzzle;            // as far as it has been made
  KeptLine first;               // its first line that says anything
  KeptLine last;                // and its last, which is the asterisk if it has one
  bool is_contest_set = false;  // so a letter among its digits is a slip
  bool has_heading = false;
  bool needs_heading = false;  // an earlier puzzle's columns were not just its sides in order

  [[noreturn]] void fail(Items items, const std::string& cause) const {
    refuse(table.line_of(items), cause);
  }
  // Turns labels as typed into clockwise ones, and back. The first stays where it is.
  void apply_direction(std::vector<std::string>& labels) const;
  void note(Items items, const std::string& text) {
    remarks.notes.push_back({table.line_of(items).number, text});
  }
  void pass_over(const Row& row, std::string_view what) {
    remarks.pass_over({table.line_of(row.all).number, text_of(row.all, ", ")}, what);
  }
};

// Each throws InputError at the line at fault.
TilePuzzle assemble_tiles(Draft& draft);
MagicPuzzle assemble_magic(Draft& draft);

// The steps for tiles, in their order.
void read_pairs(Draft& draft);
void read_records(std::vector<TileRow>& rows, Draft& draft);
void read_headings(std::vector<TileRow>& rows, Draft& draft);
void settle_names(std::vector<TypedTile>& tiles, Draft& draft);
void read_backs(Draft& draft);
void read_frame(Draft& draft);
void read_pictures(Draft& draft);

// Reads the rows again, by the columns that their heading names.
void read_columns(Columns columns, const Row& heading, std::span<TileRow> rows, Draft& draft);

}  // namespace sixfold::reading
