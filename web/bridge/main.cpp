// The page's way into the core: JSON in and JSON out, as web/src/core/protocol.ts describes it. The
// page writes a request into the space that it reserved, and calls.
#include <charconv>
#include <map>
#include <new>
#include <utility>

#include "operations.hpp"

// In imports.js.
extern "C" void sixfold_send(const char* bytes, std::size_t size);

namespace sixfold::web {
namespace {

std::string pending_request;

// Seeds come as text, since JavaScript's numbers have too few digits.
std::uint64_t seed_of(const Json& request) {
  const std::string digits = request.value("seed", "0");
  const char* const end = digits.data() + digits.size();
  std::uint64_t seed = 0;
  const auto [stop, failure] = std::from_chars(digits.data(), end, seed);
  if (stop != end || failure != std::errc{}) {
    throw InputError::in_setting("seed",
                                 "expected a whole number from 0 to " + std::to_string(UINT64_MAX));
  }
  return seed;
}

Json progress_json(const Progress& progress) {
  Json report{{"solutions", progress.solutions.to_string()}};
  if (progress.share) report["share"] = *progress.share;
  if (progress.seconds_left) {
    report["secondsLeft"] = *progress.seconds_left;
    report["left"] = duration_text(*progress.seconds_left);
  }
  return report;
}

Json reply_to(const Json& request) {
  static const std::map<std::string, Json (*)(const Json&)> kQueries{
      {"presets", list_presets}, {"read", read_text},        {"describe", describe_puzzle},
      {"face", draw_face},       {"colours", colour_labels}, {"picture", draw_picture},
      {"write", write_position}, {"judge", judge_position},  {"merge", merge_shards},
      {"figure", empty_figure},  {"export", export_puzzle}};
  static const std::map<std::string, Json (*)(const Json&, const Options&)> kSearches{
      {"hint", give_hint},          {"solve", find_solution},    {"count", count_shard},
      {"estimate", estimate_count}, {"explain", explain_puzzle}, {"generate", generate_puzzles},
      {"draw", draw_pages}};

  if (request.contains("pictures")) keep_pictures(request.at("pictures"));
  const std::string operation = request.at("operation");
  if (kQueries.contains(operation)) return kQueries.at(operation)(request);
  Options options{.threads = 1, .seed = seed_of(request)};
  if (request.contains("seconds")) options.time_limit = request.at("seconds").get<double>();
  options.on_progress = [](const Progress& progress) { tell("progress", progress_json(progress)); };
  return kSearches.at(operation)(request, options);
}

}  // namespace

void tell(const char* name, Json content) {
  const std::string message = Json::object({{name, std::move(content)}})
                                  .dump(-1, ' ', false, Json::error_handler_t::replace);
  sixfold_send(message.data(), message.size());
}

extern "C" char* sixfold_reserve(std::size_t size) {
  pending_request.resize(size);
  return pending_request.data();
}

// Sends any number of reports of progress, and then one reply or one error.
extern "C" void sixfold_call() {
  try {
    tell("reply", reply_to(Json::parse(std::exchange(pending_request, {}))));
  } catch (const InputError& error) {
    tell("error", error_json(error));
  } catch (const std::bad_alloc&) {
    tell("error", error_json(InputError("this needs more memory than the browser allows")));
  } catch (const std::exception& error) {
    tell("error", error_json(InputError(std::string("internal error: ") + error.what())));
  }
}

}  // namespace sixfold::web
