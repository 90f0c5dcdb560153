// The built-in puzzles, as the text of puzzle files, so that flags apply to them as to any file.
#include <array>
#include <vector>

#include "notation/words.hpp"
#include "sixfold/text.hpp"
#include "text/suggestion.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "tiles/looks.hpp"

namespace sixfold {
namespace {

struct PresetFile {
  std::string name;
  std::string_view credit;
  std::string text;
};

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

// In the order of their names.
const std::vector<PresetFile>& preset_files() {
  constexpr std::array<std::string_view, 4> kColours{"red", "yellow", "blue", "green"};
  constexpr std::string_view kMacMahon = "P. A. MacMahon, New Mathematical Pastimes, 1921";
  static const std::vector<PresetFile> kFiles{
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
  return kFiles;
}

std::size_t preset_index(std::string_view name) {
  const std::string key = text::lower_case(name);
  std::vector<std::string> names;
  for (const PresetFile& file : preset_files()) {
    if (file.name == key) return names.size();
    names.push_back(file.name);
  }
  const auto meant = text::closest(key, names);
  throw InputError("there is no preset " + notation::cited(name) +
                   (meant ? " (did you mean `" + *meant + "`?)" : "") + ": expected " +
                   text::listed(names, "or"));
}

}  // namespace

const std::vector<Preset>& presets() {
  static const std::vector<Preset> kPresets = [] {
    std::vector<Preset> all;
    for (const PresetFile& file : preset_files())
      all.push_back({file.name, std::string(file.credit), read_puzzles(file.text).front()});
    return all;
  }();
  return kPresets;
}

const Puzzle& preset(std::string_view name) { return presets()[preset_index(name)].puzzle; }

std::string_view preset_text(std::string_view name) {
  return preset_files()[preset_index(name)].text;
}

}  // namespace sixfold
