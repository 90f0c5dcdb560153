#include "serve.hpp"

#include <charconv>
#include <map>
#include <new>

#include "operations.hpp"

namespace sixfold::web {
namespace {

// Seeds come as text, since JavaScript's numbers have too few digits.
std::uint64_t seed_of(const Json& request) {
  const std::string digits = request.value("seed", "0");
  const char* const end = digits.data() + digits.size();
  std::uint64_t seed = 0;
  const auto [stop, failure] = std::from_chars(digits.data(), end, seed);
  if (stop != end || failure != std::errc{}) {
    throw InputError("the seed must be a whole number from 0 to " + std::to_string(UINT64_MAX));
  }
  return seed;
}

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json progress_json(const Progress& progress) {
  Json report{{"steps", count_text(progress.nodes)},
              {"solutions", count_text(progress.solutions)},
              {"elapsed", duration_text(progress.seconds)}};
  if (progress.share) report["share"] = *progress.share;
  if (progress.seconds_left) report["left"] = duration_text(*progress.seconds_left);
  return report;
}

Json reply_to(const Json& request, Sender send) {
  static const std::map<std::string, Json (*)(const Json&)> kQueries{
      {"presets", list_presets}, {"read", read_text},       {"describe", describe_puzzle},
      {"face", draw_face},       {"picture", draw_picture}, {"write", write_position},
      {"judge", judge_position}};
  static const std::map<std::string, Json (*)(const Json&, const Options&)> kSearches{
      {"hint", give_hint},
      {"solve", find_solution},
      {"count", count_solutions},
      {"build", build_hexagon},
      {"generate", generate_puzzle}};

  const std::string operation = request.at("operation");
  if (kQueries.contains(operation)) return kQueries.at(operation)(request);
  Options options{.threads = 1, .seed = seed_of(request)};
  options.on_progress = [send](const Progress& progress) {
    send(json_text({{"progress", progress_json(progress)}}));
  };
  return kSearches.at(operation)(request, options);
}

}  // namespace

void serve(std::string_view request, Sender send) {
  Json message;
  try {
    Json reply = reply_to(Json::parse(request), send);
    message["reply"] = std::move(reply);
  } catch (const InputError& error) {
    message["error"] = error_json(error);
  } catch (const std::bad_alloc&) {
    message["error"] = error_json(InputError("this needs more memory than the browser allows"));
  } catch (const std::exception& error) {
    message["error"] = error_json(InputError(std::string("internal error: ") + error.what()));
  }
  send(json_text(message));
}

}  // namespace sixfold::web
