// Unicode handling, against values from the Unicode standard.
#include "text/unicode.hpp"

#include <gtest/gtest.h>

namespace sixfold::text {
namespace {

TEST(Unicode, ChangesCaseInEveryScript) {
  EXPECT_EQ(lower_case("GRÜN Ÿ ΩΔ ЖЁ Ա Ǆ \U00010400"), "grün ÿ ωδ жё ա ǆ \U00010428");
  EXPECT_EQ(upper_case("grün ÿ ωδ жё ա ǆ \U00010428"), "GRÜN Ÿ ΩΔ ЖЁ Ա Ǆ \U00010400");
  EXPECT_EQ(upper_case("1+ @[`{ 红 ß"), "1+ @[`{ 红 ß");
  EXPECT_EQ(lower_case("A\xff"), "a\xff");
}

TEST(Unicode, FoldsSpellingsThatDifferOnlyInCase) {
  EXPECT_EQ(folded("ΟΔΟΣ"), folded("οδος"));
  EXPECT_EQ(folded("WEISS"), folded("weiß"));
  EXPECT_EQ(folded("KIRMIZI"), folded("kırmızı"));
  EXPECT_EQ(folded("MAVİ"), folded("mavi"));
  EXPECT_EQ(folded("GRU\u0308N"), folded("grün"));
  EXPECT_EQ(folded("\u2764\ufe0f"), folded("\u2764"));
  EXPECT_NE(folded("grun"), folded("grün"));
}

TEST(Unicode, Composes) {
  EXPECT_EQ(composed("e\u0301"), "\u00e9");
  EXPECT_EQ(composed("\u212b"), "\u00c5");
  EXPECT_EQ(composed("e\u0302\u0323"), "\u1ec7");
  EXPECT_EQ(composed("e\u0323\u0302"), "\u1ec7");
  EXPECT_EQ(composed("\u1e0b\u0323"), "\u1e0d\u0307");
  EXPECT_EQ(composed("\u1112\u1161\u11ab"), "\ud55c");
  EXPECT_EQ(composed("\u0958"), "\u0915\u093c");
  EXPECT_EQ(composed("\u0301a"), "\u0301a");
  EXPECT_EQ(composed("a\u0305\u0301"), "a\u0305\u0301");
}

TEST(Unicode, CountsCharactersAsAReaderDoes) {
  EXPECT_EQ(characters("ab\u0305c").size(), 3);
  EXPECT_EQ(characters("\U0001f1e9\U0001f1ea\U0001f1eb\U0001f1f7").size(), 2);
  EXPECT_EQ(characters("\U0001f469\U0001f3fd\u200d\U0001f680x").size(), 2);
}

TEST(Unicode, MeasuresWidth) {
  EXPECT_EQ(display_width("grün"), 4);
  EXPECT_EQ(display_width("gru\u0308n"), 4);
  EXPECT_EQ(display_width("红色"), 4);
  EXPECT_EQ(display_width("\U0001f534\u2764\ufe0f"), 4);
}

TEST(Unicode, KeepsControlsFromTheTerminal) {
  const std::string override_direction{'\xe2', '\x80', '\xae'};
  EXPECT_EQ(printable("a\x1b[2J\x7f\xc2\x9b" + override_direction), "a?[2J???");
  EXPECT_EQ(printable("\x9b \xc0\xaf \xed\xa0\x80 \xe2\x82"), "? ?? ??? ??");
  EXPECT_EQ(printable("grün 红 \U0001f534"), "grün 红 \U0001f534");
}

TEST(Unicode, EveryCodePointReadsBack) {
  for (char32_t code = 0; code < kBrokenByte; code += code < 0x1000 ? 1 : 97) {
    if (code >= 0xd800 && code <= 0xdfff) continue;
    std::string bytes;
    append_code_point(bytes, code);
    std::string_view rest = bytes;
    ASSERT_EQ(take_code_point(rest), code);
    ASSERT_TRUE(rest.empty());
  }
}

}  // namespace
}  // namespace sixfold::text
