// The rules for tiles. Each argues from the board as it stands, with no pencil marks, and holds in
// every way to finish.
#include <fmt/core.h>

#include <algorithm>

#include "hint/elimination.hpp"
#include "hint/tiles/position.hpp"
#include "text/words.hpp"

namespace sixfold::hinting {
namespace {

constexpr int kMostLookAheadCandidates = 6;
constexpr int kMostTileTrialCandidates = 8;
constexpr int kMostForcedTiles = 8;

// "5 at the top and 2 at the upper left"; empty where the peg takes anything.
std::string needs_text(const TilePosition& position, int peg) {
  const TilePosition::Needs needs = position.needs(peg);
  std::vector<std::string> parts;
  for (int side = 0; side < position.graph().sides; ++side) {
    if (needs[side] == TilePosition::kAnything) continue;
    const board::Edge other = position.graph().across(peg, side);
    const tiles::Labels& labels = position.labels();
    const int met = other.cell == board::kOutside
                        ? labels.frame(peg, side)
                        : position.label(position.picture()[other.cell], other.side);
    const std::string label = met == tiles::Labels::kNone
                                  ? labels.text(needs[side])
                                  : text::listed(labels.mate_spellings(met), "or");
    parts.push_back(fmt::format("{} at the {}", label,
                                position.shape().side_name(position.source().pegs[peg], side)));
  }
  return text::listed(parts);
}

std::optional<Deduction> only_tile(const TilePosition& position) {
  for (int peg = 0; peg < position.cell_count(); ++peg) {
    if (!position.is_empty(peg)) continue;
    const std::vector<int> looks = position.candidates(peg, 2);
    if (looks.size() != 1) continue;
    const bool twins = position.free_copies(position.looks()[looks[0]].kind) > 1;
    const std::string needs = needs_text(position, peg);
    const std::string reason =
        needs.empty() ? "Every free tile looks like this, however it is turned."
                      : fmt::format("Peg {} needs {}. Only one free tile{} can show that.", peg,
                                    needs, twins ? ", or its twin," : "");
    std::vector<int> about = position.neighbours(peg);
    std::erase_if(about, [&](int other) { return position.is_empty(other); });
    return Deduction{peg,    looks[0], Rule::only_tile, fmt::format("Look at peg {}.", peg),
                     reason, about};
  }
  return std::nullopt;
}

struct OpenPeg {
  int peg = 0;
  TilePosition::Needs needs;
};

// If a kind fits no more pegs than it has free tiles, it fills them all.
std::optional<Deduction> only_peg_of(const TilePosition& position, int kind,
                                     const std::vector<OpenPeg>& open) {
  std::vector<int> pegs;
  std::optional<Fill> settled;
  for (const auto& [peg, needs] : open) {
    int count = 0;
    int fitting = 0;
    for (const int look : position.looks().kinds()[kind].looks) {
      if (!position.fits(look, needs)) continue;
      fitting = look;
      ++count;
    }
    if (count == 0) continue;
    if (pegs.size() == position.free_copies(kind)) return std::nullopt;
    pegs.push_back(peg);
    if (count == 1 && !settled) settled = position.free_fill(peg, fitting);
  }
  if (!settled) return std::nullopt;
  const std::string& name = position.tile_name(*settled);
  const std::string reason =
      position.free_copies(kind) == 1
          ? fmt::format(
                "Every tile has to be used, and {} fits just one empty peg. There it fits "
                "only one way round.",
                name)
          : fmt::format(
                "Every tile has to be used, and the {} free tiles identical to {} fit only "
                "that many empty pegs. On one of those they fit only one way round.",
                position.free_copies(kind), name);
  return Deduction{settled->cell,  settled->look,
                   Rule::only_peg, fmt::format("Look for a place for tile {}.", name),
                   reason,         pegs};
}

std::optional<Deduction> only_peg(const TilePosition& position) {
  if (position.source().tiles.size() > position.cell_count()) return std::nullopt;
  std::vector<OpenPeg> open;
  for (int peg = 0; peg < position.cell_count(); ++peg) {
    if (position.is_empty(peg)) open.push_back({peg, position.needs(peg)});
  }
  // The loosest pegs first: they dismiss most kinds at once.
  const auto rank = [](const OpenPeg& each) {
    return std::pair(-std::count(each.needs.begin(), each.needs.end(), TilePosition::kAnything),
                     each.peg);
  };
  std::sort(open.begin(), open.end(),
            [&](const OpenPeg& left, const OpenPeg& right) { return rank(left) < rank(right); });
  for (int kind = 0; kind < position.looks().kinds().size(); ++kind) {
    if (position.free_copies(kind) == 0) continue;
    if (auto found = only_peg_of(position, kind, open)) return found;
  }
  return std::nullopt;
}

std::optional<Deduction> try_tiles(TilePosition& position, Rule rule, int most_candidates,
                                   int most_forced) {
  auto found = shortest_elimination(position, rule, most_candidates, most_forced);
  if (!found) return std::nullopt;
  std::vector<int> looks = position.candidates(found->cell, most_candidates);
  std::sort(looks.begin(), looks.end());
  std::vector<std::string> options;
  for (const int look : looks)
    options.push_back(position.look_text(position.free_fill(found->cell, look)));
  const std::string needs = needs_text(position, found->cell);
  found->reason =
      fmt::format("Peg {} {} {}.", found->cell,
                  needs.empty() ? "can take" : fmt::format("needs {}, which leaves", needs),
                  text::listed(options, "or"));
  return found;
}

}  // namespace

// Only the empty pegs beside the tried tiles are looked at.
Consequence TilePosition::consequence(std::span<const Fill> tried) const {
  Consequence next;
  for (const Fill move : tried) {
    for (const int peg : neighbours_[move.cell]) {
      if (!is_empty(peg)) continue;
      const std::vector<int> looks = candidates(peg, 2);
      if (looks.empty()) {
        return {fmt::format("peg {} would need {}, which no free tile shows", peg,
                            needs_text(*this, peg)),
                {peg}};
      }
      if (looks.size() == 1 && !next.forced) next.forced = free_fill(peg, looks[0]);
    }
  }
  return next;
}

std::optional<std::string> TilePosition::refutation(Fill fill) {
  return dead_end_text(*this, fill, kMostForcedTiles);
}

std::optional<Deduction> TilePosition::deduce(Difficulty hardest) {
  if (auto found = only_tile(*this)) return found;
  if (auto found = only_peg(*this)) return found;
  if (hardest == Difficulty::easy) return std::nullopt;
  if (auto found = try_tiles(*this, Rule::look_ahead, kMostLookAheadCandidates, 0)) return found;
  if (hardest == Difficulty::medium) return std::nullopt;
  return try_tiles(*this, Rule::trial, kMostTileTrialCandidates, kMostForcedTiles);
}

}  // namespace sixfold::hinting
