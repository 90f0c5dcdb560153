// Foresees how many nodes each next choice would make, from a sample of the nodes at one level.
//
// A sample is a real node while the numbers fit a mask and some such nodes survive. Otherwise it
// stands in a smooth model, where numbers are real and evenly spread, and a choice is worth the
// length of the interval that it leaves open. All of this is approximate and only affects speed.
// Square roots are exact in IEEE 754, so the results are the same on every machine.
#pragma once

#include <span>
#include <vector>

#include "magic/masks.hpp"
#include "magic/problem.hpp"
#include "search/random.hpp"

namespace sixfold::magic {

class Forecast {
 public:
  // The root of the problem's tree.
  explicit Forecast(const Problem& problem);

  // Open slots that move together, each by `ratio` when the first, its lead, moves by 1.
  struct Member {
    int index = 0;
    double ratio = 1;
  };
  struct Option {
    int first = 0;  // of its members
    int size = 0;
    bool even = true;  // every ratio is 1 or -1
    double nodes = 0;
  };

  // Works out the options. If a slot of `first` is open, the only one is led by the first such.
  void weigh_options(std::span<const int> first);
  const std::vector<Option>& options() const { return options_; }
  std::span<const Member> members(const Option& option) const {
    return std::span(members_).subspan(option.first, option.size);
  }
  int slot_of(const Member& member) const { return open_[member.index]; }

  // The next level, with up to so many samples.
  Forecast after(const Option& option, int samples, search::Random& random) const;

 private:
  struct Sample {
    double budget = 0;  // see Pull
    MirroredSet<WideMask> unused;
    bool alive = true;  // it passes every test
  };
  struct Interval {
    double low = 0;
    double length = 0;
  };
  // A sample, and how far its lead moves from the centre.
  using Move = std::pair<int, double>;

  Forecast() = default;

  int size() const { return static_cast<int>(open_.size()); }
  double projection(int row, int column) const { return projector_[row * size() + column]; }
  const double* centre(int sample) const { return &centres_[sample * size()]; }

  void impose(const OpenLine& line);
  void find_options();
  void keep_only_option_of(std::span<const int> first);
  double radius(const Option& option, int sample) const;
  Interval smooth_room(const Option& option, int sample) const;
  WideMask tied_leads(const Option& option, int sample) const;
  WideMask real_choices(const Option& option, int sample) const;
  double smooth_branching(const Option& option) const;
  std::vector<Move> smooth_moves(const Option& option, int count, search::Random& random) const;
  std::vector<Move> real_moves(const Option& option, int count, search::Random& random) const;
  bool fill(const Option& option, Move move, Sample& sample) const;

  double range_ = 0;
  double spread_ = 1;  // the range that the numbers would span if evenly spaced
  bool real_ = false;
  double nodes_ = 1;  // for which the samples stand
  std::vector<int> open_;
  // Indexed like `open_`: the projector onto the changes that keep every line and filled slot, and
  // for each sample the filling nearest to the mean that satisfies the lines.
  std::vector<double> projector_;
  std::vector<double> centres_;
  std::vector<Sample> samples_;
  std::vector<Member> members_;
  std::vector<Option> options_;
};

}  // namespace sixfold::magic
