// The games that the page has open, shared among any threads.
#pragma once

#include <absl/strings/str_format.h>

#include <map>
#include <mutex>

#include "gamestate/core/status.h"
#include "libai/service/page/storage.h"
#include "libai/service/session/saved_game.h"

namespace vedette::page {

/// Tells one state of a game from another, so that a page that has fallen behind can be refused.
inline std::string stamp_of(const session::Session& game) {
  std::uint64_t history = 0;
  for (const session::Step& step : game.steps()) history = substream(history, step.after->hash());
  return absl::StrFormat("%x-%d-%d", history, game.thrown().size(),
                         game.arrangements().manual_dice);
}

inline absl::Status moved_on() { return absl::AbortedError("the game has moved on meanwhile"); }

inline absl::Status no_such_game(Storage::Number number) {
  return absl::NotFoundError(
      absl::StrFormat("there is no game %d; it may have been deleted", number));
}

/// A request works on its own copy of a game, and then offers it back. So no lock is held while
/// the AI thinks.
class Games {
 public:
  using Number = Storage::Number;

  struct Copy {
    session::Session game;
    /// `hurry` sets it off.
    std::stop_token stop;
  };

  explicit Games(Storage& storage) : storage_(storage) {}

  absl::StatusOr<Number> add(const session::Session& game) {
    const absl::StatusOr<std::string> save = session::checked_save(game);
    VEDETTE_TRY(save.status());
    return storage_.add(*save);
  }

  absl::StatusOr<Copy> copy(Number number) {
    const std::scoped_lock lock(mutex_);
    VEDETTE_TRY(refresh(number));
    const Open& open = open_.at(number);
    return Copy{open.game, open.hurry.get_token()};
  }

  /// Saves `game` in place of the one that had that stamp.
  absl::Status replace(Number number, const std::string& stamp, const session::Session& game) {
    const auto held = storage_.hold(number);
    VEDETTE_TRY(held.status());
    const std::scoped_lock lock(mutex_);
    VEDETTE_TRY(refresh(number));
    Open& open = open_.at(number);
    if (stamp_of(open.game) != stamp) return moved_on();
    const bool plays_on =
        game.wait() == session::Wait::ai || game.wait() == session::Wait::own_dice;
    const bool by_itself =
        game.steps().size() > open.game.steps().size() && !game.steps().back().by_hand;
    if (!plays_on || !by_itself || storage_.wants_every_step() ||
        !save_can_wait(game, open.steps_saved)) {
      absl::StatusOr<std::string> save = session::checked_save(game);
      VEDETTE_TRY(save.status());
      VEDETTE_TRY(storage_.write(number, *save));
      open.save = *std::move(save);
      open.steps_saved = game.steps().size();
    }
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
    VEDETTE_TRY(storage_.discard(number));
    const std::scoped_lock lock(mutex_);
    open_.erase(number);
    return absl::OkStatus();
  }

 private:
  struct Open {
    session::Session game;
    /// As it was last read or written.
    std::string save;
    std::size_t steps_saved = 0;
    std::stop_source hurry;
  };

  /// The terminal, another server or another tab may have played on in it.
  absl::Status refresh(Number number) {
    const absl::StatusOr<std::optional<std::string>> save = storage_.read(number);
    VEDETTE_TRY(save.status());
    if (!*save) return no_such_game(number);
    if (const auto open = open_.find(number); open != open_.end() && open->second.save == **save)
      return absl::OkStatus();
    const std::string name = storage_.name_of(number);
    const absl::StatusOr<session::Opened> opened = session::open_text(**save, name);
    VEDETTE_TRY(opened.status());
    if (!opened->saved) return bad_input("%s: it has no [saved_game] table", printable(name));
    open_.insert_or_assign(number, Open{*opened->saved, **save, opened->saved->steps().size()});
    return absl::OkStatus();
  }

  Storage& storage_;
  std::mutex mutex_;
  std::map<Number, Open> open_;
};

}  // namespace vedette::page
