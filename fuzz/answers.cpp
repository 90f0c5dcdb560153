// Fuzzes the reader of answers, for a puzzle of each kind.
#include <cstddef>
#include <cstdint>

#include "support/reader_properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sixfold::testing::check_answer_reading({reinterpret_cast<const char*>(data), size});
  return 0;
}
