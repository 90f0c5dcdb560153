// What must hold of the readers for any bytes at all. The fuzz targets call these, and so do the
// tests that keep the fuzzers' findings. Each throws std::logic_error where it does not hold.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "board/hexagonal.hpp"
#include "magic/model.hpp"
#include "sixfold/contest.hpp"
#include "sixfold/text.hpp"
#include "text/unicode.hpp"
#include "tiles/model.hpp"
#include "write/puzzle_text.hpp"

namespace sixfold::testing {

inline void require(bool holds, const std::string& claim) {
  if (!holds) throw std::logic_error("not true: " + claim);
}

// A source that gives at most `most` bytes at a time, as a pipe may.
inline ByteSource trickle_of(std::string_view bytes, std::size_t most) {
  return [source = bytes_of(bytes), most](std::span<char> buffer) {
    return source(buffer.first(std::min(most, buffer.size())));
  };
}

inline void require_harmless(const std::string& text) {
  require(text::printable(text) == text, "no control character in " + text::printable(text));
}

inline void require_harmless(const InputError& error) {
  require_harmless(error.what());
  require_harmless(error.line_text());
}

inline void require_round_trip(const Puzzle& puzzle) {
  if (const auto* const grid = std::get_if<MagicPuzzle>(&puzzle)) {
    constexpr int kLargestWorthWriting = 40;
    if (grid->order > kLargestWorthWriting) return;
    require(magic::completed(*grid) == *grid, "a magic puzzle is completed");
  }
  const std::string written = to_text(puzzle);
  std::vector<std::string> notes;
  try {
    require(read_puzzles(written, &notes) == std::vector{puzzle}, "this reads back:\n" + written);
  } catch (const InputError& error) {
    require(false, std::string("no refusal (") + error.what() + ") of:\n" + written);
  }
}

// Everything that a reader says about a file.
inline std::string puzzle_transcript(PuzzleReader& reader, bool check) {
  std::string transcript = reader.is_contest() ? "contest\n" : "";
  while (const auto entry = reader.next()) {
    require(entry->puzzle.has_value() != entry->error.has_value(), "a puzzle or else an error");
    transcript += std::to_string(entry->line) + ' ';
    for (const Note& note : entry->notes) {
      require_harmless(note.text);
      transcript += note.text;
    }
    if (entry->error) {
      require_harmless(*entry->error);
      transcript += std::to_string(entry->error->line()) + entry->error->what();
    } else if (check) {
      require_round_trip(*entry->puzzle);
    }
  }
  return transcript;
}

inline void check_puzzle_reading(std::string_view bytes) {
  PuzzleReader whole(bytes_of(bytes));
  PuzzleReader trickled(trickle_of(bytes, 1 + bytes.size() % 7));
  require(puzzle_transcript(whole, true) == puzzle_transcript(trickled, false),
          "the size of reads makes no difference");
}

inline void require_moves_round_trip(const Puzzle& puzzle, const Answer& answer) {
  std::string table = "PEG HEX POSITION\n";
  for (const auto& [peg, tile, edges] : answer.moves) {
    if (edges.empty() != tile.empty()) return;  // a move without its turn has no row in a table
    require(edges.size() == board::kSides, "a move has six labels");
    require_harmless(tile);
    for (const std::string& label : edges) require_harmless(label);
    table +=
        std::to_string(peg) + ' ' + to_word(tile) + ' ' + writing::peg_row_labels(edges) + '\n';
  }
  try {
    require(read_answer(puzzle, table).moves == answer.moves, "this reads back:\n" + table);
  } catch (const InputError& error) {
    require(false, std::string("no refusal (") + error.what() + ") of:\n" + table);
  }
}

inline void check_answer_reading(std::string_view bytes) {
  for (const Puzzle& puzzle : {preset("drive-ya-nuts"), Puzzle{MagicPuzzle{}}}) {
    AnswerReader reader(bytes_of(bytes));
    for (std::size_t answers = 0; !reader.at_end(); ++answers) {
      require(answers <= bytes.size(), "every answer consumes something");
      try {
        const Answer answer = reader.next(puzzle).value();
        if (std::holds_alternative<TilePuzzle>(puzzle)) {
          require(answer.cells.empty(), "tiles have no cells");
          require_moves_round_trip(puzzle, answer);
        } else {
          require(answer.moves.empty(), "a grid has no moves");
          require(answer.cells.empty() || answer.cells.size() == 19, "a whole grid or none");
        }
      } catch (const InputError& error) {
        require_harmless(error);
      }
    }
  }
}

// Strict input is exactly what the fast path's sets spell, and the tokeniser agrees with that path.
inline void check_strict_contest(std::string_view bytes) {
  PuzzleReader fast(bytes_of(bytes));
  PuzzleReader slow(bytes_of(bytes), {{"direction", "clockwise"}});
  std::string spelt;
  std::int64_t sets = 0;
  for (ContestSet set; fast.next_contest_sets({&set, 1}) == 1; ++sets) {
    for (const auto& tile : set.tiles) spelt.append(tile.data(), board::kSides) += '\n';
    spelt += "*\n";
    require(slow.next().value().puzzle == Puzzle{to_puzzle(set)}, "both paths agree");
  }
  const bool is_strict = sets > 0 && spelt == bytes;
  try {
    require(validate_contest(trickle_of(bytes, 13)) == sets && is_strict, "it is strict");
  } catch (const InputError& error) {
    require_harmless(error);
    require(!is_strict && error.line() > 0, "it is not strict");
  }
}

// Each line of the bytes is a flag: a name, a space and a value.
inline void check_settings_reading(std::string_view bytes) {
  std::vector<Setting> settings;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    const std::string_view name = line.substr(0, line.find(' '));
    settings.push_back({std::string(name), std::string(line.substr(name.size()))});
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
  }
  for (const std::string_view file :
       {preset_text("drive-ya-nuts"), std::string_view("sum: 0\n1 .\n. . .\n. ."),
        std::string_view()}) {
    try {
      PuzzleReader reader(bytes_of(file), settings);
      puzzle_transcript(reader, true);
    } catch (const InputError& error) {
      require_harmless(error);
      const auto is_named = [&](const Setting& flag) {
        return error.setting().empty() == flag.name.empty();
      };
      require(error.line() == 0 && std::any_of(settings.begin(), settings.end(), is_named),
              "the error names its setting");
    }
  }
}

}  // namespace sixfold::testing
