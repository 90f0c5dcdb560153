// `explain` for tile puzzles.
#include "tiles/tiles.hpp"

#include <fmt/core.h>

#include "explain/explanations.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/looks.hpp"
#include "tiles/search/symmetries.hpp"
#include "write/json.hpp"
#include "write/tile_picture.hpp"

namespace sixfold::explaining {
namespace {

// Of the tiles that are not placed, in all their orientations, matching or not.
Count arrangement_count(const TilePuzzle& puzzle) {
  std::vector<bool> placed(puzzle.tiles.size());
  for (const Placement& each : puzzle.placed) placed[each.tile] = true;
  std::array<std::size_t, 2> free{};  // with one face, and with two
  for (int tile = 0; tile < placed.size(); ++tile)
    free[tiles::can_lie(puzzle, {0, tile, 0, true}) ? 1 : 0] += placed[tile] ? 0 : 1;
  // The terms of this sum choose how many of the cells take a two-sided tile.
  const std::size_t cells = puzzle.pegs.size() - puzzle.placed.size();
  const int turns = puzzle.turning == Turning::none ? 1 : board::shape_of(puzzle).sides;
  const std::size_t least = cells - std::min(cells, free[0]);
  Count term = 1;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    term *= turns * (cell < least ? 2 * (free[1] - cell) : free[0] - (cell - least));
    if (cell < least) term = term * (cells - cell) / (cell + 1);
  }
  Count total = term;
  for (std::size_t two = least; two < std::min(cells, free[1]); ++two) {
    term =
        term * (2 * (free[1] - two) * (cells - two)) / ((two + 1) * (free[0] - (cells - two) + 1));
    total += term;
  }
  return total;
}

std::string rim_rule(const TilePuzzle& puzzle) {
  if (puzzle.frame.empty())
    return puzzle.border ? "must show " + *puzzle.border : "may show anything";
  return "must meet the frame" +
         (puzzle.border ? ", or where there is none, show " + *puzzle.border : "");
}

struct TileFacts {
  explicit TileFacts(const TilePuzzle& puzzle)
      : catalogue(puzzle), arrangements(arrangement_count(puzzle)) {
    const tiles::Looks& looks = catalogue.looks;
    for (const tiles::TileKind& kind : looks.kinds()) {
      if (kind.tiles.size() == 1) continue;
      identical.emplace_back();
      for (const int tile : kind.tiles) identical.back().push_back(puzzle.tiles[tile].name);
    }
    for (int tile = 0; tile < puzzle.tiles.size(); ++tile) {
      if (looks.ways_to_show(tile, labels.shown({0, tile})) > 1)
        symmetric.push_back(puzzle.tiles[tile].name);
    }
  }

  tiles::Catalogue catalogue;
  const tiles::Labels& labels = catalogue.labels;
  std::optional<tiles::WholeGroup> group = tiles::whole_group(catalogue);
  int inner_edges = board::joint_count(catalogue.graph);
  int outer_edges = board::rim_size(catalogue.graph);
  std::size_t symmetries = catalogue.graph.symmetries.size();
  Count arrangements;
  std::vector<std::vector<std::string>> identical;  // the names of tiles that look alike
  std::vector<std::string> symmetric;  // the names of tiles that look the same after some turn
};

std::string tile_facts_record(const TilePuzzle& puzzle, const TileFacts& facts,
                              const std::optional<Result>& refutation, std::int64_t number) {
  writing::Json record = writing::new_record("facts", number);
  record["kind"] = "tiles";
  record["shape"] = board::shape_of(puzzle).name;
  record["cells"] = puzzle.pegs.size();
  record["tiles"] = puzzle.tiles.size();
  record["placed"] = puzzle.placed.size();
  record["inner_edges"] = facts.inner_edges;
  record["outer_edges"] = facts.outer_edges;
  record["symmetries"] = facts.symmetries;
  if (facts.group && !facts.group->holds_labels)
    record["whole_group"] = facts.group->symmetries.size();
  record["arrangements"] = facts.arrangements.to_string();
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    record["pegs"].push_back(writing::peg_object(puzzle, peg));
  }
  for (int label = 0; label < facts.labels.size(); ++label) {
    record["labels"].push_back(
        {{"label", facts.labels.text(label)}, {"edges", facts.labels.supply()[label]}});
  }
  record["identical"] = facts.identical;
  record["symmetric"] = facts.symmetric;
  if (refutation)
    record["refutation"] = {{"reason", refutation->reason}, {"text", refutation->text}};
  return writing::record_line(record);
}

std::string hidden_tile_sentence(const TileFacts& facts) {
  if (!facts.group || facts.group->symmetries.size() == facts.symmetries) return "";
  const tiles::Symmetries& all = facts.group->symmetries;
  if (facts.group->holds_labels)
    return fmt::format(" With the hidden symmetries there are at least {}.", all.size());
  std::vector<std::string> means;
  if (facts.group->turns) means.emplace_back("turn it");
  if (facts.group->mirrors) means.emplace_back("mirror it");
  if (facts.group->exchanges_labels) means.emplace_back("exchange labels");
  return whole_group_sentence(all.size(), means);
}

std::vector<std::string> tile_sentences(const TilePuzzle& puzzle, const TileFacts& facts) {
  std::vector<std::string> sentences{
      fmt::format("{} for {}: {} placed, {} to spare.", text::counted(puzzle.tiles.size(), "tile"),
                  text::counted(puzzle.pegs.size(), "peg"), puzzle.placed.size(),
                  puzzle.tiles.size() - puzzle.pegs.size()),
      fmt::format("{} must match; the {} outer edges {}.",
                  text::counted(facts.inner_edges, "inner edge"), facts.outer_edges,
                  rim_rule(puzzle))};
  if (puzzle.turning != Turning::rotate || tiles::has_backs(puzzle)) {
    sentences.push_back(fmt::format("Tiles {}{}.",
                                    puzzle.turning == Turning::none ? "do not turn" : "turn",
                                    tiles::orientation_count(puzzle) > board::shape_of(puzzle).sides
                                        ? ", and may be turned over"
                                        : ""));
  }
  const tiles::Labels& labels = facts.labels;
  std::vector<std::string> meetings;
  std::vector<std::string> supplies;
  for (int label = 0; label < labels.size(); ++label) {
    supplies.push_back(fmt::format("{} ({})", labels.text(label), labels.supply()[label]));
    if (label == labels.unreadable()) continue;
    for (const int mate : labels.satisfying(labels.demand_of(label))) {
      if (mate > label) meetings.push_back(labels.text(label) + " and " + labels.text(mate));
    }
  }
  if (!meetings.empty())
    sentences.push_back("Unlike labels that meet: " + text::joined(meetings, "; ") + '.');
  sentences.push_back("Labels, with how often each appears: " + text::joined(supplies, ", ") + '.');
  for (const auto& names : facts.identical) {
    sentences.push_back("Tiles " + text::listed(names) + " are identical.");
  }
  if (!facts.symmetric.empty()) {
    sentences.push_back("The same after some turn: " + text::listed(facts.symmetric) + '.');
  }
  sentences.push_back(fmt::format("Ways to lay the tiles, matching or not: {}.",
                                  large_count_text(facts.arrangements)));
  sentences.push_back(
      facts.symmetries == 1
          ? fmt::format("The board has no symmetry{}.",
                        puzzle.placed.empty() ? "" : ", as a tile is placed")
          : fmt::format("The board looks the same in {} {}, which leaves {}.", facts.symmetries,
                        puzzle.turning == Turning::flip ? "rotations and reflections" : "rotations",
                        large_count_text(facts.arrangements / facts.symmetries)));
  sentences.back() += hidden_tile_sentence(facts);
  return sentences;
}

}  // namespace

std::string explain_kind(const TilePuzzle& puzzle, bool json, std::int64_t number) {
  const TileFacts facts(puzzle);
  const std::optional<Result> refutation = tiles::refute(puzzle);
  if (json) return tile_facts_record(puzzle, facts, refutation, number);
  std::string page = writing::tile_picture(puzzle, puzzle.placed) + '\n';
  for (const std::string& sentence : tile_sentences(puzzle, facts))
    page += text::printable(sentence) + '\n';
  if (refutation) page += "It has no solution. " + text::printable(refutation->text) + '\n';
  return page;
}

}  // namespace sixfold::explaining
