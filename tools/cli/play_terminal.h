// A game as a conversation, a line at a time.
#pragma once

#include <iosfwd>

#include "tools/session/session.h"

namespace vedette::cli {

struct TerminalOptions {
  bool colour = false;
  /// A person is typing. Otherwise each line is echoed, so that the output reads as a whole.
  bool typed = false;
  /// Where `save` writes, unless it is given a name.
  std::string file;
  /// Write it after every step.
  bool autosave = false;
};

/// Fails if a new save of that name would destroy a file.
absl::Status check_unused(const std::string& path);

/// Plays until `quit` or the end of the input. A bad line is answered, and is not an error.
absl::Status play_in_terminal(session::Session game, TerminalOptions options, std::istream& in,
                              std::ostream& out);

}  // namespace vedette::cli
