// The terminal as a stage for an animation, handed back as it was however the animation ends.
#pragma once

#include <termios.h>

#include <optional>
#include <string>
#include <string_view>

#include "invocation.hpp"

namespace sixfold::cli {

class Stage {
 public:
  // Standard error or standard output, whichever is a terminal; nothing if neither is.
  static std::optional<int> find_terminal();

  Stage(int terminal, const Invocation& invocation);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  // Shows the frame for one beat, and reads the keys that change the pace. False once the viewer
  // has seen enough or a limit is reached.
  bool show(std::string_view frame);
  // Keeps the last frame up for long enough to take it in.
  void linger();

 private:
  void draw(std::string_view frame);
  void wait(double seconds);
  void send(std::string_view bytes) const;

  int terminal_;
  const Invocation& invocation_;
  DeferredExit deferred_exit_;
  std::optional<termios> saved_keyboard_;
  std::string frame_;
  double steps_per_second_ = 4;
  double unspent_seconds_ = 0;
  bool paused_ = false;
  bool skipped_ = false;
  std::uint64_t steps_ = 0;
};

}  // namespace sixfold::cli
