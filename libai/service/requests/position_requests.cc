#include "libai/service/requests/position_requests.h"

#include "gamestate/core/choice.h"
#include "libai/service/balance_json.h"
#include "libai/study/terms.h"

namespace vedette::service {
namespace {

/// Requires the desk's lock.
Position& loaded_at(Desk& desk) {
  if (!desk.loaded) refuse("op", R"(there is no position yet; send "load" first)");
  return *desk.loaded;
}

Position position_in(const Request& request) {
  if (request.has("toml")) return require(Position::parse(request.text("toml"), "toml"), "toml");
  const std::scoped_lock lock(request.desk().mutex);
  return loaded_at(request.desk());
}

Json odds_with_no_board(const Request& request) {
  request.allow_only("rules event");
  const std::vector<Resolver> resolvers = all_resolvers();
  const std::string rules = request.text("rules");
  const bool known = std::ranges::count(resolvers, canonical(rules), &Resolver::rules) > 0;
  return to_json(
      require(resolve(resolvers, rules, request.texts("event"), nullptr), known ? "event" : "rules")
          .odds);
}

Schedule schedule_in(const Request& request) {
  return {.games = static_cast<std::int64_t>(request.count("games")),
          .seed = request.seed_or(Schedule().seed),
          .stop = request.stop()};
}

Limits limits_in(const Request& request) {
  Limits limits{.seed = request.seed_or(Limits().seed), .stop = request.stop()};
  if (request.has("nodes")) limits.nodes = request.count("nodes", 4'000'000'000);
  if (request.has("milliseconds"))
    limits.time = std::chrono::milliseconds(request.count("milliseconds", 86'400'000));
  if (!limits.nodes && !limits.time) limits.time = std::chrono::seconds(1);
  return limits;
}

}  // namespace

Json hello(const Request& /*request*/) {
  return {{"name", "Vedette"}, {"protocol", kProtocol}, {"rules", names_for_rules()}};
}

Json stop(const Request& request) {
  const std::scoped_lock lock(request.desk().mutex);
  std::exchange(request.desk().stop, {}).request_stop();
  return Json::object();
}

Json load(const Request& request) {
  if (request.has("scenario") && request.has("toml"))
    refuse("toml", R"(give "scenario" or "toml", not both)");
  Position start = request.has("toml") ? position_in(request) : request.scenario();
  std::optional<Side> side;
  if (request.has("side")) side = require(side_named(request.text("side")), "side");
  if (side || request.has("points"))
    require(start.begin_orders(static_cast<int>(request.count("points", 100)), side), "points");
  Json json = state_json(start);
  json["warnings"] = start.battle().briefing().warnings;
  const std::scoped_lock lock(request.desk().mutex);
  request.desk().loaded = start;
  return json;
}

Json play(const Request& request) {
  const std::scoped_lock lock(request.desk().mutex);
  Position& now = loaded_at(request.desk());
  require(now.play_all(request.texts("actions")), "actions");
  Json json = state_json(now);
  json["events"] = events_json(now.events());
  return json;
}

Json roll(const Request& request) {
  Desk& desk = request.desk();
  const std::scoped_lock lock(desk.mutex);
  Position& now = loaded_at(desk);
  if (request.has("seed")) desk.dice = Random(substream(request.count("seed", UINT64_MAX), 0));
  const std::vector<std::string> rolls = now.roll(desk.dice);
  Json json = state_json(now);
  json["rolls"] = rolls;
  json["events"] = events_json(now.events());
  return json;
}

Json undo(const Request& request) {
  const std::scoped_lock lock(request.desk().mutex);
  Position& now = loaded_at(request.desk());
  require(now.undo(request.has("steps") ? static_cast<int>(request.count("steps")) : 1), "steps");
  return state_json(now);
}

Json position(const Request& request) {
  const Position now = position_in(request);
  Json json = state_json(now);
  json["toml"] = now.to_toml();
  json["diagram"] = now.diagram();
  return json;
}

Json scene(const Request& request) { return scene_answer(position_in(request)); }

Json orders(const Request& request) { return orders_answer(position_in(request)); }

Json odds(const Request& request) {
  if (request.has("rules")) return odds_with_no_board(request);
  const Position now = position_in(request);
  if (request.has("order")) {
    request.allow_only("toml order");
    return to_json(require(now.odds(request.text("order")), "order"));
  }
  if (request.has("shot")) {
    request.allow_only("toml shot");
    return to_json(require(now.battle().shot_odds(request.text("shot")), "shot"));
  }
  request.allow_only("toml melee reaction");
  const std::string defender = request.text("melee");
  const Odds unopposed = require(now.battle().melee_odds(defender, "none"), "melee");
  if (!request.has("reaction")) return to_json(unopposed);
  return to_json(require(now.battle().melee_odds(defender, request.text("reaction")), "reaction"));
}

Json evaluate(const Request& request) {
  if (!request.has("positions")) return {{"win_probability", position_in(request).evaluate()}};
  request.allow_only("positions");
  Json chances = Json::array();
  for (const std::string& text : request.texts("positions")) {
    const std::string field = absl::StrFormat("positions[%d]", chances.size());
    chances.push_back(require(Position::parse(text, field), field).evaluate());
  }
  return {{"win_probabilities", chances}};
}

Json rollout(const Request& request) {
  const Schedule schedule = schedule_in(request);
  const std::string player = request.player_or(kRolloutPlayer);
  return to_json(require(vedette::rollout(position_in(request), schedule, player), "op"));
}

Json balance(const Request& request) {
  Schedule schedule = schedule_in(request);
  schedule.threads = request.desk().host.threads;
  if (const auto report = request.progress())
    schedule.progress = [report](std::int64_t games) { report({{"games", games}}); };
  const std::string player = request.player_or("best");
  const bool quick = request.flag("quick");
  return balance_json(require(whole_balance(position_in(request), schedule, player, quick), "op"));
}

Json best(const Request& request) {
  Question question{limits_in(request), request.player_or("best")};
  if (request.has("only")) question.only = request.texts("only");
  if (request.has("avoid")) question.avoid = request.texts("avoid");
  if (request.has("lines")) question.lines = static_cast<int>(request.count("lines", kMostLines));
  const Position now = position_in(request);
  if (const auto report = request.progress()) {
    question.progress = [&now, report](const Advice& so_far) {
      report(advice_json(so_far, now.battle()));
    };
  }
  return advice_json(require(analyse(now, question), "op"), now.battle());
}

}  // namespace vedette::service
