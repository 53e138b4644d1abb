#include "gamestate/scenario/identity.h"

#include <bit>
#include <cmath>

#include "gamestate/scenario/fingerprint.h"

namespace vedette {
namespace {

/// Files keep these numbers. So a field that is added to a scenario must count here only when it
/// does not have its usual value.
class Digest {
 public:
  std::uint64_t value() const { return value_; }

  template <class... Values>
  Digest& operator()(const Values&... values) {
    (add(values), ...);
    return *this;
  }

 private:
  template <class Whole>
  requires std::integral<Whole> || std::is_enum_v<Whole>
  void add(Whole whole) { value_ = substream(value_, static_cast<std::uint64_t>(whole)); }
  template <class Value>
  void add(const std::optional<Value>& maybe) {
    add(maybe.has_value());
    if (maybe) add(*maybe);
  }
  template <class Item>
  void add(const std::vector<Item>& items) {
    add(items.size());
    for (const Item& item : items) add(item);
  }
  /// To fewer places than a file has, so that "2/3" is the same once it has been written out.
  void add(double real) { add(std::bit_cast<std::uint64_t>(std::round(real * 1e9))); }
  void add(std::string_view text) { add(fingerprint(text)); }

  void add(const Entry& entry) {
    switch (entry.kind()) {
      case Entry::Kind::list: return add(entry.list());
      case Entry::Kind::text: return add(canonical(entry.raw_text()));
      case Entry::Kind::flag: return add(entry.flag());
      case Entry::Kind::table: break;
      default: return add(entry.number());
    }
    // A sum, since keys have no order.
    std::uint64_t sum = 0;
    for (const Entry& member : entry.members())
      sum += Digest()(canonical(member.key()), member).value();
    add(sum);
  }

  void add(Square at) { (*this)(at.file, at.rank); }
  void add(const Tile& tile) { (*this)(tile.terrain, tile.height, tile.road); }
  void add(const Nightfall& ends) { (*this)(ends.from, ends.on); }
  void add(const Tether& tether) { (*this)(tether.to, tether.within); }
  void add(const UnitType& type) { (*this)(type.name, type.row, type.figures); }
  void add(const TerrainType& type) {
    (*this)(type.name, type.row, type.figures, type.letter, type.closed_to);
  }
  void add(const Stage& stage) {
    (*this)(stage.turn, stage.side, stage.phase, stage.own, stage.event, stage.blind,
            stage.orders_over);
  }

  void add(const Condition& way) {
    (*this)(way.holds, way.for_turns, way.exited, way.destroyed, way.victims, way.survivors,
            way.at_end, way.by_turn, way.happened, way.enters, way.name, way.worth);
  }
  void add(const Grade& grade) { (*this)(grade.name, grade.lead, grade.worth); }
  void add(const GroundChange& change) { (*this)(change.area, change.becomes); }
  void add(const ScenarioEvent& event) {
    (*this)(event.name, event.side, event.trigger, event.from_turn, event.on, event.ground,
            event.extra_points[Side::blue], event.extra_points[Side::red], event.is_demolition);
  }

  void add(const Objective& prize) {
    (*this)(prize.name, prize.control, prize.until, prize.only_for, prize.owner, prize.holder);
  }

  void add(const Piece& piece) {
    (*this)(piece.name, piece.at, piece.gone, piece.arrives, piece.arrives_on, piece.enters,
            piece.enters_at_random, piece.in_sight, piece.placed, piece.own, piece.arrives_after,
            piece.present_on, piece.hidden);
  }

  void add(const Regiment& unit) {
    (*this)(static_cast<const Piece&>(unit), unit.type, unit.gone ? 0 : unit.facing, unit.hits,
            unit.exit_points, unit.waits_until, unit.waits_for, unit.tether, unit.expendable);
  }

  void add(const Army& army) {
    (*this)(army.name, army.briefing, army.units, army.generals, army.break_point, army.lost,
            army.exits, army.deployment, army.when_broken, army.most_orders, army.arrivals_a_turn,
            army.extra_points, army.exhausted, army.orders_given, army.own, army.blinds,
            army.turned_up);
    for (const Condition& way : army.wins_if) add(way.held_for);
  }

  std::uint64_t value_ = 0;
};

}  // namespace

std::uint64_t identity_of_terms(const Scenario& scenario) {
  Digest digest;
  digest(scenario.vocabulary->rules, scenario.turns, scenario.house_rules, scenario.first,
         scenario.wins_ties, scenario.deploys_first, scenario.ends, scenario.otherwise,
         scenario.types, scenario.terrains, scenario.map.files, scenario.map.ground,
         scenario.draws_otherwise, scenario.grades, scenario.spotting, scenario.events);
  if (scenario.vocabulary->book) digest(*scenario.vocabulary->book);
  for (const Objective& objective : scenario.objectives) digest(objective.area, objective.points);
  for (const Army& army : scenario.armies.values) digest(army.wins_if);
  return digest.value();
}

std::uint64_t identity_of(const Scenario& scenario) {
  Digest digest;
  for (const ScenarioEvent& event : scenario.events)
    digest(event.happened, event.trigger ? event.trigger->held_for : 0);
  return digest(identity_of_terms(scenario), scenario.name, scenario.description,
                scenario.ends_as_in_0_2, scenario.own_map_keys, scenario.objectives,
                scenario.armies[Side::blue], scenario.armies[Side::red], scenario.position)
      .value();
}

}  // namespace vedette
