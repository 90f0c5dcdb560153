// The public function `lay_out`: which pages a request makes of its puzzles, and in which order.
#include "search/limits.hpp"
#include "sixfold/draw.hpp"

namespace sixfold {
namespace {

DrawOptions settled_options(const DrawRequest& request, bool several, bool has_answers) {
  DrawOptions options = request.options;
  const bool is_for_paper = options.paper || options.per_page != 1;
  if (request.chooses_layout) {
    options.layout = is_for_paper || request.keys || (several && !has_answers) ? Layout::worksheet
                                                                               : Layout::picture;
  }
  if (options.layout == Layout::picture && is_for_paper) {
    throw InputError(std::string(options.paper ? "`paper`" : "`per-page`") +
                     " is not for `layout` picture, which has its own size");
  }
  if (options.layout == Layout::cut && (request.solved || has_answers))
    throw InputError("a cutting sheet shows no answer; `keys` draws the solution separately");
  if (request.solved && has_answers)
    throw InputError("`solved` draws a solution of its own: leave out either it or the answer");
  if (request.keys == ImageFormat::dxf)
    throw InputError::in_setting("keys", "DXF is only for cutting sheets");
  return options;
}

}  // namespace

Printout lay_out(std::span<const Puzzle> puzzles, const DrawRequest& request,
                 std::span<const Answer> answers, const Options& options) {
  if (!answers.empty() && answers.size() != puzzles.size())
    throw InputError("expected an answer for each puzzle, or none");
  const search::Limits limits(options);
  DrawOptions drawing = settled_options(request, puzzles.size() > 1, !answers.empty());
  drawing.seed = options.seed;
  Printout printout{drawing.layout, Pages(drawing)};
  if (request.keys) {
    drawing.format = *request.keys;
    printout.keys.emplace(drawing);
  }
  const auto number_of = [&](int index) {
    return puzzles.size() > 1 ? std::optional(index + 1) : std::nullopt;
  };

  const bool only_solutions = request.solved && drawing.layout == Layout::picture;
  for (int index = 0; index < puzzles.size() && !only_solutions; ++index) {
    if (index > 0 && limits.reached()) {
      printout.results.push_back(limits.stopped_result());
      return printout;
    }
    printout.sheets.add(puzzles[index], answers.empty() ? Answer{} : answers[index],
                        number_of(index));
  }
  for (int index = 0; index < puzzles.size() && (request.solved || request.keys); ++index) {
    Options search = limits.remaining();
    search.repairs = false;
    std::optional<Solution> solution;
    const auto keep = [&](const Solution& found) {
      solution = found;
      return false;
    };
    printout.results.push_back(solve(puzzles[index], keep, 1, search));
    if (printout.results.back().status == Status::unknown) break;
    if (printout.keys) printout.keys->add_key(puzzles[index], solution, number_of(index));
    if (only_solutions || !printout.keys)
      printout.sheets.add_key(puzzles[index], solution, number_of(index));
  }
  return printout;
}

}  // namespace sixfold
