#include "gamestate/battle/wording.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "gamestate/battle/mission_words.h"
#include "gamestate/battle/surprise_words.h"

namespace vedette {

std::string sentence_of(const mission::Forces& forces, const Event& event) {
  const auto name = [&](PieceId id) { return id == PieceId::none ? "" : forces.name(id); };
  const std::string place = name_of(event.at);
  const Scenario& scenario = forces.scenario;
  if (event.kind == Saying::Kind::event) return news_of(scenario, scenario.events[event.number]);
  const std::optional<int> index =
      event.kind == Saying::Kind::objective ? scenario.find_objective(place) : std::nullopt;
  const std::string objective = index ? scenario.name_of(scenario.objectives[*index]) : " ";
  return absl::StrReplaceAll(std::string(event.pattern),
                             {{"{unit}", name(event.piece)},
                              {"{other}", name(event.other)},
                              {"{army}", scenario.armies[event.side].name},
                              {"{place}", place},
                              {"{objective}", objective},
                              {"{Objective}", capitalised(objective)},
                              {"{number}", counted(event.number, event.noun)}});
}

namespace {

std::string cause_of(const Scenario& scenario, const mission::Result& result) {
  using Cause = mission::Result::Cause;
  switch (result.cause) {
    case Cause::condition: return "by " + words_for(scenario, *result.condition);
    case Cause::both_conditions: return "with each side having met a condition";
    case Cause::broke: return "by breaking the enemy";
    case Cause::destroyed: return "by destroying the enemy";
    case Cause::points: return "on " + std::string(scenario.vocabulary->phrases.point) + "s";
    case Cause::tie: return "on a tie";
    case Cause::narrow: return "with too small a lead for either";
    case Cause::otherwise: break;
  }
  if (!result.winner) return "with neither side having won outright";
  const Army& loser = scenario.armies[enemy_of(*result.winner)];
  std::vector<std::string> aims;
  aims.reserve(loser.wins_if.size());
  for (const Condition& condition : loser.wins_if) aims.push_back(words_for(scenario, condition));
  return aims.empty() ? "by lasting to the end"
                      : "by keeping " + loser.name + " from " + absl::StrJoin(aims, ", or ");
}

}  // namespace

std::string how_decided(const Scenario& scenario, const mission::Result& result) {
  return cause_of(scenario, result) + (result.winner ? grading_of(result.title, result.worth) : "");
}

std::string verdict_of(const Scenario& scenario, const Scene& scene,
                       const mission::Result& result) {
  using Cause = mission::Result::Cause;
  if (result.cause <= Cause::both_conditions || result.cause == Cause::otherwise ||
      result.cause == Cause::narrow) {
    return (result.winner ? "victory for " + scenario.armies[*result.winner].name : "a draw") +
           ", " + how_decided(scenario, result);
  }
  const Phrases& phrases = scenario.vocabulary->phrases;
  std::string_view pattern = phrases.win_on_points;
  if (result.cause == Cause::broke) pattern = phrases.win_by_breaking;
  if (result.cause == Cause::destroyed)
    pattern = "victory for {army}, whose enemy has no units left";
  if (result.cause == Cause::tie) {
    pattern = result.winner ? "victory for {army}, on a tie at {number} each" : phrases.draw;
  }
  const Side winner = result.winner.value_or(Side::blue);
  const Side loser = enemy_of(winner);
  return absl::StrReplaceAll(std::string(pattern),
                             {{"{army}", scenario.armies[winner].name},
                              {"{number}", counted(scene.points[winner], phrases.point)},
                              {"{ours}", std::to_string(scene.points[winner])},
                              {"{theirs}", std::to_string(scene.points[loser])},
                              {"{losses}", counted(scene.losses[loser], "unit")}}) +
         (result.winner ? grading_of(result.title, result.worth) : "");
}

std::string face_words(Tiling tiling, int facing) {
  return "face " + std::string(facing_names(tiling)[facing]);
}

}  // namespace vedette
