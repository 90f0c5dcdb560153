// The colours that all pictures share, and the colours that labels name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "draw/scene/scene.hpp"

namespace sixfold::draw {

inline constexpr Colour kWhite{0xffffff};
inline constexpr Colour kBlack{0x000000};
inline constexpr Colour kInk{0x1f2933};
inline constexpr Colour kSoftInk{0x5f6b78};
inline constexpr Colour kRule{0x9aa5b1};
inline constexpr Colour kEmptyCell{0xf5f6f8};
inline constexpr Colour kFaultInk{0xc4141c};

// The colour of a CSS name (in any case, with or without spaces), of #rrggbb or of #rgb.
std::optional<Colour> named_colour(std::string_view name);

// For labels that name no colour: all light enough for dark text, in grey print too.
Colour calm_colour(int index);

// From dark at 0 to light at 1, so that a heat map still reads in grey.
Colour heat_colour(double share);

// The contrast ratio of WCAG 2, from 1 to 21.
double contrast(Colour first, Colour second);
// As a printer without colours shows it, which is darker than it looks for red.
Colour in_grey(Colour colour);
// A colour for text that has a contrast of 4.5 with this background, and if any can, in grey too.
Colour ink_on(Colour background);
// The nearest lighter or darker shade on which one can. Most colours are their own.
Colour legible_shade(Colour colour);

// As #rrggbb.
std::string to_hex(Colour colour);

}  // namespace sixfold::draw
