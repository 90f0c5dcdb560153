// Settles the names of tiles, so that no label is taken for a name and no name for a label.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "read/draft.hpp"
#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/model.hpp"

namespace sixfold::reading {
namespace {

using TypedTiles = std::vector<TypedTile>;

// Less this many at the start and at the end of each tile.
std::set<std::string> labels_less(const TypedTiles& tiles, int first, int last) {
  std::set<std::string> labels;
  for (const TypedTile& typed : tiles) {
    std::transform(typed.tile.edges.begin() + first, typed.tile.edges.end() - last,
                   std::inserter(labels, labels.end()), text::folded);
  }
  return labels;
}

bool are_bullets(const std::set<std::string>& names) {
  return names.size() == 1 && is_among(text::lower_case(*names.begin()), "- + * \u2022 tile");
}

// All but the last word, or the only one.
std::string stem_of(const std::string& words) { return words.substr(0, words.rfind(' ')); }

std::string lacks_name_or_label(const Draft& draft) {
  return fmt::format("expected a name and {} labels, as in the other rows",
                     draft.shape->sides_word);
}

// A dot after a name or a last label is a full stop, unless that label has it elsewhere too.
void drop_full_stops(TypedTiles& tiles) {
  const std::set<std::string> elsewhere = labels_less(tiles, 0, 1);
  const auto drop = [](std::string& word) {
    if (word.size() > 1 && word.back() == '.')
      word = std::string(trimmed(word.substr(0, word.size() - 1)));
  };
  for (TypedTile& typed : tiles) {
    if (typed.naming == Naming::column) drop(typed.tile.name);
    if (!typed.items.back().quoted && !elsewhere.contains(text::folded(typed.tile.edges.back())))
      drop(typed.tile.edges.back());
  }
}

// Whether the next word of every row is part of its name too, as in `A - red` and `Tile 1 red`.
bool names_go_on(const std::set<std::string>& names, const std::vector<std::string_view>& next,
                 std::size_t rows) {
  const std::set<std::string_view> different(next.begin(), next.end());
  if (next.size() < rows) return false;
  if (different.size() == 1) return is_among(*next.begin(), "- -- -> --> \u2192");
  const auto is_mark = [](std::string_view word) {
    return word.size() == 1 || text::is_digits(word);
  };
  return names.size() == 1 && text::lower_case(*names.begin()) == "tile" &&
         different.size() == rows && std::all_of(next.begin(), next.end(), is_mark);
}

// In `A 1, 2, 3, 4, 5, 6` the first field is a name and a label, if it is so in every row. The
// names are the fewest words that make them all differ.
void split_first_fields(TypedTiles& tiles, Draft& draft) {
  if (std::ssize(tiles[0].items) <= draft.shape->sides) return;
  const std::set<std::string> labels = labels_less(tiles, 1, 0);
  for (std::size_t size = 1; tiles.size() > 1 && size * 2 < kMaxLabelBytes; ++size) {
    TypedTiles split = tiles;
    std::set<std::string> names;
    std::vector<std::string_view> next_words;  // where a label could still follow
    std::size_t doubtful = 0;
    for (TypedTile& typed : split) {
      const Items field = split_at(typed.items, Gap::comma)[0];
      const auto label =
          std::find(typed.tile.edges.begin(), typed.tile.edges.end(), text_of(field));
      if (typed.naming != Naming::none || field.size() <= size || label == typed.tile.edges.end() ||
          labels.contains(text::folded(*label)))
        return;
      *label = text_of(field.subspan(size));
      if (field.size() > size + 1) next_words.push_back(field[size].text());
      if (!labels.contains(text::folded(*label)) &&
          labels.contains(text::folded(field.back().text())))
        ++doubtful;
      typed = {{*names.insert(text_of(field.first(size))).first, typed.tile.edges},
               Naming::column,
               typed.items.subspan(size)};
    }
    if ((names.size() < tiles.size() && !are_bullets(names)) ||
        names_go_on(names, next_words, tiles.size()))
      continue;
    if (doubtful * 2 > tiles.size() && !are_bullets(names))
      draft.fail(tiles[0].items, "expected a colon to show where the tile's name ends");
    const auto is_word = [](const std::string& name) {
      return name.size() > 2 && std::all_of(name.begin(), name.end(), is_ascii_letter);
    };
    if (!are_bullets(names) && std::all_of(names.begin(), names.end(), is_word))
      draft.note(tiles[0].items,
                 cited(split[0].tile.name) +
                     " is read as a name: if it is part of a label, put that in quotes");
    tiles = split;
    return;
  }
}

// Where it is so in most rows only, their first fields must not pass for labels. Names differ, and
// bullets have no letters, so `dark red` and `dark blue` do pass.
void check_first_fields(const TypedTiles& tiles, const Draft& draft) {
  const std::set<std::string> labels = labels_less(tiles, 1, 0);
  std::set<std::string> names;
  std::size_t named = 0;
  for (const TypedTile& typed : tiles) {
    const std::string first = text::folded(typed.tile.edges[0]);
    const std::string name = stem_of(first);
    if (typed.naming == Naming::none && !typed.items[0].quoted && !labels.contains(first) &&
        labels.contains(last_word(first)) && (!has_letter(name) || names.insert(name).second))
      ++named;
  }
  if (named > 2 && named * 3 > tiles.size() * 2 && draft.puzzle.pairs.empty())
    draft.fail(tiles[0].items,
               "expected a name in every row or in none, or a colon after each name");
}

// Each row must be cut into names and labels as the others are.
void check_agreement(const TypedTiles& tiles, const Draft& draft) {
  const std::size_t sides = draft.shape->sides;
  const std::string_view six = draft.shape->sides_word;
  const auto any = [&](auto holds) { return std::any_of(tiles.begin(), tiles.end(), holds); };
  const auto fields = [](const TypedTile& typed) {
    return split_at(typed.items, Gap::comma).size();
  };
  const bool has_spaces = any(
      [&](const TypedTile& typed) { return typed.items.size() > sides && fields(typed) == sides; });
  const bool has_names = any([](const TypedTile& typed) { return typed.naming == Naming::column; });
  std::set<std::string> names;
  std::set<std::string> ends;
  for (const TypedTile& typed : tiles) {
    // `light blue, red, red, red, red` is then five labels, and not six words.
    if (has_spaces && fields(typed) > 1 && fields(typed) < sides)
      draft.fail(typed.items,
                 fmt::format("expected a tile of {} labels, but found {}", six, fields(typed)));
    if (has_names && typed.naming == Naming::none)
      draft.fail(typed.items, lacks_name_or_label(draft));
    names.insert(text::folded(typed.tile.name));
    ends.insert(text::folded(typed.tile.edges.back()));
  }
  const Columns as_heading(tiles.size() == sides ? std::vector(names.begin(), names.end())
                                                 : std::vector<std::string>{});
  if (as_heading.sides.size() == sides && !tiles[0].has_keyword &&
      (as_heading.by_compass || is_among(as_heading.stem, "edge side"))) {
    draft.fail(
        tiles[0].items,
        "expected a row for each tile, but these rows are named as sides: swap rows and columns, "
        "or write `tile` before each name");
  }
  if (!has_names) return;
  const std::set<std::string> others = labels_less(tiles, 0, 1);
  const auto are_labels = [&](const std::set<std::string>& words) {
    return std::includes(others.begin(), others.end(), words.begin(), words.end());
  };
  if (ends.size() == tiles.size() && !are_labels(ends) && !are_bullets(names) && tiles.size() > 1 &&
      (names.size() < tiles.size() ||
       (are_labels(names) && tiles[0].tile.name != "1" && tiles[0].tile.name != "0"))) {
    draft.fail(tiles[0].items, fmt::format("expected each tile's name in front of its {} labels, "
                                           "not after them; or name the columns in a heading",
                                           six));
  }
}

// Where nothing marks the end of a name, a label more or less moves it: among `Nut 1` and `Nut 2`,
// neither `Nut` nor `T3 5` is a name.
void check_name_ends(const TypedTiles& tiles, const Draft& draft) {
  std::map<std::string, int> names;
  std::map<std::string, int> stems;
  for (const TypedTile& typed : tiles) {
    ++names[typed.tile.name];
    ++stems[stem_of(typed.tile.name)];
  }
  const std::set<std::string> labels = labels_less(tiles, 0, 0);
  for (const TypedTile& typed : tiles) {
    const std::string& name = typed.tile.name;
    if (typed.naming != Naming::column || tiles.size() == 1) continue;
    const std::string stem = stem_of(name);
    if (typed.name_runs_on && stem == name && names[name] == 1 && stems[name] > 2)
      draft.fail(typed.items, lacks_name_or_label(draft));
    const bool ends_in_label = labels.contains(text::folded(last_word(name))) ||
                               text::is_digits(last_word(name) + typed.tile.edges[0]);
    const bool follows_number = stem.ends_with('.');
    if (stem != name && stems.size() == tiles.size() && ends_in_label && typed.items.size() > 1 &&
        (typed.name_runs_on || follows_number))
      draft.fail(typed.items,
                 fmt::format("expected {} labels after {}, but found more; if {} is the name, put "
                             "a colon after it",
                             draft.shape->sides_word, cited(stem), cited(name)));
  }
}

bool counts_copies(std::string_view name) {
  const std::size_t digits = name.find_first_not_of("0123456789");
  if (digits == 0 || digits >= name.size()) return false;
  name = trimmed(name.substr(digits));
  return is_among(name.substr(0, name.find(' ')), "x X \u00d7 *");
}

// `2x`, `Flip(...)` among `Tile(...)`, and a spreadsheet's row of totals.
void question_odd_names(const TypedTiles& tiles, bool are_functions, Draft& draft) {
  std::set<std::string> functions;
  for (const TypedTile& typed : tiles) {
    const std::string& name = typed.tile.name;
    if (counts_copies(name)) {
      const std::string doubt = cited(name) + " is read as a name: if it counts copies, list each";
      if (typed.naming != Naming::certain)
        draft.fail(typed.items, doubt + ", and else add a colon");
      draft.note(typed.items, doubt);
    }
    if (are_functions && typed.naming == Naming::bracket && functions.insert(name).second &&
        functions.size() == 2)
      draft.note(typed.items, cited(name) + " is passed over, and its tile read as it stands");
  }
  if (is_among(text::lower_case(tiles.back().tile.name), "total totals sum average mean"))
    draft.note(tiles.back().items,
               "read as a tile: if this row only sums up the others, remove it");
}

}  // namespace

void settle_names(TypedTiles& tiles, Draft& draft) {
  split_first_fields(tiles, draft);
  check_first_fields(tiles, draft);
  drop_full_stops(tiles);
  check_agreement(tiles, draft);
  check_name_ends(tiles, draft);
  std::set<std::string> names;
  for (const TypedTile& typed : tiles) names.insert(typed.tile.name);
  const bool is_list = are_bullets(names) && !labels_less(tiles, 0, 0).contains(*names.begin());
  const bool are_functions = names.size() < tiles.size() || names.contains("");
  question_odd_names(tiles, are_functions, draft);
  names.clear();
  TypedTiles named;
  for (TypedTile typed : tiles) {
    const bool has_none = typed.naming == Naming::none ||
                          (typed.naming == Naming::column && is_list) ||
                          (typed.naming == Naming::bracket && are_functions);
    const std::string given = typed.tile.name;
    for (int copy = 1; copy <= typed.copies; ++copy) {
      std::string& name = typed.tile.name;
      if (copy > 1) name = fmt::format("{}-{}", given, copy);
      if (has_none) name = text::letters(std::ssize(named));
      if (!names.insert(name).second) draft.fail(typed.items, "two tiles are named " + cited(name));
      if (named.size() == tiles::kMaxTiles)
        draft.fail(typed.items, past_limit("too many tiles", tiles::kMaxTiles));
      const auto too_long = [](const std::string& word) { return word.size() > kMaxLabelBytes; };
      if (too_long(name) ||
          std::any_of(typed.tile.edges.begin(), typed.tile.edges.end(), too_long)) {
        draft.fail(typed.items,
                   past_limit("a name or label is too long", kMaxLabelBytes, " bytes"));
      }
      named.push_back(typed);
    }
  }
  tiles = std::move(named);
}

}  // namespace sixfold::reading
