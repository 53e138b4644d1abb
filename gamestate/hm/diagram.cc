#include "gamestate/hm/diagram.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <set>

#include "gamestate/core/text.h"
#include "gamestate/hm/narrator.h"
#include "gamestate/hm/victory.h"

namespace vedette::hm {
namespace {

constexpr int kCellWidth = 7;

std::string boxed(const std::string& text) {
  const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  const auto width = std::count_if(text.begin(), text.end(), starts_character);
  return text + std::string(kCellWidth - width, ' ') + '|';
}

/// Each square is two lines: who stands there, and on what. The key lists only what is drawn.
template <class Size>
class Diagram {
 public:
  explicit Diagram(View<Size> view) : view_(view), map_(view.field.scenario.map) {}

  std::string draw() {
    std::string letters = "   ";
    std::string rule = "   +";
    for (int file = 0; file < map_.files; ++file) {
      letters += absl::StrFormat("%s    %c", file > 0 ? "   " : "", 'a' + file);
      rule += std::string(kCellWidth, '-') + '+';
    }
    std::string text = letters + '\n' + rule + '\n';
    for (int rank = map_.ranks - 1; rank >= 0; --rank) text += row(rank) + rule + '\n';
    return text + army(Side::blue) + army(Side::red) + terms() + wrapped_key(unit_key_) +
           wrapped_key(key_);
  }

 private:
  std::string row(int rank) {
    std::string upper = absl::StrFormat("%2d |", rank + 1);
    std::string lower = "   |";
    for (int file = 0; file < map_.files; ++file) {
      const Cell cell = Size::Grid::cell({file, rank});
      upper += boxed(figures(cell));
      lower += boxed(ground(cell));
    }
    return upper + '\n' + lower + '\n';
  }

  std::string keyed(std::string symbol, std::string_view meaning) {
    key_.insert(absl::StrFormat("%s %s", symbol, meaning));
    return symbol;
  }

  std::string figures(Cell cell) {
    if (view_.field.ground(cell).terrain == Terrain::impassable)
      return std::string(kCellWidth, '#');
    std::string text = view_.state.occupied().has(cell) ? unit(cell) : "";
    for (const Side side : kSides) {
      if (!view_.has_general(cell, side)) continue;
      text += text.empty() ? "   " : "";
      text += side == Side::blue ? keyed("G", "blue general") : keyed("g", "red general");
    }
    return text;
  }

  std::string unit(Cell cell) {
    const Unit unit = view_.state.unit_at(cell);
    const Regiment& regiment = view_.field.regiment(view_.state.id_at(cell));
    const StandardType& type = kStandardTypes[view_.field.scenario.types[regiment.type].row];
    unit_key_.insert(absl::StrFormat("%s %s", type.symbol, type.name));
    std::string text(type.symbol);
    if (view_.state.side_at(cell) == Side::blue) absl::AsciiStrToUpper(&text);
    constexpr std::array kArrows{"↑", "→", "↓", "←"};
    key_.insert("↑2 facing, and hits left");
    text += unit.has(Mark::square) ? keyed("□", "in square") : kArrows[index_of(unit.facing)];
    text += std::to_string(view_.hits_left(cell));
    if (unit.has(Mark::smoke | Mark::fired)) text += keyed("!", "has fired, or is to");
    return text;
  }

  std::string ground(Cell cell) {
    const Ground& ground = view_.field.ground(cell);
    std::string text;
    switch (ground.terrain) {
      case Terrain::woods: text = keyed("WW", "woods"); break;
      case Terrain::town: text = keyed("TT", "town"); break;
      case Terrain::river: text = keyed("~~", "river"); break;
      case Terrain::impassable: return std::string(kCellWidth, keyed("#", "impassable")[0]);
      case Terrain::clear: break;
    }
    if (ground.road) text += keyed("=", "road");
    if (ground.height > 0) text += keyed("+" + std::to_string(ground.height), "height");
    text += objective(cell);
    // A crowded square goes without. The lines under the board name every exit.
    for (const Side side : kSides) {
      if (text.size() + 2 <= kCellWidth) text += zone(cell, side);
    }
    return text;
  }

  std::string zone(Cell cell, Side side) {
    const std::string letter = side == Side::blue ? "B" : "r";
    if (view_.field.exits[side].has(cell)) {
      return keyed(">" + letter, absl::StrFormat("%s's exit", name_of(side)));
    }
    if (view_.state.step != Step::deployment || !view_.field.deployment[side].has(cell)) return "";
    return keyed(":" + letter, absl::StrFormat("%s's deployment zone", name_of(side)));
  }

  std::string objective(Cell cell) {
    const std::uint16_t bit = view_.field.objective_bit(cell);
    if ((view_.state.held[Side::blue] & bit) != 0) return keyed("*B", "blue's objective");
    if ((view_.state.held[Side::red] & bit) != 0) return keyed("*r", "red's objective");
    return bit != 0 ? keyed("*", "objective") : "";
  }

  std::string army(Side side) const {
    const int units = view_.state.units_of(side).size();
    const int lost = view_.state.lost[side];
    int to_come = 0;
    for (const UnitId id : view_.field.latecomers) {
      if (State<Size>::owner_of(id) == side && view_.state.unit(id).at == kInReserve) ++to_come;
    }
    const int gone = view_.departed(side);
    return absl::StrFormat(
        "   %s (%s): %s%s%s, %d lost, breaks at %d; %s\n", view_.field.scenario.armies[side].name,
        side == Side::blue ? "BLUE, in capitals" : "red, in lower case", counted(units, "unit"),
        to_come > 0 ? absl::StrFormat(" and %d to come", to_come) : "",
        gone > 0 ? absl::StrFormat(", %d gone by an exit", gone) : "", lost,
        view_.field.break_point(side, units_fielded(view_, side)),
        counted(victory_points(view_, side), "point"));
  }

  /// The missions, which the board cannot show.
  std::string terms() const {
    const Scenario& scenario = view_.field.scenario;
    std::string text = leavers(Side::blue) + leavers(Side::red);
    for (const Objective& objective : scenario.objectives) {
      if (!objective.until) continue;
      text += absl::StrFormat("   %s (%s) %s at the end of turn %d\n", name_of(objective.at),
                              counted(objective.points, "point"),
                              *objective.until < view_.state.turn ? "was settled" : "is settled",
                              *objective.until);
    }
    for (const UnitId id : view_.field.latecomers) {
      const Regiment& regiment = view_.field.regiment(id);
      if (!regiment.is_diced_for() || view_.state.unit(id).at != kInReserve) continue;
      text += absl::StrFormat("   %s arrives on %s with a throw of %d or more, from turn %d\n",
                              Narrator<Size>(view_).unit(id), name_of(regiment.at),
                              regiment.arrives_on, regiment.arrives);
    }
    if (const std::optional<Side> side = scenario.options.wins_ties) {
      text += absl::StrFormat("   A tie on points goes to %s\n", scenario.armies[*side].name);
    }
    return text;
  }

  std::string leavers(Side side) const {
    std::vector<std::string> units;
    for (const UnitId id : view_.field.leavers[side]) {
      const Cell at = view_.state.unit(id).at;
      if (!on_map(at)) continue;
      units.push_back(absl::StrFormat("%s (%d)", name_of(Size::Grid::square(at)),
                                      view_.field.regiment(id).exit_points));
    }
    if (units.empty()) return "";
    const Army& army = view_.field.scenario.armies[side];
    std::vector<std::string> exits;
    for (const Square at : army.exits) exits.push_back(name_of(at));
    return absl::StrFormat("   Exits for %s: %s\n   Units that may leave, and their points: %s\n",
                           army.name, absl::StrJoin(exits, " "), absl::StrJoin(units, " "));
  }

  View<Size> view_;
  const Map& map_;
  std::set<std::string> unit_key_;
  std::set<std::string> key_;
};

}  // namespace

template <class Size>
std::string draw_diagram(View<Size> view) {
  return Diagram<Size>(view).draw();
}

template std::string draw_diagram(View<Small>);
template std::string draw_diagram(View<Large>);

}  // namespace vedette::hm
