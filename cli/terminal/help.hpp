// The commands described: for the terminal, for man, and for the shell.
#pragma once

#include <string>

#include "command.hpp"

namespace sixfold::cli {

std::string general_help();
std::string command_help(const Command& command);
std::string manual_page();
std::string bash_completion();

}  // namespace sixfold::cli
