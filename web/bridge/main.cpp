// What the WebAssembly module exports. The page writes a request into the space that it reserved,
// and calls; the messages come back through `sixfold_send`, which imports.js defines.
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "serve.hpp"

namespace {

std::string pending_request;

}  // namespace

extern "C" {

void sixfold_send(const char* bytes, std::size_t size);

char* sixfold_reserve(std::size_t size) {
  pending_request.resize(size);
  return pending_request.data();
}

void sixfold_call() {
  sixfold::web::serve(std::exchange(pending_request, {}), [](std::string_view message) {
    sixfold_send(message.data(), message.size());
  });
}
}
