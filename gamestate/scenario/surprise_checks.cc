#include "gamestate/scenario/surprise_checks.h"

#include <absl/strings/str_format.h>

#include "gamestate/scenario/events.h"
#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

void check_trigger(const ScenarioEvent& event) {
  const Condition& trigger = *event.trigger;
  const bool is_of_a_side = !trigger.holds.empty() || !trigger.victims.empty() ||
                            !trigger.survivors.empty() || !trigger.enters.empty() ||
                            trigger.exited + trigger.destroyed > 0;
  if (is_of_a_side && !event.side)
    event.source.fail(R"(this "if" needs a "side" for which it is read (S23))", "if");
  if (!is_of_a_side && trigger.happened.empty() && !trigger.by_turn && !trigger.at_end)
    event.source.fail(R"("if" asks for nothing; leave it out, or give it a key (S23))", "if");
  if (trigger.by_turn.value_or(kMaxTurns) < event.from_turn)
    event.source.fail(R"("by_turn" comes before "from_turn", so it could never happen)", "if");
  if (find_name(event.name, NameList(trigger.happened.begin(), trigger.happened.end())))
    event.source.fail("an event cannot wait for itself", "if");
}

void check_events(const Scenario& scenario) {
  int changes = 0;
  for (int i = 0; i < std::ssize(scenario.events); ++i) {
    const ScenarioEvent& event = scenario.events[i];
    if (canonical(event.name).empty()) event.source.fail(R"(it needs a "name")", "name");
    if (find_event(scenario, event.name) != i)
      event.source.fail("there is already an event or demolition called " + in_quotes(event.name),
                        "name");
    if (event.ground && ++changes > kMaxGroundChanges)
      event.source.fail("at most 3 demolitions and events may change the ground (S25)", "ground");
    if (event.trigger) check_trigger(event);
    for (int earlier = 0; event.is_demolition && earlier < i; ++earlier) {
      const ScenarioEvent& other = scenario.events[earlier];
      if (other.side == event.side && other.target() == event.target())
        event.source.fail("that side already has a demolition on " + name_of(event.target()));
    }
  }
}

/// Whoever is driven off changed ground must find somewhere to stand.
void check_room(const Scenario& scenario) {
  std::int64_t wanted = 0;
  for (const Army& army : scenario.armies.values)
    wanted += std::ssize(army.units) + std::ssize(army.generals) + std::ssize(army.blinds);
  for (int state = 1; state < map_states(scenario); ++state) {
    const Scenario changed = on_ground(scenario, static_cast<MapState>(state));
    for (const Army& army : scenario.armies.values) {
      for (const Square at : army.blinds) {
        if (!changed.is_passable(at))
          army.source.fail(
              "the ground under the blind on " + name_of(at) + " can become impassable (S28)",
              "blinds");
      }
    }
    int room = 0;
    for (int i = 0; i < std::ssize(changed.map.ground); ++i)
      room += changed.is_passable(changed.map.square(i)) ? 1 : 0;
    if (room < wanted)
      scenario.events.back().source.fail(
          "once the ground has changed, the armies have no room to stand (S25)");
  }
}

void check_blinds(const Scenario& scenario, Side side) {
  const Army& army = scenario.armies[side];
  if (army.blinds.size() > kMaxBlinds)
    army.source.fail("a side has at most 8 blinds (S28)", "blinds");
  for (const Square at : army.blinds) {
    if (!scenario.is_passable(at)) army.source.fail(name_of(at) + " is impassable", "blinds");
    if (is_in(scenario.armies[enemy_of(side)].blinds, at))
      army.source.fail("both sides have a blind on " + name_of(at), "blinds");
    if (is_in(army.deployment, at))
      army.source.fail("the blind on " + name_of(at) + " is in the deployment zone (S28)",
                       "blinds");
  }
  for (const Square at : army.turned_up) {
    if (!is_in(army.blinds, at))
      army.source.fail("there is no blind on " + name_of(at), "turned_up");
  }
}

void check_hiding(const Regiment& unit) {
  if (unit.at || !unit.enters.empty())
    unit.source.fail(
        R"(a "hidden" unit has no cell; the dice say which of the "blinds" it is behind (S28))");
  if (unit.arrives > 1 || !unit.arrives_after.empty() || unit.gone)
    unit.source.fail(
        R"(a "hidden" unit is on the table from the start, and neither arrives nor has gone (S28))");
}

/// With each throw for the army, if it has one.
void check_numbers(const Army& army) {
  const auto blinds = std::ssize(army.blinds) - std::ssize(army.turned_up);
  for (int face = 0; face < 6; ++face) {
    int present = 0;
    int hidden = 0;
    for (const Regiment& unit : army.units) {
      if ((unit.present_on >> face & 1) == 0 || unit.gone == Whereabouts::absent) continue;
      ++present;
      if (unit.hidden && ++hidden > blinds) {
        unit.source.fail(absl::StrFormat(R"(%s has more "hidden" units than its %s (S28))",
                                         army.name, counted(blinds, "blind")));
      }
    }
    if (present == 0 && !army.units.empty()) {
      army.source.fail(
          absl::StrFormat("with a throw of %d, %s would have no unit (S31)", face + 1, army.name),
          "units");
    }
  }
}

void check_pieces(const Scenario& scenario, const Army& army) {
  const auto check_summons = [&](const Piece& piece) {
    if (!piece.arrives_after.empty())
      require_event(scenario, piece.arrives_after, piece.source, "arrives_after");
  };
  const bool is_thrown =
      scenario.position && scenario.position->phase != static_cast<int>(Interlude::armies);
  std::ranges::for_each(army.generals, check_summons);
  for (const Regiment& unit : army.units) {
    check_summons(unit);
    if (!unit.waits_for.empty()) require_event(scenario, unit.waits_for, unit.source, "waits_for");
    if (unit.hidden) check_hiding(unit);
    if (unit.may_be_absent() && (is_thrown || unit.gone)) {
      unit.source.fail(
          R"(the die for "present_on" is thrown before the battle; take the key off, and mark any unit that missed it "absent" (S31))");
    }
  }
  check_numbers(army);
}

}  // namespace

void require_event(const Scenario& scenario, const std::string& name, const Source& source,
                   std::string_view key) {
  if (find_event(scenario, name)) return;
  source.fail(scenario.events.empty() ? "there is no event or demolition called " + in_quotes(name)
                                      : unknown_name("event", name, names_of(scenario.events)),
              key);
}

void check_surprises(const Scenario& scenario) {
  check_events(scenario);
  check_room(scenario);
  for (const Side side : kSides) {
    check_blinds(scenario, side);
    check_pieces(scenario, scenario.armies[side]);
  }
  if (scenario.position && !scenario.position->event.empty())
    require_event(scenario, scenario.position->event, scenario.position->source, "event");
}

}  // namespace vedette
