#include "libai/openings/main_line.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "gamestate/core/text.h"
#include "libai/advice/explanation.h"
#include "libai/openings/layout.h"
#include "libai/openings/prelude.h"

namespace vedette {
namespace {

/// What the dice did to the units and the field.
std::vector<std::string> blows_between(const Battle& from, const Scene& was, const Scene& now) {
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
  return parts;
}

/// Retreats and pursuits, and any other move that was no order.
std::vector<std::string> moves_between(const Chart& chart, const Scene& was, const Scene& now) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < now.units.size(); ++i) {
    const Scene::Unit& before = was.units[i];
    if (!is_present(before) || !is_present(now.units[i]) || before.at == now.units[i].at) continue;
    const bool gains =
        Outlook(chart, was, chart.units[i].side).advance(before.at, now.units[i].at) >= 0;
    parts.push_back(absl::StrFormat("%s %s from %s to %s", chart.units[i].name,
                                    gains ? "moves" : "falls back", name_of(before.at),
                                    name_of(now.units[i].at)));
  }
  return parts;
}

/// The headline, without the turn that it begins with.
std::string state_of(const Battle& battle) {
  const std::string headline = battle.headline();
  return headline.substr(headline.find(": ") + 2);
}

std::string words_between(const Battle& from, const Battle& to, bool was_fighting) {
  const Scene was = from.scene();
  const Scene now = to.scene();
  const std::vector<std::string> blows = blows_between(from, was, now);
  const std::vector<std::string> moves = moves_between(from.chart(), was, now);
  std::vector<std::string> sentences;
  if (!blows.empty()) sentences.push_back("The dice bring " + listed(blows, " and "));
  if (blows.empty() && was_fighting) sentences.emplace_back("The fighting does no harm");
  if (!moves.empty()) sentences.push_back("Then " + listed(moves, ", and "));
  if (to.actor() == Actor::nobody || to.moment().ordering) sentences.push_back(state_of(to));
  return sentences.empty() ? "The turn ends." : absl::StrJoin(sentences, ". ") + ".";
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
                                        : words_between(*start, *battle, was_fighting),
                        notation_of(*start, actions)});
  }
  return passages;
}

}  // namespace vedette
