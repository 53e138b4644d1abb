#include "gamestate/battle/diagram.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include "gamestate/battle/canvas.h"
#include "gamestate/battle/mission_words.h"

namespace vedette {
namespace {

using absl::StrAppendFormat;
using absl::StrFormat;

/// Three letters. Of several words, two come from the first and one from the last.
std::string abbreviation(std::string_view name) {
  const std::size_t dash = name.rfind('-');
  if (dash == std::string_view::npos) return std::string(name.substr(0, 3));
  return std::string(name.substr(0, 2)).append(name.substr(dash + 1, 1));
}

bool has_marker(const Scene::Unit& unit, std::string_view marker) {
  return std::find(unit.markers.begin(), unit.markers.end(), marker) != unit.markers.end();
}

/// The key lists only what is drawn.
class Diagram {
 public:
  Diagram(const Scenario& scenario, const Scene& scene)
      : scenario_(scenario),
        scene_(scene),
        squares_(scenario.tiling() == Tiling::squares),
        canvas_(scenario.tiling(), scenario.map.files, scenario.map.ranks) {}

  std::string draw(const BySide<std::string>& tallies) {
    for (int i = 0; i < std::ssize(scenario_.map.ground); ++i) draw_ground(scenario_.map.square(i));
    std::string armies;
    const Scene::Unit* now = scene_.units.data();
    for (const Side side : kSides) {
      armies += army_line(side, {now, scenario_.armies[side].units.size()}, tallies[side]);
      for (const Regiment& regiment : scenario_.armies[side].units)
        draw_unit(side, regiment, *now++);
    }
    for (const auto& [side, at] : scene_.blinds) {
      canvas_.put_unit(
          at, side == Side::blue ? keyed("?B?", "blue's blind") : keyed("?r?", "red's blind"), "");
    }
    for (const auto& [side, at, name] : scene_.generals) {
      canvas_.put_general(
          at, side == Side::blue ? keyed("G", "blue general") : keyed("g", "red general"));
    }
    if (squares_)
      return canvas_.text() + armies + notes() + wrapped_key(unit_key_) + wrapped_key(key_);
    key_.merge(unit_key_);
    return canvas_.text() + wrapped_key(key_) + armies + notes();
  }

 private:
  std::string keyed(std::string symbol, std::string_view meaning) {
    key_.insert(StrFormat("%s %s", symbol, meaning));
    return symbol;
  }

  void draw_ground(Square at) {
    const Tile& tile = scenario_.map[at];
    const TerrainType& terrain = scenario_.terrain_at(at);
    if (terrain.footing == Footing::impassable) {
      return canvas_.fill(at, keyed(std::string(1, terrain.letter), terrain.name)[0]);
    }
    std::string text = tile.terrain == 0 ? "" : keyed(std::string(2, terrain.letter), terrain.name);
    if (tile.road) text += keyed("=", "road");
    if (tile.height > 0) text += keyed("+" + std::to_string(tile.height), "height");
    text += objective(at);
    for (const ScenarioEvent& event : scenario_.events) {
      if (event.is_demolition && !event.happened && event.target() == at &&
          text.size() < Canvas::kWidth)
        text += keyed("%", "can be demolished");
    }
    // A crowded cell goes without. The lines under the board name every exit.
    for (const Side side : kSides) {
      if (text.size() + 2 <= Canvas::kWidth) text += zone(at, side);
    }
    canvas_.put_ground(at, text);
  }

  std::string objective(Square at) {
    for (std::size_t i = 0; i < scenario_.objectives.size(); ++i) {
      if (!is_in(scenario_.objectives[i].area, at)) continue;
      if (scene_.holders[i] == Side::blue) return keyed("*B", "blue's objective");
      return scene_.holders[i] ? keyed("*r", "red's objective") : keyed("*", "objective");
    }
    return "";
  }

  std::string zone(Square at, Side side) {
    const std::string letter = side == Side::blue ? "B" : "r";
    const Army& army = scenario_.armies[side];
    if (is_in(army.exits, at)) return keyed(">" + letter, StrFormat("%s's exit", name_of(side)));
    if (is_in(entries_of(army), at))
      return keyed("<" + letter, StrFormat("%s's way in", name_of(side)));
    if (!scene_.deploying || !is_in(army.deployment, at)) return "";
    return keyed(":" + letter, StrFormat("%s's deployment zone", name_of(side)));
  }

  /// A designer's type has letters of its own, if it can have some that no other type has.
  std::string symbol_for(const UnitType& type) const {
    const std::vector<UnitType>& standards = scenario_.vocabulary->types;
    const auto usual = [](const UnitType& it) {
      return it.symbol.empty() ? abbreviation(it.name) : std::string(it.symbol);
    };
    std::string own = abbreviation(type.name);
    const bool usable = type.name != standards[type.row].name && own.size() == 3 &&
                        std::all_of(own.begin(), own.end(), absl::ascii_isalnum) &&
                        std::none_of(standards.begin(), standards.end(),
                                     [&](const UnitType& it) { return usual(it) == own; });
    return usable ? own : usual(standards[type.row]);
  }

  void draw_unit(Side side, const Regiment& regiment, const Scene::Unit& now) {
    if (now.whereabouts != Whereabouts::on_field) return;
    const UnitType& type = scenario_.types[regiment.type];
    std::string symbol = symbol_for(type);
    unit_key_.insert(StrFormat("%s %s", symbol, type.name));
    if (side == Side::blue) absl::AsciiStrToUpper(&symbol);

    std::string array = squares_ ? std::array{"↑", "→", "↓", "←"}[now.facing]
                                 : std::array{"↑", "↗", "↘", "↓", "↙", "↖"}[now.facing];
    if (scenario_.vocabulary->has_facing) {
      key_.insert(squares_ ? "↑2 facing, and hits left" : "↑3 facing, and hits left");
    } else {
      array.clear();
      key_.insert("2 hits left");
    }
    if (squares_ && !now.formation.empty()) array = keyed("□", "in square");
    array += std::to_string(scenario_.profile(regiment).strength - now.hits);
    if (squares_ && has_marker(now, "smoke")) array += keyed("!", "has fired, or is to");
    if (has_marker(now, "waiting")) {
      array += (squares_ ? "" : " ") + keyed(squares_ ? "z" : "zz", "waiting");
    } else if (!squares_ && !now.formation.empty()) {
      array += (array.size() > 4 ? "" : " ") + keyed(abbreviation(now.formation), now.formation);
    }
    canvas_.put_unit(now.at, symbol, array);
  }

  std::string army_line(Side side, absl::Span<const Scene::Unit> units,
                        const std::string& tally) const {
    const auto count = [&](Whereabouts where) {
      return std::count_if(units.begin(), units.end(),
                           [&](const Scene::Unit& unit) { return unit.whereabouts == where; });
    };
    std::string line = StrFormat("   %s (%s): ", scenario_.armies[side].name,
                                 side == Side::blue ? "BLUE, in capitals" : "red, in lower case");
    if (!scene_.break_points[side]) return line + tally + '\n';
    line += counted(count(Whereabouts::on_field), "unit");
    if (const auto more = count(Whereabouts::to_come))
      StrAppendFormat(&line, " and %d to come", more);
    if (const auto hidden = count(Whereabouts::hidden))
      StrAppendFormat(&line, ", %d hidden", hidden);
    if (const auto gone = count(Whereabouts::left))
      StrAppendFormat(&line, ", %d gone by an exit", gone);
    return line + StrFormat(", %d lost, breaks at %d; %s\n", scene_.losses[side],
                            *scene_.break_points[side], tally);
  }

  /// The missions, which the board cannot show.
  std::string notes() const {
    std::string text;
    for (const std::string& note : mission_notes(scenario_)) text += "   " + note + '\n';
    return text;
  }

  const Scenario& scenario_;
  const Scene& scene_;
  bool squares_;
  Canvas canvas_;
  std::set<std::string> unit_key_;
  std::set<std::string> key_;
};

}  // namespace

std::string draw_diagram(const Scenario& snapshot, const Scene& scene,
                         const BySide<std::string>& tallies) {
  return Diagram(snapshot, scene).draw(tallies);
}

}  // namespace vedette
