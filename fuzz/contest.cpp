// Fuzzes the strict validator of contest input against the fast path and the tokeniser.
#include <cstddef>
#include <cstdint>

#include "support/reader_properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sixfold::testing::check_strict_contest({reinterpret_cast<const char*>(data), size});
  return 0;
}
