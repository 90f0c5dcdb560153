// Fuzzes the reader of puzzle files, and the writer with whatever it reads.
#include <cstddef>
#include <cstdint>

#include "support/reader_properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sixfold::testing::check_puzzle_reading({reinterpret_cast<const char*>(data), size});
  return 0;
}
