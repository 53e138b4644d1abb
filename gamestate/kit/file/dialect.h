// A rule set's own keys for how things stand, and the reading and writing that follow from them.
#pragma once

#include "gamestate/kit/file/attribute.h"
#include "gamestate/kit/rules/trait.h"
#include "gamestate/mission/setting_out.h"

namespace vedette::kit {

/// Whatever is not one plain value, such as the combat in hand, the rule set reads and writes
/// beside this. Every state must read back equal.
template <class Unit, class General, class Clock>
struct Dialect {
  using Step = decltype(Clock::step);

  /// It takes in the steps from its own up to that of another.
  struct Phase {
    std::string_view name;
    Step step;
  };

  /// The first is the unit's quality.
  std::vector<Trait> traits;
  Attributes<Unit> units;
  Attributes<General> generals;
  Attributes<Clock> clock;
  /// One is "orders", which a position is in unless it says.
  std::vector<Phase> phases;

  static std::vector<Phase> one_a_step(Names steps) {
    std::vector<Phase> all;
    for (const std::string_view name : steps) all.push_back({name, static_cast<Step>(all.size())});
    return all;
  }

  /// Tells the reader, the editor and a player's corrections of all these.
  Vocabulary completed(Vocabulary words) const {
    std::vector<Key> designed;
    for (const Attribute<Unit>& each : units) {
      if (each.offer == Offer::designer) designed.push_back(each.key);
      if (each.offer != Offer::nobody) words.state_keys.push_back(each.control.value_or(each.key));
      admit(each.key.name, words.unit_keys);
    }
    for (const Trait& trait : traits) {
      designed.push_back(trait.key());
      admit(trait.name, words.unit_keys);
    }
    words.trait_keys.insert(words.trait_keys.begin(), designed.begin(), designed.end());
    words.grade_key = traits.front().name;
    for (const Attribute<General>& each : generals) admit(each.key.name, words.general_keys);
    for (const Attribute<Clock>& each : clock) admit(each.key.name, words.position_keys);
    for (const Phase& phase : phases) words.phases.push_back(phase.name);
    return words;
  }

  /// Changes what the scenario has a say in. It comes before any piece is read.
  void read_clock(const Scenario& scenario, Clock& now) const {
    now.turn = scenario.turn();
    if (const std::optional<Interlude> interlude = mission::interlude_of(scenario)) {
      now.step = static_cast<Step>(*interlude);
      now.side = scenario.deploys_first;
    }
    if (!scenario.position) return;
    const Stage& stage = *scenario.position;
    now.side = stage.side.value_or(now.side);
    if (!is_interlude(now.step)) {
      now.step = stage.phase ? phases[*stage.phase].step
                             : std::ranges::find(phases, "orders", &Phase::name)->step;
    }
    for (const Attribute<Clock>& each : clock) each.read(stage.own, now);
  }

  /// Its facing, its hits and its attributes. One that has `gone` has only what outlives it.
  Unit describe(const Scenario& scenario, const Regiment& regiment, bool gone) const {
    Unit unit = gone ? Unit{} : unsaid(scenario, regiment);
    for (const Attribute<Unit>& each : units) {
      if (!gone || each.outlives_unit) each.read(regiment.own, unit);
    }
    if (gone) return unit;
    unit.facing = static_cast<decltype(unit.facing)>(regiment.facing);
    unit.hits = regiment.hits;
    return unit;
  }
  General describe(const Piece& piece, General general) const {
    for (const Attribute<General>& each : generals) each.read(piece.own, general);
    return general;
  }

  /// The same, each in the place where it starts.
  Unit read_unit(const mission::View auto& view, UnitId id) const {
    const Regiment& regiment = view.field.regiment(id);
    const auto [at, flags] = mission::start_of(view, id);
    Unit unit = describe(view.field.scenario, regiment, regiment.gone.has_value());
    unit.at = at;
    unit.flags = flags;
    return unit;
  }
  General read_general(const mission::View auto& view, PieceId id) const {
    const auto [at, flags] = mission::start_of(view, id);
    const General general{.at = at, .flags = flags};
    return on_map(at) ? describe(view.field.piece(id), general) : general;
  }

  /// Adds all these keys to a `mission::Snapshot`.
  void record(const mission::View auto& view, Scenario& snapshot) const {
    for (const PieceId id : view.field.pieces()) {
      Entry& keys = view.field.piece_in(snapshot, id).own;
      if (is_general(id)) {
        write(generals, general_in(view.state, id), General{}, keys);
        continue;
      }
      record_traits(view.field.scenario, view.field.regiment(id), keys);
      write(units, view.state[id], unsaid(snapshot, view.field.regiment_in(snapshot, id)), keys);
    }
    write<Clock>(clock, view.clock(), Clock{}, snapshot.position->own);
    if (!is_interlude(view.clock().step)) snapshot.position->phase = phase_of(view.clock().step);
  }

  std::vector<std::string_view> markers_of(const Unit& unit) const {
    std::vector<std::string_view> markers;
    for (const Attribute<Unit>& each : units) {
      if (!each.marker.empty() && each.slot.get(unit) != 0) admit(each.marker, markers);
    }
    return markers;
  }

 private:
  static void admit(std::string_view name, std::vector<std::string_view>& names) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }

  template <class Holder>
  static void write(const Attributes<Holder>& all, const Holder& holder, const Holder& unsaid,
                    Entry& keys) {
    for (const Attribute<Holder>& each : all) each.write(holder, unsaid, keys);
  }

  /// The unit that a file gives if it has none of these keys.
  Unit unsaid(const Scenario& scenario, const Regiment& regiment) const {
    Unit unit{};
    for (const Attribute<Unit>& each : units) {
      if (each.usual && !regiment.gone) each.slot.set(unit, each.usual(scenario, regiment));
    }
    return unit;
  }

  void record_traits(const Scenario& scenario, const Regiment& regiment, Entry& keys) const {
    for (const Trait& trait : traits) {
      const int value = trait.of(scenario, regiment);
      if (value == trait.usual_for(scenario.types[regiment.type])) continue;
      keys.set(trait.name, trait.words.empty() ? Entry(value) : Entry(trait.words[value]));
    }
  }

  int phase_of(Step step) const {
    const auto begun = [&](const Phase& it) { return std::pair(it.step <= step, it.step); };
    return std::ranges::max_element(phases, {}, begun) - phases.begin();
  }
};

/// Refuses a position that breaks one of the rule set's invariants.
inline void refuse_for(const Fault& fault, const Scenario& scenario) {
  if (fault) (scenario.position ? scenario.position->source : scenario.map_source).fail(*fault);
}

}  // namespace vedette::kit
