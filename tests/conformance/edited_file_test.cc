// A variant, a suggestion and an edit in the page are each just the file with that edit made.
#include "gamestate/scenario/files.h"
#include "libai/service/page/draft.h"
#include "libai/service/page/editing.h"
#include "libai/study/small_changes.h"
#include "libai/study/variants.h"
#include "tests/conformance/bare_field.h"

namespace vedette::testing {
namespace {

using Tree = nlohmann::ordered_json;

constexpr std::string_view kRefused = "refused";

std::string file_text(const Tree& tree) { return document_text(file_of(tree)); }

/// All that it says, and the state in which it opens.
std::string essence_of(const absl::StatusOr<std::unique_ptr<Battle>>& battle) {
  if (!battle.ok() || (*battle)->actor() == Actor::nobody) return std::string(kRefused);
  return text_of((*battle)->scenario()) + (*battle)->write();
}
std::string essence_of_file(const std::string& text) {
  return essence_of(read_battle(text, "test"));
}

/// One table of a file, and what `--vary` calls it.
struct Spot {
  std::string pointer;
  KeyPath path;
};

struct Alteration {
  Spot spot;
  std::string key;
  Tree value;

  /// As a designer would make it, who knows that "at" and "enters" do not go together.
  Tree made_in(Tree tree) const {
    Tree& table = tree[Tree::json_pointer(spot.pointer)];
    table[key] = value;
    if (key == "enters") table.erase("at");
    if (key == "at") table.erase("enters");
    if (key == "at") table.erase("entry");
    return tree;
  }
  std::pair<KeyPath, std::string> typed() const {
    KeyPath path = spot.path;
    path.push_back(key);
    return {path, value.is_string() ? value.get<std::string>() : value.dump()};
  }
};

/// The file that has every key, with a name for each piece, and some ground that cannot be entered.
Tree every_key(const std::string& rules) {
  Tree tree = draft_of(
      parse_document(must(read_file(data_path("language/every-key-" + rules + ".toml"), 1 << 20))));
  tree["map"]["terrain"].get_ref<std::string&>()[7 * 16 + 8] = '~';
  for (const std::string side : {"blue", "red"}) {
    for (int i = 0; Tree & unit : tree[side]["units"])
      unit.emplace("name", side + std::to_string(i++));
  }
  return tree;
}

/// Those of one kind together, since they take the same keys.
std::map<std::string, std::vector<Spot>> spots_in(const Tree& tree) {
  std::map<std::string, std::vector<Spot>> spots{{"top", {{"", {}}}},
                                                 {"options", {{"/options", {"options"}}}},
                                                 {"ends", {{"/options/ends", {"ends"}}}}};
  for (const std::string table : {"types", "terrain"}) {
    for (const auto& kind : tree.at(table).items())
      spots[table].push_back({absl::StrCat("/", table, "/", kind.key()), {table, kind.key()}});
  }
  for (int i = 0; const Tree& objective : tree["map"]["objectives"]) {
    const Tree& word = objective.contains("name") ? objective["name"] : objective["at"];
    spots["objective"].push_back({absl::StrCat("/map/objectives/", i++), {"objective", word}});
  }
  for (const std::string side : {"blue", "red"}) {
    spots["side"].push_back({"/" + side, {side}});
    for (const std::string list : {"units", "generals", "wins_if"}) {
      for (int i = 0; const Tree& item : tree[side].value(list, Tree::array())) {
        Spot spot{absl::StrCat("/", side, "/", list, "/", i++)};
        spot.path = list == "wins_if" ? KeyPath{side, list, std::to_string(i)}
                                      : KeyPath{side, item["name"]};
        spots[list].push_back(spot);
        if (!item.contains("tether")) continue;
        spot.path.emplace_back("tether");
        spots["tether"].push_back({spot.pointer + "/tether", spot.path});
      }
    }
  }
  return spots;
}

/// What the reader says that it would have taken in place of a wrong key or word. So a key that is
/// added to the language is tried here without more ado.
std::vector<std::string> valid_instead_of(const Alteration& wrong, const Tree& tree) {
  const std::string message(read_battle(file_text(wrong.made_in(tree)), "").status().message());
  const std::size_t list = message.find("(valid: ");
  if (list == std::string::npos) return {};
  return absl::StrSplit(message.substr(list + 8, message.size() - list - 9), ", ");
}

/// In a random order.
std::vector<Alteration> alterations_of(const std::string& key, const std::vector<Spot>& spots,
                                       const Tree& tree, Random& random) {
  Tree values = valid_instead_of({spots[0], key, "zzz"}, tree);
  if (values.empty()) values = {1, 2, 3, 0.75, true, false, "d2", "h7-h8", "d1-f1", "Y", "N"};
  std::vector<Alteration> all;
  for (const Spot& spot : spots) {
    for (const Tree& value : values) {
      const bool is_text =
          find_name(key, {"name", "description", "briefing", "letter"}).has_value();
      if (is_text && !value.is_string()) continue;
      all.push_back({spot, key, value});
      std::swap(all.back(), all[random.below(all.size())]);
    }
  }
  return all;
}

class EditedFile : public OnABareField {
 protected:
  /// Returns whether the file can be played with it.
  bool compare(const Alteration& edit) const {
    const auto [path, value] = edit.typed();
    SCOPED_TRACE(absl::StrJoin(path, ".") + "=" + value);
    const std::string wanted = essence_of_file(file_text(edit.made_in(tree_)));
    EXPECT_EQ(essence_of(what_if_.with({{path, value}})), wanted);
    // The editor shows the facing of a unit that has a cell, so there it is part of the file.
    if (edit.key != "enters") {
      EXPECT_EQ(essence_of_file(file_text(edit.made_in(draft_))), wanted) << "in the page";
    }
    return wanted != kRefused;
  }

  std::string varied(const std::string& vary) const {
    const Variant variant = must(variants_of(*base_, vary)).at(0);
    return essence_of(variant.battle->clone());
  }

  const Tree tree_ = every_key(GetParam());
  const Tree draft_ = must(page::open_draft(file_text(tree_), "test"))["draft"];
  const std::unique_ptr<Battle> base_ = must(read_battle(file_text(tree_), "test"));
  const WhatIf what_if_{*base_};
};

TEST_P(EditedFile, IsWhatAChangeToAnyKeyGives) {
  constexpr int kMostTries = 10;
  Random random(1);
  int played = 0;
  for (const auto& [kind, spots] : spots_in(tree_)) {
    const std::vector<std::string> keys = valid_instead_of({spots[0], "zzz", 1}, tree_);
    EXPECT_FALSE(keys.empty()) << kind;
    for (const std::string& key : keys) {
      if (find_name(key, {"format", "rules", "kind", "endings", "saved_game"})) continue;
      int tries = 0;
      int accepted = 0;
      for (const Alteration& edit : alterations_of(key, spots, tree_, random)) {
        if (++tries > kMostTries || accepted == 2) break;
        accepted += compare(edit) ? 1 : 0;
      }
      played += accepted;
    }
  }
  EXPECT_GT(played, 80);
}

TEST_P(EditedFile, IsWhatAChangeToTheGroundGives) {
  // The river on e1 is in blue's zone, and the army is drawn up round it.
  for (const auto& [vary, place, letter] : {std::tuple{"terrain.e1=clear", 7 * 16 + 8, '.'},
                                            {"terrain.e2=river", 6 * 16 + 8, '~'},
                                            {"terrain.d2=woods", 6 * 16 + 6, 'W'}}) {
    for (Tree tree : {tree_, draft_}) {
      tree["map"]["terrain"].get_ref<std::string&>()[place] = letter;
      EXPECT_EQ(varied(vary), essence_of_file(file_text(tree))) << vary;
    }
  }
  Tree tree = tree_;
  tree["map"]["roads"] = "e1-e3";
  EXPECT_EQ(varied("road.e1:e3=yes"), essence_of_file(file_text(tree)));
}

TEST_P(EditedFile, IsWhatTakingSomethingAwayGives) {
  for (const auto& [vary, pointer] : {std::pair{"blue2=absent", "/blue/units/2"},
                                      {"red.wins_if.1=absent", "/red/wins_if/0"},
                                      {"objective.h5=0", "/map/objectives/3"},
                                      {"objective.The copse=absent", "/map/objectives/2"},
                                      {"blue3.tether=absent", "/blue/units/3/tether"}}) {
    const Tree removal{{{"op", "remove"}, {"path", pointer}}};
    EXPECT_EQ(varied(vary), essence_of_file(file_text(tree_.patch(removal)))) << vary;
  }
}

TEST_P(EditedFile, IsWhatASuggestionGives) {
  int left_out = 0;
  for (const SmallChange& change : small_changes(*base_, Side::blue)) {
    const std::string essence = essence_of(change.battle->clone());
    const Tree suggested = draft_of(file_behind(*change.battle));
    EXPECT_EQ(essence, essence_of_file(file_text(suggested))) << change.name;
    EXPECT_FALSE(suggested.contains("position")) << change.name;
    if (!change.name.starts_with("leave out")) continue;
    Tree tree = tree_;
    tree["blue"]["units"].erase(std::stoi(change.key[2]));
    EXPECT_EQ(essence, essence_of_file(file_text(tree))) << change.name;
    ++left_out;
  }
  EXPECT_GT(left_out, 0);
}

TEST_P(EditedFile, KeepsNothingThatFollowedFromTheOldValue) {
  const auto base = must(read_battle(
      scenario_for(GetParam(),
                   {.objectives = R"({ at = "d4", owner = "red" })",
                    .blue_units = R"({ type = FOOT, at = "c1", tether = { within = 1 } })"}),
      "test"));
  const auto variant = [&](const char* vary) { return must(variants_of(*base, vary))[0].battle; };
  EXPECT_EQ(variant("objective.d4.owner=blue")->scene().holders[0], Side::blue);
  EXPECT_EQ(variant("c1.at=f1")->scenario().armies[Side::blue].units[1].tether->to, (Square{5, 0}));
  EXPECT_EQ(variant("c1.arrives_on=4+")->scenario().armies[Side::blue].units[1].arrives_on, 4);
  EXPECT_THAT(std::string(variants_of(*base, "red.break_point=0,5").status().message()),
              ::testing::HasSubstr("a comma parts the values"));
}

INSTANTIATE_TEST_SUITE_P(All, EditedFile, every_rule_set(), rule_set_of_test);

}  // namespace
}  // namespace vedette::testing
