// The release of AutoCAD 2000 is the oldest that has units and groups. It wants every table, the
// two layout blocks, and a handle on everything.
#include <fmt/core.h>

#include <array>
#include <utility>

#include "draw/files/formats.hpp"
#include "text/unicode.hpp"

namespace sixfold::draw {
namespace {

// With their numbers among AutoCAD's colours: red, blue and black.
constexpr std::array<std::pair<const char*, int>, 4> kDxfLayers{
    {{"0", 7}, {"cut", 1}, {"score", 5}, {"fill", 7}}};

class DxfWriter {
 public:
  explicit DxfWriter(const Scene& scene) : scene_(scene) {}

  std::string file() && {
    section("CLASSES", [] {});
    section("TABLES", [&] { write_tables(); });
    section("BLOCKS", [&] {
      write_block(kModelSpace, "*Model_Space");
      write_block(kPaperSpace, "*Paper_Space");
    });
    section("ENTITIES", [&] { write_entities(); });
    section("OBJECTS", [&] { write_groups(); });
    put(0, "EOF");
    // The header names the first handle that is free.
    const std::string body = std::exchange(text_, {});
    section("HEADER", [&] {
      put(9, "$ACADVER").put(1, "AC1015").put(9, "$HANDSEED").handle(5, next_handle_);
      put(9, "$INSUNITS").put(70, 4).put(9, "$MEASUREMENT").put(70, 1);
      put(9, "$EXTMIN").point({0, scene_.height}).put(9, "$EXTMAX").point({scene_.width, 0});
    });
    return text_ + body;
  }

 private:
  enum : int { kRoot = 1, kGroups, kModelSpace, kPaperSpace, kFirstFreeHandle };

  DxfWriter& put(int code, const auto& value) {
    text_ += fmt::format("{}\n{}\n", code, value);
    return *this;
  }
  DxfWriter& handle(int code, int number) { return put(code, fmt::format("{:X}", number)); }
  DxfWriter& length(int code, double value) { return put(code, fmt::format("{:.4f}", value)); }
  // Here y grows upwards.
  DxfWriter& point(Point at, int code = 10) {
    return length(code, at.x).length(code + 10, scene_.height - at.y);
  }
  DxfWriter& object(const char* type, int owner, int own = 0) {
    return put(0, type).handle(5, own > 0 ? own : next_handle_++).handle(330, owner);
  }
  DxfWriter& entity(const char* type, const std::string& layer, int owner = kModelSpace) {
    return object(type, owner).put(100, "AcDbEntity").put(8, layer);
  }

  void section(const char* name, const auto& write) {
    put(0, "SECTION").put(2, name);
    write();
    put(0, "ENDSEC");
  }

  void write_tables() {
    const char* type = nullptr;
    int owner = 0;
    const auto table = [&](const char* name, int size) {
      if (type) put(0, "ENDTAB");
      type = name;
      owner = next_handle_++;
      put(0, "TABLE")
          .put(2, name)
          .handle(5, owner)
          .put(330, 0)
          .put(100, "AcDbSymbolTable")
          .put(70, size);
    };
    const auto record = [&](const char* kind, const char* name, int own = 0) -> DxfWriter& {
      return object(type, owner, own).put(100, "AcDbSymbolTableRecord").put(100, kind).put(2, name);
    };
    table("VPORT", 0);
    table("LTYPE", 3);
    for (const char* name : {"ByBlock", "ByLayer", "Continuous"})
      record("AcDbLinetypeTableRecord", name)
          .put(70, 0)
          .put(3, "")
          .put(72, 65)
          .put(73, 0)
          .put(40, 0);
    table("LAYER", kDxfLayers.size());
    for (const auto& [name, colour] : kDxfLayers)
      record("AcDbLayerTableRecord", name)
          .put(70, 0)
          .put(62, colour)
          .put(6, "Continuous")
          .put(390, 0);
    table("STYLE", 1);
    record("AcDbTextStyleTableRecord", "Standard")
        .put(70, 0)
        .put(40, 0)
        .put(41, 1)
        .put(3, "DejaVuSans.ttf");
    table("VIEW", 0);
    table("UCS", 0);
    table("APPID", 1);
    record("AcDbRegAppTableRecord", "ACAD").put(70, 0);
    table("DIMSTYLE", 0);
    put(100, "AcDbDimStyleTable");
    table("BLOCK_RECORD", 2);
    record("AcDbBlockTableRecord", "*Model_Space", kModelSpace);
    record("AcDbBlockTableRecord", "*Paper_Space", kPaperSpace);
    put(0, "ENDTAB");
  }

  void write_block(int owner, const char* name) {
    entity("BLOCK", "0", owner).put(100, "AcDbBlockBegin").put(2, name).put(70, 0);
    put(10, 0).put(20, 0).put(30, 0).put(3, name).put(1, "");
    entity("ENDBLK", "0", owner).put(100, "AcDbBlockEnd");
  }

  void write_entities() {
    for (const Layer& layer : scene_.layers) {
      if (pieces_.empty() || pieces_.back().name != layer.piece)
        pieces_.push_back({layer.piece, next_handle_});
      for (const Item& item : layer.items)
        std::visit([&](const auto& each) { this->write_item(each, layer.name); }, item);
      pieces_.back().end = next_handle_;
    }
  }

  void write_item(const Outline& shape, const std::string& layer) {
    for (const Path& path : shape.paths) {
      entity("LWPOLYLINE", layer)
          .put(100, "AcDbPolyline")
          .put(90, path.size())
          .put(70, shape.closed ? 1 : 0);
      for (const Point corner : path) point(corner);
    }
  }

  void write_item(const Circle& circle, const std::string& layer) {
    entity("CIRCLE", layer).put(100, "AcDbCircle").point(circle.centre).length(40, circle.radius);
  }

  void write_item(const Text& text, const std::string& layer) {
    std::string escaped;
    for (std::string_view rest = text.text; !rest.empty();) {
      const char32_t code = text::take_code_point(rest);
      const bool is_plain = code < 0x7f && code != '\\' && code != '%' && code != '^';
      escaped += is_plain
                     ? std::string(1, static_cast<char>(code))
                     : fmt::format("\\U+{:04X}", code > 0xffff ? 0xfffd : static_cast<int>(code));
    }
    entity("TEXT", layer)
        .put(100, "AcDbText")
        .point(text.at)
        .length(40, 2 * kBaselineDrop * text.size);
    put(1, escaped)
        .length(50, -text.angle)
        .put(72, static_cast<int>(text.anchor))
        .point(text.at, 11);
    put(100, "AcDbText").put(73, 2);
  }

  void write_item(const Image& /*image*/, const std::string& /*layer*/) {}
  void write_item(const Artwork& /*artwork*/, const std::string& /*layer*/) {}

  void write_groups() {
    object("DICTIONARY", 0, kRoot)
        .put(100, "AcDbDictionary")
        .put(3, "ACAD_GROUP")
        .handle(350, kGroups);
    object("DICTIONARY", kRoot, kGroups).put(100, "AcDbDictionary");
    int group = next_handle_;
    for (const Piece& piece : pieces_) put(3, piece.name).handle(350, group++);
    for (const Piece& piece : pieces_) {
      object("GROUP", kGroups).put(100, "AcDbGroup").put(300, piece.name).put(70, 0).put(71, 1);
      for (int member = piece.first; member < piece.end; ++member) handle(340, member);
    }
  }

  // The handles of its entities.
  struct Piece {
    std::string name;
    int first = 0;
    int end = 0;
  };

  const Scene& scene_;
  std::string text_;
  int next_handle_ = kFirstFreeHandle;
  std::vector<Piece> pieces_;
};

}  // namespace

std::string to_dxf(const Scene& scene) { return DxfWriter(scene).file(); }

}  // namespace sixfold::draw
