// The operations that the page can ask for, and the conversions that they share.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "sixfold/sixfold.hpp"

namespace sixfold::web {

using Json = nlohmann::ordered_json;

// main.cpp: a message to the page, ahead of the reply.
void tell(const char* name, Json content);

// positions.cpp. The page's positions hold the player's moves, and none of the givens.

// A browser tells a page the name of a file, but not its folder.
std::string file_name(const LabelPicture& picture);
// Both fill in the `pictures` of the last request that had any.
Puzzle with_pictures(Puzzle puzzle);
Puzzle puzzle_from(const std::string& text, const std::vector<Setting>& settings = {});
void keep_pictures(const Json& pictures);
// The request's puzzle, well formed. It stays valid until the next call.
const Puzzle& puzzle_of(const Json& request);
// With the request's position among its givens. Throws InputError unless that can be laid out.
Puzzle played(Puzzle puzzle, const Json& request);
Answer answer_of(const Puzzle& position);
Json placement_json(const Placement& placement);
// What the position has besides the puzzle's givens.
Json moves_json(const Puzzle& puzzle, const Puzzle& position);
Json error_json(const InputError& error);

// views.cpp: what the page shows. None of these searches.

// Any other puzzle is shown as a picture.
bool is_playable(const Puzzle& puzzle, const BoardView& board);
Json list_presets(const Json& request);
Json read_text(const Json& request);
Json describe_puzzle(const Json& request);
Json draw_face(const Json& request);
Json colour_labels(const Json& request);
Json draw_picture(const Json& request);
Json write_position(const Json& request);

// judgement.cpp

Json judge_position(const Json& request);

// searches.cpp

Json give_hint(const Json& request, const Options& options);
Json find_solution(const Json& request, const Options& options);
Json count_shard(const Json& request, const Options& options);
Json merge_shards(const Json& request);
Json estimate_count(const Json& request, const Options& options);
Json explain_puzzle(const Json& request, const Options& options);

// making.cpp: new puzzles, pages and models.

Json empty_figure(const Json& request);
Json generate_puzzles(const Json& request, const Options& options);
Json draw_pages(const Json& request, const Options& options);
Json export_puzzle(const Json& request);

}  // namespace sixfold::web
