// A state as a general sees it, the same in every game: where the units are, and what is at stake.
#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>

#include "gamestate/core/game.h"
#include "gamestate/mission/atlas.h"

namespace vedette::mission {

/// Of both sides.
inline constexpr int kMostFigures = 96;
/// That of a fresh battalion of the line.
inline constexpr int kUsualMight = 8;
/// The time that troops take to get the better of as much might as their own.
inline constexpr int kAnEvenFight = 8 * kTurn;
/// In points: the worth of whatever a condition of victory hangs on.
inline constexpr int kDecisive = 8;

/// Some units, as `Overview` knows them.
using Ranks = boost::container::static_vector<int, kMostFigures>;

/// A unit. One that is to come stands where it will come on.
struct Figure {
  Spot at = 0;
  std::uint8_t facing = 0;
  /// Any number that changes when its formation does.
  std::uint8_t formation = 0;
  std::uint8_t might = 0;
  /// Eighths of the way to being lost.
  std::uint8_t wounds = 0;
  Whereabouts whereabouts = Whereabouts::lost;
  /// It has no move left in this turn.
  bool spent : 1 = false;
  /// The quarters that it has made of the step ahead, where a move can end between cells.
  std::uint8_t headway : 6 = 0;
  /// It may turn, but will never move again.
  bool is_fixed : 1 = false;

  bool is_present() const { return whereabouts == Whereabouts::on_field; }
  bool is_gone() const { return whereabouts > Whereabouts::to_come; }
  bool operator==(const Figure& other) const {
    return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(other);
  }
};

/// What an action does, as far as a march is concerned.
struct OrderSummary {
  enum class Kind : std::uint8_t {
    other,
    /// It fires, or makes ready to, or rallies.
    fight,
    form,
    /// Of its own will, perhaps only to face another way.
    move,
    charge,
    leave,
    /// A general's move.
    ride,
    /// A move that is forced on it, or a swap.
    shift,
    demolish,
  };

  Kind kind = Kind::other;
  Cell from{};
  Cell to{};
  int facing = 0;
  // These are no kinds of their own, since the kinds number some of the network's rows.
  bool rallies = false;
  /// It only begins the step to `to`.
  bool stops_short = false;
};

/// An action for the unit of some rank, in an overview's terms.
struct UnitOrder {
  OrderSummary::Kind kind{};
  /// -1 if it concerns no unit.
  int rank = -1;
  Spot to = 0;
  int facing = 0;
  /// Only for a ride.
  Spot from = 0;
  bool rallies = false;
  bool stops_short = false;
};

/// What a game tells of its states. It is made from the game.
template <class E, class G>
concept Adapter = requires(const E& adapter, const typename G::State& state, UnitId id,
                           Action action, Side side, Cell cell) {
  // Its `at` is the cell's own index, and only its whereabouts matter if it is gone.
  { adapter.figure_of(state, id) } -> std::same_as<Figure>;
  // Requires a decision that is not an interlude's.
  { adapter.summary_of(state, action) } -> std::same_as<OrderSummary>;
  // Whether the unit, from the one cell and facing the right way, could shoot into the other, with
  // so many steps of its range to spare.
  { adapter.bears_on(state, id, cell, cell, 0) } -> std::same_as<bool>;
  // Where the unit stands, if the order does nothing but let it attack afterwards...
  { E::readied_by(action) } -> std::same_as<std::optional<Cell>>;
  // ...and if the decision is such an attack.
  { E::attacker_in(action) } -> std::same_as<std::optional<Cell>>;
  // About how many units the side can order in a turn.
  { adapter.orders_a_turn(state, side) } -> std::same_as<int>;
};

enum class Posture : std::uint8_t { behind, level, ahead };

/// What one objective is to one side.
struct Stake {
  /// In points: the swing between holding it and not. None, if it no longer matters.
  std::uint8_t worth = 0;
  /// 0 to 2 by that, or 3 if the battle turns on it.
  std::uint8_t grade = 0;
  /// The last turn in which to get there.
  std::int16_t deadline = 0;
  bool is_ours = false;
  bool is_theirs = false;
  /// It is lost by walking off it.
  bool needs_garrison = false;
  /// It is nobody's, and only the enemy can gain by it.
  bool is_ward = false;

  bool is_to_guard() const { return is_ours || is_ward; }
};

/// What is left to do of one condition of victory.
struct Way {
  double worth = 0;
  int deadline = 0;
  ObjectiveSet holds = 0;
  int turns_to_hold = 0;
  int exits = 0;
  int kills = 0;
};

/// How one side stands towards winning.
struct Standing {
  Posture posture{};
  int points = 0;
  /// The losses that would beat it, or exhaust it.
  int nerve = 0;
  /// Its `WhenBroken`, or 3 once it is exhausted.
  int fate = 0;
  int orders_a_turn = 0;
  /// What the nearest of its conditions of each kind still lacks. 0 if it has none such.
  int exits_needed = 0;
  int kills_needed = 0;
  int turns_to_hold = 0;
  /// The last turn in which leaving counts.
  int exit_deadline = 0;
  /// Those that are open to it and not yet met.
  boost::container::small_vector<Way, 4> ways;
  /// It holds all that such a condition asks for, and has only to go on doing so.
  bool is_on_a_streak = false;
  /// The share that it has of the condition that it is nearest to meeting.
  float progress = 0;
  std::array<Stake, kMaxObjectives> stakes{};
  /// The events that it needs for a win, and those of them that would win it the battle at once.
  EventSet needs = 0;
  EventSet wins_by = 0;
  /// Its units that are still behind blinds.
  int hidden = 0;
};

/// What the mission makes of one unit.
struct Part {
  /// The turns before it can be expected to move at all.
  std::uint8_t delay = 0;
  /// In points, for its leaving now.
  std::uint8_t exit_worth = 0;
  /// A condition of either side hangs on its life, or that of a general who is with it.
  bool precious = false;
};

struct Overview {
  explicit Overview(const Forces& of)
      : forces(&of),
        atlas(&of.atlas()),
        objectives(std::ssize(of.scenario.objectives)),
        units(of.ids().size()),
        blue_units(of.ids(Side::blue).size()) {}

  /// Units are known by their rank, from `first_of` a side up to its `end_of`.
  int first_of(Side side) const { return side == Side::blue ? 0 : blue_units; }
  int end_of(Side side) const { return side == Side::blue ? blue_units : units; }
  Side side_of(int rank) const { return rank < blue_units ? Side::blue : Side::red; }
  const Regiment& regiment(int rank) const { return forces->regiment(forces->ids()[rank]); }

  Branch branch_of(int rank) const { return forces->scenario.types[regiment(rank).type].branch; }
  Spot spot_of(Square at) const { return forces->scenario.map.index(at); }

  /// From that cell, with any wait before it sets out.
  int time_to(int rank, int goal, Spot from) const {
    return atlas->way(rank, goal, from).time + parts[rank].delay * kTurn;
  }
  int time_to(int rank, int goal) const { return time_to(rank, goal, figures[rank].at); }
  /// The same, but never if it is fixed somewhere else.
  int time_to_send(int rank, int goal) const {
    const int time = time_to(rank, goal);
    return figures[rank].is_fixed && time > 0 ? Atlas::kNever : time;
  }
  /// The turns that it would have in hand on getting there.
  int spare(int rank, int time, int deadline) const {
    return deadline - turn + (figures[rank].spent ? 0 : 1) - (time + kTurn - 1) / kTurn;
  }
  /// Whether it can, and would gain by it.
  bool may_leave(int rank) const {
    return parts[rank].exit_worth > 0 && !figures[rank].is_gone() && !figures[rank].is_fixed;
  }
  /// Leaving takes a turn of its own.
  int time_to_leave(int rank, Spot from) const {
    return time_to(rank, atlas->exit_of(side_of(rank)), from) + kTurn;
  }

  /// Of that side's units that could be at an objective or an exit within that time.
  int might_within(Side side, int goal, int time) const {
    int might = 0;
    for (int rank = first_of(side); rank < end_of(side); ++rank) {
      if (!figures[rank].is_gone() && time_to(rank, goal) <= time) might += figures[rank].might;
    }
    return might;
  }

  /// By the route, to the nearest of that side's units. `Atlas::kNoWay` if there is none.
  int steps_to(Side side, Spot from) const {
    int least = Atlas::kNoWay;
    for (int rank = first_of(side); rank < end_of(side); ++rank) {
      if (figures[rank].is_present()) least = std::min(least, atlas->steps(from, figures[rank].at));
    }
    return least;
  }

  /// Whether it could be sent to a post.
  bool is_at_hand(int rank) const {
    return figures[rank].is_present() && parts[rank].delay == 0 && !regiment(rank).tether &&
           !figures[rank].is_fixed && !parts[rank].precious;
  }

  /// Those that the side must hold for a win that does not wait for the end.
  ObjectiveSet winning_objectives(Side side) const {
    ObjectiveSet wanted = 0;
    for (const Goal& goal : forces->goals[side]) wanted |= goal.condition->at_end ? 0 : goal.holds;
    return wanted;
  }

  /// Whether it would win if nothing more happened, and the enemy's count of turns ran on.
  bool can_sit_tight(Side side) const {
    return sides[side].posture == Posture::ahead && !sides[enemy_of(side)].is_on_a_streak;
  }

  /// Whether it should be kept out of the fighting.
  bool is_sheltered(int rank) const {
    return parts[rank].precious || branch_of(rank) == Branch::wagons;
  }

  /// Whether the enemy would want it dead before any other.
  bool is_quarry(int rank) const { return parts[rank].precious || parts[rank].exit_worth > 0; }

  /// In points, for blue: the lead, with something for wounds and for conditions partly met.
  float margin() const {
    constexpr float kForACondition = 4;
    constexpr float kForAWound = 0.08F;
    int wounds = 0;
    for (int rank = 0; rank < units; ++rank)
      wounds += (rank < blue_units ? -1 : 1) * figures[rank].wounds;
    const auto& [blue, red] = sides.values;
    return static_cast<float>(blue.points - red.points) +
           kForACondition * (blue.progress - red.progress) +
           kForAWound * static_cast<float>(wounds);
  }

  /// With the ground as it now is.
  const Forces* forces;
  const Atlas* atlas;
  /// Holds that atlas, if it is not the ground's own.
  std::shared_ptr<const Atlas> ways_round;
  /// If a side has settled on one of its ways to win, the objectives that this needs.
  BySide<std::optional<ObjectiveSet>> course;
  int objectives;
  int units;
  int blue_units;
  std::array<Figure, kMostFigures> figures{};
  /// None, for one who is not on the field.
  BySide<std::array<std::optional<Spot>, kMaxGenerals>> generals;

  /// The demolition or the blind that a side has given an order for, while its die is awaited.
  Interruption interruption{};
  int subject = 0;
  /// Rises whenever anything below changes, which is seldom.
  int edition = 0;
  int turn = 0;
  /// The one in which the battle can be expected to end.
  int last_turn = 0;
  BySide<Standing> sides;
  std::array<Part, kMostFigures> parts{};
  /// Blue's, if the battle ended as it stands. A win that is passed over counts as none.
  float score = 0.5F;
  EventSet happened = 0;
  /// Those that have yet to be turned up.
  BlindSet blinds = 0;
  /// For each demolition that has yet to succeed, the routes once it has.
  std::array<const Atlas*, kMaxGroundChanges> demolished{};
};

}  // namespace vedette::mission
