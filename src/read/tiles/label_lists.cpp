// Reads the settings that list labels: `pair`, `frame`, `back` and `picture`.
#include "read/draft.hpp"
#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "read/tiles/moves.hpp"
#include "text/unicode.hpp"
#include "tiles/labels.hpp"

namespace sixfold::reading {
namespace {

// The words, if there are as many as wanted; or else the fields, or the characters, if those are.
std::vector<std::string> listed_labels(std::string_view value, std::size_t wanted) {
  const Table table = Body({0, value}).table(board::hexagon_shape());
  if (!table.remarks.empty() || table.rows.empty() ||
      std::any_of(table.rows.begin(), table.rows.end(),
                  [](const Row& row) { return row.head_size > 0; }))
    throw InputError("expected labels, with quotes around any that has brackets, a colon or `=`");
  std::vector<std::string> words;
  std::vector<std::string> fields;
  std::vector<std::string> characters;
  for (const Item& item : table.items) {
    words.emplace_back(item.text());
    for (const std::string_view character : text::characters(item.text()))
      characters.emplace_back(character);
  }
  for (const Items field : split_at(table.items, Gap::comma)) fields.push_back(text_of(field));
  if (words.size() != wanted && (fields.size() == wanted || characters.size() == wanted))
    words = fields.size() == wanted ? fields : characters;
  for (const std::string& label : words) {
    if (label.size() > kMaxLabelBytes)
      throw InputError(past_limit("a label is too long", kMaxLabelBytes, " bytes"));
  }
  return words;
}

}  // namespace

void read_pairs(Draft& draft) {
  TilePuzzle& puzzle = draft.puzzle;
  draft.settings.read_each("pair", [&](const Stated& pair) {
    const std::vector<std::string> labels = listed_labels(pair.value, 2);
    if (labels.size() != 2 || labels[0] == tiles::kUnreadable || labels[1] == tiles::kUnreadable)
      throw InputError("expected two labels other than `?`; put quotes around one that has spaces");
    if (labels[0] != labels[1] &&
        tiles::label_key(labels[0], puzzle.match) == tiles::label_key(labels[1], puzzle.match))
      throw InputError("these are one label, unless you add `match: exact`");
    if (puzzle.pairs.size() == tiles::kMaxPairs)
      throw InputError(past_limit("too many pairs", tiles::kMaxPairs));
    puzzle.pairs.push_back({labels[0], labels[1]});
  });
}

void read_frame(Draft& draft) {
  TilePuzzle& puzzle = draft.puzzle;
  draft.settings.read_each("frame", [&](const Stated& frame) {
    puzzle.frame = listed_labels(frame.value, board::outer_rim(puzzle).size());
    draft.apply_direction(puzzle.frame);
    tiles::validate(puzzle);
  });
}

// A later picture for a label, such as a flag's, takes the place of an earlier one.
void read_pictures(Draft& draft) {
  std::vector<LabelPicture>& pictures = draft.puzzle.pictures;
  draft.settings.read_each("picture", [&](const Stated& setting) {
    const std::string_view value = setting.value;
    const std::size_t end =
        std::min(value.find_first_of(" \t,;", quotation_size(value)), value.size());
    LabelPicture picture{unquoted(value.substr(0, end)),
                         unquoted(trimmed(value.substr(end), " \t,;"))};
    if (picture.label.empty() || picture.file.empty())
      throw InputError("expected a label and a file, as in `owl owl.png` or `owl icon:owl`");
    std::erase_if(pictures,
                  [&](const LabelPicture& other) { return other.label == picture.label; });
    pictures.push_back(std::move(picture));
  });
}

// A flag takes the place of the file's back for its tile.
void read_backs(Draft& draft) {
  TilePuzzle& puzzle = draft.puzzle;
  draft.settings.read_each("back", [&](const Stated& back) {
    if (puzzle.turning == Turning::flip)
      throw InputError("a tile cannot have a `back` under `turning: flip`, which gives it one");
    Move face = read_face(back.value, puzzle);
    draft.apply_direction(face.edges);
    const int tile = tiles::tile_named(puzzle, face.tile);
    if (tile < 0) throw InputError("there is no tile named " + cited(face.tile));
    const auto earlier = std::exchange(puzzle.tiles[tile].back, face.edges);
    if (!earlier.empty() && earlier != face.edges && !back.is_flag())
      throw InputError("tile " + cited(face.tile) + " already has a back");
  });
}

}  // namespace sixfold::reading
