// Writes scenes to the files that a name stands for: one PDF, or an SVG or a PNG for each page.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/cairo/renderer.hpp"
#include "invocation.hpp"

namespace sixfold::cli {

class DrawnFiles {
 public:
  // `content` is what the JSON records call the pages. Throws InputError for a name that ends in no
  // known format, or if the module that the files need is missing, before any work is done.
  DrawnFiles(Invocation& invocation, std::string path, std::string_view content, bool outline_text);

  // The path itself, or NAME-1.svg, NAME-2.svg and so on.
  std::vector<std::string> paths(std::size_t pages) const;
  void write(std::vector<draw::Scene> pages);

 private:
  std::string encode(std::span<draw::Scene> pages);
  std::string bytes_of(draw::Rendering rendering);

  Invocation& invocation_;
  std::string path_;
  std::string format_;
  std::string content_;
  bool outline_text_;
  const draw::Renderer* renderer_ = nullptr;
  bool warned_of_fonts_ = false;
};

}  // namespace sixfold::cli
