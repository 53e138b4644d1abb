#include "libai/service/balance_json.h"

#include "libai/study/findings.h"

namespace vedette {
namespace {

Json units_json(const Battle& start, const Census& census) {
  Json units = Json::array();
  for (std::size_t i = 0; i < census.units.size(); ++i) {
    const Census::Unit& unit = census.units[i];
    units.push_back({{"side", name_of(start.chart().units[i].side)},
                     {"name", describe_unit(start, i)},
                     {"survival", census.per_game(unit.survived)},
                     {"hits_given", census.per_game(unit.hits_given)},
                     {"hits_taken", census.per_game(unit.hits_taken)},
                     {"orders", census.per_game(unit.orders)}});
  }
  return units;
}

Json events_by_share(const Battle& start, const Census& census) {
  const auto mean = [](const Sample& scores) {
    return scores.count() > 0 ? Json(scores.mean()) : Json();
  };
  Json events = Json::array();
  for (std::size_t i = 0; const auto& [with, without] : census.events) {
    events.push_back({{"name", start.scenario().events[i++].name},
                      {"share", census.per_game(with.count())},
                      {"score_with", mean(with)},
                      {"score_without", mean(without)}});
  }
  return events;
}

Json checks_json(const std::vector<Check>& checks) {
  Json list = Json::array();
  for (const Check& check : checks) {
    Json entry{{"way", check.way},
               {"side", name_of(check.side)},
               {"games", check.scores.count()},
               {"refutes", check.refutes()},
               {"gain", estimate_json(check.gain)},
               {"could_miss", check.could_miss}};
    entry.update(estimate_json(check.scores.score(), "score"));
    list.push_back(entry);
  }
  return list;
}

Json attack_json(const Attack& attack) {
  Json json;
  for (const Check& check : attack.checks.values) {
    Json& side = json[std::string(name_of(check.side))] = estimate_json(check.gain, "gain");
    side["games"] = check.scores.count();
    side["training_games"] = attack.games;
  }
  return json;
}

}  // namespace

Json estimate_json(const Estimate& estimate, const char* name) {
  return {{name, estimate.mean}, {"low", estimate.low}, {"high", estimate.high}};
}

Json balance_json(const Balance& balance) {
  constexpr std::array kProbeNames{"both-second", "one-second", "sit-still", "rush"};
  const Setting& setting = balance.setting;
  const Census& census = balance.census;
  Json json{{"games", census.games},
            {"wins", census.wins[Side::blue]},
            {"draws", census.draws},
            {"losses", census.wins[Side::red]}};
  json.update(estimate_json(balance.adjusted.score(), "score"));
  json["raw"] = estimate_json(balance.raw.score(), "score");
  json["luck_saving"] = balance.luck_saving();
  json["mean_turns"] = census.turns.mean();
  json["broken"] = census.endings[0] + census.endings[1] + census.endings[2];
  json["seed"] = setting.seed;
  json["verdict"] = verdict_on(balance, setting.battle->briefing());
  json["trusted"] = balance.is_trusted();
  json["checking"] = kCheckingNames[static_cast<int>(balance.checking)];
  json["could_miss"] = balance.could_miss().value_or(1);
  const auto [low, high] = balance.corrected_range();
  json["corrected"] = {{"low", low}, {"high", high}};
  json["checks"] = checks_json(balance.checks);
  json["tuning"] = {{"games", setting.player.tune.value_or(0)}, {"rounds", setting.round}};
  json["exploitable"] = balance.attack ? attack_json(*balance.attack) : Json();
  json["settled"] = census.settled;
  for (std::size_t i = 0; i < kEndingNames.size(); ++i) {
    json["endings"][kEndingNames[i]] = census.endings[i];
  }
  json["decided"] = Json::array();
  for (const auto& [result, games] : census.decided) {
    const auto& [winner, how] = result;
    json["decided"].push_back({{"winner", winner ? Json(name_of(*winner)) : Json()},
                               {"how", how},
                               {"games", games},
                               {"share", census.per_game(games)}});
  }
  const std::optional<Estimate> worth = balance.worth_of_going_first();
  json["going_first"] = worth ? estimate_json(*worth) : Json();
  json["lead_changes"] = census.lead_changes.mean();
  json["no_contact"] = census.no_contact;
  json["events"] = events_by_share(*setting.battle, census);
  json["units"] = units_json(*setting.battle, census);
  json["probes"] = Json::array();
  for (const Probe& probe : balance.probes) {
    Json entry{{"kind", kProbeNames[static_cast<int>(probe.kind)]},
               {"side", name_of(probe.side)},
               {"games", probe.scores.count()}};
    entry.update(estimate_json(probe.scores.score(), "score"));
    json["probes"].push_back(entry);
  }
  json["warnings"] = Json::array();
  for (const Warning& warning : warnings_of(balance, setting)) {
    json["warnings"].push_back({{"kind", warning.kind}, {"text", warning.text}});
  }
  return json;
}

}  // namespace vedette
