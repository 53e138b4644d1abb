#include "gamestate/battle/mission_words.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "gamestate/battle/surprise_words.h"
#include "gamestate/battle/wording.h"
#include "gamestate/scenario/events.h"

namespace vedette {
namespace {

using absl::StrFormat;
using Lines = std::vector<std::string>;

void note_objectives(const Scenario& scenario, Lines& notes) {
  constexpr std::array kRules{"; held by whoever last stood in it alone",
                              "; held while only one side stands in it",
                              "; held by the side with more units in it", "", ""};
  for (const Objective& objective : scenario.objectives) {
    if (objective.name.empty() && objective.area.size() == 1 && !objective.control &&
        !objective.until)
      continue;
    std::string note = objective.name.empty() ? "" : objective.name + ", ";
    note += area_text(objective.area);
    if (points_count(scenario))
      note += StrFormat(" (%s)", counted(objective.points, scenario.vocabulary->phrases.point));
    if (objective.until) {
      note += StrFormat(" %s settled at the end of turn %d",
                        *objective.until < scenario.turn() ? "was" : "is", *objective.until);
    }
    notes.push_back(note + kRules[static_cast<int>(scenario.control_of(objective))]);
  }
}

/// Those of which the same is true share a line.
class Roll {
 public:
  void add(const std::string& heading, std::string name) {
    const auto same =
        std::find_if(lines_.begin(), lines_.end(), [&](auto& it) { return it.first == heading; });
    (same == lines_.end() ? lines_.emplace_back(heading, Lines()).second : same->second)
        .push_back(std::move(name));
  }
  void call(Lines& notes) const {
    for (const auto& [heading, names] : lines_)
      notes.push_back(heading + ": " + absl::StrJoin(names, ", "));
  }

 private:
  std::vector<std::pair<std::string, Lines>> lines_;
};

void note_pieces(const Scenario& scenario, Side side, Lines& notes) {
  const Army& army = scenario.armies[side];
  Roll roll;
  for (const Regiment& unit : army.units) {
    if (unit.gone) continue;
    const bool late = scenario.whereabouts(unit) == Whereabouts::to_come;
    const std::string name = late || unit.hidden ? scenario.name_of(side, unit) : name_of(*unit.at);
    if (late && unit.opens_the_battle()) {
      roll.add(StrFormat("With a throw of %s for %s", scores_text(unit.present_on), army.name),
               name + " on " + name_of(*unit.at));
    } else if (late) {
      roll.add("Arriving " + arrival_of(unit) + chance_of_taking_part(unit), name);
    }
    if (unit.exit_points > 0)
      roll.add("Units that may leave, and their points",
               StrFormat("%s (%d)", name, unit.exit_points));
    Lines until;
    if (unit.waits_until > 1) until.push_back(StrFormat("turn %d", unit.waits_until));
    if (!unit.waits_for.empty()) until.push_back(unit.waits_for);
    if (!until.empty())
      roll.add("Waiting until " + listed(until, " or ") + ", unless the enemy comes near", name);
    if (unit.tether)
      roll.add(StrFormat("Keeping within %s of %s", counted(unit.tether->within, "step"),
                         name_of(*unit.tether->to)),
               name);
    if (unit.expendable) roll.add("Expendable", name);
  }
  for (const Piece& general : army.generals) {
    if (scenario.whereabouts(general) != Whereabouts::to_come) continue;
    roll.add("Arriving " + arrival_of(general), name_or(general, "a general"));
  }
  roll.call(notes);
}

void note_conditions(const Scenario& scenario, Side side, Lines& notes) {
  const Army& army = scenario.armies[side];
  for (const Condition& condition : army.wins_if) {
    const std::string so_far =
        condition.held_for > 0 ? StrFormat(" (%d so far)", condition.held_for) : "";
    notes.push_back(StrFormat("A win for %s%s: %s%s", army.name,
                              grading_of(condition.name, condition.worth),
                              words_for(scenario, condition), so_far));
  }
}

void note_army(const Scenario& scenario, Side side, Lines& notes) {
  const Army& army = scenario.armies[side];
  if (!army.exits.empty())
    notes.push_back(StrFormat("Exits for %s: %s", army.name, area_text(army.exits)));
  Lines limits;
  if (army.exhausted) limits.emplace_back("exhausted");
  if (army.when_broken == WhenBroken::exhausted && !army.exhausted && army.break_point)
    limits.push_back(
        StrFormat("exhausted, not beaten, by losing %.0f%% of the units", 100 * *army.break_point));
  if (army.when_broken == WhenBroken::fights_on) limits.emplace_back("fights on when broken");
  if (army.most_orders)
    limits.push_back("orders for " + counted(*army.most_orders, "unit") + " a turn" +
                     (army.orders_given > 0 ? StrFormat(" (%d given)", army.orders_given) : ""));
  if (army.extra_points != 0)
    limits.push_back(StrFormat("%+d on the activation dice", army.extra_points));
  if (army.arrivals_a_turn) limits.push_back(counted(*army.arrivals_a_turn, "arrival") + " a turn");
  if (!limits.empty()) notes.push_back(army.name + ": " + absl::StrJoin(limits, "; "));
  note_pieces(scenario, side, notes);
}

/// The points that win outright, if any number does.
std::optional<int> winning_points(const mission::Forces& forces, Side side) {
  const bool enemy_quits = forces.scenario.armies[enemy_of(side)].when_broken == WhenBroken::loses;
  if (forces.scenario.ends_as_in_0_2 && !enemy_quits) return std::nullopt;
  return forces.target[side];
}

/// What beats the enemy outright, in words that follow "by".
std::string breaking_of(const mission::Forces& forces, Side side) {
  const Army& enemy = forces.scenario.armies[enemy_of(side)];
  Lines ways;
  if (const auto target = winning_points(forces, side))
    ways.push_back("winning " + counted(*target, forces.scenario.vocabulary->phrases.point));
  if (enemy.break_point && enemy.when_broken == WhenBroken::loses)
    ways.push_back(StrFormat("destroying %.0f%% of the enemy's units", 100 * *enemy.break_point));
  return ways.empty() ? "destroying all of the enemy's units" : absl::StrJoin(ways, ", or ");
}

/// "more", or as the grades and the rule for ties make it.
std::string lead_needed(const Scenario& scenario, Side side) {
  const int lead =
      scenario.grades.empty() ? 1 : std::ranges::min(scenario.grades, {}, &Grade::lead).lead;
  if (scenario.wins_ties == side)
    return lead > 1 ? StrFormat("at most %d fewer", lead - 1) : "as many";
  return lead > 1 ? StrFormat("at least %d more", lead) : "more";
}

std::string points_of(const Scenario& scenario, Side side) {
  const std::string_view point = scenario.vocabulary->phrases.point;
  const Army& army = scenario.armies[side];
  Lines sources{scenario.armies[enemy_of(side)].generals.empty()
                    ? "1 for each enemy unit lost"
                    : "1 for each enemy unit or general lost"};
  for (const Objective& objective : scenario.objectives) {
    if (objective.points == 0 || !objective.counts_for(side)) continue;
    sources.push_back(StrFormat("%d for %s", objective.points, scenario.name_of(objective)));
  }
  if (std::any_of(army.units.begin(), army.units.end(),
                  [](auto& unit) { return unit.exit_points > 0; })) {
    sources.emplace_back("those of its units that leave by an exit");
  }
  return StrFormat("by having %s %ss at the end: %s", lead_needed(scenario, side), point,
                   listed(sources));
}

int count_of(const Scenario& snapshot, Side side, Whereabouts where) {
  return static_cast<int>(std::ranges::count(snapshot.armies[side].units, where, &Piece::gone));
}

/// Of those units and generals.
int lost_among(const Army& army, const Lines& names) {
  return static_cast<int>(std::ranges::count_if(names, [&](const std::string& name) {
    const auto is_it = [&](const Piece& piece) {
      return piece.gone == Whereabouts::lost && canonical(piece.name) == canonical(name);
    };
    return std::ranges::any_of(army.units, is_it) || std::ranges::any_of(army.generals, is_it);
  }));
}

bool is_out_of_reach(const Scenario& snapshot, const Scene& scene, Side side,
                     const Condition& condition) {
  const Army& army = snapshot.armies[side];
  const auto is_settled_against = [&](const std::string& word) {
    const int index = *snapshot.find_objective(word);
    return snapshot.objectives[index].until.value_or(kMaxTurns) < scene.turn &&
           scene.holders[index] != side;
  };
  const auto may_yet_leave = [&](const Regiment& unit) {
    return unit.gone != Whereabouts::lost && unit.gone != Whereabouts::absent &&
           army.may_leave(unit);
  };
  return scene.turn > condition.by_turn.value_or(kMaxTurns) ||
         lost_among(army, condition.survivors) > 0 ||
         std::ranges::any_of(condition.holds, is_settled_against) ||
         std::ranges::count_if(army.units, may_yet_leave) < condition.exited;
}

std::string progress_in(const Scenario& snapshot, const Scene& scene, Side side,
                        const Condition& condition) {
  if (is_out_of_reach(snapshot, scene, side, condition)) return "";
  const Army& enemy = snapshot.armies[enemy_of(side)];
  const auto held = std::ranges::count_if(condition.holds, [&](const std::string& word) {
    return scene.holders[*snapshot.find_objective(word)] == side;
  });
  Lines parts;
  const auto add = [&](std::int64_t done, std::int64_t wanted, const std::string& what) {
    if (wanted == 1) parts.push_back(done > 0 ? what : "not " + what);
    if (wanted > 1) parts.push_back(StrFormat("%d of %d %s", done, wanted, what));
  };
  add(held, std::ssize(condition.holds), "held");
  add(condition.held_for, condition.for_turns > 1 ? condition.for_turns : 0, "turns");
  add(count_of(snapshot, side, Whereabouts::left), condition.exited, "away");
  add(enemy.lost + count_of(snapshot, enemy_of(side), Whereabouts::lost), condition.destroyed,
      "destroyed");
  add(lost_among(enemy, condition.victims), std::ssize(condition.victims), "eliminated");
  add(std::ranges::count_if(condition.happened,
                            [&](const std::string& name) {
                              return (event_named(snapshot, name) & scene.happened) != 0;
                            }),
      std::ssize(condition.happened), "done");
  return words_for(snapshot, condition) + grading_of(condition.name, condition.worth) + ": " +
         (parts.empty() ? "safe so far" : absl::StrJoin(parts, ", "));
}

std::string progress_in_breaking(const mission::Forces& forces, const Scenario& snapshot,
                                 const Scene& scene, Side side) {
  const Side enemy = enemy_of(side);
  Lines ways;
  Lines counts;
  const auto add = [&](const std::string& way, int count) {
    ways.push_back(way);
    counts.push_back(std::to_string(count));
  };
  const bool quits = snapshot.armies[enemy].when_broken == WhenBroken::loses;
  if (const auto target = winning_points(forces, side))
    add("winning " + counted(*target, snapshot.vocabulary->phrases.point), scene.points[side]);
  if (const auto losses = scene.break_points[enemy]; losses && quits)
    add("destroying " + counted(*losses, "unit"), scene.losses[enemy]);
  if (ways.empty()) {
    add("destroying " + counted(std::ssize(snapshot.armies[enemy].units) -
                                    count_of(snapshot, enemy, Whereabouts::absent),
                                "unit"),
        count_of(snapshot, enemy, Whereabouts::lost));
  }
  return StrFormat("%s: %s so far", absl::StrJoin(ways, " or "), listed(counts));
}

std::string progress_in_lasting(const Scenario& snapshot, const Scene& scene) {
  const int left = snapshot.turns - scene.turn;
  if (left == 0) return "lasting to the end: this is the last turn";
  return StrFormat("lasting to the end: %s%s", snapshot.ends ? "up to " : "",
                   counted(left, "more turn"));
}

}  // namespace

std::string arrival_of(const Piece& piece) {
  std::string text = piece.at ? "on " + name_of(*piece.at) : "by " + area_text(piece.enters);
  if (piece.enters_at_random) text += " at random";
  if (piece.in_sight) return text + " now";
  if (!piece.arrives_after.empty()) {
    text += " in the turn after " + piece.arrives_after;
    if (!piece.is_diced_for())
      return piece.arrives > 2 ? text + StrFormat(", from turn %d", piece.arrives) : text;
    text += " or later,";
  }
  if (piece.is_diced_for())
    return text +
           StrFormat(" with a throw of %d or more, from turn %d", piece.arrives_on, piece.arrives);
  return text + StrFormat(" in turn %d", piece.arrives);
}

std::string words_for(const Scenario& scenario, const Condition& condition) {
  Lines parts;
  Lines held;
  for (const std::string& word : condition.holds)
    held.push_back(scenario.name_of(scenario.objectives[*scenario.find_objective(word)]));
  if (!held.empty()) {
    parts.push_back(
        "holding " + listed(held) +
        (condition.for_turns > 1 ? StrFormat(" for %d turns running", condition.for_turns) : ""));
  }
  if (condition.exited > 0)
    parts.push_back("getting " + counted(condition.exited, "unit") + " away");
  if (condition.destroyed > 0)
    parts.push_back("destroying " + counted(condition.destroyed, "enemy unit"));
  if (!condition.enters.empty()) parts.push_back("having a unit in " + area_text(condition.enters));
  for (const std::string& name : condition.happened) {
    const ScenarioEvent& event = scenario.events[*find_event(scenario, name)];
    parts.push_back(event.is_demolition ? "having " + event.name + " demolished"
                                        : "having seen " + event.name);
  }
  if (!condition.victims.empty()) parts.push_back("eliminating " + listed(condition.victims));
  if (!condition.survivors.empty())
    parts.push_back("not losing " + absl::StrJoin(condition.survivors, " or "));
  const std::string pause = parts.size() > 1 ? ", all" : "";
  const char* last = condition.holds.size() + condition.survivors.size() > 0 && parts.size() == 1
                         ? " at the end"
                         : " by the end";
  return listed(parts) + (condition.at_end || condition.by_turn ? pause : "") +
         (condition.at_end ? last : "") +
         (condition.by_turn ? StrFormat(" by turn %d", *condition.by_turn) : "");
}

bool points_count(const Scenario& scenario) {
  return scenario.points_decide() || find_name("banners", scenario.vocabulary->army_keys);
}

std::vector<std::string> aims_of(const mission::Forces& forces, Side side) {
  const Scenario& scenario = forces.scenario;
  Lines aims;
  for (const Condition& condition : scenario.armies[side].wins_if)
    aims.push_back("by " + words_for(scenario, condition) +
                   grading_of(condition.name, condition.worth));
  aims.push_back("by " + breaking_of(forces, side));
  if (scenario.otherwise == side) aims.emplace_back("if the battle ends and the enemy has not won");
  if (scenario.points_decide()) aims.push_back(points_of(scenario, side));
  return aims;
}

std::vector<std::string> progress_of(const mission::Forces& forces, const Scenario& snapshot,
                                     const Scene& scene, Side side) {
  Lines lines;
  for (const Condition& condition : snapshot.armies[side].wins_if)
    lines.push_back(progress_in(snapshot, scene, side, condition));
  lines.push_back(progress_in_breaking(forces, snapshot, scene, side));
  if (snapshot.otherwise == side) lines.push_back(progress_in_lasting(snapshot, scene));
  if (snapshot.points_decide()) {
    lines.push_back(StrFormat("%s %ss at the end: %d to %d", lead_needed(snapshot, side),
                              snapshot.vocabulary->phrases.point, scene.points[side],
                              scene.points[enemy_of(side)]));
  }
  return lines;
}

std::string progress_to_exhaustion(const Scenario& snapshot, const Scene& scene, Side side) {
  const Army& army = snapshot.armies[side];
  if (army.when_broken != WhenBroken::exhausted || army.exhausted || !scene.break_points[side])
    return "";
  return StrFormat("exhausted by %s: %d so far",
                   counted(*scene.break_points[side], "loss", "losses"), scene.losses[side]);
}

std::vector<std::string> mission_notes(const Scenario& snapshot, bool with_conditions,
                                       std::optional<Side> reader) {
  Lines notes;
  note_objectives(snapshot, notes);
  for (const Side side : kSides) {
    if (reader.value_or(side) != side) continue;
    if (with_conditions) note_conditions(snapshot, side, notes);
    note_army(snapshot, side, notes);
  }
  for (std::string& note : surprise_notes(snapshot, reader)) notes.push_back(std::move(note));
  if (const auto ends = snapshot.ends) {
    notes.push_back(
        StrFormat("From turn %d on, a throw of %d or more ends the battle", ends->from, ends->on));
  }
  if (snapshot.otherwise)
    notes.push_back("If nobody wins outright, the battle goes to " +
                    snapshot.armies[*snapshot.otherwise].name);
  if (snapshot.draws_otherwise) notes.emplace_back("If nobody wins outright, the battle is drawn");
  if (snapshot.wins_ties)
    notes.push_back("A tie goes to " + snapshot.armies[*snapshot.wins_ties].name);
  return notes;
}

}  // namespace vedette
