#include "gamestate/battle/happenings.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "gamestate/battle/wording.h"

namespace vedette {
namespace {

Happening decision_of(const Battle& battle, const Scene& scene, Action action) {
  constexpr std::array kKinds{"pass", "move", "ride", "attack", "order"};
  const Gesture gesture = battle.gesture(action);
  Happening decision{kKinds[static_cast<int>(gesture.kind)], battle.sentence(action)};
  for (const auto& place : {gesture.from, gesture.to == gesture.from ? std::nullopt : gesture.to}) {
    if (!place) continue;
    decision.cells.push_back(name_of(*place));
    const std::optional<int> unit = unit_on(scene, place);
    if (unit && gesture.kind != Gesture::Kind::ride) decision.units.push_back(*unit);
  }
  return decision;
}

Happening roll_of(const Battle& battle, const Scene& scene, Action outcome) {
  Happening roll{"roll", battle.sentence(outcome)};
  for (const Blow& blow : battle.blows(outcome)) {
    for (const int unit : {blow.by, blow.on}) {
      if (std::count(roll.units.begin(), roll.units.end(), unit) > 0) continue;
      roll.units.push_back(unit);
      roll.cells.push_back(name_of(scene.units[unit].at));
    }
  }
  return roll;
}

/// Adds whatever else a player must be told, to keep the figures on a table in step with the game.
class Omissions {
 public:
  Omissions(const Chart& chart, Scene before, Scene now, std::vector<Happening>& told)
      : chart_(chart), before_(std::move(before)), now_(std::move(now)), told_(told) {}

  void add(bool goes_on) {
    for (int unit = 0; unit < std::ssize(now_.units); ++unit) {
      is_present(now_.units[unit]) ? add_changes(unit) : add_loss(unit);
      if (goes_on) add_lost_target(unit);
    }
    add_generals();
  }

 private:
  bool is_told(int unit, const std::string& word) const {
    return std::ranges::any_of(told_, [&](const Happening& happening) {
      const std::vector<std::string> words =
          absl::StrSplit(happening.sentence, absl::ByAnyChar(" ,:"));
      return std::ranges::count(happening.units, unit) > 0 && std::ranges::count(words, word) > 0;
    });
  }

  bool has_suffered(int unit, std::string_view kind) const {
    return std::ranges::any_of(told_, [&](const Happening& happening) {
      return happening.kind == kind && !happening.units.empty() && happening.units[0] == unit;
    });
  }

  /// A rule set has many words for the end of a unit, and a program should need only one.
  void add_loss(int unit) {
    if (!is_present(before_.units[unit]) || now_.units[unit].whereabouts != Whereabouts::lost ||
        has_suffered(unit, "destroyed"))
      return;
    const std::string at = name_of(before_.units[unit].at);
    told_.push_back(
        {"destroyed",
         absl::StrFormat("%s on %s is lost, and taken off", chart_.units[unit].name, at),
         {unit},
         {at}});
  }

  /// Its order to fire or attack has come to nothing, by what another unit or the dice did.
  void add_lost_target(int unit) {
    const auto is_aiming = [&](const Scene& scene) {
      return std::ranges::count(scene.units[unit].markers, "aiming") > 0;
    };
    const Happening& cause = told_.front();
    const bool by_choice =
        cause.kind == "pass" || (cause.kind != "roll" && std::ranges::count(cause.units, unit) > 0);
    if (by_choice || !is_aiming(before_) || is_aiming(now_) || !is_present(now_.units[unit]))
      return;
    const std::string at = name_of(now_.units[unit].at);
    told_.push_back(
        {"other",
         absl::StrFormat("%s on %s no longer has a target", chart_.units[unit].name, at),
         {unit},
         {at}});
  }

  void add_changes(int unit) {
    const Scene::Unit& was = before_.units[unit];
    const Scene::Unit& is = now_.units[unit];
    const bool arrives = !is_present(was);
    const std::string at = name_of(is.at);
    const std::string facing(facing_names(chart_.tiling)[is.facing]);
    const std::string formation(is.formation.empty() ? "line" : is.formation);
    const bool moved = (arrives || was.at != is.at) && !is_told(unit, at);
    std::vector<std::string> facts;
    if (moved) facts.push_back("is now on " + at);
    if ((arrives || was.facing != is.facing) && !is_told(unit, facing))
      facts.push_back("faces " + facing);
    if (was.formation != is.formation && !is_told(unit, formation))
      facts.push_back(formation.ends_with("ed") || formation.ends_with("ing")
                          ? "is " + formation
                          : "is in " + formation);
    if (was.hits != is.hits && !has_suffered(unit, "hits"))
      facts.push_back(absl::StrFormat("has %d of %d left", chart_.units[unit].strength - is.hits,
                                      chart_.units[unit].strength));
    if (facts.empty()) return;
    const std::string whence = moved ? (arrives ? "" : " from " + name_of(was.at)) : " on " + at;
    told_.push_back({"other",
                     chart_.units[unit].name + whence + " " + absl::StrJoin(facts, " and "),
                     {unit},
                     {at}});
  }

  void add_generals() {
    std::vector<Scene::General> gone = before_.generals;
    std::vector<Scene::General> come;
    for (const Scene::General& general : now_.generals) {
      const auto same = std::ranges::find_if(gone, [&](const Scene::General& old) {
        return old.side == general.side && old.at == general.at;
      });
      same == gone.end() ? come.push_back(general) : void(gone.erase(same));
    }
    for (const Scene::General& general : come) {
      const auto from = std::ranges::find(gone, general.side, &Scene::General::side);
      if (from != gone.end()) gone.erase(from);
      add_general(general, "is now on");
    }
    if (std::ranges::count(told_, "general-lost", &Happening::kind) > 0) return;
    for (const Scene::General& general : gone) add_general(general, "is taken off");
  }

  /// What is told of a general names his place, and no unit.
  void add_general(const Scene::General& general, std::string_view what) {
    const std::string at = name_of(general.at);
    const auto tells = [&](const Happening& happening) {
      return happening.units.empty() && !happening.cells.empty() && happening.cells.back() == at &&
             happening.kind != "objective";
    };
    if (std::ranges::any_of(told_, tells)) return;
    const std::string name = general.name.empty()
                                 ? absl::StrFormat("The %s general", name_of(general.side))
                                 : std::string(general.name);
    told_.push_back({"other", absl::StrFormat("%s %s %s", name, what, at), {}, {at}});
  }

  const Chart& chart_;
  Scene before_;
  Scene now_;
  std::vector<Happening>& told_;
};

}  // namespace

std::vector<Happening> happenings_of(const Battle& battle, Action action) {
  const Scene scene = battle.scene();
  std::vector<Happening> all = battle.aftermath(action);
  all.insert(all.begin(), battle.actor() == Actor::dice ? roll_of(battle, scene, action)
                                                        : decision_of(battle, scene, action));
  const std::unique_ptr<Battle> next = after(battle, {action});
  Omissions(battle.chart(), scene, next->scene(), all).add(next->actor() != Actor::nobody);
  return all;
}

Happening happening_of(const mission::Forces& forces, const Event& event) {
  constexpr std::array kKinds{"other",        "arrives",   "leaves",   "objective",
                              "hits",         "destroyed", "retreats", "cannot-retreat",
                              "general-lost", "other",     "event",    "revealed"};
  Happening happening{kKinds[static_cast<int>(event.kind)], sentence_of(forces, event)};
  for (const PieceId id : {event.piece, event.other}) {
    if (!is_general(id)) happening.units.push_back(forces.rank_of(id));
  }
  const bool has_place = event.piece != PieceId::none || event.kind == Saying::Kind::objective;
  if (has_place && event.at.file < forces.scenario.map.files &&
      event.at.rank < forces.scenario.map.ranks)
    happening.cells.push_back(name_of(event.at));
  if (event.kind == Saying::Kind::event && forces.scenario.events[event.number].ground) {
    for (const Square at : forces.scenario.events[event.number].ground->area)
      happening.cells.push_back(name_of(at));
  }
  if (event.kind == Saying::Kind::hits) happening.hits = event.number;
  return happening;
}

}  // namespace vedette
