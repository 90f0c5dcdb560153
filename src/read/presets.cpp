#include "read/presets.hpp"

#include <array>
#include <vector>

#include "read/lines.hpp"
#include "text/suggestion.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace sixfold::reading {
namespace {

constexpr std::array<PresetFile, 5> kPresetFiles{{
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
    {"thinkominos", "Pressman, 1984; see asymptomatic.net/posts/thinkominos",
     "title: Thinkominos\nboard: triangle 3\n"
     "brgoyp\nopyrbg\nrbyopg\nrgbpoy\nopbrgy\nogbrpy\n"},
}};

}  // namespace

std::span<const PresetFile> preset_files() { return kPresetFiles; }

std::string_view preset_text(std::string_view name) {
  const std::string key = text::lower_case(name);
  std::vector<std::string> names;
  for (const PresetFile& file : kPresetFiles) {
    if (file.name == key) return file.text;
    names.emplace_back(file.name);
  }
  const auto meant = text::closest(key, names);
  throw InputError("there is no preset " + cited(name) +
                   (meant ? " (did you mean `" + *meant + "`?)" : "") + ": expected " +
                   text::listed(names, "or"));
}

}  // namespace sixfold::reading
