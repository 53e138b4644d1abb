#include "evaluators/mission/steering.h"

namespace vedette::mission {
namespace {

// In turns.
constexpr float kForAnOrder = 0.25F;
/// One that gains nothing needs a reason of the network's, or units would fidget with its errors.
constexpr float kForAnIdleOrder = 2;
constexpr float kForABackTurned = 12;
/// Among many orders that are nearly as good, that one looks like dithering.
constexpr float kForGoingBack = 15;
constexpr float kForDeserting = 20;
constexpr float kForAStepRidden = 4;
/// The network sees only the nearest prize, so it seems a loss to take one if the next is far off.
constexpr float kForArriving = 7;
/// The most urgency that a unit in danger can have.
constexpr float kHaste = 2.5F;
constexpr float kForARashStep = 5;
/// The urgency with which such a step is avoided, by a unit that has less for its march.
constexpr float kLeastCare = 6;

/// In turns: what is left of a march, since it stood at `start`. A corner is paid for only on
/// reaching it, so a unit would stop short of one if a turn of face could outweigh the steps there.
float turns_left(March march, March start, bool steers) {
  constexpr float kForATurnOfFace = 0.35F;
  const auto turns_of = [](March it) {
    return static_cast<float>(std::min(it.time, Atlas::kNever / 4)) / kTurn;
  };
  if (!steers) return turns_of(march);
  const float gained = turns_of(start) - turns_of(march);
  const float share = gained > 0 && march.askew > start.askew ? std::min(1.0F, gained / 2) : 1;
  return turns_of(march) +
         kForATurnOfFace * (static_cast<float>(start.askew) +
                            share * static_cast<float>(march.askew - start.askew));
}

/// For a unit that has spent its move on part of a step, which would otherwise seem to gain
/// nothing.
March march_between_cells(const Overview& overview, const Plan& plan, int rank) {
  const Figure figure = overview.figures[rank];
  March march = plan.march_of(overview, rank, figure.at, figure.facing);
  const Spot ahead = overview.atlas->next(figure.at, figure.facing);
  march.time +=
      (plan.march_of(overview, rank, ahead, figure.facing).time - march.time) * figure.headway / 4;
  return march;
}

/// What is left to do, and what is amiss.
float cost_of(const Overview& overview, const Plan& plan, const Foresight& foresight, int rank,
              March march, March start, float urgency) {
  const Figure& figure = overview.figures[rank];
  const Aim aim = plan.aim_of(rank);
  // On squares a unit moves as well sideways as forwards.
  const bool steers = overview.forces->scenario.tiling() == Tiling::hexes;
  const float turns = turns_left(march, start, steers);
  const float rashness = foresight.is_rash(overview, rank, figure.at)
                             ? kForARashStep * std::max(urgency, kLeastCare)
                             : 0;
  const float arriving = aim.kind == Aim::Kind::take && march.time > 0
                             ? kForArriving * std::max(0.0F, urgency - kHaste)
                             : 0;
  // A guard that must turn its back on every enemy to reach its post is in their way already.
  const bool has_errand =
      aim.kind == Aim::Kind::take || aim.kind == Aim::Kind::leave || aim.is_for_a_post();
  const bool on_its_way = steers && has_errand && march.askew == 0 && march.time > 0;
  return 0.25F * static_cast<float>(aim.zeal) * (turns * urgency + arriving + rashness) +
         (!on_its_way && has_back_turned(overview, rank) ? kForABackTurned : 0);
}

/// One who waits on an exit is as good as gone in the network's eyes, and so might wait for ever.
float gain_of_leaving(Aim aim, float urgency) {
  constexpr float kForLeaving = 80;
  const float turns = urgency + kForLeaving;
  return aim.kind == Aim::Kind::leave ? turns * static_cast<float>(aim.zeal) / kUsualZeal : -turns;
}

/// Whether it must go now to be sure of being in time, for an objective on which the battle turns
/// or for its exit.
bool is_due(const Overview& overview, const Plan& plan, int rank) {
  constexpr int kTurnsInHand = 2;
  const Figure& figure = overview.figures[rank];
  const Aim aim = plan.aim_of(rank);
  const Standing& standing = overview.sides[overview.side_of(rank)];
  if (aim.kind == Aim::Kind::leave) return aim.need == Aim::Need::due;
  if (aim.kind != Aim::Kind::take || standing.stakes[aim.target].grade < 3) return false;
  if (overview.sides[enemy_of(overview.side_of(rank))].is_on_a_streak) return true;
  const int time = plan.march_of(overview, rank, figure.at, figure.facing).time;
  return overview.spare(rank, time + time / 2, standing.stakes[aim.target].deadline) <=
         kTurnsInHand;
}

bool is_a_garrison(const Overview& overview, Aim aim, int rank) {
  if (aim.kind != Aim::Kind::guard) return false;
  const Stake& stake = overview.sides[overview.side_of(rank)].stakes[aim.target];
  return stake.is_ours && stake.needs_garrison && overview.time_to(rank, aim.target) == 0;
}

/// Who has not moved since the last turn began.
enum class Lull : std::uint8_t { none, enemy, both };

Lull lull_for(Side side, const Overview& overview, const Stillness& stillness) {
  if (!stillness.of_side(overview, enemy_of(side))) return Lull::none;
  return stillness.of_side(overview, side) ? Lull::both : Lull::enemy;
}

/// To wait gains nothing against an enemy who only sits.
float in_a_stand_off(Aim::Kind aim) {
  return (aim == Aim::Kind::take || aim == Aim::Kind::leave ? 4 : 2) * kHaste;
}

/// Contempt. The network expects a good defence, and so would settle for a draw with any enemy.
float impatience_of(const Overview& overview, Side side) {
  if (overview.sides[side].posture != Posture::level) return 0;
  const float elapsed = static_cast<float>(overview.turn) / static_cast<float>(overview.last_turn);
  return kHaste * std::min(1.0F, 2 * elapsed);
}

/// The network sees that there is time in hand, and so may put a march off until there is none. So
/// a march counts for more if it is due, or is out of danger. If nobody moves, the same position
/// comes back with the same error in its value, turn after turn, so that must be outweighed.
float urgency_of(const Overview& overview, const Plan& plan, int rank, Lull lull) {
  constexpr int kOutOfDanger = 6;
  constexpr int kOutOfMind = 15;
  constexpr float kInDanger = 0.4F;
  constexpr float kForAStepOfSafety = 2.5F;
  constexpr float kOfAPost = 12;
  constexpr float kOfABridge = 30;
  constexpr float kOfADeadlock = 50;
  const Aim::Kind aim = plan.aim_of(rank).kind;
  if (aim == Aim::Kind::demolish || aim == Aim::Kind::retire) return kOfABridge;
  if (plan.aim_of(rank).is_for_a_post()) return kOfAPost;
  const Side side = overview.side_of(rank);
  const bool has_more_to_gain =
      aim == Aim::Kind::leave || (aim == Aim::Kind::take && score_for(side, overview.score) < 1);
  if (aim == Aim::Kind::guard || plan.aim_of(rank).need == Aim::Need::spare ||
      (overview.can_sit_tight(side) && !has_more_to_gain))
    return 1;
  const int steps = std::min(steps_to_enemy(overview, rank), kOutOfMind);
  if (lull == Lull::both && steps >= kOutOfDanger) return kOfADeadlock;
  const float for_safety = steps < kOutOfDanger
                               ? kInDanger
                               : kForAStepOfSafety * static_cast<float>(1 + steps - kOutOfDanger);
  return std::max(
      {impatience_of(overview, side), lull == Lull::none ? 0 : in_a_stand_off(aim),
       is_due(overview, plan, rank) ? kHaste * std::max(1.0F, for_safety) : for_safety});
}

}  // namespace

bool has_back_turned(const Overview& overview, int rank) {
  const Figure& figure = overview.figures[rank];
  const Side enemy = enemy_of(overview.side_of(rank));
  bool any = false;
  for (int other = overview.first_of(enemy); other < overview.end_of(enemy); ++other) {
    if (!overview.figures[other].is_present()) continue;
    const Spot at = overview.figures[other].at;
    if (!overview.atlas->is_behind(figure.at, figure.facing, at) ||
        overview.atlas->steps(figure.at, at) == 1)
      return false;
    any = true;
  }
  return any;
}

void Steering::set_out(const Overview& start, const Plan& plan, const Foresight& foresight,
                       Side side) {
  side_ = side;
  turn_ = start.turn;
  generals_ = start.generals[side];
  garrisoned_ = 0;
  const Lull lull = lull_for(side, start, stillness_);
  for (int rank = start.first_of(side); rank < start.end_of(side); ++rank) {
    const Figure figure = start.figures[rank];
    units_[rank] = {.start = figure, .figure = figure};
    if (!figure.is_present()) continue;
    if (is_a_garrison(start, plan.aim_of(rank), rank))
      garrisoned_ |= 1U << plan.aim_of(rank).target;
    Known& known = units_[rank];
    known.urgency = urgency_of(start, plan, rank, lull);
    known.march = plan.march_of(start, rank, figure.at, figure.facing);
    known.start_cost =
        cost_of(start, plan, foresight, rank, known.march, known.march, known.urgency);
  }
}

float Steering::cost_of_going_back(const Overview& now, Gesture::Kind kind, Spot from,
                                   Spot to) const {
  if (from == to || tracks_.empty()) return 0;
  const auto& map = now.forces->scenario.map;
  const std::optional<Square> origin = tracks_.origin_of(side_, turn_ - 1, kind, map.square(from));
  return origin == map.square(to) ? kForGoingBack : 0;
}

/// Each unit's nearest prize seems nearer once an objective is given up, so a garrison would walk
/// off it, and be sent back in the next turn.
float Steering::cost_of_deserting(const Overview& now) const {
  float sum = 0;
  for (unsigned bits = garrisoned_; bits != 0; bits &= bits - 1) {
    const Stake& stake = now.sides[side_].stakes[std::countr_zero(bits)];
    sum += stake.worth > 0 && !stake.is_ours ? kForDeserting : 0;
  }
  return sum;
}

/// A general belongs with his army. One who only goes along with his unit gains and loses nothing.
float Steering::gain_of_generals(const Overview& now) const {
  float sum = 0;
  for (int number = 0; number < kMaxGenerals; ++number) {
    const std::optional<Spot> from = generals_[number];
    const std::optional<Spot> to = now.generals[side_][number];
    if (!from || !to || from == to) continue;
    bool goes_along = false;
    for (int rank = now.first_of(side_); rank < now.end_of(side_); ++rank)
      goes_along = goes_along || (units_[rank].start.at == from && now.figures[rank].at == to);
    if (goes_along) continue;
    const int nearer = now.steps_to(side_, *from) - now.steps_to(side_, *to);
    sum += kForAStepRidden * static_cast<float>(nearer) -
           (nearer > 0 ? kForAnOrder : kForAnIdleOrder) -
           cost_of_going_back(now, Gesture::Kind::ride, *from, *to);
  }
  return sum;
}

float Steering::gain(const Overview& now, const Plan& plan, const Foresight& foresight) {
  float sum = gain_of_generals(now) - cost_of_deserting(now);
  if (now.forces->has_surprises) sum += foresight.merit_of_orders(now);
  for (int rank = now.first_of(side_); rank < now.end_of(side_); ++rank) {
    Known& known = units_[rank];
    const Figure figure = now.figures[rank];
    if (!(std::exchange(known.figure, figure) == figure)) {
      const Figure& start = known.start;
      const bool edges_on = figure.at == start.at && figure.headway > start.headway;
      const bool disturbed = edges_on || figure.at != start.at || figure.facing != start.facing ||
                             figure.formation != start.formation;
      known.gain = 0;
      if (start.is_present() && figure.is_present() && disturbed) {
        const March march = edges_on ? march_between_cells(now, plan, rank)
                                     : plan.march_of(now, rank, figure.at, figure.facing);
        const float gained = known.start_cost -
                             cost_of(now, plan, foresight, rank, march, known.march, known.urgency);
        known.gain = gained - (gained > 0 ? kForAnOrder : kForAnIdleOrder) -
                     cost_of_going_back(now, Gesture::Kind::move, start.at, figure.at);
      }
      if (start.is_present() && figure.whereabouts == Whereabouts::left)
        known.gain = gain_of_leaving(plan.aim_of(rank), known.urgency);
    }
    sum += known.gain;
  }
  return sum;
}

}  // namespace vedette::mission
