#include "tests/ecw/tabletop.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <map>
#include <set>

#include "gamestate/ecw/rules.h"
#include "libai/rule_sets.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

using absl::StrCat;
using Words = std::vector<std::string>;
using Dictionary = std::map<std::string, std::string>;

Words split(std::string_view text, char separator) {
  return absl::StrSplit(std::string(text), separator, absl::SkipWhitespace());
}

std::string look_up(const Dictionary& dictionary, const std::string& key, std::string_view other) {
  return dictionary.contains(key) ? dictionary.at(key) : std::string(other);
}

std::string in_toml(const std::string& word) { return StrCat("\"", word, "\""); }

/// "hits=1", "NE" or "column" as TOML.
std::string key_of(const std::string& word) {
  const Words parts = split(word, '=');
  if (parts.size() == 1)
    return StrCat(word.size() <= 2 ? "facing" : "formation", " = ", in_toml(word));
  const bool bare = absl::ascii_isdigit(parts[1][0]) || parts[1] == "true";
  return StrCat(parts[0], " = ", bare ? parts[1] : in_toml(parts[1]));
}

std::string keys_of(const Words& words, std::size_t first, const char* separator) {
  std::string keys;
  for (std::size_t i = first; i < words.size(); ++i) keys += separator + key_of(words[i]);
  return keys;
}

class Sketch {
 public:
  void add(const Words& words) {
    const Dictionary symbols{{"woods", "W"}, {"village", "V"}, {"enclosure", "E"}, {"rough", "R"},
                             {"ford", "F"},  {"river", "~"},   {"clear", "."}};
    const std::string& head = words[0];
    if (head == "blue" || head == "red") {
      add_figure(words);
    } else if (head == "objective") {
      objectives_ += StrCat("{ at = ", in_toml(words[1]), keys_of(words, 2, ", "), " },");
    } else if (head == "size") {
      corner_ = {std::stoi(words[1]) - 1, std::stoi(words[2]) - 1};
    } else if (head == "opening" || head == "alone" || head[0] == '[') {
      tables_[head] += keys_of(words, 1, "\n");
    } else if (head == "height") {
      for (std::size_t i = 2; i < words.size(); ++i) heights_[words[i]] = words[1];
    } else if (head == "road") {
      for (std::size_t i = 1; i < words.size(); ++i) roads_ += in_toml(words[i]) + ",";
    } else {
      for (std::size_t i = 1; i < words.size(); ++i) terrain_[words[i]] = symbols.at(head);
    }
  }

  std::string file() {
    std::string text =
        StrCat("rules = 'ecw'", tables_["[top]"], "\n[options]", tables_["[options]"], "\n[map]\n",
               "terrain = ", layer(terrain_, "."), "height = ", layer(heights_, "0"), "roads = [",
               roads_, "]\nobjectives = [", objectives_, "]\n");
    for (const std::string side : {"blue", "red"}) {
      if (!tables_.contains("alone")) add({side, "shot", "a1", "arrives=200"});
      absl::StrAppend(&text, "[", side, "]", tables_[StrCat("[", side, "]")], "\ngenerals = [",
                      generals_[side], "]\nunits = [\n", units_[side], "]\n");
    }
    if (tables_.contains("opening")) return text;
    return StrCat(text, "[position]", look_up(tables_, "[position]", "\npoints = 9"), "\n");
  }

 private:
  void add_figure(const Words& words) {
    const std::string keys = StrCat("at = ", in_toml(words[2]), keys_of(words, 3, ", "), " },\n");
    if (words[1] == "general") {
      generals_[words[0]] += "{ " + keys;
    } else {
      units_[words[0]] += StrCat("{ type = ", in_toml(words[1]), ", ", keys);
    }
  }

  std::string layer(const Dictionary& cells, std::string_view other) const {
    std::string text = "'''\n";
    for (int rank = corner_.rank; rank >= 0; --rank) {
      for (int file = 0; file <= corner_.file; ++file) {
        text += look_up(cells, name_of(Square{file, rank}), other);
      }
      text += '\n';
    }
    return text + "'''\n";
  }

  Square corner_{8, 8};
  Dictionary terrain_, heights_, units_, generals_, tables_;
  std::string roads_, objectives_;
};

}  // namespace

std::string scenario_of(std::string_view words) {
  Sketch sketch;
  for (const std::string& clause : split(words, ';')) sketch.add(split(clause, ' '));
  return sketch.file();
}

Tabletop::Tabletop(std::string_view words)
    : battle_(must(read_battle(scenario_of(words), "test.toml"))) {}

Tabletop& Tabletop::play(std::string_view actions) {
  for (const std::string& action : split(actions, ',')) {
    battle_->apply(must(parse_action(*battle_, action)));
    if (const auto fault = battle_->fault()) throw std::runtime_error(StrCat(action, ": ", *fault));
  }
  return *this;
}

bool Tabletop::can(std::string_view action) const { return parse_action(*battle_, action).ok(); }

std::string Tabletop::refusal(std::string_view action) const {
  return std::string(parse_action(*battle_, action).status().message());
}

double Tabletop::chance(std::string_view roll) const {
  const Action wanted = must(parse_action(*battle_, roll));
  const OutcomeList outcomes = battle_->outcomes();
  double weight = 0;
  for (const Outcome& outcome : outcomes) weight += outcome.action == wanted ? outcome.weight : 0;
  return weight / total_weight(outcomes);
}

int Tabletop::dice() const {
  if (battle_->actor() != Actor::dice) throw std::runtime_error(battle_->headline());
  return std::get<DiceCall>(battle_->read_dice({})).count;
}

std::string Tabletop::options(std::string_view start) const {
  std::multiset<std::string> texts;
  const auto add = [&](Action action) {
    if (battle_->text(action).starts_with(start)) texts.insert(battle_->text(action));
  };
  if (battle_->actor() == Actor::dice) {
    for (const Outcome& outcome : battle_->outcomes()) add(outcome.action);
  } else if (is_side(battle_->actor())) {
    for (const Action action : battle_->actions()) add(action);
  }
  return absl::StrJoin(texts, ", ");
}

std::string Tabletop::reach(const std::string& from) const {
  std::set<std::string> hexes;
  for (const Action action : battle_->actions()) {
    const std::string text = battle_->text(action);
    if (text.starts_with(from + "-")) hexes.insert(split(text.substr(from.size() + 1), '/')[0]);
  }
  return absl::StrJoin(hexes, " ");
}

std::string Tabletop::phase() const {
  const ecw::State& state = dynamic_cast<const BattleOf<ecw::Rules>&>(*battle_).state();
  if (state.step == ecw::Step::over) return "over";
  return absl::StrFormat("%s %s", name_of(state.side),
                         ecw::kStepNames[static_cast<int>(state.step)]);
}

std::string Tabletop::at(std::string_view hex) const {
  const Scene scene = battle_->scene();
  for (std::size_t i = 0; i < scene.units.size(); ++i) {
    const Scene::Unit& unit = scene.units[i];
    if (unit.whereabouts != Scene::Whereabouts::on_field || name_of(unit.at) != hex) continue;
    return absl::StrFormat("%s %s %s%s", name_of(battle_->chart().units[i].side),
                           kHexsideLetters[unit.facing], unit.formation,
                           unit.hits > 0 ? StrCat(" hits=", unit.hits) : "");
  }
  return "empty";
}

std::string Tabletop::generals(Side side) const {
  Words hexes;
  for (const Scene::General& general : battle_->scene().generals) {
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
