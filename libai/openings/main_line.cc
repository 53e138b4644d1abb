#include "libai/openings/main_line.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "gamestate/core/text.h"
#include "libai/advice/explanation.h"
#include "libai/openings/prelude.h"

namespace vedette {
namespace {

std::string harm_between(const Battle& from, const Battle& to, bool was_fighting) {
  const Scene was = from.scene();
  const Scene now = to.scene();
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < now.units.size(); ++i) {
    const int hits = now.units[i].hits - was.units[i].hits;
    const bool is_lost = now.units[i].whereabouts == Whereabouts::lost &&
                         was.units[i].whereabouts != Whereabouts::lost;
    if (!is_lost && hits <= 0) continue;
    parts.push_back(absl::StrFormat("%s %s on %s",
                                    is_lost ? "the loss of" : counted(hits, "hit") + " to",
                                    from.chart().units[i].name, name_of(was.units[i].at)));
  }
  for (std::size_t i = 0; i < now.units.size(); ++i) {
    if (was.units[i].whereabouts == Whereabouts::hidden && is_present(now.units[i]))
      parts.push_back(from.chart().units[i].name + " out of hiding on " + name_of(now.units[i].at));
  }
  for (int i = 0; const ScenarioEvent& event : from.scenario().events) {
    if (((now.happened ^ was.happened) >> i++ & 1) != 0)
      parts.push_back((event.is_demolition ? "the demolition of " : "") + event.name);
  }
  std::string words = parts.empty() ? "" : "The dice bring " + absl::StrJoin(parts, ", ") + ".";
  if (to.actor() == Actor::nobody) words += (words.empty() ? "" : " ") + to.headline() + ".";
  if (!words.empty()) return words;
  return was_fighting ? "The fighting does no harm." : "The play passes on.";
}

}  // namespace

std::vector<Passage> main_line(const Battle& position, std::vector<Action> opening,
                               const SharedWeights& weights, const Steering& steering) {
  constexpr int kTurns = 3;
  opening = likeliest_line(
      position, std::move(opening), {.limits = {.nodes = 2 * kStudyNodes}, .weights = weights},
      [&](const Battle& battle) { return battle.moment().turn < position.moment().turn + kTurns; },
      steering);
  std::vector<Passage> passages;
  const std::unique_ptr<Battle> battle = position.clone();
  for (auto next = opening.begin(); next != opening.end();) {
    const std::unique_ptr<Battle> start = battle->clone();
    const Moment moment = start->moment();
    std::vector<Action> actions;
    bool was_fighting = false;
    do {
      was_fighting = was_fighting || (battle->actor() == Actor::dice && is_fighting(*battle));
      battle->apply(actions.emplace_back(*next++));
    } while (next != opening.end() &&
             (moment.ordering ? same_orders(*start, *battle) : !battle->moment().ordering));
    passages.push_back({moment.turn,
                        moment.ordering ? start->briefing().armies[side_of(start->actor())] + ": " +
                                              explain(*start, actions).plan
                                        : harm_between(*start, *battle, was_fighting),
                        notation_of(*start, actions)});
  }
  return passages;
}

}  // namespace vedette
