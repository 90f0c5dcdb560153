// Standard error: messages, and a line of progress that makes way for them. Any thread may call
// these.
#pragma once

#include <string>
#include <string_view>

#include "sixfold/solve.hpp"

namespace sixfold::cli {

// Writes whole lines.
void tell(std::string_view lines);

// "FILE:LINE: cause", then the line itself; safe for a terminal.
std::string error_message(std::string_view file, const InputError& error);

bool error_stream_is_terminal();
// Whether colour may be used on this descriptor.
bool allows_colour(int descriptor);

void show_progress(const Progress& progress);
void clear_progress();

}  // namespace sixfold::cli
