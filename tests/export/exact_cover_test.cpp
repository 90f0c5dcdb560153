// Exact cover models, read by DLX2's rules and solved by plain backtracking.
#include <map>
#include <sstream>

#include "export/model_checks.hpp"
#include "sixfold/text.hpp"
#include "support/random_figures.hpp"

namespace sixfold::testing {
namespace {

class PlainCover {
 public:
  explicit PlainCover(const std::string& model, int orientations = 6)
      : orientations_(orientations) {
    std::istringstream lines(model);
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with('|')) continue;
      if (numbers_.empty()) {
        read_items(line);
      } else {
        read_option(line);
      }
    }
  }

  std::vector<Pieces> solutions() {
    search(std::string(numbers_.size(), kFree));
    std::sort(found_.begin(), found_.end());
    return found_;
  }

 private:
  static constexpr char kFree = ' ';
  static constexpr char kTaken = '\n';

  struct Option {
    std::map<std::size_t, char> items;  // each with its colour, or kTaken
    int piece = 0;
  };

  void read_items(const std::string& line) {
    std::istringstream words(line);
    for (std::string name; words >> name;) {
      if (name == "|") {
        with_primary_.resize(numbers_.size());
        continue;
      }
      EXPECT_TRUE(name.size() <= 8 && name.find_first_of(":|") == std::string::npos) << name;
      EXPECT_TRUE(numbers_.emplace(name, numbers_.size()).second) << name;
    }
  }

  void read_option(const std::string& line) {
    Option option;
    std::istringstream words(line);
    for (std::string word; words >> word;) {
      const std::string name = word.substr(0, word.find(':'));
      const std::size_t item = numbers_.at(name);
      const bool coloured = name != word;
      EXPECT_TRUE(!coloured || (word.size() == name.size() + 2 && item >= with_primary_.size()));
      EXPECT_TRUE(option.items.emplace(item, coloured ? word.back() : kTaken).second);
      if (name[0] == 't') option.piece += orientations_ * std::stoi(name.substr(1));
      if (name[0] == 'r') option.piece += std::stoi(word.substr(word.size() - 1), nullptr, 16);
    }
    for (const auto& [item, colour] : option.items) {
      if (item < with_primary_.size()) with_primary_[item].push_back(option);
    }
  }

  // The first primary items are the pegs, so options are chosen in the order of pegs.
  void search(const std::string& state) {
    const std::size_t item = state.find(kFree);
    if (item >= with_primary_.size()) {
      found_.push_back(chosen_);
      return;
    }
    const auto fits = [&](const auto& use) {
      return state[use.first] == kFree || (state[use.first] == use.second && use.second != kTaken);
    };
    for (const Option& option : with_primary_[item]) {
      if (!std::all_of(option.items.begin(), option.items.end(), fits)) continue;
      std::string next = state;
      for (const auto& [used, colour] : option.items) next[used] = colour;
      chosen_.push_back(option.piece);
      search(next);
      chosen_.pop_back();
    }
  }

  int orientations_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::vector<Option>> with_primary_;
  Pieces chosen_;
  std::vector<Pieces> found_;
};

TEST(ExactCover, HasExactlyTheRawSolutions) {
  std::vector<ModelCase> cases = model_cases(12, 500);
  cases.push_back(model_case(hostile_puzzle()));
  for (const auto& [puzzle, solutions] : cases) {
    EXPECT_EQ(
        PlainCover(model_text(models::write_exact_cover, puzzle), tiles::orientation_count(puzzle))
            .solutions(),
        solutions)
        << to_text(puzzle);
  }
}

TEST(ExactCover, HasAFiguresRawSolutions) {
  for (int seed = 0; seed < 40; ++seed) {
    const MagicPuzzle puzzle = random_figure(seed);
    EXPECT_EQ(PlainCover(model_text(models::write_magic_cover, puzzle)).solutions().size(),
              BruteForce(puzzle).solutions.size())
        << to_text(puzzle);
  }
}

TEST(ExactCover, SpellsManyColoursWithSeveralItems) {
  search::Random random(1);
  const ModelCase many =
      model_case(planted_tiles(random, board::hexagon_pegs(3), numbered_labels(5000)).puzzle);
  const std::string model = model_text(models::write_exact_cover, many.puzzle);
  ASSERT_NE(model.find(" e0.0b:1"), std::string::npos);
  ASSERT_FALSE(many.solutions.empty());
  EXPECT_EQ(PlainCover(model).solutions(), many.solutions);
}

}  // namespace
}  // namespace sixfold::testing
