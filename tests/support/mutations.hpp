// Seeded slips in a file's text, made of the pieces that mean something to the readers.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "search/random.hpp"

namespace sixfold::testing {

inline std::string mutated(std::string text, search::Random& random) {
  static constexpr std::array<std::string_view, 62> kPieces{" ",
                                                            ",",
                                                            ";",
                                                            "|",
                                                            "\t",
                                                            "\n",
                                                            "\r",
                                                            ":",
                                                            "=",
                                                            "(",
                                                            ")",
                                                            "[",
                                                            "]",
                                                            "{",
                                                            "}",
                                                            "\"",
                                                            "'",
                                                            "\\",
                                                            "#",
                                                            "*",
                                                            "\n*\n",
                                                            ".",
                                                            "..",
                                                            "...",
                                                            "-",
                                                            "+",
                                                            "?",
                                                            "0",
                                                            "7",
                                                            "a",
                                                            "A",
                                                            "---",
                                                            "```",
                                                            " and ",
                                                            "tile ",
                                                            "123456",
                                                            "yellow",
                                                            "#ff0000 ",
                                                            "\\u0301",
                                                            "\\u2212",
                                                            "\\u00a0",
                                                            "\\ud83d",
                                                            "\\u0020",
                                                            "\u0301",
                                                            "\u0338",
                                                            "\u00a0",
                                                            "\u200d",
                                                            "\u2212",
                                                            "\u201c",
                                                            "\uff03",
                                                            "\u1100",
                                                            "\u1161",
                                                            "\xff",
                                                            "\x1b",
                                                            "\ntitle: ",
                                                            "\nborder: ",
                                                            "\nplace: 1 B ",
                                                            "\nboard: triangle 2\n",
                                                            "\nboard: hexagon 1\n",
                                                            "\nmatch: exact\n",
                                                            "\nsum: ",
                                                            "\nvalues: "};
  for (int slips = 1 + random.below(4); slips > 0; --slips) {
    const std::size_t at = random.below(text.size() + 1);
    const std::string_view piece = kPieces[random.below(kPieces.size())];
    const int kind = random.below(5);
    if (kind == 0) {
      text.erase(at, 1 + random.below(random.below(2) == 0 ? 3 : 60));
    } else if (kind == 1 && at < text.size() && text.size() < 400) {
      std::string everywhere;
      for (const char byte : text)
        everywhere += byte == text[at] ? piece : std::string_view(&byte, 1);
      text = everywhere;
    } else {
      text.replace(at, random.below(2), piece);
    }
  }
  return text;
}

}  // namespace sixfold::testing
