// Reads a teacher's questions and answers, and decoys, as spreadsheets save them. Here no character
// has a meaning but the delimiter and the quote, since a question may hold any other.
#include <fmt/core.h>

#include <algorithm>

#include "read/input_limits.hpp"
#include "read/lines.hpp"
#include "read/table/csv.hpp"
#include "sixfold/design.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "tiles/model.hpp"

namespace sixfold {
namespace reading {
namespace {

using ListCells = std::vector<std::string>;

// Nothing if a quotation is left open.
std::optional<ListCells> delimited_fields(std::string_view typed, char delimiter) {
  const CsvRecord record(typed, delimiter);
  if (record.goes_on) return std::nullopt;
  ListCells fields;
  for (const std::string_view cell : record.cells) {
    std::string field = without_csv_quotes(trimmed(cell));
    std::replace(field.begin(), field.end(), '\t', ' ');
    fields.emplace_back(trimmed(plainly_typed(field)).empty() ? "" : trimmed(field));
  }
  return fields;
}

struct ListRow {
  KeptLine line;  // its first
  ListCells fields;

  std::size_t filled() const {
    return fields.size() - std::count(fields.begin(), fields.end(), "");
  }
};

// A cell with a line break in it runs on over lines, which are joined.
std::vector<ListRow> delimited_records(const std::vector<KeptLine>& lines, char delimiter) {
  constexpr int kMostLinesInRecord = 10;
  std::vector<ListRow> records;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const auto first = line;
    std::string whole = line->text;
    auto fields = delimited_fields(whole, delimiter);
    while (!fields && line + 1 != lines.end() && line - first < kMostLinesInRecord)
      fields = delimited_fields(whole += ' ' + (++line)->text, delimiter);
    if (!fields) line = first;
    ListRow record{*first, fields.value_or(ListCells{})};
    if (!fields || record.filled() > 0) records.push_back(std::move(record));
  }
  return records;
}

std::vector<KeptLine> lines_of_list(ByteSource source, const std::string& encoding,
                                    std::vector<Note>* notes) {
  constexpr std::size_t kMostBytesInRow = 20'000;
  LineReader reader(std::move(source), encoding);
  std::vector<KeptLine> lines;
  while (const auto line = reader.next()) {
    if (lines.size() == kMaxRows) refuse(*line, past_limit("too many lines", kMaxRows));
    if (line->text.size() > kMostBytesInRow)
      refuse(*line, past_limit("the line is too long", kMostBytesInRow, " bytes"));
    const std::string_view row = line->text.substr(line->text.starts_with("\ufeff") ? 3 : 0);
    // Excel's word on the delimiter.
    if (line->number == 1 && row.size() == 5 && row.starts_with("sep=")) continue;
    lines.push_back({line->number, std::string(row)});
  }
  if (const auto note = reader.take_note(); note && notes) notes->push_back(*note);
  return lines;
}

// Drops the empty cells.
void require_labels(ListRow& record) {
  if (record.fields.empty()) refuse(record.line, "expected a closing quotation mark");
  std::erase(record.fields, "");
  for (const std::string& field : record.fields) {
    if (field.size() > kMaxLabelBytes)
      refuse(record.line, past_limit("this is too long for an edge", kMaxLabelBytes, " bytes"));
    if (is_spreadsheet_error(field))
      refuse(record.line, cited(field) + " is a spreadsheet's error");
    if (field == tiles::kUnreadable || is_blank_edge(field) || text::printable(field) != field)
      refuse(record.line, cited(field) + " cannot stand on an edge");
  }
}

// Under a heading with `Question` and `Answer`, only those columns count. Removes the heading, and
// returns whether there is one.
bool take_named_columns(std::vector<ListRow>& records, std::vector<Note>& notes) {
  if (records.empty()) return false;
  const auto heading = records.begin();
  const ListCells& names = heading->fields;
  const auto column_of = [&](std::string_view words) -> std::size_t {
    return std::find_if(
               names.begin(), names.end(),
               [&](const std::string& name) { return is_among(text::lower_case(name), words); }) -
           names.begin();
  };
  const std::size_t question = column_of("question questions");
  const std::size_t answer = column_of("answer answers");
  if (std::max(question, answer) == names.size()) return false;
  if (heading->filled() > 2)
    notes.push_back(
        {heading->line.number, "only the questions and answers are read, and no other column"});
  for (auto record = heading + 1; record != records.end(); ++record) {
    ListCells& cells = record->fields;
    for (std::size_t column = 0; column < std::min(names.size(), cells.size()); ++column) {
      if (column != question && column != answer && !names[column].empty()) cells[column].clear();
    }
    if (answer < question) std::reverse(cells.begin(), cells.end());
  }
  records.erase(heading);
  return true;
}

bool names_a_column(const std::string& field) {
  std::string word(trimmed(text::lower_case(field), " :.#"));
  if (word.size() > 3 && word.back() == 's') word.pop_back();
  return is_among(word,
                  "q a question answer problem solution result term definition word meaning "
                  "translation front back left right prompt response clue match decoy frage fragen "
                  "antwort antworten aufgabe lösung réponse pregunta respuesta domanda risposta "
                  "vraag antwoord english french german spanish italian latin country capital");
}

bool has_a_digit(const std::string& field) {
  return std::any_of(field.begin(), field.end(), text::is_digit);
}

void require_pair(ListRow& record) {
  require_labels(record);
  if (record.fields.size() == 2) return;
  refuse(record.line,
         fmt::format("expected a question and an answer, but found {}",
                     record.fields.size() < 2
                         ? "one column: part them with a comma or a tab, or remove this line"
                         : "more columns: put quotes around a text that has a comma, or head two "
                           "columns `Question` and `Answer`"));
}

// Its words name columns, or it alone has no digit and asks nothing.
bool starts_with_heading(const std::vector<ListRow>& records) {
  const ListCells& first = records[0].fields;
  if (text::folded(first[0]) == text::folded(first[1])) return false;
  if (std::all_of(first.begin(), first.end(), names_a_column)) return true;
  if (has_a_digit(first[0] + first[1]) || first[0].ends_with('?')) return false;
  if (is_among(text::lower_case(first[0]), "question questions word words term terms") ||
      is_among(text::lower_case(first[1]), "answer answers"))
    return true;
  const auto holds_numbers = [&](int column) {
    return std::all_of(records.begin() + 1, records.end(),
                       [&](const ListRow& record) { return has_a_digit(record.fields[column]); });
  };
  return records.size() > 2 && holds_numbers(0) && holds_numbers(1);
}

// Removes a first row that is a heading, and returns whether it did.
bool take_heading(std::vector<ListRow>& records, std::vector<Note>& notes) {
  if (records.empty()) return false;
  const auto is_name = [](const std::string& field) {
    return !has_a_digit(field) && !field.ends_with('?') && field.size() > 1 &&
           !text::lower_case(field).starts_with(text::characters(field)[0]);
  };
  const ListRow& first = records[0];
  if (starts_with_heading(records)) {
    notes.push_back(
        {first.line.number, "this is taken for a heading; if it is a pair, move it further down"});
    records.erase(records.begin());
    return true;
  }
  const auto has_names = [&](const ListRow& row) {
    return is_name(row.fields[0]) && is_name(row.fields[1]);
  };
  if (has_names(first) && records.size() > 1 && !has_names(records[1]))
    notes.push_back({first.line.number, "this is taken for a pair; if it is a heading, remove it"});
  return false;
}

// The comma comes last, since it is the likeliest to be part of the text.
std::vector<ListRow> records_of(const std::vector<KeptLine>& lines) {
  std::vector<ListRow> records;
  std::ptrdiff_t most = -1;
  for (const char delimiter : {'\t', ';', ','}) {
    std::vector<ListRow> tried = delimited_records(lines, delimiter);
    const auto split = std::count_if(tried.begin(), tried.end(),
                                     [](const ListRow& each) { return each.filled() >= 2; });
    if (split <= most) continue;
    most = split;
    records = std::move(tried);
  }
  return records;
}

// Rows of one cell are titles only above a heading: elsewhere they may be questions without
// answers.
std::vector<Pair> pairs_in(std::vector<ListRow> records, std::vector<Note>& notes) {
  const auto first = std::find_if(records.begin(), records.end(),
                                  [](const ListRow& each) { return each.filled() != 1; });
  std::vector<ListRow> titles(records.begin(), first);
  records.erase(records.begin(), first);
  for (const ListRow& title : titles)
    notes.push_back({title.line.number, "this is taken for a title"});
  const bool has_names = take_named_columns(records, notes);
  std::for_each(records.begin(), records.end(), require_pair);
  if (!has_names && !take_heading(records, notes))
    std::for_each(titles.begin(), titles.end(), require_pair);
  if (records.empty()) throw InputError("expected questions and answers, but the list is empty");
  std::vector<Pair> pairs;
  for (const ListRow& record : records) pairs.push_back({record.fields[0], record.fields[1]});
  return pairs;
}

}  // namespace
}  // namespace reading

std::vector<Pair> read_pairs(ByteSource source, const std::string& encoding,
                             std::vector<Note>* notes) {
  std::vector<Note> unwanted;
  return reading::pairs_in(
      reading::records_of(reading::lines_of_list(std::move(source), encoding, notes)),
      notes ? *notes : unwanted);
}

std::vector<std::string> read_decoys(ByteSource source, const std::string& encoding) {
  std::vector<reading::KeptLine> lines =
      reading::lines_of_list(std::move(source), encoding, nullptr);
  for (reading::KeptLine& line : lines) line.text.erase(line.text.find_last_not_of(",; ") + 1);
  std::vector<std::string> decoys;
  for (reading::ListRow& record : reading::delimited_records(lines, '\t')) {
    reading::require_labels(record);
    decoys.insert(decoys.end(), record.fields.begin(), record.fields.end());
  }
  if (!decoys.empty() && reading::is_among(text::lower_case(decoys[0]), "decoy decoys"))
    decoys.erase(decoys.begin());
  return decoys;
}

}  // namespace sixfold
