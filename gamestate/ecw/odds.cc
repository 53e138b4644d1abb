#include "gamestate/ecw/odds.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/core/status.h"
#include "gamestate/ecw/dice_calls.h"
#include "gamestate/ecw/fighting.h"
#include "gamestate/ecw/narrator.h"
#include "gamestate/ecw/notation.h"
#include "gamestate/ecw/umpire.h"
#include "gamestate/grid/hexside_names.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

/// The hexes of the retreat in hand that the unit can make, if it starts with that step.
int hexes_made(const Rules& rules, State state, Action step) {
  const int wanted = state.combat.hexes;
  EventLog log;
  rules.apply(state, step, &log);
  for (const Event& event : log) {
    if (event.kind == Event::Kind::cannot_retreat) return wanted - event.number;
  }
  if (state.step != Step::retreat) return wanted;
  ActionList steps;
  rules.actions(state, steps);
  int most = 0;
  for (std::size_t i = 0; i < steps.size() && most < state.combat.hexes; ++i) {
    most = std::max(most, hexes_made(rules, state, steps[i]));
  }
  return wanted - state.combat.hexes + most;
}

Action usual_choice(const Rules& rules, const State& state) {
  ActionList choices;
  rules.actions(state, choices);
  if (state.step != Step::retreat) return choices.front();
  return *std::max_element(choices.begin(), choices.end(), [&](Action a, Action b) {
    return hexes_made(rules, state, a) < hexes_made(rules, state, b);
  });
}

/// What has befallen one side in a combat.
struct Fate {
  int bases = 0;
  int hexes = 0;
  bool destroyed = false;
  bool general_lost = false;

  std::string text(std::string_view who) const {
    std::vector<std::string> parts;
    if (destroyed) parts.emplace_back("is destroyed");
    if (!destroyed && bases > 0) parts.push_back("loses " + counted(bases, "base"));
    if (!destroyed && hexes > 0) parts.push_back("retreats " + hexes_text(hexes));
    if (general_lost) parts.emplace_back("loses its general");
    return StrFormat("%s %s", who, parts.empty() ? "is unharmed" : absl::StrJoin(parts, " and "));
  }
};

/// One way in which a combat is going.
class Course {
 public:
  Course(const Rules& rules, const State& attacked)
      : rules_(&rules),
        state_(attacked),
        attacker_(attacked.side),
        fire_(attacked.combat.stroke == Stroke::fire),
        lone_general_(!rules.view(attacked).unit_on(attacked.combat.at)) {}

  const State& state() const { return state_; }
  bool is_over() const { return over_; }

  /// Returns what happened.
  EventLog take(Action action) {
    EventLog log;
    rules_->apply(state_, action, &log);
    const auto end = std::find_if(log.begin(), log.end(), [](const Event& event) {
      return event.kind == Event::Kind::combat_ends;
    });
    over_ = end != log.end();
    log.erase(end, log.end());
    hit_ |= Order::of(action).verb == Verb::hits && Order::of(action).number() > 0;
    for (const Event& event : log) {
      Fate& fate = fates_[event.side];
      if (event.kind == Event::Kind::loses_bases) fate.bases += event.number;
      if (event.kind == Event::Kind::retreats) ++fate.hexes;
      fate.destroyed |= event.kind == Event::Kind::destroyed;
      fate.general_lost |=
          event.kind == Event::Kind::general_falls || event.kind == Event::Kind::general_captured;
    }
    return log;
  }

  std::string result() const {
    const Fate& defender = fates_[enemy_of(attacker_)];
    if (fire_) return hit_ ? "hit" : "miss";
    if (lone_general_) return defender.general_lost ? "general-lost" : "general-retires";
    if (defender.destroyed) return "defender-destroyed";
    if (defender.hexes > 0) return "defender-retreats";
    if (fates_[attacker_].destroyed) return "attacker-destroyed";
    return fates_[attacker_].hexes > 0 ? "attacker-retreats" : "both-stand";
  }

  void add_to(Odds& odds, double probability) const {
    const Fate& defender = fates_[enemy_of(attacker_)];
    Odds::add(odds.summary, result(), probability);
    if (fire_ && defender.destroyed) Odds::add(odds.summary, "destroyed", probability);
    if (fire_ && !defender.destroyed && defender.hexes > 0)
      Odds::add(odds.summary, "retreats", probability);
    std::string text =
        fire_ ? defender.text("the target")
              : defender.text("the defender") + "; " + fates_[attacker_].text("the attacker");
    Odds::add(odds.outcomes, lone_general_ ? result() : text, probability);
  }

 private:
  const Rules* rules_;
  State state_;
  Side attacker_;
  bool fire_;
  bool lone_general_;
  bool hit_ = false;
  bool over_ = false;
  BySide<Fate> fates_;
};

void follow(const Rules& rules, Course course, double probability, Odds& odds) {
  while (!course.is_over() && Rules::actor(course.state()) != Actor::dice) {
    course.take(usual_choice(rules, course.state()));
  }
  if (course.is_over()) return course.add_to(odds, probability);
  OutcomeList outcomes;
  rules.outcomes(course.state(), outcomes);
  for (const Outcome& outcome : outcomes) {
    Course next = course;
    next.take(outcome.action);
    follow(rules, next, probability * probability_of(outcome, total_weight(outcomes)), odds);
  }
}

std::vector<std::string> working(View view, Order reaction) {
  const Combat& combat = view.state.combat;
  const Narrator narrator(view);
  std::vector<std::string> notes{narrator.stroke() + " against " + narrator.piece_on(combat.at)};
  if (view.state.step != Step::reaction) return notes;
  const Fighter attacker = view.fighter_on(combat.from);
  const Fighter defender = view.fighter_on(combat.at);
  const Hexside way = hex::way_to(combat.from, combat.at);
  const int reply = battle_back_dice(defender, attacker, way);
  if (!defender.has_in_front(opposite(way))) {
    notes.emplace_back(
        "One of those dice is for the flank or rear, and the defender cannot battle back");
  } else if (reply == 0) {
    notes.emplace_back("The defender is in column, and cannot battle back");
  } else if (strikes_first(defender, attacker, way)) {
    notes.push_back("The defender strikes first, with " + dice_text(reply));
  } else {
    notes.push_back("Unhurt, the defender would battle back with " + dice_text(reply));
  }
  if (reaction.verb == Verb::react) {
    notes.push_back(StrFormat("All that may change: %s, which takes %d or more",
                              narrator.sentence(reaction), Fighting(view).reaction_score()));
  }
  return notes;
}

absl::StatusOr<Cell> hex_named(View view, std::string_view text) {
  const std::optional<Square> at = parse_square(text);
  if (at && view.field.scenario.map.contains(*at)) return hex::cell(*at);
  return bad_input("%s is not a hex of this map", in_quotes(text));
}

absl::StatusOr<State> attack_named(const Rules& rules, const State& state, std::string_view text,
                                   bool fire) {
  const View view = rules.view(state);
  // The first letter may itself be the column x.
  const std::size_t cross = text.find('x', 1);
  if (cross == std::string::npos) return bad_input("%s is no shot; write c2xc4", in_quotes(text));
  const absl::StatusOr<Cell> from = hex_named(view, text.substr(0, cross));
  VEDETTE_TRY(from.status());
  const absl::StatusOr<Cell> to = hex_named(view, text.substr(cross + 1));
  VEDETTE_TRY(to.status());
  if (!view.unit_on(*from)) return bad_input("there is no unit on %s", hex::name_of(*from));
  Fault cause = why_no_attack(view, *from, *to);
  if (!cause && fire != (hex::distance(*from, *to) > 1)) {
    cause = fire ? "they are adjacent, so it is a melee (E10)" : "they are not adjacent (E8)";
  }
  if (cause) {
    return bad_input("%s cannot %s %s: %s", Narrator(view).piece_on(*from),
                     fire ? "fire at" : "melee", hex::name_of(*to), *cause);
  }
  return declared(rules, state, *from, *to);
}

absl::StatusOr<std::string> only_attack_on(View view, std::string_view defender) {
  const absl::StatusOr<Cell> at = hex_named(view, defender);
  VEDETTE_TRY(at.status());
  std::vector<std::string> attacks;
  for (const Hexside way : kHexsides) {
    const Cell from = hex::next(*at, way);
    if (view.unit_on(from) && !why_no_attack(view, from, *at))
      attacks.push_back(notation({Verb::attack, from, *at}));
  }
  if (attacks.size() == 1) return attacks.front();
  if (attacks.empty())
    return bad_input("no unit is placed to attack an enemy on %s (E8)", hex::name_of(*at));
  return bad_input("each unit attacks on its own (E6); choose from: %s",
                   absl::StrJoin(attacks, ", "));
}

}  // namespace

State declared(const Rules& rules, State state, Cell from, Cell to) {
  state.side = rules.field().owner(*rules.view(state).unit_on(from));
  state.step = Step::attacks;
  // With no banners counted, the end of the battle does not cut the combat short.
  state.lost = {};
  state.held = {};
  rules.apply(state, Order{Verb::attack, from, to});
  return state;
}

Odds odds_of(const Rules& rules, const State& attacked, Order reaction) {
  Odds odds{working(rules.view(attacked), reaction)};
  Course course(rules, attacked);
  if (attacked.step == Step::reaction) course.take(reaction);
  follow(rules, course, 1, odds);
  Odds::put_likeliest_first(odds.summary);
  Odds::put_likeliest_first(odds.outcomes);
  return odds;
}

void throw_dice(const Rules& rules, const State& attacked, Order reaction, Random& dice,
                Resolution& resolution) {
  Course course(rules, attacked);
  if (attacked.step == Step::reaction) course.take(reaction);
  while (!course.is_over()) {
    const State before = course.state();
    const Narrator narrator(rules.view(before));
    Action action{};
    if (Rules::actor(before) == Actor::dice) {
      const auto call = std::get<DiceCall>(read_dice(rules.view(before), DiceCup({})));
      std::vector<int> faces(call.count);
      std::vector<std::string> shown;
      shown.reserve(faces.size());
      for (int& face : faces) shown.push_back(call.faces[face = dice.below(call.faces.size())]);
      action = std::get<Action>(read_dice(rules.view(before), DiceCup(faces)));
      resolution.working.push_back(call.prompt + ": " + absl::StrJoin(shown, ", "));
    } else {
      action = usual_choice(rules, before);
    }
    if (before.step == Step::flags || before.step == Step::reaction_roll) {
      resolution.working.push_back(narrator.sentence(Order::of(action)));
    }
    for (const Event& event : course.take(action))
      resolution.working.push_back(narrator.sentence(event));
  }
  resolution.result = course.result();
}

double chance_of(const Odds& odds, std::string_view result) {
  for (const Odds::Line& line : odds.summary) {
    if (line.text == result) return line.probability;
  }
  return 0;
}

absl::StatusOr<Odds> shot_odds(const Rules& rules, const State& state, std::string_view shot) {
  const absl::StatusOr<State> attacked = attack_named(rules, state, canonical(shot), true);
  VEDETTE_TRY(attacked.status());
  return odds_of(rules, *attacked);
}

absl::StatusOr<Odds> melee_odds(const Rules& rules, const State& state, std::string_view melee,
                                std::string_view reaction) {
  absl::StatusOr<std::string> attack = canonical(melee);
  if (attack->find('x', 1) == std::string::npos) attack = only_attack_on(rules.view(state), melee);
  VEDETTE_TRY(attack.status());
  const absl::StatusOr<State> attacked = attack_named(rules, state, *attack, false);
  VEDETTE_TRY(attacked.status());
  const absl::StatusOr<Order> response = parse_reaction(rules.view(*attacked), reaction);
  VEDETTE_TRY(response.status());
  return odds_of(rules, *attacked, *response);
}

absl::StatusOr<Order> parse_reaction(View attacked, std::string_view text) {
  const auto [from, at] = std::pair(attacked.state.combat.from, attacked.state.combat.at);
  if (canonical(text) == "none") return Order{Verb::stand, at, at};
  if (!attacked.unit_on(at)) return bad_input("a lone general takes no reaction test (E12)");
  const auto [troops, unit, ground] = attacked.fighter_on(at);
  Order reaction{Verb::react, at, at, unit.facing, unit.formation};
  const std::vector<std::string> words = absl::StrSplit(std::string(text), ',');
  for (const std::string& typed : words) {
    const std::string word = canonical(typed);
    const std::optional<Hexside> way =
        word.starts_with("face=") ? parse_hexside(word.substr(5)) : std::nullopt;
    const std::optional<int> formation =
        find_name(word, Names(kFormationNames).first(kOrderedFormations.size()));
    if (way || word == "face" || word == "face=" + hex::name_of(from)) {
      reaction.facing = way.value_or(hex::way_to(at, from));
    } else if (formation) {
      reaction.formation = static_cast<Formation>(*formation);
    } else {
      return bad_input(
          "%s", unknown_name("reaction", typed,
                             {"none", "face", "face=NE", "line", "column", "pikes", "unformed"}));
    }
  }
  if (const Fault fault = formation_fault(troops.type, reaction.formation, ground))
    return bad_input("%s", *fault);
  if (reaction.formation == Formation::pikes) reaction.facing = unit.facing;
  if (reaction.facing == unit.facing && reaction.formation == unit.formation) {
    return bad_input("the reaction %s would change nothing (E12)", in_quotes(text));
  }
  return reaction;
}

std::optional<Odds> forecast(const Rules& rules, const State& state, Order order) {
  if (state.step == Step::reaction) {
    return odds_of(rules, declared(rules, state, state.combat.from, state.combat.at), order);
  }
  if (order.verb == Verb::attack)
    return odds_of(rules, declared(rules, state, order.from, order.to));
  if (state.step != Step::orders || order.verb == Verb::end || order.verb == Verb::ride)
    return std::nullopt;
  State after = state;
  rules.apply(after, order);
  const View view = rules.view(after);
  const std::optional<Order> attack = Fighting(view).strongest_attack(*view.unit_on(order.to));
  if (!attack) return std::nullopt;
  return odds_of(rules, declared(rules, after, attack->from, attack->to));
}

}  // namespace vedette::ecw
