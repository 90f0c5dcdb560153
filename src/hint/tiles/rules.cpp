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

std::vector<int> filled_neighbours(const TilePosition& position, int peg) {
  std::vector<int> pegs;
  for (int side = 0; side < position.graph().sides; ++side) {
    const int other = position.graph().across(peg, side).cell;
    if (other != board::kOutside && !position.is_empty(other)) pegs.push_back(other);
  }
  return pegs;
}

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

// "C (124536)"
std::string look_text(const TilePosition& position, Fill fill) {
  return fmt::format("{} ({})", position.tile_name(fill), position.edges_text(fill));
}

std::optional<Deduction> only_tile(const TilePosition& position) {
  for (int peg = 0; peg < position.cell_count(); ++peg) {
    if (!position.is_empty(peg)) continue;
    const std::vector<int> looks = position.candidates(peg, 2);
    if (looks.size() != 1) continue;
    const Fill fill = position.free_fill(peg, looks[0]);
    const bool twins = position.free_copies(position.looks()[fill.look].kind) > 1;
    const std::string needs = needs_text(position, peg);
    const std::string reason =
        needs.empty() ? "Every free tile looks like this, however it is turned."
                      : fmt::format("Peg {} needs {}. Only one free tile{} can show that.", peg,
                                    needs, twins ? ", or its twin," : "");
    return Deduction{peg,
                     fill.look,
                     Rule::only_tile,
                     fmt::format("Look at peg {}.", peg),
                     reason,
                     filled_neighbours(position, peg)};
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

// What the tiles of a trial do to the empty pegs beside them.
struct Consequence {
  std::optional<int> dead_peg;
  std::optional<Fill> forced;
};

Consequence consequence_of(const TilePosition& position, const std::vector<int>& tried) {
  Consequence result;
  for (const int peg : tried) {
    for (int side = 0; side < position.graph().sides; ++side) {
      const int other = position.graph().across(peg, side).cell;
      if (other == board::kOutside || !position.is_empty(other)) continue;
      const std::vector<int> looks = position.candidates(other, 2);
      if (looks.empty()) return {.dead_peg = other};
      if (looks.size() == 1 && !result.forced) result.forced = position.free_fill(other, looks[0]);
    }
  }
  return result;
}

std::optional<DeadEnd> follow_tile(TilePosition& position, Fill first, int most_forced) {
  Scratch scratch(position);
  scratch.put(first);
  for (int forced = 0;; ++forced) {
    const Consequence next = consequence_of(position, scratch.cells());
    if (const auto dead = next.dead_peg) {
      const std::string fault = fmt::format("peg {} would need {}, which no free tile shows", *dead,
                                            needs_text(position, *dead));
      return dead_end_after(position, scratch.cells(), fault, {*dead});
    }
    if (!next.forced || forced == most_forced) return std::nullopt;
    scratch.put(*next.forced);
  }
}

std::optional<Deduction> try_tiles(TilePosition& position, Rule rule, int most_candidates,
                                   int most_forced) {
  const auto found = shortest_elimination(
      position, most_candidates, [&](int peg, int most) { return position.candidates(peg, most); },
      [&](int peg, int look) {
        return follow_tile(position, position.free_fill(peg, look), most_forced);
      });
  if (!found) return std::nullopt;
  std::vector<std::string> options;
  for (const int look : found->candidates) {
    options.push_back(look_text(position, position.free_fill(found->cell, look)));
  }
  const std::string needs = needs_text(position, found->cell);
  return found->deduction(
      rule, fmt::format("Look at peg {}, and try what fits there.", found->cell),
      [&](int look) { return look_text(position, position.free_fill(found->cell, look)); },
      fmt::format("Peg {} {} {}.", found->cell,
                  needs.empty() ? "can take" : fmt::format("needs {}, which leaves", needs),
                  text::listed(options, "or")));
}

}  // namespace

std::optional<std::string> TilePosition::refutation(Fill fill) {
  const auto end = follow_tile(*this, fill, kMostForcedTiles);
  return end ? std::optional(end->text) : std::nullopt;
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
