// The operations that the page can ask for, and the conversions that they share.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "sixfold/sixfold.hpp"

namespace sixfold::web {

using Json = nlohmann::ordered_json;

// serve.cpp: a message to the page, ahead of the reply.
void tell(const char* name, Json content);

// positions.cpp. A position holds the player's moves, and none of the givens.

// A browser tells a page the name of a file, but not its folder.
std::string file_name(const LabelPicture& picture);
// Both fill in the `pictures` of the last request that had any.
Puzzle with_pictures(Puzzle puzzle);
Puzzle puzzle_from(const std::string& text, const std::vector<Setting>& settings = {});
void keep_pictures(const Json& pictures);
// The request's puzzle, well formed. It stays valid until the next call.
const Puzzle& puzzle_of(const Json& request);
std::vector<Setting> settings_of(const Json& request);
// The request's position. Both throw InputError unless it can be laid out on the puzzle.
std::vector<Placement> placements_of(const TilePuzzle& puzzle, const Json& request);
Answer answer_of(const Puzzle& puzzle, const Json& request);
Json placement_json(const Placement& placement);
Json position_json(const Puzzle& puzzle, const std::vector<Placement>& tiles,
                   const std::vector<std::optional<Value>>& cells);
// The givens, and the position's numbers in the other cells.
std::vector<std::optional<Value>> filled_cells(const MagicPuzzle& grid, const Answer& answer);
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
