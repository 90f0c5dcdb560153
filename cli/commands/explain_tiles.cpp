// `explain` for tile puzzles.
#include <fmt/core.h>

#include "commands/explain.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/facts.hpp"
#include "tiles/tiles.hpp"
#include "write/json.hpp"
#include "write/tile_picture.hpp"

namespace sixfold::cli {
namespace {

std::string tile_facts_record(const TilePuzzle& puzzle, const tiles::Facts& facts,
                              const std::optional<Result>& refutation, std::int64_t number) {
  writing::Json record = writing::new_record("facts", number);
  record["kind"] = "tiles";
  record["cells"] = puzzle.pegs.size();
  record["tiles"] = puzzle.tiles.size();
  record["placed"] = puzzle.placed.size();
  record["inner_edges"] = facts.inner_edges;
  record["outer_edges"] = facts.outer_edges;
  record["symmetries"] = facts.symmetries;
  record["arrangements"] = facts.arrangements.to_string();
  for (int peg = 0; peg < puzzle.pegs.size(); ++peg) {
    record["pegs"].push_back({{"peg", peg}, {"q", puzzle.pegs[peg].q}, {"r", puzzle.pegs[peg].r}});
  }
  for (const auto& [label, edges] : facts.labels) {
    record["labels"].push_back({{"label", label}, {"edges", edges}});
  }
  record["identical"] = facts.identical;
  record["symmetric"] = facts.symmetric;
  if (refutation)
    record["refutation"] = {{"reason", refutation->reason}, {"text", refutation->text}};
  return writing::record_line(record);
}

std::string large_number_text(const Count& count) {
  constexpr std::size_t kMostDigitsShown = 30;
  const std::string digits = count.to_string();
  if (digits.size() <= kMostDigitsShown) return text::grouped(digits);
  return fmt::format("about {}.{}e{}", digits[0], digits[1], digits.size() - 1);
}

std::vector<std::string> tile_sentences(const TilePuzzle& puzzle, const tiles::Facts& facts) {
  std::vector<std::string> sentences{
      fmt::format("{} for {}: {} placed, {} to spare.", text::counted(puzzle.tiles.size(), "tile"),
                  text::counted(puzzle.pegs.size(), "peg"), puzzle.placed.size(),
                  puzzle.tiles.size() - puzzle.pegs.size()),
      fmt::format("{} must match; the {} outer edges {}.",
                  text::counted(facts.inner_edges, "inner edge"), facts.outer_edges,
                  puzzle.border ? "must show " + *puzzle.border : "may show anything")};
  std::vector<std::string> labels;
  for (const auto& [label, edges] : facts.labels) {
    labels.push_back(fmt::format("{} ({})", label, edges));
  }
  sentences.push_back("Labels, with how often each appears: " + text::joined(labels, ", ") + '.');
  for (const auto& names : facts.identical) {
    sentences.push_back("Tiles " + text::listed(names) + " are identical.");
  }
  if (!facts.symmetric.empty()) {
    sentences.push_back("The same after some turn: " + text::listed(facts.symmetric) + '.');
  }
  sentences.push_back(fmt::format("Ways to lay the tiles, matching or not: {}.",
                                  large_number_text(facts.arrangements)));
  sentences.push_back(
      facts.symmetries == 1
          ? fmt::format("The board has no symmetry{}.",
                        puzzle.placed.empty() ? "" : ", as a tile is placed")
          : fmt::format("The board looks the same in {} rotations, which leaves {}.",
                        facts.symmetries,
                        large_number_text(facts.arrangements / facts.symmetries)));
  return sentences;
}

}  // namespace

void explain_tiles(const TilePuzzle& puzzle, const Task& task, bool json) {
  const tiles::Facts facts = tiles::facts_of(puzzle);
  const std::optional<Result> refutation = tiles::refute(puzzle);
  if (json) return task.write(tile_facts_record(puzzle, facts, refutation, task.number));
  if (!puzzle.title.empty()) task.write(text::printable(puzzle.title) + "\n\n");
  task.write(writing::tile_picture(puzzle, puzzle.placed) + '\n');
  for (const std::string& sentence : tile_sentences(puzzle, facts)) {
    task.write(text::printable(sentence) + '\n');
  }
  if (refutation) task.write("It has no solution. " + text::printable(refutation->text) + '\n');
}

}  // namespace sixfold::cli
