#include "tests/hm/tabletop.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <map>
#include <set>

#include "gamestate/grid/square.h"
#include "tests/support/hm_battle.h"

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

/// "hits=1", "E", "elite" or "square" as TOML.
std::string key_of(const std::string& word) {
  if (word.size() == 1) return key_of("facing=" + word);
  if (word == "militia" || word == "irregular" || word == "regular" || word == "elite") {
    return key_of("quality=" + word);
  }
  const Words parts = split(word, '=');
  if (parts.size() == 1) return word + " = true";
  const bool bare = absl::ascii_isdigit(parts[1][0]) || parts[1] == "false";
  return StrCat(parts[0], " = ", bare ? parts[1] : toml_string(parts[1]));
}

std::string keys_of(const Words& words, std::size_t first, const char* separator) {
  std::string keys;
  for (std::size_t i = first; i < words.size(); ++i) keys += separator + key_of(words[i]);
  return keys;
}

class Draft {
 public:
  void add(const Words& words) {
    const Dictionary symbols{{"woods", "W"}, {"town", "T"}, {"river", "~"}, {"impassable", "#"}};
    const std::string& head = words[0];
    if (head == "blue" || head == "red") {
      add_figure(words);
    } else if (head == "objective") {
      objectives_ += StrCat("{ at = ", toml_string(words[1]), keys_of(words, 2, ", "), " },");
    } else if (head == "size") {
      corner_ = {std::stoi(words[1]) - 1, std::stoi(words[2]) - 1};
    } else if (head == "opening" || head[0] == '[') {
      tables_[head] += keys_of(words, 1, "\n");
    } else if (head == "height") {
      for (std::size_t i = 2; i < words.size(); ++i) heights_[words[i]] = words[1];
    } else if (head == "road") {
      for (std::size_t i = 1; i < words.size(); ++i) roads_ += toml_string(words[i]) + ",";
    } else {
      for (std::size_t i = 1; i < words.size(); ++i) terrain_[words[i]] = symbols.at(head);
    }
  }

  std::string file() {
    std::string text = StrCat(tables_["[top]"], "\n[options]", tables_["[options]"], "\n[map]\n",
                              "terrain = ", layer(terrain_, "."), "height = ", layer(heights_, "0"),
                              "roads = [", roads_, "]\nobjectives = [", objectives_, "]\n");
    for (const std::string side : {"blue", "red"}) {
      if (!units_.contains(side)) add({side, "wagons", side == "red" ? name_of(corner_) : "a1"});
      absl::StrAppend(&text, "[", side, "]", tables_[StrCat("[", side, "]")], "\ngenerals = [",
                      generals_[side], "]\nunits = [", units_[side], "]\n");
    }
    if (tables_.contains("opening")) return text;
    return StrCat(text, "[position]", look_up(tables_, "[position]", "\npoints = 9"));
  }

 private:
  void add_figure(const Words& words) {
    const Dictionary types{{"infantry", "infantry-muskets"},
                           {"light", "light-infantry-muskets"},
                           {"gun", "foot-artillery"}};
    const std::string keys = StrCat("at = ", toml_string(words[2]), keys_of(words, 3, ", "), " },");
    if (words[1] == "general") {
      generals_[words[0]] += "{ " + keys;
    } else {
      units_[words[0]] += StrCat("{ type = \"", look_up(types, words[1], words[1]), "\", ", keys);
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

  Square corner_{7, 7};
  Dictionary terrain_, heights_, units_, generals_, tables_;
  std::string roads_, objectives_;
};

void inspect(const Battle& battle, const std::function<void(const Entry&)>& reader) {
  must(read_document(battle.write(), "written.toml", reader));
}

}  // namespace

Tabletop::Tabletop(std::string_view words) {
  Draft draft;
  for (const std::string& clause : split(words, ';')) draft.add(split(clause, ' '));
  battle_ = must(read_hm(draft.file()));
}

Tabletop& Tabletop::play(std::string_view actions) {
  for (const std::string& action : split(actions, ',')) {
    battle_->apply(must(parse_action(*battle_, action)));
    if (const auto fault = battle_->fault()) throw std::runtime_error(StrCat(action, ": ", *fault));
  }
  return *this;
}

bool Tabletop::can(std::string_view action) const { return parse_action(*battle_, action).ok(); }

int Tabletop::cost(std::string_view action) const {
  return battle_->cost(must(parse_action(*battle_, action)));
}

double Tabletop::chance(std::string_view roll) const {
  const Action wanted = must(parse_action(*battle_, roll));
  const OutcomeList outcomes = battle_->outcomes();
  double weight = 0;
  for (const Outcome& outcome : outcomes) weight += outcome.action == wanted ? outcome.weight : 0;
  return weight / total_weight(outcomes);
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

std::string Tabletop::reach(const std::string& from, int points) const {
  std::set<std::string> squares;
  for (const Action action : battle_->actions()) {
    const std::string text = battle_->text(action);
    if (!text.starts_with(from + "-") || battle_->cost(action) != points) continue;
    squares.insert(split(text.substr(from.size() + 1), '/').front());
  }
  return absl::StrJoin(squares, " ");
}

std::string Tabletop::phase() const {
  std::string text;
  inspect(*battle_, [&](const Entry& file) {
    const Entry position = file.at("position");
    const std::string name = position.text("phase", "");
    const bool shared = name == "roll-off" || name == "initiative" || name == "over";
    text = StrCat("turn ", position.at("turn").integer(1, 200), " ",
                  shared ? "" : position.text("side", "") + " ", name);
  });
  return text;
}

std::string Tabletop::at(std::string_view square) const {
  std::string text = "empty";
  inspect(*battle_, [&](const Entry& file) {
    for (const char* side : {"blue", "red"}) {
      for (const Entry& unit : file.at(side).list("units")) {
        if (unit.text("at", "") != square || unit.find("arrives")) continue;
        const int hits = unit.integer("hits", 0, 3, 0);
        text = StrCat(side, " ", unit.text("facing", ""), hits > 0 ? StrCat(" hits=", hits) : "",
                      unit.flag("square", false) ? " square" : "");
      }
    }
  });
  return text;
}

std::string Tabletop::generals(std::string_view side) const {
  Words squares;
  inspect(*battle_, [&](const Entry& file) {
    for (const Entry& general : file.at(side).list("generals")) {
      squares.push_back(general.is_table() ? general.text("at", "lost") : general.text());
    }
  });
  return absl::StrJoin(squares, " ");
}

std::string Tabletop::holder() const {
  std::string side;
  inspect(*battle_, [&](const Entry& file) {
    side = file.at("map").list("objectives").at(0).text("held_by", "");
  });
  return side;
}

}  // namespace vedette::testing
