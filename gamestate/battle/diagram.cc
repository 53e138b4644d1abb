#include "gamestate/battle/diagram.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "gamestate/battle/canvas.h"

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
    for (const auto& [side, at] : scene_.generals) {
      canvas_.put_general(
          at, side == Side::blue ? keyed("G", "blue general") : keyed("g", "red general"));
    }
    if (squares_)
      return canvas_.text() + armies + terms() + wrapped_key(unit_key_) + wrapped_key(key_);
    key_.merge(unit_key_);
    return canvas_.text() + wrapped_key(key_) + armies + terms();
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
    // A crowded cell goes without. The lines under the board name every exit.
    for (const Side side : kSides) {
      if (text.size() + 2 <= Canvas::kWidth) text += zone(at, side);
    }
    canvas_.put_ground(at, text);
  }

  std::string objective(Square at) {
    for (std::size_t i = 0; i < scenario_.objectives.size(); ++i) {
      if (scenario_.objectives[i].at != at) continue;
      if (scene_.holders[i] == Side::blue) return keyed("*B", "blue's objective");
      return scene_.holders[i] ? keyed("*r", "red's objective") : keyed("*", "objective");
    }
    return "";
  }

  std::string zone(Square at, Side side) {
    const std::string letter = side == Side::blue ? "B" : "r";
    const Army& army = scenario_.armies[side];
    if (is_in(army.exits, at)) return keyed(">" + letter, StrFormat("%s's exit", name_of(side)));
    if (!scene_.deploying || !is_in(army.deployment, at)) return "";
    return keyed(":" + letter, StrFormat("%s's deployment zone", name_of(side)));
  }

  void draw_unit(Side side, const Regiment& regiment, const Scene::Unit& now) {
    if (now.whereabouts != Whereabouts::on_field) return;
    const UnitType& type = scenario_.types[regiment.type];
    std::string symbol = type.symbol.empty() ? abbreviation(type.name) : std::string(type.symbol);
    unit_key_.insert(StrFormat("%s %s", symbol, type.name));
    if (side == Side::blue) absl::AsciiStrToUpper(&symbol);
    key_.insert(squares_ ? "↑2 facing, and hits left" : "↑3 facing, and hits left");
    std::string array = squares_ ? std::array{"↑", "→", "↓", "←"}[now.facing]
                                 : std::array{"↑", "↗", "↘", "↓", "↙", "↖"}[now.facing];
    if (squares_ && !now.formation.empty()) array = keyed("□", "in square");
    array += std::to_string(scenario_.profile(regiment).strength - now.hits);
    if (squares_ && has_marker(now, "smoke")) array += keyed("!", "has fired, or is to");
    if (!squares_ && !now.formation.empty()) {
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
    if (const auto gone = count(Whereabouts::left))
      StrAppendFormat(&line, ", %d gone by an exit", gone);
    return line + StrFormat(", %d lost, breaks at %d; %s\n", scene_.losses[side],
                            *scene_.break_points[side], tally);
  }

  /// The missions, which the board cannot show.
  std::string terms() const {
    std::string text;
    std::string arrivals;
    const Scene::Unit* now = scene_.units.data();
    for (const Side side : kSides) {
      const Army& army = scenario_.armies[side];
      std::vector<std::string> leavers;
      for (const Regiment& unit : army.units) {
        if (now->whereabouts == Whereabouts::on_field && unit.exit_points > 0) {
          leavers.push_back(StrFormat("%s (%d)", name_of(now->at), unit.exit_points));
        }
        if (now++->whereabouts != Whereabouts::to_come || !unit.is_diced_for()) continue;
        StrAppendFormat(&arrivals, "   %s arrives on %s with a throw of %d or more, from turn %d\n",
                        scenario_.name_of(side, unit), name_of(*unit.at), unit.arrives_on,
                        unit.arrives);
      }
      if (leavers.empty()) continue;
      StrAppendFormat(&text, "   Exits for %s:", army.name);
      for (const Square at : army.exits) text += " " + name_of(at);
      text += "\n   Units that may leave, and their points: " + absl::StrJoin(leavers, " ") + '\n';
    }
    for (const Objective& objective : scenario_.objectives) {
      if (!objective.until) continue;
      StrAppendFormat(&text, "   %s (%s) %s settled at the end of turn %d\n", name_of(objective.at),
                      counted(objective.points, "point"),
                      *objective.until < scene_.turn ? "was" : "is", *objective.until);
    }
    if (!scenario_.wins_ties) return text + arrivals;
    return text + arrivals + "   A tie on points goes to " +
           scenario_.armies[*scenario_.wins_ties].name + '\n';
  }

  const Scenario& scenario_;
  const Scene& scene_;
  bool squares_;
  Canvas canvas_;
  std::set<std::string> unit_key_;
  std::set<std::string> key_;
};

}  // namespace

std::string draw_diagram(const Scenario& scenario, const Scene& scene,
                         const BySide<std::string>& tallies) {
  return Diagram(scenario, scene).draw(tallies);
}

}  // namespace vedette
