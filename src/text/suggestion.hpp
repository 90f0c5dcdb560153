// Finds what a misspelt word was meant to be.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sixfold::text {

// The first of the choices that the fewest slips of the keyboard turn into the word, if few do.
std::optional<std::string> closest(std::string_view word, std::span<const std::string> choices);

}  // namespace sixfold::text
