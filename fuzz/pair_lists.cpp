// Fuzzes the reader of a teacher's questions and answers, and of decoys.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "sixfold/sixfold.hpp"
#include "text/unicode.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const auto require_printable = [](const std::string& text) {
    if (text.empty() || sixfold::text::printable(text) != text) std::abort();
  };
  try {
    for (const sixfold::Pair& pair : sixfold::read_pairs(sixfold::bytes_of(bytes))) {
      for (const std::string& text : pair) require_printable(text);
    }
    for (const std::string& decoy : sixfold::read_decoys(sixfold::bytes_of(bytes)))
      require_printable(decoy);
  } catch (const sixfold::InputError& error) {
    require_printable(error.what());
  }
  return 0;
}
