#include "read/presets.hpp"

#include <array>
#include <vector>

#include "read/lines.hpp"
#include "text/suggestion.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/looks.hpp"

namespace sixfold::reading {
namespace {

// Every way to colour a tile's sides, where two that a turn makes equal are one.
std::string all_colourings(int sides, std::span<const std::string_view> colours) {
  std::string lines;
  for (tiles::Face face{}; face[0] < colours.size();) {
    for (int side = 0; side < sides && face == tiles::least_turn(face, sides); ++side)
      lines.append(colours[face[side]]) += side + 1 < sides ? ' ' : '\n';
    for (int side = sides - 1; ++face[side] == colours.size() && side > 0;) face[side--] = 0;
  }
  return lines;
}

std::vector<PresetFile> make_presets() {
  constexpr std::array<std::string_view, 4> kColours{"red", "yellow", "blue", "green"};
  constexpr std::string_view kMacMahon = "P. A. MacMahon, New Mathematical Pastimes, 1921";
  return {
      {"circus-puzzler", "Tiles as listed by Jaap Scherphuis, jaapsch.net/puzzles/circus.htm",
       "title: Circus Puzzler\n"
       "rygowb\nrygowb\nrybowg\nrybowg\nrwgoyb\nrwgoyb\nrwboyg\n"},
      {"circus-seven", "Tiles as listed by Jaap Scherphuis, jaapsch.net/puzzles/circus.htm",
       "title: Circus Seven\n"
       "rwobgy\nrboygw\nrbywog\nrywbgo\nrybwgo\nrygowb\nrygbow\n"},
      {"daily-mail", "1920; tiles from jtb.github.io, 6 August 2024",
       "title: The Daily Mail puzzle\n"
       "DMRSWN\nDNMSWR\nDWMRSN\nDRWMNS\nDMRNWS\nDSWNMR\nDNSWRM\nDMSWNR\nDRWSMN\nDRWMNS\n"
       "DWSRNM\nDMRSWN\nDWNRMS\nDRWSNM\nDMNSWR\nDWNSRM\nDMRWNS\nDRSMWN\nDNWMRS\n"},
      {"drive-ya-nuts",
       "Milton Bradley, 1970; tiles as listed by Jaap Scherphuis, jaapsch.net/puzzles/circus.htm",
       "title: Drive Ya Nuts\n"
       "123456\n143652\n146235\n162453\n164253\n165324\n165432\n"},
      {"macmahon-squares", kMacMahon,
       "title: MacMahon's squares\nboard: rectangle 6x4\nborder: red\n" +
           all_colourings(4, std::span(kColours).first(3))},
      {"macmahon-triangles", kMacMahon,
       "title: MacMahon's triangles\nshape: triangle\nboard: hexagon 2\nborder: red\n" +
           all_colourings(3, kColours)},
      {"thinkominos", "Pressman, 1984; see asymptomatic.net/posts/thinkominos",
       "title: Thinkominos\nboard: triangle 3\n"
       "brgoyp\nopyrbg\nrbyopg\nrgbpoy\nopbrgy\nogbrpy\n"},
  };
}

}  // namespace

std::span<const PresetFile> preset_files() {
  static const std::vector<PresetFile> kFiles = make_presets();
  return kFiles;
}

std::string_view preset_text(std::string_view name) {
  const std::string key = text::lower_case(name);
  std::vector<std::string> names;
  for (const PresetFile& file : preset_files()) {
    if (file.name == key) return file.text;
    names.emplace_back(file.name);
  }
  const auto meant = text::closest(key, names);
  throw InputError("there is no preset " + cited(name) +
                   (meant ? " (did you mean `" + *meant + "`?)" : "") + ": expected " +
                   text::listed(names, "or"));
}

}  // namespace sixfold::reading
