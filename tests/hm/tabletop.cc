#include "tests/hm/tabletop.h"

#include "gamestate/hm/rules/ground.h"
#include "tests/support/hm_battle.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

std::string spell_out(const std::string& word) {
  if (word.size() == 1) return "facing=" + word;
  return find_name(word, hm::kQualityNames) ? "quality=" + word : word + "=true";
}

std::string sketched(std::string_view words) {
  Sketch sketch({.rules = "hm",
                 .terrains = hm::vocabulary().terrains,
                 .corner = {7, 7},
                 .spell_out = spell_out,
                 .short_types = {{"infantry", "infantry-muskets"},
                                 {"light", "light-infantry-muskets"},
                                 {"gun", "foot-artillery"}}});
  sketch.add(words);
  if (!sketch.has_units("blue")) sketch.add("blue wagons a1");
  if (!sketch.has_units("red")) sketch.add("red wagons " + name_of(sketch.corner()));
  return sketch.file();
}

void inspect(const Battle& battle, const std::function<void(const Entry&)>& reader) {
  must(read_document(battle.write(), "written.toml", reader));
}

}  // namespace

Tabletop::Tabletop(std::string_view words) : ByNotation(must(read_hm(sketched(words)))) {}

std::string Tabletop::phase() const {
  std::string text;
  inspect(battle(), [&](const Entry& file) {
    const Entry& position = file.at("position");
    const std::string name = position.text("phase", "");
    const bool shared = name == "roll-off" || name == "initiative" || name == "over";
    text = StrCat("turn ", position.at("turn").integer(1, 200), " ",
                  shared ? "" : position.text("side", "") + " ", name);
  });
  return text;
}

std::string Tabletop::at(std::string_view square) const {
  std::string text = "empty";
  inspect(battle(), [&](const Entry& file) {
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
  std::vector<std::string> squares;
  inspect(battle(), [&](const Entry& file) {
    for (const Entry& general : file.at(side).list("generals")) {
      squares.push_back(general.is_table() ? general.text("at", "lost") : general.text());
    }
  });
  return absl::StrJoin(squares, " ");
}

std::string Tabletop::holder() const {
  std::string side;
  inspect(battle(), [&](const Entry& file) {
    side = file.at("map").list("objectives").at(0).text("held_by", "");
  });
  return side;
}

}  // namespace vedette::testing
