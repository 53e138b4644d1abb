// A game as a conversation, a line at a time.
#pragma once

#include <functional>
#include <iosfwd>

#include "tools/session/save_file.h"

namespace vedette::cli {

struct TerminalOptions {
  bool colour = false;
  /// A person is typing. Otherwise each line is echoed, so that the output reads as a whole.
  bool typed = false;
  /// Whether a line could be read without waiting.
  std::function<bool()> has_input = [] { return false; };
  /// Where `save` writes, unless it is given a name.
  std::optional<session::SaveFile> file;
  /// Keep it up with the game. The caller has the claim on it.
  bool autosave = false;
  /// For the first of those saves.
  Force force = Force::no;
};

/// Plays until `quit` or the end of the input. A bad line is answered, and is not an error.
/// It is one to end unsaved, if a person is typing or a save was asked for.
absl::Status play_in_terminal(session::Session game, TerminalOptions options, std::istream& in,
                              std::ostream& out);

}  // namespace vedette::cli
