// Standard error: messages, and a line of progress that makes way for them. Any thread may call
// these.
#pragma once

#include <string>
#include <string_view>

#include "sixfold/report.hpp"

namespace sixfold::cli {

// Writes whole lines.
void tell(std::string_view lines);

// The error, with a setting that came from a flag named as that flag.
InputError with_flag(const InputError& error);

bool error_stream_is_terminal();
void show_progress(const Progress& progress);
void clear_progress();

}  // namespace sixfold::cli
