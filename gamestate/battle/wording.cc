#include "gamestate/battle/wording.h"

#include <absl/strings/str_replace.h>

namespace vedette {

std::string sentence_of(const mission::Forces& forces, const Event& event) {
  const auto name = [&](PieceId id) { return id == PieceId::none ? "" : forces.name(id); };
  const std::string place = name_of(event.at);
  return absl::StrReplaceAll(std::string(event.pattern),
                             {{"{unit}", name(event.piece)},
                              {"{other}", name(event.other)},
                              {"{army}", forces.scenario.armies[event.side].name},
                              {"{place}", place},
                              {"{objective}", "the objective on " + place},
                              {"{Objective}", "The objective on " + place},
                              {"{number}", counted(event.number, event.noun)}});
}

std::string verdict_of(const Scenario& scenario, const Scene& scene,
                       const mission::Result& result) {
  using Cause = mission::Result::Cause;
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
                              {"{enemy}", scenario.armies[loser].name},
                              {"{number}", counted(scene.points[winner], phrases.point)},
                              {"{ours}", std::to_string(scene.points[winner])},
                              {"{theirs}", std::to_string(scene.points[loser])},
                              {"{losses}", counted(scene.losses[loser], "unit")}});
}

std::string face_words(Tiling tiling, int facing) {
  return "face " + std::string(facing_names(tiling)[facing]);
}

}  // namespace vedette
