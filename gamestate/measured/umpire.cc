#include "gamestate/measured/umpire.h"

#include <absl/strings/ascii.h>

#include "gamestate/core/status.h"
#include "gamestate/grid/hex_diagram.h"
#include "gamestate/measured/file.h"
#include "gamestate/measured/invariants.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::measured {
namespace {

void add_keys(const Vocabulary& vocabulary, Palette& palette) {
  int strongest = 0;
  Palette::Key types{"type"};
  for (const TroopType& type : vocabulary.types) {
    types.words.emplace_back(type.name);
    strongest = std::max(strongest, type.strength);
  }
  palette.unit_keys = {types,
                       {"facing", words_of(kHexsideLetters)},
                       {"formation", words_of(vocabulary.formations)},
                       {vocabulary.quality_key, words_of(vocabulary.qualities)},
                       {"arrives", {}, 1, kMaxTurns}};
  if (!vocabulary.weapons.empty()) {
    palette.unit_keys.push_back({"weapon", words_of(vocabulary.weapons)});
  }
  if (strongest > 1) palette.unit_keys.push_back({"hits", {}, 0, strongest - 1});
  palette.options = vocabulary.options;
}

Chart chart_for(const Field& field, const Narrator& narrator) {
  const Scenario& scenario = field.scenario;
  const Vocabulary& vocabulary = *scenario.vocabulary;
  Chart chart = chart_of(scenario.map, vocabulary.terrains, Tiling::hexes, scenario.turns);
  for (const UnitId id : field.units()) {
    const TroopType& type = field.type_of(id);
    chart.units.push_back({field.side_of(id), narrator.name(id), std::string(type.name),
                           std::string(vocabulary.qualities[field.regiment(id).quality]),
                           type.branch, type.strength});
  }
  chart.objectives = scenario.objectives;
  add_keys(vocabulary, chart.palette);
  return chart;
}

Scene::Unit standing(const Unit& unit, bool engaged) {
  using Whereabouts = Scene::Whereabouts;
  if (unit.status == Status::gone) return {.whereabouts = Whereabouts::lost, .hits = unit.hits};
  Scene::Unit shown{unit.on_field() ? Whereabouts::on_field : Whereabouts::to_come,
                    hex::square(unit.at), index_of(unit.facing), unit.hits};
  if (unit.formation != Formation::line) {
    shown.formation = kFormationNames[static_cast<int>(unit.formation)];
  }
  if (unit.is_lost()) shown.formation = kStatusNames[static_cast<int>(unit.status)];
  if (unit.has(Mark::fired)) shown.markers.emplace_back("smoke");
  if (engaged) shown.markers.emplace_back("melee");
  if (unit.guns_lost > 0) shown.markers.emplace_back("gun-lost");
  for (const Mark mark : {Mark::ordered, Mark::charging, Mark::declared, Mark::disordered,
                          Mark::abandoned, Mark::reforming}) {
    if (unit.has(mark)) shown.markers.push_back(kMarkKeys[static_cast<int>(mark)]);
  }
  return shown;
}

/// The first hex that a text names, as in "charge c2 c4" or "c2-c3/N".
std::optional<Square> first_place_in(const std::string& text) {
  const std::size_t digit = text.find_first_of("0123456789");
  if (digit == std::string::npos || digit == 0) return std::nullopt;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", digit), text.size());
  return parse_square(text.substr(digit - 1, end - digit + 1));
}

}  // namespace

Umpire::Umpire(std::shared_ptr<const Game> rules, const Entry& file,
               std::vector<std::string> warnings)
    : BattleOf(std::move(rules), {}) {
  set_state(read_state(file, game(), warnings));
  const Scenario& scenario = game().field().scenario;
  Briefing briefing{scenario.name, scenario.description, std::string(scenario.vocabulary->rules)};
  for (const Side side : kSides) briefing.armies[side] = scenario.armies[side].name;
  briefing.warnings = std::move(warnings);
  briefing_ = std::make_shared<const Briefing>(std::move(briefing));
  chart_ = std::make_shared<const Chart>(chart_for(game().field(), narrator()));
}

// Decisions and rolls.

std::string Umpire::text(Action action) const {
  const Order order = Order::of(action);
  if (order.verb != Verb::roll) return narrator().notation(order);
  return state().clock.step == Step::interval ? "next" : result(order).notation;
}

std::string Umpire::sentence(Action action) const {
  const Order order = Order::of(action);
  if (order.verb != Verb::roll) return narrator().sentence(order);
  std::string task = narrator().task();
  task[0] = absl::ascii_toupper(task[0]);
  return state().clock.step == Step::interval ? task : task + ": " + result(order).words;
}

Log Umpire::events(Action action) const {
  State after = state();
  Log log;
  game().apply(after, action, &log);
  return log;
}

std::vector<std::string> Umpire::consequences(Action action) const {
  std::vector<std::string> sentences;
  for (const Event& event : events(action)) sentences.push_back(narrator().sentence(event));
  return sentences;
}

std::vector<Blow> Umpire::blows(Action outcome) const {
  std::vector<Blow> blows;
  for (const Event& event : events(outcome)) {
    if (event.casualties == 0) continue;
    blows.push_back({index_of(event.other), index_of(event.unit), event.casualties});
  }
  return blows;
}

DiceReading Umpire::read_dice(absl::Span<const int> thrown) const {
  if (state().clock.step == Step::interval) return outcomes().front().action;
  return Dice::read(thrown, [&](Dice& dice) { return throw_for_result(dice).action(); });
}

std::optional<Odds> Umpire::forecast(Action action) const {
  const Order order = Order::of(action);
  if (order.verb == Verb::shoot) return odds_of_shot(order.unit, order.as<UnitId>());
  const Clock& clock = state().clock;
  const bool in_melee = clock.step >= Step::countercharge && clock.step <= Step::defender_leads;
  const bool attacks =
      order.verb == Verb::charge || order.verb == Verb::pursue || order.verb == Verb::follow_up;
  if (in_melee ? order.verb == Verb::forfeit : !attacks) return std::nullopt;
  const UnitId attacker = in_melee ? view().attackers_of(clock.target).first() : order.unit;
  State after = state();
  game().apply(after, action);
  if (after[attacker].foe == UnitId::none) return std::nullopt;
  return odds_of_attack(after, attacker);
}

std::string Umpire::reason(Action action) const {
  if (const std::optional<Odds> odds = forecast(action)) {
    toml_text::Parts chances;
    for (const Odds::Line& line : odds->summary) {
      chances.push_back(line.text + " " + percent(line.probability));
    }
    return absl::StrJoin(chances, ", ");
  }
  const Order order = Order::of(action);
  if (order.verb == Verb::charge || order.verb == Verb::follow_up) {
    const std::vector<std::string> told = consequences(action);
    if (!told.empty()) return told.front();
  }
  return narrator().reason(order);
}

std::vector<std::string> Umpire::reasons(const std::vector<Action>& plan) const {
  const std::unique_ptr<Battle> ahead = clone();
  std::vector<std::string> lines;
  for (const Action action : plan) {
    lines.push_back(static_cast<const Umpire&>(*ahead).reason(action));
    ahead->apply(action);
  }
  return lines;
}

// What a person typed.

absl::StatusOr<UnitId> Umpire::unit_on(std::string_view place) const {
  const std::optional<Square> at = parse_square(place);
  if (!at || !game().field().scenario.map.contains(*at)) {
    return bad_input("%s is not a hex of this map", in_quotes(place));
  }
  const UnitId id = view().unit_at(hex::cell(*at));
  if (id == UnitId::none) return bad_input("there is no unit on %s", name_of(*at));
  return id;
}

absl::StatusOr<std::pair<UnitId, UnitId>> Umpire::read_shot(std::string_view shot) const {
  const std::string text = canonical(shot);
  const std::size_t cross = text.find('x', 1);
  if (cross == std::string::npos) return bad_input("%s is not a shot, like c2xc4", in_quotes(shot));
  const absl::StatusOr<UnitId> firer = unit_on(text.substr(0, cross));
  VEDETTE_TRY(firer.status());
  const absl::StatusOr<UnitId> target = unit_on(text.substr(cross + 1));
  VEDETTE_TRY(target.status());
  const Field& field = game().field();
  if (field.side_of(*firer) == field.side_of(*target))
    return bad_input("they are on the same side");
  const Objection cause = game().objection_to_shot(state(), *firer, *target);
  if (!cause.empty()) return bad_input("%s cannot fire: %s", narrator().name(*firer), cause);
  return std::pair(*firer, *target);
}

std::optional<std::string> Umpire::objection_to_order(std::string_view text) const {
  const std::string wanted = canonical(text);
  const std::optional<Square> at = first_place_in(wanted);
  if (!at) return std::nullopt;
  const absl::StatusOr<UnitId> id = unit_on(name_of(*at));
  if (!id.ok()) return message_of(id.status());
  bool ready = false;
  for (const Repertoire repertoire : game().roster(state())) {
    for (const Order order : repertoire) {
      ready |= order.unit == *id && order.verb != Verb::ride;
      if (canonical(narrator().notation(order)) != wanted) continue;
      return std::string(game().objection(state(), order));
    }
  }
  if (ready) return std::nullopt;
  const Unit& unit = state()[*id];
  if (game().field().side_of(*id) != state().clock.side) return "that is the enemy's unit";
  if (unit.is_lost()) return "it is leaving the field";
  if (unit.has(Mark::ordered)) return "it has had its move";
  if (unit.has(Mark::abandoned)) return "its gunners are away";
  return view().engaged().has(*id) ? "it is held by the enemy in contact with it"
                                   : "it moves with the other half of the table";
}

std::optional<std::string> Umpire::objection(std::string_view text) const {
  if (state().clock.step == Step::orders) return objection_to_order(text);
  if (state().clock.step != Step::fire || canonical(text).find('x', 1) == std::string::npos) {
    return std::nullopt;
  }
  const auto shot = read_shot(text);
  if (!shot.ok()) return message_of(shot.status());
  return narrator().name_and_place(state().clock.unit) + " is the one to fire now";
}

absl::StatusOr<Odds> Umpire::shot_odds(std::string_view shot) const {
  const auto ends = read_shot(shot);
  VEDETTE_TRY(ends.status());
  return odds_of_shot(ends->first, ends->second);
}

absl::StatusOr<Odds> Umpire::melee_odds(std::string_view defender,
                                        std::string_view reaction) const {
  const absl::StatusOr<UnitId> target = unit_on(defender);
  VEDETTE_TRY(target.status());
  for (const UnitId id : game().field().units()) {
    if (state()[id].foe != *target) continue;
    State met = state();
    if (canonical(reaction) != "none") VEDETTE_TRY(react(met, *target, reaction));
    return odds_of_attack(met, id);
  }
  return bad_input("no unit is charging or fighting %s; give the charge first",
                   narrator().name_and_place(*target));
}

absl::Status Umpire::begin_orders(std::optional<Side> side, int /*points*/) {
  const Clock& clock = state().clock;
  if (clock.step == Step::orders && side.value_or(clock.side) == clock.side)
    return absl::OkStatus();
  const bool before_fire = clock.step == Step::orders || clock.step == Step::initiative ||
                           clock.step == Step::choice_of_half || clock.step == Step::recovery;
  if (!before_fire) return bad_input("orders cannot be given at this point (%s)", headline());
  State ordering = state();
  game().begin_orders(ordering, side.value_or(clock.side));
  set_state(ordering);
  return absl::OkStatus();
}

// The position.

Scene Umpire::scene() const {
  const Field& field = game().field();
  const UnitSet engaged = view().engaged();
  Scene scene;
  for (const UnitId id : field.units())
    scene.units.push_back(standing(state()[id], engaged.has(id)));
  scene.holders.resize(field.scenario.objectives.size());
  for (const Side side : kSides) {
    for (const General general : state().generals[side]) {
      if (general.with == UnitId::none) continue;
      scene.generals.push_back({side, hex::square(state()[general.with].at)});
    }
    for (std::uint32_t held = state().held[side]; held != 0; held &= held - 1) {
      scene.holders[std::countr_zero(held)] = side;
    }
    scene.points[side] = view().points(side);
  }
  return scene;
}

std::string Umpire::diagram() const { return hex::draw_diagram(chart(), scene()); }
std::string Umpire::write() const { return write_position(view()); }
std::optional<std::string> Umpire::fault() const { return first_fault(view()); }

}  // namespace vedette::measured
