// Small pieces of wording that every message shares.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sixfold::text {

// The name of a tile or a cell: A, B, ... Z, AA, AB, ...
std::string letters(std::int64_t index);

// "1 tile", "7 tiles". `many` is for plurals that do not just add an s.
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});

std::string joined(std::span<const std::string> items, std::string_view separator);

// "A, B and C"
std::string listed(std::span<const std::string> items, std::string_view last = "and");

// "1296" becomes "1,296".
std::string grouped(std::string_view digits);

}  // namespace sixfold::text
