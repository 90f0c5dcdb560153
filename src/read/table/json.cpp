// JSON as a table. It is made of the parser's events, which keep the order of keys and their lines.
#include <nlohmann/json.hpp>
#include <sstream>

#include "read/input_limits.hpp"
#include "read/syntax.hpp"
#include "read/table/builder.hpp"
#include "text/unicode.hpp"

namespace sixfold::reading {

std::optional<Table> Body::json_table(std::string_view padding) const {
  using Event = nlohmann::json::parse_event_t;
  if (trimmed(text_).find_first_of("[{") != 0) return std::nullopt;
  std::istringstream stream(text_);
  if (!nlohmann::json::accept(stream)) return std::nullopt;
  stream.seekg(0);
  Table table = without_rows();
  TableBuilder builder(table);
  std::size_t line = 0;
  const auto take = [&](int /*depth*/, Event event, const nlohmann::json& value) {
    // Up to the last character that the parser has seen, which after a number is the next one.
    const std::string_view seen(table.texts[0].data(),
                                text_.size() - stream.rdbuf()->in_avail() - 1);
    while (line + 1 < table.lines.size() &&
           table.lines[line + 1].text.data() <= seen.data() + seen.size())
      builder.start_line(++line);
    builder.separate(Gap::comma);
    if (event == Event::object_start || event == Event::array_start) {
      builder.open(']');
    } else if (event == Event::object_end || event == Event::array_end) {
      builder.close(']');
    } else if (value.is_number()) {
      builder.add_item(seen.substr(seen.find_last_not_of("0123456789+-.eE") + 1));
    } else if (value.is_string()) {
      // No label is this long, though the `text` of a record may be.
      std::string said(trimmed(value.get_ref<const std::string&>(), padding));
      if (text::printable(said) != said) said = value.dump(-1, ' ', true);
      builder.add_item(table.texts.emplace_back(
                           text::composed(text::printable(said.substr(0, kMaxWordBytes / 3)))),
                       true);
    } else if (!value.is_discarded()) {
      builder.add_item(value.is_null() ? "null"
                                       : std::string_view(table.texts.emplace_back(value.dump())));
    }
    if (event == Event::key) builder.end_key();
    // The parser need keep nothing.
    return event == Event::key || event == Event::object_start || event == Event::array_start;
  };
  std::ignore = nlohmann::json::parse(stream, take);
  builder.finish();
  return table;
}

}  // namespace sixfold::reading
