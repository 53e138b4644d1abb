#include "gamestate/battle/surprise_words.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "gamestate/battle/mission_words.h"
#include "gamestate/scenario/events.h"

namespace vedette {
namespace {

using absl::StrFormat;

std::vector<std::string> effects_of(const Scenario& scenario, const ScenarioEvent& event) {
  std::vector<std::string> effects;
  if (event.ground) {
    effects.push_back(StrFormat("%s becomes %s", area_text(event.ground->area),
                                scenario.terrains[event.ground->becomes].name));
  }
  for (const Side side : kSides) {
    if (event.extra_points[side] != 0 && scenario.vocabulary->has_activation_dice) {
      effects.push_back(StrFormat("%+d on the activation dice for %s", event.extra_points[side],
                                  scenario.armies[side].name));
    }
  }
  return effects;
}

std::string occasion_of(const Scenario& scenario, const ScenarioEvent& event) {
  std::string words;
  if (event.is_demolition) {
    words = StrFormat("a unit of %s beside %s can demolish it", scenario.armies[*event.side].name,
                      name_of(event.target()));
  } else if (event.trigger && event.trigger->at_end) {
    words = "at the end of the last turn";
  } else if (!event.trigger && event.on == 1) {
    words = StrFormat("at the end of turn %d", event.from_turn);
  } else {
    words = event.from_turn > 1 ? StrFormat("at the end of any turn from %d", event.from_turn)
                                : "at the end of any turn";
  }
  Condition trigger = event.trigger.value_or(Condition());
  trigger.at_end = false;
  if (const std::string terms = words_for(scenario, trigger); !terms.empty()) {
    words += event.side ? StrFormat(", by %s %s", scenario.armies[*event.side].name, terms)
                        : ", " + terms;
  }
  return event.on > 1 ? words + StrFormat(", with a throw of %d or more", event.on) : words;
}

std::string note_on(const Scenario& scenario, const ScenarioEvent& event) {
  if (event.happened)
    return (event.is_demolition ? "Demolished: " : "It has happened: ") + event.name;
  const std::vector<std::string> effects = effects_of(scenario, event);
  return StrFormat("%s: %s%s", capitalised(event.name), occasion_of(scenario, event),
                   effects.empty() ? "" : "; then " + listed(effects));
}

std::string note_on_blinds(const Scenario& scenario, Side side, bool is_known) {
  const Army& army = scenario.armies[side];
  std::vector<std::string> cells;
  std::vector<std::string> hidden;
  for (const Square at : army.blinds) {
    if (!is_in(army.turned_up, at)) cells.push_back(name_of(at));
  }
  if (cells.empty()) return "";
  for (const Regiment& unit : army.units) {
    if (unit.hidden) hidden.push_back(scenario.name_of(side, unit) + chance_of_taking_part(unit));
  }
  const std::string who = hidden.empty() ? "nobody" : absl::StrJoin(hidden, "; ");
  return StrFormat("Blinds for %s: %s, turned up by an enemy within %s%s", army.name,
                   absl::StrJoin(cells, " "), counted(scenario.spotting, "step"),
                   is_known ? "; behind them: " + who : "");
}

std::string note_on_grades(const Scenario& scenario) {
  std::vector<Grade> grades = scenario.grades;
  std::ranges::sort(grades, {}, &Grade::lead);
  std::vector<std::string> parts;
  parts.reserve(grades.size());
  for (const Grade& grade : grades)
    parts.push_back(StrFormat("by %d or more%s", grade.lead, grading_of(grade.name, grade.worth)));
  return StrFormat("A win on %ss: %s", scenario.vocabulary->phrases.point,
                   absl::StrJoin(parts, "; "));
}

}  // namespace

std::string news_of(const Scenario& scenario, const ScenarioEvent& event) {
  const std::vector<std::string> effects = effects_of(scenario, event);
  return (event.is_demolition ? "Demolished: " : "Event: ") + event.name +
         (effects.empty() ? "" : "; " + listed(effects));
}

std::string chance_of_taking_part(const Piece& piece) {
  return piece.may_be_absent() ? ", if its army throws " + scores_text(piece.present_on) : "";
}

std::string closure_of(const Scenario& scenario, const TerrainType& terrain) {
  std::vector<std::string> types;
  types.reserve(terrain.closed_to.size());
  for (const int type : terrain.closed_to) types.push_back(scenario.types[type].name);
  return types.empty() ? "" : "closed to " + listed(types) + ", unless by road";
}

std::string grading_of(std::string_view name, double worth) {
  std::vector<std::string> parts;
  if (!name.empty()) parts.emplace_back(name);
  if (worth < 1) parts.push_back("worth " + percent(worth));
  return parts.empty() ? "" : " (" + absl::StrJoin(parts, ", ") + ")";
}

std::vector<std::string> surprise_notes(const Scenario& snapshot, std::optional<Side> reader) {
  std::vector<std::string> notes;
  for (const TerrainType& terrain : snapshot.terrains) {
    if (!terrain.closed_to.empty())
      notes.push_back(capitalised(terrain.name) + ": " + closure_of(snapshot, terrain));
  }
  for (const ScenarioEvent& event : snapshot.events) notes.push_back(note_on(snapshot, event));
  for (const Side side : kSides)
    notes.push_back(note_on_blinds(snapshot, side, reader.value_or(side) == side));
  if (!snapshot.grades.empty() && snapshot.points_decide())
    notes.push_back(note_on_grades(snapshot));
  std::erase(notes, "");
  return notes;
}

}  // namespace vedette
