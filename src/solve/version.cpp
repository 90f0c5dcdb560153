#include "sixfold/sixfold.hpp"

namespace sixfold {

std::string_view version() { return SIXFOLD_VERSION; }

}  // namespace sixfold
