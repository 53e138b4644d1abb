// The games that a server has open, shared among its threads.
#pragma once

#include <absl/strings/str_format.h>

#include <map>
#include <mutex>

#include "gamestate/core/status.h"
#include "gamestate/scenario/files.h"
#include "tools/session/save_folder.h"

namespace vedette::web {

/// Tells one state of a game from another, so that a page that has fallen behind can be refused.
inline std::string stamp_of(const session::Session& game) {
  std::uint64_t history = 0;
  for (const session::Step& step : game.steps()) history = substream(history, step.after->hash());
  return absl::StrFormat("%x-%d-%d", history, game.thrown().size(),
                         game.arrangements().manual_dice);
}

inline absl::Status moved_on() { return absl::AbortedError("the game has moved on meanwhile"); }

/// A request works on its own copy of a game, and then offers it back. So no lock is held while
/// the AI thinks.
class Games {
 public:
  using Number = session::SaveFolder::Number;

  struct Copy {
    session::Session game;
    /// `hurry` sets it off.
    std::stop_token stop;
  };

  explicit Games(session::SaveFolder folder) : folder_(std::move(folder)) {}

  const session::SaveFolder& folder() const { return folder_; }

  absl::StatusOr<Copy> copy(Number number) {
    const std::scoped_lock lock(mutex_);
    VEDETTE_TRY(refresh(number));
    const Open& open = open_.at(number);
    return Copy{open.game, open.hurry.get_token()};
  }

  /// Saves `game` in place of the one that had that stamp.
  absl::Status replace(Number number, const std::string& stamp, const session::Session& game) {
    const absl::StatusOr<Claim> claim = folder_.claim(number);
    VEDETTE_TRY(claim.status());
    const std::scoped_lock lock(mutex_);
    VEDETTE_TRY(refresh(number));
    Open& open = open_.at(number);
    if (stamp_of(open.game) != stamp) return moved_on();
    const bool plays_on =
        game.wait() == session::Wait::ai || game.wait() == session::Wait::own_dice;
    const bool by_itself =
        game.steps().size() > open.game.steps().size() && !game.steps().back().by_hand;
    VEDETTE_TRY(open.file.keep_up(game, !plays_on || !by_itself));
    std::exchange(open.hurry, {}).request_stop();
    open.game = game;
    return absl::OkStatus();
  }

  /// Stops all thinking about the game as it stands.
  void hurry(Number number) {
    const std::scoped_lock lock(mutex_);
    if (const auto open = open_.find(number); open != open_.end())
      open->second.hurry.request_stop();
  }

  absl::Status discard(Number number) {
    VEDETTE_TRY(folder_.discard(number));
    const std::scoped_lock lock(mutex_);
    open_.erase(number);
    return absl::OkStatus();
  }

 private:
  struct Open {
    session::Session game;
    session::SaveFile file;
    std::stop_source hurry;
  };

  /// The file is the truth: the terminal, or another server, may have played on in it.
  absl::Status refresh(Number number) {
    const auto open = open_.find(number);
    if (open != open_.end() && open->second.file.is_as_it_was()) return absl::OkStatus();
    const std::string path = folder_.path_of(number);
    if (std::error_code ignored; !std::filesystem::exists(path, ignored))
      return bad_input("there is no game %d; it may have been deleted", number);
    const absl::StatusOr<std::string> text = scenario_text(path);
    VEDETTE_TRY(text.status());
    const absl::StatusOr<session::Opened> opened = session::open_text(*text, path);
    VEDETTE_TRY(opened.status());
    if (!opened->saved) return bad_input("%s: it has no [saved_game] table", printable(path));
    open_.insert_or_assign(
        number,
        Open{*opened->saved, session::SaveFile(path, *text, opened->saved->steps().size())});
    return absl::OkStatus();
  }

  session::SaveFolder folder_;
  std::mutex mutex_;
  std::map<Number, Open> open_;
};

}  // namespace vedette::web
