// All that takes time: advice, tuning, rollouts, matches and studies.
#include "libai/best_orders.h"
#include "libai/studies.h"
#include "tools/bindings/background_work.h"

namespace vedette::python {
namespace {

template <class News>
using Progress = std::optional<nb::typed<nb::callable, nb::object(News)>>;
using Weights = std::optional<TunedWeights>;
using Source = std::variant<PositionWithDice, Path>;

/// A copy, since other threads may play on in the caller's.
Position position_in(const Source& source) {
  if (const auto* const given = std::get_if<PositionWithDice>(&source)) return given->position;
  return require(Position::load(std::get<Path>(source).string()));
}

std::chrono::nanoseconds duration_of(double seconds) {
  constexpr double kDay = 86'400;
  if (!(seconds >= 0 && seconds <= kDay)) throw Error("the seconds must be from 0 to 86400");
  return duration_cast<std::chrono::nanoseconds>(std::chrono::duration<double>(seconds));
}

Advice advice_for(const PositionWithDice& asked, std::optional<std::int64_t> nodes,
                  std::optional<double> seconds, std::uint64_t seed, int threads,
                  const std::string& player, const std::optional<Orders>& only,
                  const std::optional<Orders>& avoid, int lines, const Progress<Advice>& progress,
                  const Weights& weights) {
  BackgroundWork background;
  Question question{
      .limits = {.nodes = nodes, .threads = threads, .seed = seed, .stop = background.stop()},
      .player = player,
      .lines = lines,
      .progress = background.relay<Advice>(progress),
      .weights = weights};
  if (seconds) question.limits.time = duration_of(*seconds);
  if (only) question.only = texts_of(*only);
  if (avoid) question.avoid = texts_of(*avoid);
  return background.run([&, position = asked.position] { return analyse(position, question); });
}

/// `play` is given the position and the schedule.
auto play_games(const Source& source, Schedule schedule, const Progress<std::int64_t>& progress,
                auto play) {
  BackgroundWork background;
  schedule.stop = background.stop();
  schedule.progress = background.relay<std::int64_t>(progress);
  return background.run([&, position = position_in(source)] { return play(position, schedule); });
}

TunedWeights tuned_to(const Source& source, std::int64_t games, std::uint64_t seed, int threads,
                      const Progress<std::int64_t>& progress, const Weights& weights) {
  return play_games(
      source, {games, seed, threads, {}, {}, weights}, progress,
      [](const Position& start, const Schedule& schedule) { return tune(start, schedule); });
}

nb::bytes bytes_of(const TunedWeights& weights) {
  const std::string bytes = weights.to_bytes();
  return nb::bytes(bytes.data(), bytes.size());
}

TunedWeights weights_in(const nb::bytes& bytes) {
  return require(TunedWeights::from_bytes({bytes.c_str(), bytes.size()}));
}

void add_weights(nb::module_& module) {
  nb::class_<TunedWeights>(module, "Weights", "A network that has learnt one battle.")
      .def("to_bytes", bytes_of, "A file for a player's weights=.")
      .def_static("from_bytes", weights_in, "data"_a)
      .def("__getstate__", bytes_of)
      .def("__setstate__", [](TunedWeights& weights, const nb::bytes& bytes) {
        new (&weights) TunedWeights(weights_in(bytes));
      });
}

Score rollout_of(const Source& source, std::int64_t games, const std::string& player,
                 std::uint64_t seed, int threads, const Progress<std::int64_t>& progress,
                 const Weights& weights) {
  return play_games(source, {games, seed, threads, {}, {}, weights}, progress,
                    [&](const Position& start, const Schedule& schedule) {
                      return rollout(start, schedule, player);
                    });
}

MatchResult match_of(const Source& source, const std::string& a, const std::string& b,
                     std::int64_t games, std::uint64_t seed, int threads,
                     const Progress<std::int64_t>& progress, const Weights& weights) {
  return play_games(source, {games, seed, threads, {}, {}, weights}, progress,
                    [&](const Position& start, const Schedule& schedule) {
                      return match(start, a, b, schedule);
                    });
}

BalanceResult balance_of(const Source& source, std::int64_t games, const std::string& player,
                         bool quick, std::uint64_t seed, int threads,
                         const Progress<std::int64_t>& progress, const Weights& weights) {
  return play_games(source, {games, seed, threads, {}, {}, weights}, progress,
                    [&](const Position& start, const Schedule& schedule) {
                      return balance(start, schedule, player, quick);
                    });
}

}  // namespace

void add_searches(nb::module_& module) {
  const auto games = "games"_a = Schedule().games;
  const auto seed = "seed"_a = 1;
  const auto threads = "threads"_a = 1;
  const auto progress = "progress"_a = nb::none();
  const auto weights = "weights"_a = nb::none();
  add_weights(module);
  module.def("tune", tuned_to, "scenario"_a, "games"_a = 4000, nb::kw_only(), seed, threads,
             progress, weights,
             "Learns the battle by self-play, and gives weights that play it better.");
  module.def("best_orders", advice_for, "position"_a, nb::kw_only(), "nodes"_a = nb::none(),
             "seconds"_a = nb::none(), seed, threads, "player"_a = "best", "only"_a = nb::none(),
             "avoid"_a = nb::none(), "lines"_a = Question().lines, progress, weights,
             "The best orders for the side to move. With no budget it has 20,000 nodes.");
  module.def("rollout", rollout_of, "position"_a, games, nb::kw_only(), "player"_a = kRolloutPlayer,
             seed, threads, progress, weights,
             "Blue's score when that player has both sides from here to the end.");
  module.def("match", match_of, "scenario"_a, "a"_a = "best", "b"_a = "best", games, nb::kw_only(),
             seed, threads, progress, weights,
             "Plays a against b, in pairs of games with the sides swapped. Any weights are a's.");
  module.def("balance", balance_of, "scenario"_a, games, nb::kw_only(), "player"_a = "best",
             "quick"_a = false, seed, threads, progress, weights,
             "Finds out if a battle is fair and, unless it is to be quick, what breaks it.");
}

}  // namespace vedette::python
