// Pictures, worksheets and cutting sheets. See docs/drawing.md. Lengths are in millimetres, and
// every function throws InputError for a malformed puzzle.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sixfold/reader.hpp"
#include "sixfold/solve.hpp"

namespace sixfold {

enum class Layout { picture, worksheet, cut };
enum class Paper { a4, letter };
enum class ImageFormat { svg, pdf, png, dxf };

/// The codes that settings and JSON have for these. A format's is its file ending too.
std::string_view code_of(Layout layout);
std::string_view code_of(ImageFormat format);

/// What a cutter can reach.
struct Bed {
  double width = 0;
  double height = 0;
};

struct DrawOptions {
  Layout layout = Layout::picture;
  ImageFormat format = ImageFormat::svg;
  std::optional<Paper> paper;       ///< by default A4 for worksheets, and for cutting, one sheet
  std::optional<double> tile_size;  ///< across the flats; by default, what suits the layout
  double kerf = 0;                  ///< the width of what a cutter burns away
  std::uint64_t seed = 0;           ///< for the order and the turns of loose tiles
  int per_page = 1;                 ///< worksheets or keys, up to 12
  std::optional<Bed> bed = {};      ///< for cutting, in place of paper
  bool tray = true;                 ///< whether cutting sheets have a frame and a base
  bool plain = false;               ///< whether they leave off letters and spokes
};

/// One file: a PDF of all the pages, or an SVG, PNG or DXF of one.
struct Drawing {
  std::string bytes;
  std::size_t pages = 1;
  double width = 0;
  double height = 0;
};

/// Pages that are laid out one puzzle at a time, and then made into files.
class Pages {
 public:
  /// PDF and PNG need sixfold's cairo module: throws InputError if it is missing. Without it, the
  /// words on a cutting sheet stay text instead of becoming outlines.
  explicit Pages(const DrawOptions& options = {});
  Pages(Pages&& other) noexcept;
  Pages& operator=(Pages&& other) noexcept;
  ~Pages();

  /// The puzzle, with the answer's moves and their mistakes. `number` heads a worksheet.
  void add(const Puzzle& puzzle, const Answer& answer = {}, std::optional<int> number = {});
  /// Its key. Without a solution, the page says that there is none.
  void add_key(const Puzzle& puzzle, const std::optional<Solution>& solution,
               std::optional<int> number = {});

  std::size_t file_count() const;
  Drawing file(std::size_t index = 0);
  /// `path` itself if there is one file, and otherwise with the file's number before its ending.
  std::string file_name(const std::string& path, std::size_t index) const;

  /// What the user should hear of since the last call: tiny tiles, or a script without a font.
  std::vector<std::string> take_warnings();

 private:
  struct Content;
  std::unique_ptr<Content> content_;
};

/// What `lay_out` is to draw.
struct DrawRequest {
  DrawOptions options;
  bool chooses_layout = true;       ///< whether the rest decides it, instead of `options.layout`
  bool solved = false;              ///< pictures show solutions; worksheets are followed by keys
  std::optional<ImageFormat> keys;  ///< asks for the keys apart, in this format
};

/// The request that these settings make: `layout`, `format`, `keys`, `paper`, `per-page`,
/// `tile-size`, `kerf` and `bed`; and by being there at all, `solved`, `tray` and `plain`. Messages
/// name settings between backticks.
DrawRequest read_draw_request(const std::vector<Setting>& settings);

struct Printout {
  Layout layout = Layout::picture;
  Pages sheets;
  std::optional<Pages> keys;
  /// Of solving each puzzle, if keys or solutions were asked for. An unsolvable one has a key that
  /// says so. If the last is `unknown`, a limit was reached, and the pages are not complete.
  std::vector<Result> results;
};

/// All the pages for these puzzles, which are numbered if there are several. `answers` is empty, or
/// has one for each puzzle. The seed is that of `options`.
Printout lay_out(std::span<const Puzzle> puzzles, const DrawRequest& request,
                 std::span<const Answer> answers = {}, const Options& options = {});

/// The names that may follow `icon:` in a LabelPicture.
std::vector<std::string> icon_names();

/// The picture as SVG with a viewBox. Equal ids stand for equal content, so a web page can hold any
/// number of them.
std::string to_svg(const Puzzle& puzzle, const Answer& answer = {});

/// One tile as it lies, on no background, filling its viewBox. A given has a dark centre.
std::string tile_svg(const TilePuzzle& puzzle, const Placement& placement, bool given = false);

/// As #rrggbb: the colour of a label's wedge, and that of the text on it.
struct LabelColours {
  std::string fill;
  std::string ink;
};
LabelColours label_colours(const TilePuzzle& puzzle, std::string_view label);

/// What a program needs to draw a board for playing on. Here each cell is 1 across its flats.
struct BoardView {
  struct Spot {
    double x = 0;
    double y = 0;
  };
  struct Cell {
    std::string name;
    Spot centre;
    std::vector<int> neighbours;  ///< for tiles: the peg across each side, or -1
    /// Clockwise, about the centre. A tile's side `s` runs from corner `s` to the next.
    std::vector<Spot> outline = {};
    /// For tiles: the label of the border or frame at each side that has one; empty for a blank.
    std::vector<std::optional<std::string>> rim = {};
  };
  struct Line {
    std::vector<int> cells;
    Spot last;                      ///< the centre of the cell at one end
    Spot beyond;                    ///< a free place past it, for a note
    std::optional<Value> sum = {};  ///< absent where the common sum is open
    bool is_straight = true;  ///< if not, a note at its end would not show which line is meant
  };

  std::string title;
  std::string summary;  ///< "7 tiles, 1 placed"
  std::string instructions;
  std::vector<Cell> cells;  ///< none where they are too many to play, and the picture is a heat map
  std::vector<Line> lines;
  std::vector<std::vector<Spot>> strokes = {};  ///< to draw behind cells that are circles
  std::optional<double> word_size = {};         ///< of the smallest words on any tile
};
BoardView board_view(const Puzzle& puzzle);

}  // namespace sixfold
