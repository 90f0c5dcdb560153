// The library's advice names settings between backticks. Here each is a flag.
#pragma once

#include <boost/algorithm/string/replace.hpp>
#include <string>

#include "command.hpp"

namespace sixfold::cli {

inline std::string naming_flags(std::string text, const Command& command) {
  for (const Flag& flag : command.flags)
    boost::replace_all(text, '`' + flag.name.substr(2) + '`', flag.name);
  return text;
}

}  // namespace sixfold::cli
