#include "tests/ecw/tabletop.h"

#include <absl/strings/str_format.h>

#include "gamestate/ecw/file/vocabulary.h"
#include "gamestate/ecw/rules/rules.h"
#include "libai/rules/rule_sets.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

std::string spell_out(const std::string& word) {
  return (word.size() <= 2 ? "facing=" : "formation=") + word;
}

}  // namespace

std::string scenario_of(std::string_view words) {
  Sketch sketch({"ecw", ecw::vocabulary().terrains, {8, 8}, spell_out});
  bool alone = false;
  for (const std::string& clause : parts_of(words, ';')) {
    if (canonical(clause) == "alone") {
      alone = true;
    } else {
      sketch.add(clause);
    }
  }
  if (!alone) sketch.add("blue shot a1 arrives=200; red shot a1 arrives=200");
  return sketch.file();
}

Tabletop::Tabletop(std::string_view words)
    : ByNotation(must(read_battle(scenario_of(words), "test.toml"))) {}

int Tabletop::dice() const {
  if (battle().actor() != Actor::dice) throw std::runtime_error(battle().headline());
  return std::get<DiceCall>(battle().read_dice({})).count;
}

std::string Tabletop::phase() const {
  const ecw::State& state = dynamic_cast<const BattleOf<ecw::Rules>&>(battle()).state();
  if (state.step == ecw::Step::over) return "over";
  return absl::StrFormat("%s %s", name_of(state.side),
                         ecw::kStepNames[static_cast<int>(state.step)]);
}

std::string Tabletop::at(std::string_view hex) const {
  const Scene scene = battle().scene();
  for (std::size_t i = 0; i < scene.units.size(); ++i) {
    const Scene::Unit& unit = scene.units[i];
    if (unit.whereabouts != Scene::Whereabouts::on_field || name_of(unit.at) != hex) continue;
    return absl::StrFormat("%s %s %s%s", name_of(battle().chart().units[i].side),
                           kHexsideLetters[unit.facing], unit.formation,
                           unit.hits > 0 ? StrCat(" hits=", unit.hits) : "");
  }
  return "empty";
}

std::string Tabletop::generals(Side side) const {
  std::vector<std::string> hexes;
  for (const Scene::General& general : battle().scene().generals) {
    if (general.side == side) hexes.push_back(name_of(general.at));
  }
  return absl::StrJoin(hexes, " ");
}

Tabletop melee(std::string_view words) {
  Tabletop table(words);
  table.play("hold e5, end, e5xe6");
  return table;
}

Tabletop blows(std::string_view words) {
  Tabletop table = melee(words);
  table.play("stand e6");
  return table;
}

}  // namespace vedette::testing
