// The games that a server has open, shared among its threads.
#pragma once

#include <absl/strings/str_format.h>

#include <map>
#include <mutex>

#include "gamestate/core/status.h"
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
    const std::scoped_lock lock(mutex_);
    VEDETTE_TRY(refresh(number));
    Open& open = open_.at(number);
    if (stamp_of(open.game) != stamp) return moved_on();
    VEDETTE_TRY(folder_.save(number, game));
    open.hurry.request_stop();
    open = {game, written(number)};
    return absl::OkStatus();
  }

  /// Stops all thinking about the game as it stands.
  void hurry(Number number) {
    const std::scoped_lock lock(mutex_);
    if (const auto open = open_.find(number); open != open_.end())
      open->second.hurry.request_stop();
  }

  absl::Status discard(Number number) {
    const std::scoped_lock lock(mutex_);
    open_.erase(number);
    std::error_code error;
    std::filesystem::remove(folder_.path_of(number), error);
    return error ? absl::UnavailableError("it cannot be deleted: " + error.message())
                 : absl::OkStatus();
  }

 private:
  struct Open {
    session::Session game;
    std::filesystem::file_time_type written;
    std::stop_source hurry;
  };

  std::filesystem::file_time_type written(Number number) const {
    std::error_code ignored;
    return std::filesystem::last_write_time(folder_.path_of(number), ignored);
  }

  /// The file is the truth: the terminal, or another server, may have played on in it.
  absl::Status refresh(Number number) {
    const auto time = written(number);
    const auto open = open_.find(number);
    if (open != open_.end() && open->second.written == time) return absl::OkStatus();
    absl::StatusOr<session::Session> game = folder_.load(number);
    VEDETTE_TRY(game.status());
    open_.insert_or_assign(number, Open{*std::move(game), time});
    return absl::OkStatus();
  }

  session::SaveFolder folder_;
  std::mutex mutex_;
  std::map<Number, Open> open_;
};

}  // namespace vedette::web
