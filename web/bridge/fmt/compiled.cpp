// Debian has no fmt library for WebAssembly, so this file stands in for it. FMT_HEADER_ONLY would
// compile the same code again for every folder of the core, at several seconds each.
#include <fmt/format-inl.h>

namespace fmt::detail {

template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);

}  // namespace fmt::detail
