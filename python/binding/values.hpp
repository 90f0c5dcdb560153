// Copies the library's plain values to and from Python's. Each struct lists its fields once.
#pragma once

#include <pybind11/pybind11.h>

#include <algorithm>
#include <sixfold/sixfold.hpp>
#include <unordered_map>

namespace sixfold::python {

namespace py = pybind11;

// As opposed to text.
struct Bytes {
  std::string content;
};

// Each passes the fields to `field`. It returns the name of their class in sixfold.puzzles, or null
// if they cross as a dict.
const char* describe(Axial& peg, auto field) {
  field("q", peg.q);
  field("r", peg.r);
  return "Peg";
}

const char* describe(Tile& tile, auto field) {
  field("name", tile.name);
  field("edges", tile.edges);
  field("back", tile.back);
  return "Tile";
}

const char* describe(Placement& placement, auto field) {
  field("peg", placement.peg);
  field("tile", placement.tile);
  field("turn", placement.turn);
  field("flipped", placement.flipped);
  return "Placement";
}

const char* describe(LabelPicture& picture, auto field) {
  field("label", picture.label);
  field("file", picture.file);
  Bytes data{std::move(picture.bytes)};
  field("data", data);
  picture.bytes = std::move(data.content);
  return "Picture";
}

// Puzzles are taken apart, so that a new member cannot be left out and change a count unseen.
const char* describe(TilePuzzle& puzzle, auto field) {
  auto& [title, pegs, tiles, placed, border, match, shape, turning, frame, half_words, pairs,
         pictures] = puzzle;
  field("title", title);
  field("pegs", pegs);
  field("tiles", tiles);
  field("placed", placed);
  field("border", border);
  field("match", match);
  field("shape", shape);
  field("turning", turning);
  field("frame", frame);
  field("half_words", half_words);
  field("pairs", pairs);
  field("pictures", pictures);
  return "TilePuzzle";
}

const char* describe(MagicLine& line, auto field) {
  field("cells", line.cells);
  field("sum", line.sum);
  return "Line";
}

const char* describe(MagicCell::Place& place, auto field) {
  field("x", place.x);
  field("y", place.y);
  return "Point";
}

const char* describe(MagicCell& cell, auto field) {
  field("name", cell.name);
  field("place", cell.place);
  return "Cell";
}

const char* describe(MagicPuzzle& puzzle, auto field) {
  auto& [title, order, values, sum, givens, figure, lines, cells, pool] = puzzle;
  field("title", title);
  field("order", order);
  field("values", values);
  field("sum", sum);
  field("givens", givens);
  field("figure", figure);
  field("lines", lines);
  field("cells", cells);
  field("pool", pool);
  return "MagicPuzzle";
}

const char* describe(Solution& solution, auto field) {
  field("placements", solution.tiles);
  field("values", solution.cells);
  return nullptr;
}

const char* describe(Setting& setting, auto field) {
  field("name", setting.name);
  field("value", setting.value);
  return nullptr;
}

const char* describe(Repair& repair, auto field) {
  field("kind", repair.kind);
  field("tile", repair.tile);
  field("edges", repair.edges);
  field("peg", repair.peg);
  field("back", repair.back);
  return nullptr;
}

const char* describe(Progress& progress, auto field) {
  field("share", progress.share);
  field("solutions", progress.solutions);
  field("nodes", progress.nodes);
  field("seconds", progress.seconds);
  field("seconds_left", progress.seconds_left);
  return nullptr;
}

const char* describe(Estimate& estimate, auto field) {
  field("raw", estimate.raw);
  field("raw_low", estimate.raw_low);
  field("raw_high", estimate.raw_high);
  field("nodes", estimate.nodes);
  field("seconds", estimate.seconds);
  field("exact", estimate.exact);
  field("samples", estimate.samples);
  field("samples_with_solutions", estimate.samples_with_solutions);
  return nullptr;
}

const char* describe(Design& design, auto field) {
  field("puzzle", design.puzzle);
  field("solution", design.solution);
  std::string difficulty(code_of(design.grade.difficulty));
  field("difficulty", difficulty);
  field("hardest_rule", design.grade.hardest_rule);
  field("trials", design.grade.trials);
  field("tries", design.grade.tries);
  return nullptr;
}

const char* describe(Drawing& drawing, auto field) {
  Bytes data{std::move(drawing.bytes)};
  field("data", data);
  field("pages", drawing.pages);
  field("width", drawing.width);
  field("height", drawing.height);
  return nullptr;
}

const char* describe(Checkpoint& count, auto field) {
  Puzzle puzzle = count.puzzle();
  Shard shard = count.shard();
  bool finished = count.is_finished();
  Count raw = count.raw();
  Count distinct = count.distinct();
  auto kept = count.kept ? std::optional(count.kept->bytes) : std::nullopt;
  Bytes data{count.bytes()};
  field("puzzle", puzzle);
  field("shard", shard.index);
  field("shards", shard.count);
  field("finished", finished);
  field("raw", raw);
  field("distinct", distinct);
  field("kept", kept);
  field("data", data);
  return nullptr;
}

// What Python calls the members of each enumeration, in their order.
using Words = std::span<const std::string_view>;
template <std::size_t kSize>
using WordList = std::array<std::string_view, kSize>;

inline Words words_of(Match /*tag*/) {
  static constexpr WordList<5> kWords{"same", "exact", "opposite-case", "opposite-sign", "words"};
  return kWords;
}
inline Words words_of(Shape /*tag*/) {
  static const std::vector<std::string_view> words = [] {
    std::vector<std::string_view> names;
    for (const KnownShape& shape : known_shapes()) names.push_back(shape.name);
    return names;
  }();
  return words;
}
inline Words words_of(Turning /*tag*/) {
  static constexpr WordList<3> kWords{"rotate", "none", "flip"};
  return kWords;
}
inline Words words_of(FigureKind /*tag*/) {
  static const std::vector<std::string_view> words = known_figures();
  return words;
}
inline Words words_of(HintStage /*tag*/) {
  static constexpr WordList<3> kWords{"where", "why", "move"};
  return kWords;
}
inline Words words_of(ModelFormat /*tag*/) {
  static constexpr WordList<3> kWords{"minizinc", "dimacs", "xcc"};
  return kWords;
}
inline Words words_of(ContestOutcome /*tag*/) {
  static constexpr WordList<4> kWords{"none", "one", "many", "mixed"};
  return kWords;
}
inline Words words_of(Ruling::Finding /*tag*/) {
  static constexpr WordList<3> kWords{"right", "wrong", "unreadable"};
  return kWords;
}

template <typename Type>
concept Optional = requires(Type value) { value.has_value(); };
template <typename Type>
concept Sequence = requires(Type value) { value.size(); };

inline py::object owning(PyObject* result) {
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

inline py::object python_text(std::string_view text) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it gets the size
  return owning(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

// Making a name anew, and looking it up, would take most of the time of a copy.
inline py::handle interned(const char* literal) {
  static std::unordered_map<const char*, py::handle> names;
  py::handle& name = names[literal];
  if (!name) name = owning(PyUnicode_InternFromString(literal)).release();
  return name;
}

// Sequences become tuples, so that the values can be hashed.
template <typename Type>
py::object to_python(Type& value) {
  if constexpr (std::is_arithmetic_v<Type>) {
    return py::cast(value);
  } else if constexpr (std::is_same_v<Type, std::string>) {
    return python_text(value);
  } else if constexpr (std::is_same_v<Type, Bytes>) {
    return py::bytes(value.content);
  } else if constexpr (std::is_same_v<Type, Count>) {
    // `int` refuses a text of more than 4,300 digits.
    return py::int_(py::module_::import("decimal").attr("Decimal")(value.to_string()));
  } else if constexpr (std::is_same_v<Type, Puzzle>) {
    return value.index() == 0 ? to_python(std::get<0>(value)) : to_python(std::get<1>(value));
  } else if constexpr (std::is_enum_v<Type>) {
    return python_text(words_of(value)[static_cast<int>(value)]);
  } else if constexpr (Optional<Type>) {
    return value ? to_python(*value) : py::none();
  } else if constexpr (Sequence<Type>) {
    py::tuple items(value.size());
    for (std::size_t index = 0; index < value.size(); ++index)
      PyTuple_SetItem(items.ptr(), index, to_python(value[index]).release().ptr());
    return items;
  } else {
    py::dict fields;
    const char* const name = describe(
        value, [&](const char* key, auto& field) { fields[interned(key)] = to_python(field); });
    if (name == nullptr) return fields;
    static py::handle type;
    if (!type) type = py::object(py::module_::import("sixfold.puzzles").attr(name)).release();
    return owning(PyObject_VectorcallDict(type.ptr(), nullptr, 0, fields.ptr()));
  }
}

inline int index_among(Words words, const std::string& word) {
  const auto found = std::find(words.begin(), words.end(), word);
  if (found != words.end()) return found - words.begin();
  std::string listed;
  for (const std::string_view each : words) listed.append(listed.empty() ? "" : ", ").append(each);
  throw InputError("expected one of " + listed + ", but found " + to_word(word));
}

[[noreturn]] inline void refuse_type(const std::string& wanted, py::handle found) {
  throw py::type_error("expected " + wanted + ", but found " +
                       std::string(py::repr(found)).substr(0, 60));
}

template <typename Type>
Type from_python(py::handle source);

template <typename Type>
Type sequence_from_python(py::handle source) {
  Type items{};
  const py::tuple given = py::reinterpret_borrow<py::object>(source);
  if constexpr (requires { items.resize(0); }) items.resize(given.size());
  if (items.size() != given.size()) refuse_type(std::to_string(items.size()) + " items", source);
  for (std::size_t index = 0; index < items.size(); ++index)
    items[index] = from_python<typename Type::value_type>(PyTuple_GetItem(given.ptr(), index));
  return items;
}

inline Puzzle puzzle_from_python(py::handle source);

template <typename Type>
Type from_python(py::handle source) {
  if constexpr (std::is_arithmetic_v<Type> || std::is_same_v<Type, std::string>) {
    try {
      return source.cast<Type>();
    } catch (const py::cast_error&) {
      refuse_type(std::is_arithmetic_v<Type> ? "a number in range" : "a string", source);
    }
  } else if constexpr (std::is_same_v<Type, Bytes>) {
    return {from_python<std::string>(source)};
  } else if constexpr (std::is_same_v<Type, Puzzle>) {
    return puzzle_from_python(source);
  } else if constexpr (std::is_enum_v<Type>) {
    return static_cast<Type>(index_among(words_of(Type{}), from_python<std::string>(source)));
  } else if constexpr (Optional<Type>) {
    return source.is_none() ? Type() : from_python<typename Type::value_type>(source);
  } else if constexpr (Sequence<Type>) {
    return sequence_from_python<Type>(source);
  } else {
    Type value;
    describe(value, [&]<typename Field>(const char* key, Field& field) {
      field = from_python<Field>(py::getattr(source, interned(key)));
    });
    return value;
  }
}

inline Puzzle puzzle_from_python(py::handle source) {
  if (py::hasattr(source, "pegs")) return from_python<TilePuzzle>(source);
  if (py::hasattr(source, "figure")) return from_python<MagicPuzzle>(source);
  refuse_type("a puzzle, as `read`, `tiles` and `magic` give", source);
}

}  // namespace sixfold::python
