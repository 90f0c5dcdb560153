// The page's way into the core: JSON in and JSON out, as web/src/core/protocol.ts describes it.
#pragma once

#include <string_view>

namespace sixfold::web {

using Sender = void (*)(std::string_view message);

// Sends any number of reports of progress, and then one reply or one error.
void serve(std::string_view request, Sender send);

}  // namespace sixfold::web
