// Foresees how many nodes each next choice would make, from a sample of the nodes at one level.
//
// A sample is a real node while the numbers fit a mask and some such nodes survive. Otherwise it
// stands in a smooth model, where numbers are real and evenly spread, and a choice is worth the
// length of the interval that it leaves open. All of this is approximate and only affects speed.
// Square roots are exact in IEEE 754, so the results are the same on every machine.
#pragma once

#include <span>
#include <vector>

#include "magic/search/masks.hpp"
#include "magic/search/problem.hpp"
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
  struct Interval {
    double low = 0;
    double length = 0;
  };
  struct Move {
    int sample = 0;
    double distance = 0;  // of the lead from the sample's centre
    double weight = 0;
  };

  Forecast() = default;

  int size() const { return static_cast<int>(open_.size()); }
  int sample_count() const { return static_cast<int>(budgets_.size()); }
  double projection(int row, int column) const { return projector_[row * size() + column]; }
  const double* centre(int sample) const { return &centres_[sample * size()]; }

  void impose(const Equation& line);
  void find_options();
  void keep_only_option_of(std::span<const int> first);
  double radius(const Option& option, int sample) const;
  Interval smooth_room(const Option& option, int sample) const;
  template <int kWords>
  MirroredSet<kWords> unused_in(int sample) const;
  template <int kWords>
  void add_unused(const MirroredSet<kWords>& unused);
  template <int kWords>
  Mask<kWords> tied_leads(const Option& option, int sample) const;
  template <int kWords>
  Mask<kWords> within_budget(const Option& option, int sample) const;
  template <int kWords>
  void count_real_children();

  double smooth_density(const Option& option) const;
  std::vector<Move> smooth_moves(const Option& option, search::Random& random) const;
  double budget_after(const Option& option, const Move& move) const;
  void thin_out(const Option& option, std::vector<Move>& moves, int count,
                search::Random& random) const;
  template <int kWords>
  std::vector<Move> real_moves(const Option& option) const;
  template <int kWords>
  bool fill(const Option& option, const Move& move, MirroredSet<kWords>& unused) const;

  double range_ = 0;
  double spread_ = 1;   // the range that the numbers would span if evenly spaced
  int mask_words_ = 0;  // 0 in the smooth model
  int free_ = 0;        // levels still to come
  int left_over_ = 0;   // numbers that a pool has to spare
  std::vector<int> open_;
  // Indexed like `open_`: the projector onto the changes that keep every line and filled slot, and
  // for each sample the filling nearest to the mean that satisfies the lines.
  std::vector<double> projector_;
  std::vector<double> centres_;
  std::vector<double> weights_;        // the nodes for which each stands
  std::vector<double> budgets_;        // see SquareTerm
  std::vector<std::uint64_t> unused_;  // a MirroredSet for each real sample
  std::vector<char> alive_;            // whether it passes every test
  std::vector<Member> members_;
  std::vector<Option> options_;
};

}  // namespace sixfold::magic
