// Gives each label a colour: the one that it names, and otherwise one that no label names.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "draw/scene/scene.hpp"
#include "notation/figures.hpp"

namespace sixfold::draw {

// Shorter first, so that numbers are in order and the colours do not depend on the tiles' order.
struct ShortestFirst {
  bool operator()(const std::string& left, const std::string& right) const {
    return notation::is_earlier_name(left, right);
  }
};
// By what the labels that meet have in common.
using FamilyColours = std::map<std::string, Colour, ShortestFirst>;

void choose_colours(FamilyColours& families);

// That of the longest run of its words which names one: `light blue` in `light blue fish`.
std::optional<Colour> colour_in(std::string_view label);

}  // namespace sixfold::draw
