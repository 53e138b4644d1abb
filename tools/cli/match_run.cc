#include "tools/cli/match_run.h"

#include "gamestate/core/status.h"
#include "libai/core/in_order.h"
#include "tools/cli/long_run.h"
#include "tools/common/signals.h"
#include "tools/migrations/studies.h"
#include "tools/study/folder.h"

namespace vedette::cli {

Label MatchRun::label() const {
  Label label;
  label.add("command", "match");
  label.add("seed", std::to_string(plan_.seed));
  for (const auto& battle : plan_.scenarios) {
    label.add(battle);
    label.engine = substream(label.engine, engine_mark(*battle, {}));
  }
  for (const PlayerSpec* player : {&plan_.a, &plan_.b}) {
    label.add("player", printable(player->text));
    label.add_files_of(*player);
  }
  return label;
}

absl::Status MatchRun::keep_in(const std::string& folder, Force force) {
  if (folder.empty() || !cluster_.leads()) return absl::OkStatus();
  const StudyHeading heading{label(), R"({"command":"match"})"};
  if (const std::optional<Label> held = closed_study_in(folder, heading.label)) {
    closed_ = folder;
    for (auto& battle : plan_.scenarios) battle = migrations::as_played_in(held->format, battle);
  }
  auto store = closed_ ? open_closed_study(folder, cluster_.ranks())
                       : open_folder(folder, heading, {}, force);
  VEDETTE_TRY(store.status());
  store_ = *std::move(store);
  return closed_ ? absl::OkStatus() : remark_on_resuming(*store_, folder);
}

GameResult MatchRun::play_one(std::int64_t index) const {
  const auto give_way = [] {
    if (interruption()) throw std::runtime_error("interrupted");
  };
  GameResult game = play_game(plan_, index, [&](const Battle&, const Verdict&) { give_way(); });
  // The signal kills an outside player, which is no forfeit of its own.
  give_way();
  return game;
}

absl::Status MatchRun::play_here(const Receive& receive) const {
  absl::StatusOr<bool> more = true;
  VEDETTE_TRY(map_in_order(
      plan_.games, plan_.threads, [&](std::int64_t index) { return play_one(index); },
      [&](const GameResult& game) { return (more = receive(game)).value_or(false); }));
  return more.status();
}

/// A game is kept, and passed between ranks, as its actions, from which the rest follows.
absl::Status MatchRun::play_in_lab(const Receive& receive) {
  Lab lab({.threads = plan_.threads,
           .store = store_.get(),
           .cluster = &cluster_,
           .closed = closed_.has_value()});
  std::mutex mutex;
  std::map<std::int64_t, std::string> excuses;
  const auto play = [&](std::int64_t index) {
    GameResult game = play_one(index);
    const std::scoped_lock lock(mutex);
    if (game.forfeited_by) excuses[index] = game.excuse;
    return Trial{.score = game.blue_score, .actions = std::move(game.actions)};
  };
  bool has_games = false;
  const auto take = [&](std::int64_t index, absl::Span<const Trial> row) {
    GameResult game = replay_game(plan_, index, row.front().actions);
    if (const std::scoped_lock lock(mutex); game.forfeited_by) game.excuse = excuses[index];
    const absl::StatusOr<bool> more = receive(game);
    lab.check(more.status());
    has_games = true;
    return more.value_or(true) ? Lab::kAll : 0;
  };
  VEDETTE_TRY(lab.run({.series = {{"match", play}}, .end = plan_.games}, take));
  if (closed_) remark(note_on_closed_study(*closed_, lab.shortfalls() > 0));
  return has_games ? absl::OkStatus() : no_games();
}

absl::Status MatchRun::play(const Receive& receive) {
  if (cluster_.ranks() == 1) hold_off_signals();
  const absl::Status status =
      store_ || cluster_.ranks() > 1 ? play_in_lab(receive) : play_here(receive);
  return interruption() && !status.ok() ? absl::CancelledError("interrupted") : status;
}

}  // namespace vedette::cli
