// Debian's fmt is neither static nor WebAssembly, so this file stands in for it in those builds.
// FMT_HEADER_ONLY would compile the same code again for every folder, at several seconds each.
#include <fmt/format-inl.h>

namespace fmt::detail {

template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);

}  // namespace fmt::detail
