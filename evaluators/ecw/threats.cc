#include "evaluators/ecw/threats.h"

namespace vedette::ecw {
namespace {

/// Of the banner and the unit's place in the line, the part that goes only with its last base.
constexpr float kLastBase = 0.65F;
constexpr float kAllBases = 0.75F;
constexpr float kGroundGiven = 0.04F;

struct Toll {
  float bases = 0;
  float destroyed = 0;
};

/// By hitting faces, dice and bases left.
constexpr auto kTolls = [] {
  std::array<std::array<std::array<Toll, 5>, kMostDice + 1>, 4> tolls{};
  for (int faces = 1; faces <= 3; ++faces) {
    const float hit = static_cast<float>(faces) / 6;
    for (int dice = 0; dice <= kMostDice; ++dice) {
      tolls[faces][dice][0].destroyed = 1;
      for (int left = 1; left <= 4 && dice > 0; ++left) {
        const Toll struck = tolls[faces][dice - 1][left - 1];
        const Toll missed = tolls[faces][dice - 1][left];
        tolls[faces][dice][left] = {hit * (1 + struck.bases) + (1 - hit) * missed.bases,
                                    hit * struck.destroyed + (1 - hit) * missed.destroyed};
      }
    }
  }
  return tolls;
}();

Fighter placed(Fighter fighter, Cell at, Hexside facing, const Field& field) {
  fighter.unit.at = at;
  fighter.unit.facing = facing;
  fighter.ground = field.ground(at);
  return fighter;
}

Threat melee_threat(const Fighter& attacker, const Fighter& target) {
  const int dice = attack_dice(attacker, target, hex::way_to(attacker.unit.at, target.unit.at));
  return dice == 0 ? Threat() : threat_of(dice, attacker, target);
}

Threat charge(View view, const Movement& movement, Fighter horse, const Fighter& target,
              int steps) {
  const hex::Offset gap = hex::offset_of(target.unit.at) - hex::offset_of(horse.unit.at);
  if (gap.across != 0 && gap.north != 0 && gap.across + gap.north != 0) return {};
  Cell at = horse.unit.at;
  const Hexside way =
      hex::way_to(at, static_cast<Cell>(index_of(at) + hex::stride_of(gap) / steps));
  const int cost =
      steps - 1 + (way != horse.unit.facing ? 1 : 0) + (horse.is(Formation::column) ? 1 : 0);
  if (cost > horse.troops.move_to_contact()) return {};
  for (int left = steps - 1; left > 0; --left) {
    at = hex::next(at, way);
    const Ground ground = view.field.ground(at);
    if (!movement.is_vacant(at) || (left > 1 ? ground.ends_a_move : ground.is_close())) return {};
  }
  horse.unit.formation = Formation::line;
  return melee_threat(placed(horse, at, way, view.field), target);
}

Threat step_in(View view, const Movement& movement, const Fighter& foot, const Fighter& target) {
  const Cell ahead = hex::next(foot.unit.at, foot.unit.facing);
  if (foot.is(Formation::pikes) || foot.troops.type == Type::guns || !movement.is_vacant(ahead) ||
      view.field.ground(ahead).is_close() || hex::distance(ahead, target.unit.at) != 1) {
    return {};
  }
  return melee_threat(placed(foot, ahead, foot.unit.facing, view.field), target);
}

Threat as_it_stands(View view, const Fighter& attacker, Side side, const Fighter& target) {
  const int dice = Fighting(view).dice_for(attacker, side, target.unit.at);
  return dice == 0 ? Threat() : threat_of(dice, attacker, target);
}

}  // namespace

float worth_of_a_base(Troops troops) { return kAllBases / static_cast<float>(troops.bases); }

float harm(int dice, const Fighter& target, bool melee) {
  const Toll toll = kTolls[hitting_faces(target.troops, melee)][dice][target.bases_left()];
  const float hexes = static_cast<float>(dice * hexes_a_flag(target.troops)) / 6;
  const float base = worth_of_a_base(target.troops);
  return toll.bases * base + toll.destroyed * kLastBase +
         hexes * (target.stands_fast() ? base : kGroundGiven);
}

Threat threat_of(int dice, const Fighter& attacker, const Fighter& target) {
  const bool fire = hex::distance(attacker.unit.at, target.unit.at) > 1;
  Threat threat{
      dice, fire, false, target.troops.is_horse(), target.bases_left(), harm(dice, target, !fire)};
  if (fire) return threat;
  const Hexside way = hex::way_to(attacker.unit.at, target.unit.at);
  threat.flank = !target.has_in_front(opposite(way));
  // A defender that is hit, or driven off, answers with less or not at all.
  const float answer =
      strikes_first(target, attacker, way) ? 1.2F : 0.9F - 0.13F * static_cast<float>(dice);
  threat.worth -= answer * harm(battle_back_dice(target, attacker, way), attacker, true);
  return threat;
}

int askew(Cell from, Hexside facing, Cell place) {
  const hex::Offset bearing = hex::bearing(from, facing, place);
  const int aside = magnitude(bearing.across);
  const int ahead = 2 * bearing.north + bearing.across;
  return (3 * aside > ahead ? 1 : 0) + (aside > ahead ? 1 : 0) + (-aside > ahead ? 1 : 0);
}

float orders_to_engage(const Fighter& fighter, int steps, int askew) {
  if (steps >= kBeyondTheMap) return 0;
  const Troops& troops = fighter.troops;
  const bool horse = is_mounted(troops.type);
  const int reach =
      troops.is_horse() ? 1 + troops.move_to_contact() : std::clamp<int>(troops.range, 2, 3);
  const auto gap = static_cast<float>(std::max(0, steps - reach));
  const float turning = std::array{0.0F, 0.2F, 0.9F, 1.1F}[askew] * (horse ? 0.4F : 1);
  const bool column = fighter.is(Formation::column);
  const float pace = static_cast<float>(std::max(1, troops.move_in(fighter.unit.formation))) +
                     (column && fighter.ground.road ? 0.5F : 0);
  if (fighter.is(Formation::line)) return turning + gap / pace;
  if (horse) return turning + gap / pace + 0.6F;
  // Foot should deploy before it is within reach of the enemy.
  const float last = std::min(gap, 2.0F);
  return turning + (gap - last) / pace + 2 + (column ? 1.0F : 1.3F) - (last < 2 ? 0 : 0.2F);
}

Sighting nearest_objective(const Field& field, Cell from, Side side) {
  Sighting nearest;
  for (const Objective& objective : field.scenario.objectives) {
    const Cell at = mission::nearest_cell<hex::Grid>(objective.area, from);
    if (objective.points > 0 && objective.counts_for(side) &&
        hex::distance(from, at) < nearest.steps) {
      nearest = {hex::distance(from, at), at};
    }
  }
  return nearest;
}

void Threats::take(View view) {
  const Movement movement(view, view.state.side);
  std::fill_n(standings_.begin(), view.field.ids().size(), Standing());
  BySide<boost::container::static_vector<Post, kMaxUnits>> posts;
  for (const UnitId id : view.field.ids()) {
    if (on_map(view.state[id].at)) posts[view.field.owner(id)].push_back({id, view.state[id].at});
  }
  for (const Side side : kSides) {
    for (const Post post : posts[side]) look_round(view, movement, post, posts[enemy_of(side)]);
  }
}

/// It finds those in reach first, with no branch to mispredict.
void Threats::look_round(View view, const Movement& movement, Post own,
                         absl::Span<const Post> enemies) {
  constexpr int kLongestCharge = 4;
  const Troops& troops = view.field.troops(own.id);
  const int reach = troops.is_horse() ? kLongestCharge : std::max<int>(2, troops.range);
  int least = kBeyondTheMap << 8;
  std::uint64_t in_reach = 0;
  for (int i = 0; i < std::ssize(enemies); ++i) {
    const int steps = hex::distance(own.at, enemies[i].at);
    least = std::min(least, steps << 8 | i);
    in_reach |= static_cast<std::uint64_t>(steps <= reach) << i;
  }
  if (least >> 8 < kBeyondTheMap)
    standings_[index_of(own.id)].enemy = {least >> 8, enemies[least & 0xff].at};
  for (; in_reach != 0; in_reach &= in_reach - 1) {
    const Post enemy = enemies[std::countr_zero(in_reach)];
    compare(view, movement, own.id, enemy.id, hex::distance(own.at, enemy.at));
  }
}

void Threats::compare(View view, const Movement& movement, UnitId id, UnitId enemy, int steps) {
  Fighter attacker = view.fighter(id);
  const Fighter target = view.fighter(enemy);
  const Side side = view.field.owner(id);
  Standing& own = standings_[index_of(id)];
  Standing& other = standings_[index_of(enemy)];
  if (attacker.unit.duty >= Duty::holding) {
    const Threat pending = as_it_stands(view, attacker, side, target);
    own.pending.keep_better(pending);
    other.dice_coming += pending.dice;
  }
  Threat possible;
  if (attacker.troops.is_horse()) {
    possible = charge(view, movement, attacker, target, steps);
  } else {
    attacker.unit.duty = Duty::holding;
    possible = as_it_stands(view, attacker, side, target);
    possible.keep_better(step_in(view, movement, attacker, target));
  }
  own.possible.keep_better(possible);
  other.worst.keep_better(possible);
  other.threats += possible.dice > 0 ? 1 : 0;
}

const Prospect& Prospector::operator()(Order order) {
  if (order.from != prospect_.before.unit.at) set_out(order.from);
  if (order.to != prospect_.after.unit.at) arrive(order.to);
  Fighter& after = prospect_.after;
  const bool ordered = order.verb <= Verb::reform;
  if (order.verb != Verb::retreat) after.unit.facing = order.facing;
  after.unit.formation = ordered ? order.formation : prospect_.before.unit.formation;
  if (after.troops.is_foot() && after.ground.is_close()) after.unit.formation = Formation::unformed;
  prospect_.attack = {};
  if (!ordered || targets_.empty()) return prospect_;
  after.unit.duty = movement_.duty_after(id_, order);
  for (const UnitId target : targets_) {
    prospect_.attack.keep_better(as_it_stands(view_, after, side_, view_.fighter(target)));
  }
  return prospect_;
}

void Prospector::set_out(Cell from) {
  id_ = *view_.unit_on(from, side_);
  prospect_.before = prospect_.after = view_.fighter(id_);
  prospect_.after.unit.at = kNowhere;
  prospect_.enemy_before = view_.nearest_unit(from, enemy_of(side_));
  prospect_.objective_before = nearest_objective(view_.field, from, side_);
}

void Prospector::arrive(Cell to) {
  const int moved = hex::distance(prospect_.before.unit.at, to);
  prospect_.after.unit.at = to;
  prospect_.after.ground = view_.field.ground(to);
  prospect_.enemy = view_.nearest_unit(to, enemy_of(side_));
  prospect_.objective = nearest_objective(view_.field, to, side_);
  prospect_.friends = view_.adjacent_units(to, side_) - (moved == 1 ? 1 : 0);
  targets_.clear();
  const Troops& troops = prospect_.before.troops;
  const int reach =
      moved == 0 || troops.type == Type::dragoons ? std::max<int>(troops.range, kMusketRange) : 1;
  if (prospect_.enemy.steps > reach) return;
  for (const UnitId enemy : view_.field.ids(enemy_of(side_))) {
    const Cell at = view_.state[enemy].at;
    if (on_map(at) && hex::distance(at, to) <= reach) targets_.push_back(enemy);
  }
}

}  // namespace vedette::ecw
