// Fuzzes the reader of checkpoints, and the engines on whatever units a checkpoint may hold.
#include <fmt/core.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "count/format.hpp"
#include "solve/searching.hpp"

namespace sixfold {
namespace {

// No mutation would get past the checksum, so the input gets a right one in place of its own.
std::string with_checksum(std::string_view bytes) {
  const std::string_view content = bytes.substr(0, bytes.rfind("crc64 "));
  FilePrefix prefix;
  prefix.append(content);
  return fmt::format("{}crc64 {:016x}\n", content, prefix.checksum);
}

bool is_quick_to_prepare(const Puzzle& puzzle) {
  const auto* grid = std::get_if<MagicPuzzle>(&puzzle);
  return grid ? grid->values.size() <= 19 : std::get<TilePuzzle>(puzzle).tiles.size() <= 9;
}

void try_checkpoint(const std::string& bytes) {
  const counting::SavedCount checkpoint = counting::read_checkpoint(bytes_of(bytes));
  const std::string written = counting::checkpoint_text(checkpoint);
  if (counting::checkpoint_text(counting::read_checkpoint(bytes_of(written))) != written)
    std::abort();

  const Puzzle puzzle = counting::stored_puzzle(checkpoint);
  if (!is_quick_to_prepare(puzzle) || solving::refute(puzzle)) return;
  search::Limits limits({.threads = 1, .node_limit = 10'000});
  const auto engine = solving::make_engine(puzzle, limits);
  counting::require_fit(checkpoint, *engine);
  const auto verified = solving::verifying(puzzle, [](const Solution&) { return true; });
  search::run(*engine, checkpoint.state, {.on_solution = verified, .wanted = 4}, limits);
}

}  // namespace
}  // namespace sixfold

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  for (const std::string& input : {std::string(bytes), sixfold::with_checksum(bytes)}) {
    try {
      sixfold::try_checkpoint(input);
    } catch (const sixfold::InputError&) {
      continue;  // a refusal is a right answer
    }
  }
  return 0;
}
