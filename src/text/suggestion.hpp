// Finds what a misspelt word was meant to be.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sixfold::text {

// A slip adds, drops or changes a character, or swaps two neighbours.
bool within_slips(std::string_view left, std::string_view right, int slips);

// The first of the choices that the fewest slips of the keyboard turn into the word, if few do.
std::optional<std::string> closest(std::string_view word, std::span<const std::string> choices);

}  // namespace sixfold::text
