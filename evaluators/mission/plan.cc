#include "evaluators/mission/plan.h"

#include <bitset>
#include <boost/container/static_vector.hpp>

namespace vedette::mission {
namespace {

constexpr int kUsualZeal = 4;

/// Shares one side's units out among the things that it has to do.
class Planning {
 public:
  Planning(const Overview& overview, Side side, Intent intent, bool is_deploying,
           absl::Span<Aim> aims)
      : overview_(overview),
        side_(side),
        standing_(overview.sides[side]),
        intent_(intent),
        is_deploying_(is_deploying),
        aims_(aims) {
    for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
      aims_[rank] = {};
      if (!overview.figures[rank].is_gone()) free_.push_back(rank);
    }
  }

  void assign() {
    if (intent_ == Intent::natural || intent_ == Intent::get_away) send_off();
    release([&](int rank) {
      return overview_.parts[rank].precious || overview_.branch_of(rank) == Branch::wagons;
    });
    if (intent_ != Intent::seek_battle) list_tasks();
    for (Task& task : tasks_) garrison(task);
    send_only_hopes();
    for (Task& task : tasks_) fill(task);
    for (const int rank : free_) aims_[rank] = spare_aim(rank);
  }

 private:
  struct Task {
    Aim aim;
    const Stake* stake;
    int priority;
    /// The might that it still wants.
    int need;
  };

  /// From those that are free.
  void release(auto&& is_done_with) {
    free_.erase(std::remove_if(free_.begin(), free_.end(), is_done_with), free_.end());
  }

  int spare_for(int rank, int index) const {
    int time = overview_.time_to(rank, index);
    if (is_deploying_) {
      for (const Square at : overview_.forces->scenario.armies[side_].deployment)
        time = std::min(time, overview_.time_to(rank, index, overview_.spot_of(at)));
    }
    return overview_.spare(rank, time, standing_.stakes[index].deadline);
  }
  bool is_ahead() const { return overview_.can_sit_tight(side_) && intent_ == Intent::natural; }

  /// An objective that the side has to hold until a turn that has yet to come.
  std::optional<int> held_for_a_time() const {
    for (int index = 0; index < overview_.objectives; ++index) {
      const Stake& stake = standing_.stakes[index];
      if (stake.worth > 0 && overview_.forces->scenario.objectives[index].until) return index;
    }
    return std::nullopt;
  }

  /// The troops nearest to such an objective, but none that the side needs to get away.
  std::bitset<kMostFigures> rearguard() const {
    const std::optional<int> index = intent_ == Intent::natural ? held_for_a_time() : std::nullopt;
    if (!index) return {};
    boost::container::static_vector<std::pair<int, int>, kMostFigures> troops;
    int to_spare = -standing_.exits_needed;
    for (const int rank : free_) {
      if (overview_.parts[rank].exit_worth == 0) continue;
      ++to_spare;
      if (overview_.branch_of(rank) < Branch::guns)
        troops.emplace_back(overview_.time_to(rank, *index), rank);
    }
    // Some will be lost on the way.
    if (standing_.exits_needed > 0 && to_spare > 1) to_spare /= 2;
    std::sort(troops.begin(), troops.end());
    std::bitset<kMostFigures> chosen;
    for (int i = 0; i < std::min<int>(to_spare, std::ssize(troops)); ++i)
      chosen.set(troops[i].second);
    return chosen;
  }

  void send_off() {
    const std::bitset<kMostFigures> stays = rearguard();
    release([&](int rank) {
      if (overview_.parts[rank].exit_worth == 0) return false;
      const int spare = overview_.spare(
          rank, overview_.time_to_leave(rank, overview_.figures[rank].at), standing_.exit_deadline);
      if (spare < 0 || (stays[rank] && spare > 3)) return false;
      aims_[rank] = {Aim::Kind::leave, 0,
                     static_cast<std::uint8_t>(spare <= 3 ? 2 * kUsualZeal : kUsualZeal)};
      return true;
    });
  }

  /// The enemy's might that could be there within that time.
  int enemy_within(int index, int time) const {
    int might = 0;
    for (int rank = overview_.first_of(enemy_of(side_)); rank < overview_.end_of(enemy_of(side_));
         ++rank) {
      if (!overview_.figures[rank].is_gone() && overview_.time_to(rank, index) <= time)
        might += overview_.figures[rank].might;
    }
    return might;
  }

  void list_tasks() {
    for (int index = 0; index < overview_.objectives; ++index) {
      const Stake& stake = standing_.stakes[index];
      int soonest = Atlas::kNever;
      for (const int rank : free_) {
        if (stake.is_to_guard() || spare_for(rank, index) >= 0)
          soonest = std::min(soonest, overview_.time_to(rank, index));
      }
      if (stake.worth == 0 || soonest >= Atlas::kNever) continue;
      const int left = (stake.deadline - overview_.turn + 1) * kTurn;
      const int enemy = enemy_within(
          index, std::min(left, stake.is_to_guard() ? soonest + 5 * kTurn
                                                    : std::min(soonest + kTurn, 3 * kTurn)));
      const bool declined = stake.is_theirs && enemy > 0 && (is_ahead() || intent_ == Intent::hold);
      if (declined || (stake.is_to_guard() && intent_ == Intent::storm && !stake.needs_garrison))
        continue;
      const bool pressing = stake.is_to_guard() == (standing_.posture == Posture::ahead);
      const int priority = 10000 * (stake.worth + (stake.grade == 3 ? kDecisive : 0)) *
                           (pressing ? 2 : 1) /
                           (soonest + 4 * kTurn + (stake.is_to_guard() ? 0 : 2 * enemy));
      const Aim aim{stake.is_to_guard() ? Aim::Kind::guard : Aim::Kind::take,
                    static_cast<std::uint8_t>(index)};
      const bool holds_out =
          stake.is_to_guard() && (is_ahead() || intent_ == Intent::hold ||
                                  standing_.turns_to_hold > 0 || stake.grade == 3);
      tasks_.push_back({aim, &stake, priority,
                        stake.is_to_guard() ? (holds_out ? enemy : enemy / 3) : 2 * enemy + 1});
    }
    std::sort(tasks_.begin(), tasks_.end(), [](const Task& a, const Task& b) {
      return std::pair(b.priority, a.aim.target) < std::pair(a.priority, b.aim.target);
    });
  }

  Aim aim_for(int rank, const Task& task) const {
    Aim aim = task.aim;
    aim.zeal = aim.kind == Aim::Kind::guard || is_ahead() ? kUsualZeal / 2 : kUsualZeal;
    if (aim.kind == Aim::Kind::take && task.stake->grade == 3 && spare_for(rank, aim.target) <= 4)
      aim.zeal *= 2;
    return aim;
  }

  /// The nearest that is free and could be there in time, if it is within that time.
  bool send_one(Task& task, int within) {
    const int index = task.aim.target;
    const auto time = [&](int rank) {
      const bool late = task.aim.kind == Aim::Kind::take && spare_for(rank, index) < 0;
      return late ? Atlas::kNever : overview_.time_to(rank, index);
    };
    const auto nearest = std::min_element(free_.begin(), free_.end(),
                                          [&](int a, int b) { return time(a) < time(b); });
    if (nearest == free_.end() || time(*nearest) > within) return false;
    aims_[*nearest] = aim_for(*nearest, task);
    task.need -= overview_.figures[*nearest].might;
    free_.erase(nearest);
    return true;
  }

  /// Whoever stands in it stays, if it would otherwise be lost.
  void garrison(Task& task) {
    const Stake& stake = *task.stake;
    if ((stake.is_to_guard() && task.need > 0) || (stake.needs_garrison && !stake.is_ward))
      send_one(task, 0);
  }

  /// A prize that is there for the taking, but by one unit alone, has the first call on that unit.
  /// Of two such, the one that will be settled sooner has.
  void send_only_hopes() {
    boost::container::static_vector<Task*, kMaxObjectives> prizes;
    for (Task& task : tasks_) {
      if (task.aim.kind == Aim::Kind::take && task.need == 1) prizes.push_back(&task);
    }
    std::ranges::sort(prizes, {},
                      [](const Task* task) { return std::pair(task->stake->deadline, task); });
    for (Task* task : prizes) {
      const auto is_in_time = [&](int rank) { return spare_for(rank, task->aim.target) >= 0; };
      if (std::ranges::count_if(free_, is_in_time) == 1) fill(*task);
    }
  }

  void fill(Task& task) {
    while (task.need > 0 && send_one(task, Atlas::kNever - 1)) {
    }
  }

  /// For a unit that no task needs.
  Aim spare_aim(int rank) const {
    const auto against = [](Aim::Kind kind, std::optional<int> enemy, int zeal) {
      return enemy ? Aim{kind, static_cast<std::uint8_t>(*enemy), static_cast<std::uint8_t>(zeal)}
                   : Aim();
    };
    if (overview_.regiment(rank).tether || standing_.fate == 3) return {};
    const bool has_only_to_hold =
        is_ahead() || (standing_.turns_to_hold > 0 && standing_.kills_needed == 0);
    for (const Task& task : tasks_) {
      const bool wanted =
          task.aim.kind == Aim::Kind::take
              ? spare_for(rank, task.aim.target) >= 0
              : intent_ == Intent::hold || (task.stake->grade == 3 && has_only_to_hold);
      if (wanted && overview_.time_to(rank, task.aim.target) < Atlas::kNever)
        return aim_for(rank, task);
    }
    if (intent_ == Intent::hold) return {};
    const std::optional<int> quarry =
        intent_ == Intent::seek_battle ? std::nullopt : nearest_enemy(overview_, rank, true);
    if (quarry) return against(Aim::Kind::hunt, quarry, is_ahead() ? kUsualZeal / 4 : kUsualZeal);
    // A level battle gets more pressing as it goes on.
    const int zeal = standing_.posture == Posture::level
                         ? kUsualZeal / 2 + kUsualZeal * overview_.turn / overview_.last_turn
                         : kUsualZeal;
    return against(Aim::Kind::fight, nearest_enemy(overview_, rank, false), is_ahead() ? 0 : zeal);
  }

  const Overview& overview_;
  Side side_;
  const Standing& standing_;
  Intent intent_;
  bool is_deploying_;
  absl::Span<Aim> aims_;
  boost::container::static_vector<int, kMostFigures> free_;
  boost::container::static_vector<Task, kMaxObjectives> tasks_;
};

struct FiringPoint {
  Spot at;
  int target;
  /// Steps of its range.
  int spare;
};

/// At the enemy who is furthest within its range, counting up to `most_spare` steps.
std::optional<FiringPoint> firing_point_at(const Overview& overview, int rank, Spot at,
                                           int most_spare, Plan::FieldOfFire bears_on) {
  const Side enemy = enemy_of(overview.side_of(rank));
  std::optional<FiringPoint> best;
  for (int target = overview.first_of(enemy); target < overview.end_of(enemy); ++target) {
    if (!overview.figures[target].is_present()) continue;
    for (int spare = best ? best->spare + 1 : 0;
         spare <= most_spare && bears_on(rank, at, target, spare); ++spare)
      best = {at, target, spare};
  }
  return best;
}

/// Outwards from where it stands, over the cells that are free. Fire is weak at the end of its
/// range, and a target that recoils is lost, so each step of range to spare is worth a little way.
std::optional<FiringPoint> best_site(const Overview& overview, int rank, int most_spare,
                                     Plan::FieldOfFire bears_on) {
  constexpr int kStepsForOneToSpare = 2;
  const Scenario& scenario = overview.forces->scenario;
  std::bitset<kMaxBoardSide * kMaxBoardSide> met;
  for (int other = 0; other < overview.units; ++other) {
    if (overview.figures[other].is_present()) met.set(overview.figures[other].at);
  }
  boost::container::static_vector<std::pair<Spot, int>, kMaxBoardSide * kMaxBoardSide> queue{
      {overview.figures[rank].at, 0}};
  std::optional<FiringPoint> best;
  int least = std::numeric_limits<int>::max();
  for (std::size_t i = 0; i < queue.size() && queue[i].second < least; ++i) {
    const auto [spot, steps] = queue[i];
    if (const auto point = firing_point_at(overview, rank, spot, most_spare, bears_on)) {
      const int cost = steps + kStepsForOneToSpare * (most_spare - point->spare);
      if (cost < least) best = point;
      least = std::min(least, cost);
    }
    for (int facing = 0; facing < facings_of(scenario.tiling()); ++facing) {
      const Spot next = overview.atlas->next(spot, facing);
      const Square at = overview.atlas->square(next);
      const bool is_open = scenario.terrain_at(at).footing == Footing::firm &&
                           !scenario.is_closed(overview.regiment(rank).type, at);
      if (!met[next] && is_open) queue.emplace_back(next, steps + 1);
      met.set(next);
    }
  }
  return best;
}

}  // namespace

unsigned facings_towards(const Overview& overview, Spot from, Spot to) {
  const Atlas& atlas = *overview.atlas;
  const Tiling tiling = overview.forces->scenario.tiling();
  const auto steps = [&](Spot at) {
    return steps_between(tiling, atlas.square(at), atlas.square(to));
  };
  if (atlas.steps(from, to) != Atlas::kNoWay) return atlas.facings(from, to);
  unsigned facings = 0;
  for (int facing = 0; facing < facings_of(tiling); ++facing)
    facings |= (steps(atlas.next(from, facing)) < steps(from) ? 1U : 0U) << facing;
  return facings;
}

void Plan::site_guns(const Overview& overview, Side side, FieldOfFire bears_on) {
  constexpr int kRangeToSpare = 2;
  const bool is_ahead = overview.can_sit_tight(side);
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const Regiment& unit = overview.regiment(rank);
    const Branch branch = overview.branch_of(rank);
    Aim& aim = aims_[rank];
    const bool is_cut_off = aim.kind == Aim::Kind::none && !is_ahead && !unit.tether &&
                            !nearest_enemy(overview, rank, false);
    if (!overview.figures[rank].is_present() ||
        !(is_cut_off || (branch == Branch::guns && aim.kind == Aim::Kind::fight)))
      continue;
    // Only those whom no enemy can get at are safe in going nearer than they must.
    const std::optional<FiringPoint> site =
        best_site(overview, rank, is_cut_off ? kRangeToSpare : 0, bears_on);
    if (!site) continue;
    sites_[rank] = Site{site->at};
    aim = {Aim::Kind::fight, static_cast<std::uint8_t>(site->target),
           is_cut_off ? std::uint8_t{kUsualZeal} : aim.zeal};
  }
}

void Plan::post(const Overview& overview, int rank, Aim::Kind kind, Spot at, int within) {
  const int any_enemy = overview.first_of(enemy_of(overview.side_of(rank)));
  aims_[rank] = {
      kind, static_cast<std::uint8_t>(nearest_enemy(overview, rank, false).value_or(any_enemy)),
      2 * kUsualZeal};
  sites_[rank] = Site{at, static_cast<std::uint8_t>(within)};
}

std::optional<Spot> Plan::destination_of(const Overview& overview, int rank) const {
  const Aim aim = aims_[rank];
  if (aim.kind == Aim::Kind::none || aim.zeal == 0) return std::nullopt;
  if (aim.kind >= Aim::Kind::hunt) return sites_[rank] ? sites_[rank]->at : places_[aim.target];
  const Scenario& scenario = overview.forces->scenario;
  const Area& area = aim.kind == Aim::Kind::leave ? scenario.armies[overview.side_of(rank)].exits
                                                  : scenario.objectives[aim.target].area;
  return overview.spot_of(*std::ranges::min_element(area, {}, [&](Square at) {
    return overview.atlas->steps(places_[rank], overview.spot_of(at));
  }));
}

std::optional<int> nearest_enemy(const Overview& overview, int rank, bool only_quarry) {
  const Side side = enemy_of(overview.side_of(rank));
  std::optional<int> nearest;
  int least = Atlas::kNoWay;
  for (int enemy = overview.first_of(side); enemy < overview.end_of(side); ++enemy) {
    if (!overview.figures[enemy].is_present() || (only_quarry && !overview.is_quarry(enemy)))
      continue;
    const int steps = overview.atlas->steps(overview.figures[rank].at, overview.figures[enemy].at);
    if (steps < least) nearest = enemy;
    least = std::min(least, steps);
  }
  return nearest;
}

void Plan::make(const Overview& overview, Side side, Intent intent, bool is_deploying) {
  for (int rank = 0; rank < overview.units; ++rank) places_[rank] = overview.figures[rank].at;
  sites_ = {};
  atlases_ = {{overview.atlas, overview.atlas}};
  for (const Side each : kSides)
    Planning(overview, each, each == side ? intent : Intent::natural, each == side && is_deploying,
             absl::MakeSpan(aims_))
        .assign();
}

}  // namespace vedette::mission
