#include "commands/draw_renderer.hpp"

#include <fmt/core.h>

#include "sixfold/sixfold.hpp"

#ifdef SIXFOLD_RENDER_MODULE

#include <dlfcn.h>

#include <filesystem>
#include <system_error>

// LeakSanitizer asks for these. Font caches last as long as the process, and fontconfig links its
// own by offsets, which the leak checker cannot follow.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\n"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace sixfold::cli {
namespace {

// Where it is installed, or else where it is built.
std::filesystem::path render_module_path() {
  std::error_code ignored;
  const auto folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
  const auto built = folder / "../lib/sixfold/render.so";
  const auto installed = folder / SIXFOLD_RENDER_MODULE;
  const bool only_built = !exists(installed, ignored) && exists(built, ignored);
  // Never relative: that would run code from the current folder.
  return ("/" / (only_built ? built : installed)).lexically_normal();
}

}  // namespace

const draw::Renderer& load_renderer(std::string_view purpose) {
  // It is never closed, since GLib cannot be unloaded.
  void* const module = dlopen(render_module_path().c_str(), RTLD_LAZY | RTLD_LOCAL);
  const void* const symbol = module ? dlsym(module, draw::kRendererSymbol) : nullptr;
  if (!symbol) {
    throw InputError(
        fmt::format("{} needs sixfold's cairo module, which did not load ({}). "
                    "Pictures and worksheets in SVG work without it",
                    purpose, dlerror()));  // NOLINT(concurrency-mt-unsafe)
  }
  const auto& renderer = *static_cast<const draw::Renderer*>(symbol);
  if (renderer.version != version()) {
    throw InputError(fmt::format("{} belongs to sixfold {}, not {}: install sixfold again",
                                 render_module_path().string(), renderer.version, version()));
  }
  return renderer;
}

}  // namespace sixfold::cli

#else

namespace sixfold::cli {

const draw::Renderer& load_renderer(std::string_view purpose) {
  throw InputError(
      fmt::format("{} needs cairo, and this sixfold was built without it "
                  "(SIXFOLD_CAIRO=OFF or SIXFOLD_STATIC=ON). Pictures and worksheets "
                  "in SVG still work",
                  purpose));
}

}  // namespace sixfold::cli

#endif
