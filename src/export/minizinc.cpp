// Either kind of puzzle as a MiniZinc model: the puzzle's data, then constraints that are the same
// for every puzzle. A solution prints as an answer that sixfold reads.
#include <fmt/core.h>

#include <algorithm>

#include "export/models.hpp"
#include "magic/sums.hpp"
#include "sixfold/text.hpp"
#include "tiles/labels.hpp"
#include "write/puzzle_text.hpp"

namespace sixfold::models {
namespace {

// Some installations of Gecode cannot load all of globals.mzn.
constexpr std::string_view kAllDifferent = "include \"alldifferent.mzn\";\n\n";

constexpr std::string_view kTileConstraints = R"(
array[PEG] of var PIECE: piece;
array[PEG, SIDE] of var LABEL: edge;

constraint forall(p in PEG, s in SIDE)(edge[p, s] = [shows[i, s] | i in PIECE][piece[p] + 1]);
constraint alldifferent([[i div turns | i in PIECE][piece[p] + 1] | p in PEG]);

constraint forall(p in PEG)(piece[p] in possible);

% `?` meets anything. A label meets its mate, which for most is the label itself, or else any of
% several.
predicate meet(var int: a, var int: b) =
  if forall(l in LABEL)(mate[l] = l) then a = b
  else
    mate[a] = b \/ a = unreadable \/ b = unreadable \/
    exists(l in LABEL where card(mates[l]) > 1)(a = l /\ b in mates[l])
  endif;

constraint forall(p in PEG, s in SIDE)(
  if neighbour[p, s] > p then meet(edge[p, s], edge[neighbour[p, s], facing[p, s]])
  elseif neighbour[p, s] >= 0 then true
  elseif frame[p, s] in LABEL then meet(frame[p, s], edge[p, s])
  elseif border in LABEL then edge[p, s] in {border, unreadable}
  else true endif);

solve :: int_search(piece, first_fail, indomain_min) satisfy;

% The turn is printed too, because two turns of a tile may look the same.
output ["PEG   HEX   POSITION\n"] ++
  [" \(p)     " ++ printed[fix(piece[p])] ++ "  # turn \(fix(piece[p]) mod turns)\n" | p in PEG];
)";

constexpr std::string_view kMagicConstraints = R"(
array[CELL] of var VALUE: cell;

constraint alldifferent(cell);
constraint forall(l in index_set(lines))(
  whole * sum(c in lines[l])(cell[c]) = parts[l] * total + whole * fixed[l]);

solve :: int_search(cell, dom_w_deg, indomain_split) satisfy;

)";

constexpr std::string_view kRowsOutput =
    R"(output [concat([" " | i in 1..(longest - card(lines[row])) * width div 2]) ++
        concat([show_int(width, cell[c]) | c in lines[row]]) ++ "\n" | row in 1..rows];
)";

// In a MiniZinc string, a backslash could also start an expression.
std::string minizinc_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') quoted += '\\';
    quoted += byte;
  }
  return quoted + '"';
}

// `entry(index)` for every index, with commas between them and `per_line` on each line.
template <typename Entry>
std::string minizinc_list(std::size_t count, std::size_t per_line, Entry entry) {
  std::string list;
  for (std::size_t index = 0; index < count; ++index) {
    if (index > 0) list += ',';
    if (index % per_line == 0 && count > per_line) {
      list += "\n  ";
    } else if (index > 0) {
      list += ' ';
    }
    list += fmt::format("{}", entry(static_cast<int>(index)));
  }
  return list;
}

template <typename Number>
std::string minizinc_set(const std::vector<Number>& members) {
  return '{' + minizinc_list(members.size(), 16, [&](int index) { return members[index]; }) + '}';
}

void write_tile_data(const TilePuzzle& puzzle, const TextSink& sink) {
  const int sides = board::shape_of(puzzle).sides;
  const tiles::Labels labels(puzzle);
  const board::EdgeGraph graph = board::edge_graph(puzzle);
  const int turns = tiles::orientation_count(puzzle);
  const std::size_t pieces = puzzle.tiles.size() * turns;
  const auto as_placement = [&](int piece) {
    const Placement placement = tiles::oriented(puzzle, 0, piece / turns, piece % turns);
    return tiles::can_lie(puzzle, placement) ? placement : Placement{0, placement.tile};
  };
  std::vector<int> possible;
  for (int piece = 0; piece < pieces; ++piece) {
    if (tiles::can_lie(puzzle, tiles::oriented(puzzle, 0, piece / turns, piece % turns)))
      possible.push_back(piece);
  }
  sink(
      fmt::format("set of int: PEG = 0..{};\n"
                  "int: turns = {};\n"
                  "set of int: SIDE = 0..{};  % clockwise from the top\n"
                  "set of int: PIECE = 0..{};  % a tile in one of its turns: turns * tile + turn\n"
                  "set of int: LABEL = 0..{};\n\n% -1 stands for no label, or no peg.\n",
                  puzzle.pegs.size() - 1, turns, sides - 1, pieces - 1, labels.size() - 1));
  for (int label = 0; label < labels.size(); ++label) {
    sink(fmt::format("% label {} is {}\n", label, to_word(labels.text(label))));
  }
  sink(fmt::format("int: unreadable = {};\nint: border = {};\n", labels.unreadable(),
                   labels.border()));
  sink(
      fmt::format("array[LABEL] of int: mate = array1d(LABEL, [{}]);\n",
                  minizinc_list(labels.size(), 16, [&](int label) { return labels.mate(label); })));
  sink(fmt::format(
      "array[PEG, SIDE] of int: neighbour = array2d(PEG, SIDE, [{}]);\n",
      minizinc_list(graph.edges.size(), sides, [&](int edge) { return graph.edges[edge].cell; })));
  sink(fmt::format("set of PIECE: possible = {};\n",
                   possible.size() == pieces ? "PIECE" : minizinc_set(possible)));
  sink(fmt::format("array[LABEL] of set of LABEL: mates = array1d(LABEL, [{}]);\n",
                   minizinc_list(labels.size(), 16, [&](int label) {
                     return label == labels.unreadable()
                                ? "{}"
                                : minizinc_set(labels.satisfying(labels.demand_of(label)));
                   })));
  sink(fmt::format("array[PEG, SIDE] of int: frame = array2d(PEG, SIDE, [{}]);\n",
                   minizinc_list(graph.edges.size(), sides, [&](int edge) {
                     return labels.frame(edge / sides, edge % sides);
                   })));
  sink(fmt::format(
      "array[PEG, SIDE] of SIDE: facing = array2d(PEG, SIDE, [{}]);\n",
      minizinc_list(graph.edges.size(), sides, [&](int edge) { return graph.edges[edge].side; })));
  sink(fmt::format("array[PIECE, SIDE] of LABEL: shows = array2d(PIECE, SIDE, [{}]);\n",
                   minizinc_list(pieces * sides, sides, [&](int edge) {
                     return labels.shown(as_placement(edge / sides), edge % sides);
                   })));
  sink(fmt::format("array[PIECE] of string: printed = array1d(PIECE, [{}]);\n",
                   minizinc_list(pieces, 1, [&](int piece) {
                     return minizinc_string(
                         to_word(puzzle.tiles[piece / turns].name) + "     " +
                         writing::peg_row_labels(tiles::shown_edges(puzzle, as_placement(piece))));
                   })));
}

void write_tile_minizinc(const TilePuzzle& puzzle, const TextSink& sink) {
  tiles::validate(puzzle);
  sink(model_heading("%", puzzle.title, "An edge-matching puzzle"));
  sink(kAllDifferent);
  write_tile_data(puzzle, sink);
  sink(kTileConstraints);
  if (!puzzle.placed.empty()) sink("\n% The placed tiles.\n");
  for (const Placement& placed : puzzle.placed) {
    sink(fmt::format("constraint piece[{}] = turns * {} + {};\n", placed.peg, placed.tile,
                     placed.turn + (placed.flipped ? board::shape_of(puzzle).sides : 0)));
  }
}

// A line adds up to parts / whole of the total, and a fixed number more.
void write_magic_data(MagicPuzzle puzzle, const board::Figure& figure, const TextSink& sink) {
  if (puzzle.values.empty()) {
    sink("% No consecutive values give this sum; those from 1 stand in for them.\n");
    puzzle.values = magic::completed({"", puzzle.order}).values;
  }
  const std::vector<Value>& values = puzzle.values;
  sink(fmt::format("set of int: CELL = 1..{};  % in the figure's order\nset of int: VALUE = {};\n",
                   figure.cell_count,
                   magic::is_consecutive(values)
                       ? fmt::format("{}..{}", values.front(), values.back())
                       : minizinc_set(values)));
  sink(magic::has_open_sum(figure, puzzle)
           ? "var int: total;  % every sum counts\n"
           : fmt::format("int: total = {};\n", puzzle.sum.value_or(0)));
  if (const std::vector<int>& rows = figure.row_lengths; !rows.empty()) {
    const std::size_t digits =
        std::max(std::to_string(values.front()).size(), std::to_string(values.back()).size());
    sink(fmt::format(
        "\n% For printing. The rows are the first lines.\nint: rows = {};\nint: longest = "
        "{};\nint: width = {};\n",
        rows.size(), *std::max_element(rows.begin(), rows.end()), digits + 2 - digits % 2));
  }
  sink(
      "\n% Each line adds up to its parts of the total, of which there are `whole`, and its fixed "
      "number.\n"
      "array[int] of set of CELL: lines = [\n");
  for (const board::Line& line : figure.lines()) {
    sink("  {" + minizinc_list(line.size(), 16, [&](int index) { return line[index] + 1; }) +
         "},\n");
  }
  sink(fmt::format(
      "];\nint: whole = {};\narray[int] of int: parts = [{}];\narray[int] of int: fixed = [{}];\n",
      figure.sum_parts,
      minizinc_list(figure.line_count(), 16, [&](int line) { return figure.target(line).parts; }),
      minizinc_list(figure.line_count(), 16, [&](int line) { return figure.target(line).fixed; })));
}

std::string magic_output(const board::Figure& figure) {
  if (!figure.row_lengths.empty()) return std::string(kRowsOutput);
  const std::string names = minizinc_list(
      figure.cell_count, 12, [&](int cell) { return minizinc_string(figure.cell_name(cell)); });
  return fmt::format("array[CELL] of string: names = [{}];\n", names) +
         R"(output [join(" ", [names[c] ++ "=" ++ show(cell[c]) | c in CELL]) ++ "\n"];)" + '\n';
}

void write_magic_minizinc(const MagicPuzzle& given, const TextSink& sink) {
  const MagicPuzzle puzzle = magic::completed(given);
  const board::Figure figure = magic::figure_of(puzzle);
  sink(model_heading("%", puzzle.title, "A magic " + figure.name));
  sink(kAllDifferent);
  write_magic_data(puzzle, figure, sink);
  sink(kMagicConstraints);
  sink(magic_output(figure));
  if (magic::has_givens(puzzle)) sink("\n% The givens.\n");
  for (const int cell : magic::given_cells(puzzle)) {
    sink(fmt::format("constraint cell[{}] = {};\n", cell + 1, *puzzle.givens[cell]));
  }
}

}  // namespace

void write_minizinc(const Puzzle& puzzle, const TextSink& sink) {
  if (const auto* const tile_puzzle = std::get_if<TilePuzzle>(&puzzle)) {
    write_tile_minizinc(*tile_puzzle, sink);
  } else {
    write_magic_minizinc(std::get<MagicPuzzle>(puzzle), sink);
  }
}

}  // namespace sixfold::models
