#include "gamestate/measured/file.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::measured {
namespace {

using toml_text::flag_key;
using toml_text::inline_table;
using toml_text::number_key;
using toml_text::Parts;
using toml_text::text_key;

/// A key that has its default is left out, unless a person would want to alter it.
class Writer : private View {
 public:
  explicit Writer(View view)
      : View(view), scenario_(field.scenario), vocabulary_(*scenario_.vocabulary) {}

  std::string write() const {
    return toml_text::heading(scenario_.name, scenario_.description, vocabulary_.rules,
                              scenario_.turns) +
           toml_text::table("options", options()) + toml_text::table("map", map()) +
           toml_text::table("blue", army(Side::blue)) + toml_text::table("red", army(Side::red)) +
           toml_text::table("position", position());
  }

 private:
  std::string place_key(std::string_view key, UnitId id) const {
    return text_key(key, hex::name_of(state[id].at));
  }

  Parts options() const {
    Parts keys;
    for (std::size_t i = 0; i < scenario_.options.size(); ++i) {
      const Palette::Key& option = vocabulary_.options[i];
      const int value = scenario_.options[i];
      keys.push_back(option.words.empty() ? number_key(option.name, value)
                                          : text_key(option.name, option.words[value]));
    }
    return keys;
  }

  std::string objective(int index) const {
    const auto [at, points] = scenario_.objectives[index];
    Parts keys{text_key("at", name_of(at)), number_key("points", points)};
    std::string_view holder = "none";
    for (const Side side : kSides) {
      if ((state.held[side] >> index & 1) != 0) holder = name_of(side);
    }
    if (holder != "none") keys.push_back(text_key("owner", holder));
    const UnitId occupant = unit_at(hex::cell(at));
    if (occupant != UnitId::none && name_of(field.side_of(occupant)) != holder) {
      keys.push_back(text_key("held_by", holder));
    }
    return inline_table(keys);
  }

  Parts map() const {
    Parts keys = map_keys(scenario_.map, vocabulary_.terrains);
    Parts objectives;
    for (std::size_t i = 0; i < scenario_.objectives.size(); ++i)
      objectives.push_back(objective(i));
    if (!objectives.empty()) keys.push_back(toml_text::long_list_key("objectives", objectives));
    Parts houses;
    for (std::size_t i = 0; i < scenario_.map.ground.size(); ++i) {
      const Square at = scenario_.map.square(i);
      const int house = field[hex::cell(at)].house;
      if (house < 0 || state.houses[house] == 0) continue;
      const int attacks = state.houses[house];
      houses.push_back(inline_table(
          {text_key("at", name_of(at)),
           attacks == kAblaze ? flag_key("ablaze", true) : number_key("attacks", attacks)}));
    }
    if (!houses.empty()) keys.push_back(toml_text::long_list_key("houses", houses));
    return keys;
  }

  void add_standing(UnitId id, Parts& keys) const {
    const Unit& unit = state[id];
    keys.push_back(place_key("at", id));
    keys.push_back(text_key("facing", kHexsideLetters[index_of(unit.facing)]));
    if (unit.formation != Formation::line) {
      keys.push_back(text_key("formation", kFormationNames[static_cast<int>(unit.formation)]));
    }
    if (unit.status == Status::to_come) {
      keys.push_back(
          number_key("arrives", std::max(field.regiment(id).arrives, state.clock.turn + 1)));
    } else if (unit.status != Status::steady) {
      keys.push_back(text_key("status", kStatusNames[static_cast<int>(unit.status)]));
    }
    if (unit.foe != UnitId::none) keys.push_back(place_key("foe", unit.foe));
    if (unit.way != Hexside::n)
      keys.push_back(text_key("way", kHexsideLetters[index_of(unit.way)]));
  }

  std::string regiment(UnitId id) const {
    const Regiment& regiment = field.regiment(id);
    const TroopType& type = field.type_of(id);
    const Unit& unit = state[id];
    const bool gone = unit.status == Status::gone;
    Parts keys{text_key("type", type.name)};
    if (!regiment.name.empty()) keys.push_back(text_key("name", regiment.name));
    if (regiment.quality != type.quality) {
      keys.push_back(text_key(vocabulary_.quality_key, vocabulary_.qualities[regiment.quality]));
    }
    if (regiment.weapon != type.weapon) {
      keys.push_back(text_key("weapon", vocabulary_.weapons[regiment.weapon]));
    }
    gone ? keys.push_back(flag_key("destroyed", true)) : add_standing(id, keys);
    if (unit.hits > 0) keys.push_back(number_key("hits", unit.hits));
    for (const CountKey& count : kCountKeys) {
      if (unit.*count.count > 0) keys.push_back(number_key(count.key, unit.*count.count));
    }
    for (const Mark mark : vocabulary_.marks) {
      const bool usual = mark == Mark::east && !gone && field.is_east(unit.at);
      if (unit.has(mark) != usual)
        keys.push_back(flag_key(kMarkKeys[static_cast<int>(mark)], !usual));
    }
    return inline_table(keys);
  }

  std::string general(General general) const {
    if (general.with == UnitId::none) return inline_table({flag_key("lost", true)});
    if (!general.ordered) return toml_string(hex::name_of(state[general.with].at));
    return inline_table({place_key("at", general.with), flag_key("ordered", true)});
  }

  Parts army(Side side) const {
    const Army& army = scenario_.armies[side];
    Parts keys{text_key("name", army.name)};
    if (!vocabulary_.nations.empty()) {
      keys.push_back(text_key("nation", vocabulary_.nations[army.nation]));
    }
    if (army.break_point != Army().break_point) {
      keys.push_back(absl::StrFormat("break_point = %.15g", army.break_point));
    }
    if (army.lost > 0) keys.push_back(number_key("lost", army.lost));
    Parts generals;
    for (int i = 0; i < army.generals; ++i) generals.push_back(general(state.generals[side][i]));
    if (!generals.empty()) keys.push_back(toml_text::list_key("generals", generals));
    Parts units;
    for (const UnitId id : field.units_of(side)) units.push_back(regiment(id));
    keys.push_back(toml_text::long_list_key("units", units));
    return keys;
  }

  Parts position() const {
    const Clock& clock = state.clock;
    Parts keys{number_key("turn", clock.turn), text_key("side", name_of(clock.side)),
               text_key("phase", kStepNames[static_cast<int>(clock.step)])};
    if (clock.move > 0) keys.push_back(number_key("move", clock.move + 1));
    if (clock.unit != UnitId::none) keys.push_back(place_key("unit", clock.unit));
    if (clock.target != UnitId::none) keys.push_back(place_key("target", clock.target));
    for (std::size_t fact = 0; fact < kFactKeys.size(); ++fact) {
      if (clock.facts.has(static_cast<Fact>(fact))) keys.push_back(flag_key(kFactKeys[fact], true));
    }
    return keys;
  }

  const Scenario& scenario_;
  const Vocabulary& vocabulary_;
};

}  // namespace

std::string write_position(View view) { return Writer(view).write(); }

}  // namespace vedette::measured
