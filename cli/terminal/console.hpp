// Standard error: messages, and a line of progress that makes way for them. Any thread may call
// these.
#pragma once

#include <string>
#include <string_view>

#include "sixfold/report.hpp"

namespace sixfold::cli {

// Writes whole lines.
void tell(std::string_view lines);

// What the error says, with a setting that came from a flag named as that flag.
std::string cause_of(const InputError& error);

// "FILE:LINE: cause", then the line itself; safe for a terminal.
std::string error_message(std::string_view file, const InputError& error);

bool error_stream_is_terminal();
// Whether colour may be used on this descriptor.
bool allows_colour(int descriptor);

void show_progress(const Progress& progress);
void clear_progress();

}  // namespace sixfold::cli
