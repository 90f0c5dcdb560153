// sixfold._core: a function for each call of the library. python/sixfold/_core.pyi has their types.
// Results that have a JSON record cross as that. Every argument is a handle, since pybind11
// compiles its dispatch anew for each signature.
#include <cmath>

#include "task.hpp"

namespace sixfold::python {
namespace {

using Given = py::handle;
using Settings = std::vector<Setting>;
using Strings = std::vector<std::string>;

constexpr std::size_t kPieceBytes = 1 << 16;

std::string string_of(Given source) { return from_python<std::string>(source); }

template <typename Type>
py::object returned(Type value) {
  return to_python(value);
}

py::object new_task(Given limits, Task::Work work, bool is_quick = false) {
  const auto field = [&](int index) -> Given { return PyTuple_GetItem(limits.ptr(), index); };
  const Options options{.threads = from_python<std::uint16_t>(field(0)),
                        .seed = from_python<std::uint64_t>(field(1)),
                        .time_limit = from_python<std::optional<double>>(field(2)),
                        .node_limit = from_python<std::optional<std::uint64_t>>(field(3))};
  return py::cast(std::make_shared<Task>(std::move(work), options, is_quick));
}

void send_if_stopped(Task& task, const Result& result) {
  if (result.stopped || result.status == Status::unknown)
    task.send("stopped", Strings{result.reason, result.text});
}

// What `say` gets from a report, as records and in words.
void send_reports(Task& task, const Puzzle& puzzle,
                  const std::function<std::string(Report&)>& say) {
  task.send("records", say(*Report::on(puzzle, Format::json)));
  task.send("report", say(*Report::on(puzzle, Format::text)));
}

// Nothing, a text or a solution.
Answer answer_of(const Puzzle& puzzle, Given answer) {
  if (answer.is_none()) return {};
  if (py::hasattr(answer, "placements")) return to_answer(puzzle, from_python<Solution>(answer));
  return read_answer(puzzle, string_of(answer));
}

void tell_notes(const std::vector<Note>& notes, Given on_note) {
  for (const Note& note : notes) on_note(note.line, python_text(note.text));
}

// Reading

py::object puzzles_in(Given data, Given settings, Given encoding, Given on_note) {
  const std::string bytes = string_of(data);
  PuzzleReader reader(bytes_of(bytes), from_python<Settings>(settings), string_of(encoding));
  py::list puzzles;
  while (auto entry = reader.next()) {
    if (entry->error) throw InputError(*entry->error);
    tell_notes(entry->notes, on_note);
    puzzles.append(returned(completed(std::move(*entry->puzzle))));
  }
  return puzzles;
}

py::object pairs_in(Given data, Given encoding, Given on_note) {
  std::vector<Note> notes;
  auto pairs = read_pairs(bytes_of(string_of(data)), string_of(encoding), &notes);
  tell_notes(notes, on_note);
  return to_python(pairs);
}

py::object decoys_in(Given data, Given encoding) {
  return returned(read_decoys(bytes_of(string_of(data)), string_of(encoding)));
}

// Numbers that are equal in Python are one label, whatever their types: 1, 1.0, True,
// numpy.int8(1).
std::string spelling_of(Given item) {
  if (PyUnicode_Check(item.ptr())) return string_of(item);
  if (PyIndex_Check(item.ptr())) return string_of(py::str(owning(PyNumber_Index(item.ptr()))));
  if (!PyNumber_Check(item.ptr())) refuse_type("a string or a number", item);
  const bool is_finite = std::isfinite(from_python<double>(item));
  const py::object whole = is_finite ? owning(PyNumber_Long(item.ptr())) : py::none();
  return string_of(py::str(item.equal(whole) ? Given(whole) : item));
}

py::object spelling(Given item) { return python_text(spelling_of(item)); }

py::object words(Given items) {
  std::string line;
  for (const Given item : items) {
    const std::string label = spelling_of(item);
    line.append(line.empty() ? "" : " ").append(PyLong_Check(item.ptr()) ? label : to_word(label));
  }
  return python_text(line);
}

py::object name_by_default(Given index) {
  return python_text(default_name(from_python<std::uint32_t>(index)));
}

py::object repeatable_settings() {
  Strings names;
  for (const SettingHelp& setting : known_settings()) {
    if (setting.repeatable) names.emplace_back(setting.name);
  }
  return to_python(names);
}

py::object shape_names() {
  py::list shapes;
  for (const KnownShape& each : known_shapes())
    shapes.append(py::make_tuple(python_text(each.name), each.sides));
  return shapes;
}

py::object preset_credits() {
  std::vector<Strings> credits;
  for (const Preset& each : presets()) credits.push_back({each.name, each.credit});
  return to_python(credits);
}

py::object preset_file(Given name) { return python_text(preset_text(string_of(name))); }
py::object icons() { return returned(icon_names()); }

// Writing

py::object puzzle_text(Given puzzle) { return python_text(to_text(from_python<Puzzle>(puzzle))); }

py::object solution_report(Given solution, Given as_json) {
  const auto puzzle = from_python<Puzzle>(solution.attr("puzzle"));
  const auto report = Report::on(puzzle, from_python<bool>(as_json) ? Format::json : Format::text);
  return python_text(report->solution(from_python<Solution>(solution)));
}

py::object svg(Given given, Given answer) {
  const auto puzzle = from_python<Puzzle>(given);
  return python_text(to_svg(puzzle, answer_of(puzzle, answer)));
}

py::object progress_report(Given given) {
  const auto number = [&](const char* name) {
    return from_python<std::optional<double>>(given.attr(name));
  };
  return python_text(
      progress_text({number("share"), *Count::parse(string_of(py::str(given.attr("solutions")))),
                     from_python<std::uint64_t>(given.attr("nodes")), number("seconds").value(),
                     number("seconds_left")}));
}

py::object model(Given given, Given format, Given limits) {
  const auto work = [puzzle = from_python<Puzzle>(given),
                     format = from_python<ModelFormat>(format)](Task& task,
                                                                const Options& /*options*/) {
    Bytes piece;
    export_model(puzzle, format, [&](std::string_view text) {
      if (piece.content.append(text).size() >= kPieceBytes &&
          !task.send("piece", std::exchange(piece, {})))
        throw std::runtime_error("the export was stopped");
    });
    task.send("piece", piece);
  };
  return new_task(limits, work);
}

void send_pages(Task& task, Pages& pages, const std::string& path) {
  for (std::size_t index = 0; index < pages.file_count(); ++index) {
    if (!task.send("name", pages.file_name(path, index))) return;
    task.send("drawing", pages.file(index));
    for (const std::string& warning : pages.take_warnings()) task.send("warning", warning);
  }
}

py::object drawings(Given given, Given given_answers, Given settings, Given paths, Given limits) {
  const auto puzzles = from_python<std::vector<Puzzle>>(given);
  std::vector<Answer> answers;
  for (const Given answer : given_answers)
    answers.push_back(answer_of(puzzles.at(answers.size()), answer));
  const auto work = [puzzles, answers, request = read_draw_request(from_python<Settings>(settings)),
                     paths = from_python<Strings>(paths)](Task& task, const Options& options) {
    Printout printout = lay_out(puzzles, request, answers, options);
    for (std::size_t index = 0; index < printout.results.size(); ++index) {
      const Result& result = printout.results[index];
      if (result.status == Status::unknown) return send_if_stopped(task, result);
      if (result.status == Status::unsolvable) {
        task.send("warning",
                  "puzzle " + std::to_string(index + 1) + " has no solution. " + result.text);
      }
    }
    send_pages(task, printout.sheets, paths.at(0));
    if (printout.keys) send_pages(task, *printout.keys, paths.at(1));
  };
  return new_task(limits, work);
}

// Searching

py::object solutions(Given given, Given wanted, Given limits) {
  const auto puzzle = from_python<Puzzle>(given);
  const auto how_many = from_python<std::optional<std::uint64_t>>(wanted).value_or(kAllSolutions);
  const auto work = [puzzle, how_many](Task& task, Options options) {
    options.repairs = false;
    const auto send = [&](const Solution& found) { return task.send_solution(found); };
    send_if_stopped(task, solve(puzzle, send, how_many, options));
  };
  return new_task(limits, work, how_many == 1 && is_quick(puzzle));
}

py::object diagnose(Given given, Given limits) {
  return new_task(
      limits, [puzzle = from_python<Puzzle>(given)](Task& task, const Options& options) {
        const Result result = solve(puzzle, {}, 1, options);
        send_reports(task, puzzle, [&](Report& report) { return report.result(result); });
      });
}

py::object repaired(Given puzzle, Given repair) {
  return returned(with_repair(from_python<TilePuzzle>(puzzle), from_python<Repair>(repair)));
}

py::object verdict(Given given, Given answer, Given limits) {
  const auto puzzle = from_python<Puzzle>(given);
  const auto work = [puzzle, moves = answer_of(puzzle, answer)](Task& task,
                                                                const Options& options) {
    task.send("records", Report::on(puzzle, Format::json)->verdict(check(puzzle, moves, options)));
  };
  return new_task(limits, work, is_quick(puzzle));
}

py::object advice(Given given, Given answer, Given steps, Given stage, Given limits) {
  const auto puzzle = from_python<Puzzle>(given);
  const auto work = [puzzle, moves = answer_of(puzzle, answer),
                     steps = from_python<std::optional<std::uint64_t>>(steps).value_or(kAllSteps),
                     stage = from_python<HintStage>(stage)](Task& task, const Options& options) {
    Hint found = hint(puzzle, moves, steps, options);
    found.stage = stage;
    send_reports(task, puzzle, [&](Report& report) { return report.hint(found); });
    task.send("position", found.position);
  };
  return new_task(limits, work);
}

py::object facts(Given given, Given as_json, Given limits) {
  const Format format = from_python<bool>(as_json) ? Format::json : Format::text;
  return new_task(
      limits, [puzzle = from_python<Puzzle>(given), format](Task& task, const Options& options) {
        task.send("report", explain(puzzle, format, 1, options));
      });
}

py::object frames(Given given, Given limits) {
  return new_task(
      limits, [puzzle = from_python<Puzzle>(given)](Task& task, const Options& options) {
        const auto send = [&](std::string_view frame) {
          return task.send("frame", std::string(frame));
        };
        const auto start = std::chrono::steady_clock::now();
        if (watch(puzzle, send, false, options)) return;
        // It ends alike at a limit and for want of a solution.
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        if (options.time_limit && spent.count() >= *options.time_limit)
          send_if_stopped(task, stopped_result({.time_limit = 0}));
      });
}

// Counting

py::object counts(Given given, Given cells, Given limits) {
  auto puzzle = from_python<Puzzle>(given);
  const bool by_cell = from_python<bool>(cells);
  if (by_cell && !std::holds_alternative<MagicPuzzle>(puzzle))
    throw InputError("`cells` is for magic figures, but these are tiles");
  const bool quick = is_quick(puzzle);
  auto work = [puzzle = std::move(puzzle), by_cell](Task& task, const Options& options) {
    const Result result =
        by_cell ? count_cells(std::get<MagicPuzzle>(puzzle), options) : count(puzzle, options);
    send_if_stopped(task, result);
    task.send("records", Report::on(puzzle, Format::json)->result(result));
  };
  return new_task(limits, std::move(work), quick);
}

py::object sample(Given given, Given limits) {
  return new_task(limits, [puzzle = from_python<Puzzle>(given)](Task& task,
                                                                const Options& options) {
    const Estimate sampled = estimate(puzzle, options);
    task.send("estimate", sampled);
    task.send("report", Report::on(puzzle, Format::text)->estimate(sampled, thread_count(options)));
  });
}

Checkpoint checkpoint_of(Given data) { return Checkpoint(bytes_of(string_of(data))); }
py::object read_checkpoint(Given data) { return returned(checkpoint_of(data)); }

Checkpoint resumed(const Checkpoint& wanted, Given stored, Given read_kept) {
  Checkpoint count = checkpoint_of(stored);
  count.require_same_count(wanted);
  if (!count.kept) return count;
  count.kept->require_start_of([&](std::span<char> buffer) {
    return string_of(read_kept(buffer.size())).copy(buffer.data(), buffer.size());
  });
  return count;
}

py::object long_count(Given given, Given shard, Given stored, Given read_kept, Given save_every,
                      Given limits) {
  const auto numbers = from_python<std::array<int, 2>>(shard);
  Checkpoint count(from_python<Puzzle>(given), {numbers[0], numbers[1]});
  if (!read_kept.is_none()) count.kept.emplace();
  if (!stored.is_none()) count = resumed(count, stored, read_kept);
  const auto work = [count, seconds = from_python<double>(save_every)](
                        Task& task, const Options& options) mutable {
    const auto records = Report::on(count.puzzle(), Format::json);
    Bytes piece;
    const auto send_piece = [&] {
      count.kept->append(piece.content);
      task.send("piece", std::exchange(piece, {}));
    };
    const auto save = [&] {
      if (count.kept) send_piece();
      task.send("checkpoint", count);
    };
    CountListener listener{save, seconds};
    if (count.kept) {
      listener.on_solution = [&](const Solution& found) {
        if (piece.content.append(records->solution(found)).size() >= kPieceBytes) send_piece();
      };
    }
    const Result result = count.resume(listener, options);
    if (!count.is_finished()) send_if_stopped(task, result);
  };
  return new_task(limits, work);
}

py::object merged(Given stored, Given names) {
  std::vector<Checkpoint> shards;
  for (const Given data : stored) shards.push_back(checkpoint_of(data));
  const Result result = merge(shards, from_python<Strings>(names));
  return python_text(Report::on(shards[0].puzzle(), Format::json)->result(result));
}

// Generating

// A list of labels does not cross as a setting, which has no way to quote a comma.
Request request_of(Given wish) {
  const auto settings = from_python<Settings>(wish.attr("settings"));
  const auto pairs = from_python<std::optional<std::vector<Pair>>>(wish.attr("pairs"));
  Request request =
      pairs ? read_request(settings, {*pairs, from_python<Strings>(wish.attr("decoys"))})
            : read_request(settings);
  request.how_many = from_python<std::uint64_t>(wish.attr("how_many"));
  if (const auto labels = from_python<std::optional<Strings>>(wish.attr("labels")))
    std::get<TileRequest>(request.kind).labels = *labels;
  return request;
}

py::object designs(Given wish, Given limits) {
  return new_task(limits, [request = request_of(wish)](Task& task, const Options& options) {
    std::int64_t made = 0;
    const auto send = [&](const Design& design) {
      task.send("report", design_report(design, options.seed, Format::text, ++made));
      return task.send("design", design);
    };
    const Result result = generate(request, send, options);
    send_if_stopped(task, result);
    if (!result.text.empty()) task.send("warning", result.text);
  });
}

// The contest

py::object contest_sets(Given wish, Given outcome, Given limits) {
  const auto work = [request = request_of(wish), outcome = from_python<ContestOutcome>(outcome)](
                        Task& task, const Options& options) {
    std::string input;
    const auto add = [&](const ContestSet& set, ContestOutcome its) {
      input += set_report(set, its, options.seed);
    };
    send_if_stopped(task, generate_contest(request, outcome, add, options));
    task.send("report", input);
  };
  return new_task(limits, work);
}

py::object report_on_sets(Given puzzles) {
  std::vector<ContestSet> sets;
  for (const Given puzzle : puzzles) {
    const auto set = to_contest_set(from_python<Puzzle>(puzzle));
    if (!set) throw InputError("a contest set is seven tiles of digits, with no settings");
    sets.push_back(*set);
  }
  return python_text(contest_report(sets));
}

py::object validated(Given data) { return returned(validate_contest(bytes_of(string_of(data)))); }

py::object ruling(Given input, Given output, Given limits) {
  return new_task(limits, [input = string_of(input), output = string_of(output)](
                              Task& task, const Options& options) {
    PuzzleReader reader(bytes_of(input));
    const Ruling ruled = judge_output(reader, bytes_of(output), options);
    task.send("finding", ruled.finding);
    task.send("text", ruled.text);
  });
}

void raise_input_error(std::exception_ptr failure) {
  try {
    if (failure) std::rethrow_exception(std::move(failure));
  } catch (const InputError& error) {
    const auto or_none = [](const py::object& value) {
      return PyObject_IsTrue(value.ptr()) == 1 ? value : py::none();
    };
    const py::object type = py::module_::import("sixfold.errors").attr("InputError");
    const py::object raised =
        type(python_text(error.what()), or_none(returned(error.line())),
             or_none(python_text(error.line_text())), or_none(python_text(error.setting())));
    PyErr_SetObject(type.ptr(), raised.ptr());
  }
}

void define(py::module_& core) {
  py::register_local_exception_translator(raise_input_error);
  py::class_<Task, std::shared_ptr<Task>>(core, "Task")
      .def("start", &Task::start)
      .def("next", &Task::next)
      .def("stop", &Task::stop);
  core.attr("version") = python_text(version());
  core.def("read", puzzles_in)
      .def("read_pairs", pairs_in)
      .def("read_decoys", decoys_in)
      .def("spelling", spelling)
      .def("words", words)
      .def("default_name", name_by_default)
      .def("repeatable_settings", repeatable_settings)
      .def("tile_shapes", shape_names)
      .def("presets", preset_credits)
      .def("preset_text", preset_file)
      .def("icon_names", icons)
      .def("puzzle_text", puzzle_text)
      .def("solution_report", solution_report)
      .def("svg", svg)
      .def("progress_text", progress_report)
      .def("export", model)
      .def("draw", drawings)
      .def("solve", solutions)
      .def("diagnose", diagnose)
      .def("with_repair", repaired)
      .def("check", verdict)
      .def("hint", advice)
      .def("explain", facts)
      .def("watch", frames)
      .def("count", counts)
      .def("estimate", sample)
      .def("read_checkpoint", read_checkpoint)
      .def("long_count", long_count)
      .def("merge", merged)
      .def("generate", designs)
      .def("generate_contest", contest_sets)
      .def("contest_report", report_on_sets)
      .def("validate_contest", validated)
      .def("judge", ruling);
}

}  // namespace
}  // namespace sixfold::python

PYBIND11_MODULE(_core, core) { sixfold::python::define(core); }
