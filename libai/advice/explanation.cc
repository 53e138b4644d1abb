#include "libai/advice/explanation.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <map>
#include <set>

#include "evaluators/mission/foresight.h"
#include "evaluators/mission/sentries.h"
#include "gamestate/core/text.h"
#include "gamestate/mission/order.h"
#include "libai/advice/errand.h"
#include "libai/rules/rule_sets.h"

namespace vedette {
namespace {

using absl::StrFormat;
using mission::Spot;
using mission::UnitOrder;
using Kind = Errand::Kind;

bool is_reveal(Action decision) {
  return mission::is_common_order(decision) &&
         mission::Order::of(decision).verb == mission::Verb::reveal;
}

class Explainer {
 public:
  Explainer(const Battle& battle, const std::vector<Action>& decisions)
      : sketch_(rule_set_of(battle).size_class_of(battle).sketch_of(battle, decisions)),
        overview_(sketch_.overview),
        scenario_(overview_.forces->scenario),
        side_(side_of(battle.actor())),
        moment_(battle.moment()),
        reveals_(std::ranges::any_of(decisions, is_reveal)) {
    plan_.make(overview_, side_, {}, moment_.deploying);
    mission::post_sentries(overview_, plan_, side_);
    if (overview_.forces->has_surprises) mission::Foresight().amend(overview_, plan_);
  }

  /// `telling` is what the rule set makes of the decision as a piece of fighting, if anything.
  std::string reason(std::size_t index, const std::string& telling) const {
    const UnitOrder& unit_order = sketch_.unit_orders[index];
    if (unit_order.rank < 0 || unit_order.kind == mission::OrderSummary::Kind::demolish ||
        (!moment_.ordering && !telling.empty()))
      return telling;
    if (moment_.deploying) {
      const std::optional<Errand> duty = duty_of(plan_, unit_order.rank);
      return duty ? telling + purpose(*duty) : telling;
    }
    const Errand errand = errand_of(overview_, plan_, unit_order);
    if (unit_order.stops_short) return "begins a step that takes two moves" + purpose(errand);
    if (telling.empty()) return progress(errand, unit_order);
    return errand.kind == Kind::take || errand.kind == Kind::occupy
               ? progress(errand, unit_order) + "; " + telling
               : telling + purpose(errand);
  }

  std::string sentence() const {
    constexpr std::size_t kMostClauses = 4;
    std::vector<std::string> clauses;
    int last_named = -1;
    for (const auto& [errand, unit_orders] : errands()) {
      const bool worth_telling = errand.kind != Kind::regroup || clauses.size() < 2;
      if (!worth_telling || clauses.size() == kMostClauses) continue;
      const int named =
          std::exchange(last_named, errand.kind <= Kind::reinforce ? errand.target : -1);
      const std::string place = last_named < 0 ? "" : (last_named == named ? "it" : prize(errand));
      clauses.push_back(clause(errand, unit_orders, place));
    }
    if (reveals_) clauses.emplace_back("turn up a blind");
    if (clauses.empty()) return moment_.deploying ? "Take post." : "Stand fast.";
    std::string words = listed(clauses, ", and ") + '.';
    words[0] = absl::ascii_toupper(words[0]);
    return words;
  }

 private:
  /// Each unit goes by its last order. One that has none holds the post that it is at; and outside
  /// a turn's orders there is only the plan to go by.
  std::map<Errand, std::vector<UnitOrder>> errands() const {
    std::map<Errand, std::vector<UnitOrder>> errands;
    for (int rank = overview_.first_of(side_); rank < overview_.end_of(side_); ++rank) {
      if (!overview_.figures[rank].is_present()) continue;
      UnitOrder last{.rank = rank, .to = overview_.figures[rank].at};
      for (const UnitOrder& unit_order : sketch_.unit_orders)
        last = unit_order.rank == rank ? unit_order : last;
      if (!moment_.ordering || moment_.deploying) {
        if (const std::optional<Errand> duty = duty_of(plan_, rank)) errands[*duty].push_back(last);
      } else if (last.kind != mission::OrderSummary::Kind::other) {
        errands[errand_of(overview_, plan_, last)].push_back(last);
      } else if (const std::optional<Errand> post = post_at(overview_, rank, last.to)) {
        errands[*post].push_back(last);
      }
    }
    return errands;
  }

  std::string prize(Errand errand) const {
    return scenario_.name_of(scenario_.objectives[errand.target]);
  }
  std::string name(int rank) const { return overview_.forces->name(overview_.forces->ids()[rank]); }

  /// Requires a unit that the plan has posted somewhere.
  std::string post_of(int rank) const {
    return name_of(overview_.atlas->square(*plan_.destination_of(overview_, rank)));
  }

  std::string ground_of(const std::vector<UnitOrder>& unit_orders) const {
    std::set<std::string> kinds;
    for (const UnitOrder& unit_order : unit_orders)
      kinds.insert(better_ground(overview_, unit_order));
    return listed({kinds.begin(), kinds.end()}, " and ");
  }

  std::string_view arm_of(int rank) const {
    constexpr std::array<std::string_view, 5> kArms{"foot", "foot", "horse", "guns", "wagons"};
    return kArms[static_cast<int>(scenario_.types[overview_.regiment(rank).type].branch)];
  }

  /// "the horse and some of the foot", or one unit's name.
  std::string troops(const std::vector<UnitOrder>& unit_orders) const {
    if (unit_orders.size() == 1 && !overview_.regiment(unit_orders[0].rank).name.empty())
      return name(unit_orders[0].rank);
    std::map<std::string_view, int> sent;
    std::map<std::string_view, int> present;
    int army = 0;
    for (const UnitOrder& unit_order : unit_orders) ++sent[arm_of(unit_order.rank)];
    for (int rank = overview_.first_of(side_); rank < overview_.end_of(side_); ++rank) {
      if (overview_.figures[rank].is_present()) ++present[arm_of(rank)];
      army += overview_.figures[rank].is_present() ? 1 : 0;
    }
    if (sent.size() > 1 && std::ssize(unit_orders) == army) return "the whole force";
    if (sent.size() > 2) return counted(std::ssize(unit_orders), "unit");
    std::vector<std::string> parts;
    parts.reserve(sent.size());
    for (const auto& [arm, count] : sent) {
      parts.push_back(count == present[arm] ? StrFormat("the %s", arm)
                                            : StrFormat("%s of %s", counted(count, "unit"), arm));
    }
    return listed(parts, " and ");
  }

  /// " by the bridge on k5", if the quickest way on from there has a crossing.
  std::string crossing(const UnitOrder& unit_order, int goal) const {
    const mission::Atlas& atlas = *overview_.atlas;
    for (const Spot at : atlas.route(unit_order.rank, goal, unit_order.to)) {
      const TerrainType& terrain = scenario_.terrain_at(atlas.square(at));
      if (is_crossing(terrain))
        return StrFormat(" by the %s on %s", terrain.name, name_of(atlas.square(at)));
    }
    return atlas.is_rerouted(unit_order.rank, goal) ? " round the enemy" : "";
  }

  std::string clause(Errand errand, const std::vector<UnitOrder>& unit_orders,
                     const std::string& place) const {
    const std::string who = troops(unit_orders);
    const auto way_to = [&](int goal) {
      const std::string way = crossing(unit_orders[0], goal);
      return std::ranges::all_of(
                 unit_orders,
                 [&](const UnitOrder& unit_order) { return crossing(unit_order, goal) == way; })
                 ? way
                 : "";
    };
    switch (errand.kind) {
      case Kind::hold: return StrFormat("hold %s with %s", place, who);
      case Kind::watch_over: return StrFormat("cover %s with %s", place, who);
      case Kind::take: return StrFormat("take %s with %s", place, who);
      case Kind::storm: return StrFormat("fight for %s with %s", place, who);
      case Kind::march: return StrFormat("send %s%s towards %s", who, way_to(errand.target), place);
      case Kind::reinforce:
        return StrFormat("bring %s up%s to cover %s", who, way_to(errand.target), place);
      case Kind::occupy: return StrFormat("occupy %s with %s", ground_of(unit_orders), who);
      case Kind::demolish: return "see to the demolition with " + who;
      case Kind::seize: return StrFormat("rush %s on to %s", who, post_of(unit_orders[0].rank));
      case Kind::scout:
        return StrFormat("scout the blind on %s with %s", post_of(unit_orders[0].rank), who);
      case Kind::hunt: return StrFormat("go after %s with %s", name(errand.target), who);
      case Kind::get_away:
        return StrFormat("get %s away%s", who, way_to(overview_.atlas->exit_of(side_)));
      case Kind::engage: return "engage the enemy with " + who;
      case Kind::stand: return "stand and fight with " + who;
      case Kind::rally: return "rally " + who;
      case Kind::advance: return StrFormat("bring %s forward", who);
      case Kind::withdraw: return StrFormat("draw %s back", who);
      default: return "regroup " + who;
    }
  }

  /// To follow what the order does.
  std::string purpose(Errand errand) const {
    switch (errand.kind) {
      case Kind::hold: return ", to hold " + prize(errand);
      case Kind::watch_over: return ", to cover " + prize(errand);
      case Kind::storm: return ", in the fight for " + prize(errand);
      case Kind::march:
      case Kind::reinforce: return ", on the way to " + prize(errand);
      case Kind::demolish: return ", to be ready for the demolition";
      case Kind::seize: return ", as it presses on";
      case Kind::scout: return ", as it scouts ahead";
      case Kind::hunt: return ", in pursuit of " + name(errand.target);
      case Kind::get_away: return ", to get away";
      case Kind::engage:
      case Kind::stand: return ", to wear the enemy down";
      case Kind::rally: return ", to stay in the fight";
      case Kind::advance: return ", as it goes forward";
      case Kind::withdraw: return ", as it draws back";
      default: return ", as it regroups";
    }
  }

  std::string nearing(const UnitOrder& unit_order, int goal, const std::string& place) const {
    const int time = overview_.atlas->way(unit_order.rank, goal, unit_order.to).time;
    if (time == 0) return "reaches " + place;
    // Such a time allows for fighting, and so is no count of moves.
    if (overview_.atlas->is_rerouted(unit_order.rank, goal))
      return StrFormat("works its way%s towards %s", crossing(unit_order, goal), place);
    const bool turns = unit_order.to == overview_.figures[unit_order.rank].at;
    return StrFormat("%s %s of %s%s", turns ? "turns to its road, within" : "comes within",
                     counted((time + mission::kTurn - 1) / mission::kTurn, "move"), place,
                     crossing(unit_order, goal));
  }

  /// For an order that has no fighting to tell of.
  std::string progress(Errand errand, const UnitOrder& unit_order) const {
    const int steps = steps_to_enemy(overview_, unit_order.rank, unit_order.to);
    const std::string far = scenario_.tiling() == Tiling::hexes ? counted(steps, "hex", "hexes")
                                                                : counted(steps, "step");
    const bool stays = unit_order.to == overview_.figures[unit_order.rank].at;
    const std::string_view how = stays ? "changes front" : "shifts its ground";
    switch (errand.kind) {
      case Kind::hold:
      case Kind::watch_over: return StrFormat("%s%s", how, purpose(errand));
      case Kind::take: return (stays ? "stands on " : "takes ") + prize(errand);
      case Kind::march:
      case Kind::reinforce: return nearing(unit_order, errand.target, prize(errand));
      case Kind::get_away: return nearing(unit_order, overview_.atlas->exit_of(side_), "an exit");
      case Kind::occupy: return "occupies " + better_ground(overview_, unit_order);
      case Kind::demolish:
        return StrFormat("makes for %s%s", post_of(unit_order.rank), purpose(errand));
      case Kind::seize: return "races for " + post_of(unit_order.rank);
      case Kind::scout: return "goes to try the blind on " + post_of(unit_order.rank);
      case Kind::hunt: return (stays ? "turns towards " : "gains on ") + name(errand.target);
      case Kind::storm:
      case Kind::engage: return StrFormat("%s%s", stays ? how : "comes to grips", purpose(errand));
      case Kind::advance: return StrFormat("closes to within %s of the enemy", far);
      case Kind::withdraw: return StrFormat("draws off to %s from the enemy", far);
      default:
        return steps == mission::Atlas::kNoWay ? "takes post while no enemy is in reach"
                                               : StrFormat("%s, %s from the enemy", how, far);
    }
  }

  Sketch sketch_;
  const mission::Overview& overview_;
  const Scenario& scenario_;
  Side side_;
  Moment moment_;
  bool reveals_;
  mission::Plan plan_;
};

}  // namespace

Explanation explain(const Battle& battle, const std::vector<Action>& decisions) {
  const Explainer explainer(battle, decisions);
  Explanation explanation{explainer.sentence(), battle.reasons(decisions)};
  for (std::size_t i = 0; i < decisions.size(); ++i)
    explanation.reasons[i] = explainer.reason(i, explanation.reasons[i]);
  return explanation;
}

}  // namespace vedette
