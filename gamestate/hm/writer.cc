#include "gamestate/hm/writer.h"

#include <absl/strings/str_format.h>

#include "gamestate/hm/file_keys.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::hm {
namespace {

using namespace toml_text;

std::string_view letter_of(Facing facing) { return kFacingLetters[index_of(facing)]; }

std::string ways_key(std::string_view key, FacingSet ways) {
  Parts letters;
  for (const Facing way : ways) letters.push_back(toml_string(letter_of(way)));
  return list_key(key, letters);
}

std::string write_heading(const Scenario& scenario) {
  const auto [result, activation, wins_ties, deploys_first] = scenario.options;
  Parts options{text_key("close_combat_result", kCombatRuleNames[static_cast<int>(result)]),
                text_key("activation", kActivationNames[static_cast<int>(activation)])};
  if (wins_ties) options.push_back(text_key("wins_ties", name_of(*wins_ties)));
  if (deploys_first != Side::blue) options.push_back(text_key("deploys_first", "red"));
  return heading(scenario.name, scenario.description, "hm", scenario.turns) +
         table("options", options);
}

void add_squares(std::string_view key, const std::vector<Square>& squares, Parts& keys) {
  Parts names;
  for (const Square at : squares) names.push_back(toml_string(name_of(at)));
  if (!names.empty()) keys.push_back(list_key(key, names));
}

std::string write_type(const UnitType& type) {
  const StandardType& standard = kStandardTypes[type.row];
  const Figures& figures = type.figures;
  if (type.name == standard.name && figures == standard.figures) return "";
  Parts keys{number_key("movement", figures.movement), number_key("melee", figures.melee),
             number_key("range", figures.range), flag_key("double_move", figures.double_move),
             flag_key("evades", figures.evades)};
  if (type.name != standard.name) keys.insert(keys.begin(), text_key("like", standard.name));
  return table("types." + toml_string(type.name), keys);
}

template <class Size>
class Writer {
 public:
  explicit Writer(View<Size> view)
      : field_(view.field), scenario_(view.field.scenario), state_(view.state) {}

  std::string write() const {
    std::string text = write_heading(scenario_);
    for (const UnitType& type : scenario_.types) text += write_type(type);
    return text + map() + army(Side::blue) + army(Side::red) + position();
  }

 private:
  static std::string cell_key(std::string_view key, Cell cell) {
    return text_key(key, name_of(Size::Grid::square(cell)));
  }

  std::string map() const {
    Parts keys = map_keys(scenario_.map, kTerrains);
    Parts objectives;
    for (const Objective& objective : scenario_.objectives) objectives.push_back(held(objective));
    if (!objectives.empty()) keys.push_back(list_key("objectives", objectives));
    return table("map", keys);
  }

  std::string held(const Objective& objective) const {
    const Cell at = Size::Grid::cell(objective.at);
    std::string_view holder = kHolderNames.back();
    for (const Side side : kSides) {
      if ((state_.held[side] & field_.objective_bit(at)) != 0) holder = name_of(side);
    }
    Parts keys{cell_key("at", at), number_key("points", objective.points),
               text_key("held_by", holder)};
    if (objective.until) keys.push_back(number_key("until", *objective.until));
    return inline_table(keys);
  }

  std::string army(Side side) const {
    const Army& army = scenario_.armies[side];
    Parts generals;
    for (int i = 0; i < army.generals; ++i)
      generals.push_back(general(side, state_.generals[side][i]));
    Parts units;
    int unlisted_losses = state_.lost[side];
    for (std::size_t i = 0; i < army.units.size(); ++i) {
      const UnitId id = State<Size>::id_of(side, static_cast<int>(i));
      units.push_back(unit(id));
      if (state_.unit(id).at == kNowhere) --unlisted_losses;
    }
    Parts keys{text_key("name", army.name), list_key("generals", generals),
               long_list_key("units", units)};
    if (army.break_point != Army().break_point) {
      keys.push_back(absl::StrFormat("break_point = %.15g", army.break_point));
    }
    if (unlisted_losses > 0) keys.push_back(number_key("lost", unlisted_losses));
    add_squares("exits", army.exits, keys);
    add_squares("deployment", army.deployment, keys);
    return table(name_of(side), keys);
  }

  bool is_placed(Side side, Cell at, bool pending) const {
    return state_.step == Step::deployment && side == state_.side && on_map(at) &&
           field_.deployment[side].has(at) && !pending;
  }

  std::string general(Side side, General general) const {
    if (!on_map(general.at)) {
      return inline_table({flag_key(general.at == kDeparted ? "left" : "lost", true)});
    }
    Parts keys{cell_key("at", general.at)};
    if (general.moved || general.rallied) {
      keys.push_back(flag_key("moved", general.moved));
      keys.push_back(flag_key("rallied", general.rallied));
    }
    if (is_placed(side, general.at, general.pending)) keys.push_back(flag_key("placed", true));
    return keys.size() > 1 ? inline_table(keys)
                           : toml_string(name_of(Size::Grid::square(general.at)));
  }

  /// Outside the dice for arrivals, a unit with `arrives_on` is known to be off the table.
  void add_arrival(const Regiment& regiment, Unit unit, Parts& keys) const {
    const bool has_had_its_chance =
        !regiment.is_diced_for() || (state_.step == Step::arrival_roll && !unit.pending);
    keys.push_back(number_key(
        "arrives", std::max(regiment.arrives, has_had_its_chance ? state_.turn + 1 : 0)));
    if (regiment.is_diced_for()) keys.push_back(number_key("arrives_on", regiment.arrives_on));
  }

  std::string unit(UnitId id) const {
    const Regiment& regiment = field_.regiment(id);
    const Unit unit = state_.unit(id);
    Parts keys{text_key("type", scenario_.types[regiment.type].name)};
    if (unit.at == kNowhere || unit.at == kDeparted) {
      keys.push_back(flag_key(unit.at == kDeparted ? "left" : "destroyed", true));
    } else {
      keys.push_back(cell_key("at", on_map(unit.at) ? unit.at : Size::Grid::cell(regiment.at)));
      keys.push_back(text_key("facing", letter_of(unit.facing)));
    }
    if (regiment.quality != Quality::regular) {
      keys.push_back(text_key("quality", kQualityNames[static_cast<int>(regiment.quality)]));
    }
    if (!regiment.name.empty()) keys.push_back(text_key("name", regiment.name));
    if (unit.at == kInReserve) add_arrival(regiment, unit, keys);
    if (regiment.exit_points > 0) keys.push_back(number_key("exit_points", regiment.exit_points));
    if (is_placed(State<Size>::owner_of(id), unit.at, unit.pending)) {
      keys.push_back(flag_key("placed", true));
    }
    if (unit.hits > 0) keys.push_back(number_key("hits", unit.hits));
    for (const MarkKey& marker : kMarkKeys) {
      if (unit.has(marker.mark)) keys.push_back(flag_key(marker.key, true));
    }
    return inline_table(keys);
  }

  std::string position() const {
    const auto* const next = std::upper_bound(kPhaseSteps.begin(), kPhaseSteps.end(), state_.step);
    Parts keys{number_key("turn", state_.turn), text_key("side", name_of(state_.side)),
               text_key("phase", kPhaseNames[next - kPhaseSteps.begin() - 1])};
    if (state_.side != state_.first) keys.push_back(flag_key("moved_first", false));
    if (state_.step == Step::orders) keys.push_back(number_key("points", state_.points));
    if (on_map(state_.shot.from)) {
      keys.push_back("shot = " + inline_table({cell_key("from", state_.shot.from),
                                               cell_key("to", state_.shot.to)}));
    }
    return table("position", keys) + (in_close_combat(state_.step) ? combat() : "");
  }

  std::string combat() const {
    const Combat& combat = state_.combat;
    const int step = static_cast<int>(state_.step) - static_cast<int>(Step::reaction);
    Parts keys{text_key("step", kCombatStepNames[step])};
    if (on_map(combat.at)) keys.push_back(cell_key("at", combat.at));
    if (state_.follow_up) keys.push_back(flag_key("follow_up", true));
    if (combat.attackers.any()) keys.push_back(ways_key("attackers", combat.attackers));
    if (combat.to_roll.any()) keys.push_back(ways_key("to_roll", combat.to_roll));
    if (has_combat_dice(state_.step)) {
      const auto die = [&](int i) {
        return inline_table({text_key("against", letter_of(combat.aim[i])),
                             flag_key("hit", (combat.dice_hit >> i & 1) != 0)});
      };
      keys.push_back(list_key("dice", {die(0), die(1)}));
      keys.push_back(number_key("hits_on_defender", combat.hits_on_defender));
    }
    return table("position.combat", keys);
  }

  const Field<Size>& field_;
  const Scenario& scenario_;
  const State<Size>& state_;
};

}  // namespace

template <class Size>
std::string write_position(View<Size> view) {
  return Writer<Size>(view).write();
}

template std::string write_position(View<Small>);
template std::string write_position(View<Large>);

}  // namespace vedette::hm
