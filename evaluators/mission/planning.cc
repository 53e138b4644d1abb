#include "evaluators/mission/planning.h"

#include "evaluators/mission/departures.h"
#include "evaluators/mission/ways.h"

namespace vedette::mission {
namespace {

class Planning {
 public:
  Planning(const Overview& overview, Side side, Intent intent, bool is_deploying,
           absl::Span<Aim> aims)
      : overview_(overview),
        side_(side),
        standing_(overview.sides[side]),
        way_(way_to_win(overview, side)),
        intent_(intent),
        is_deploying_(is_deploying),
        aims_(aims) {
    for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
      aims_[rank] = {};
      if (!overview.figures[rank].is_gone()) free_.push_back(rank);
    }
  }

  void assign() {
    if (has_leavers()) {
      if (intent_ == Intent::natural) do_what_comes_first();
      send_off(overview_, side_, intent_, way_, {free_.data(), free_.size()}, aims_);
      release([&](int rank) { return aims_[rank].kind == Aim::Kind::leave; });
    }
    const Ranks sheltered = release_the_sheltered();
    if (intent_ != Intent::seek_battle) list_tasks();
    for (Task& task : tasks_) garrison(task);
    send_only_hopes();
    for (Task& task : tasks_) fill(task);
    even_out_the_marches();
    for (const int rank : free_) aims_[rank] = spare_aim(rank);
    free_ = sheltered;
    if (way_ != nullptr && !free_.empty()) fall_back_on_the_sheltered();
  }

 private:
  struct Task {
    Aim aim;
    const Stake* stake;
    int priority;
    /// The might that it still wants.
    int need;
    bool is_opposed;
  };

  /// From those that are free.
  void release(auto&& is_done_with) {
    free_.erase(std::remove_if(free_.begin(), free_.end(), is_done_with), free_.end());
  }

  int spare_for(int rank, int index) const {
    int time = overview_.time_to_send(rank, index);
    if (is_deploying_) {
      for (const Square at : overview_.forces->scenario.armies[side_].deployment)
        time = std::min(time, overview_.time_to(rank, index, overview_.spot_of(at)));
    }
    return overview_.spare(rank, time, standing_.stakes[index].deadline);
  }
  bool is_ahead() const { return overview_.can_sit_tight(side_) && intent_ == Intent::natural; }

  Ranks release_the_sheltered() {
    const auto is_sheltered = [&](int rank) { return overview_.is_sheltered(rank); };
    Ranks sheltered;
    std::ranges::copy_if(free_, std::back_inserter(sheltered), is_sheltered);
    release(is_sheltered);
    return sheltered;
  }

  bool has_leavers() const {
    return std::ranges::any_of(free_, [&](int rank) { return overview_.may_leave(rank); });
  }
  bool is_on_the_way(int index) const { return way_ != nullptr && (way_->holds >> index & 1) != 0; }
  /// It is part of a way to win that the side is not going for, and of none of the enemy's.
  bool is_off_the_way(int index) const {
    const auto has_it = [&](const Way& way) { return (way.holds >> index & 1) != 0; };
    return way_ != nullptr && !has_it(*way_) && std::ranges::any_of(standing_.ways, has_it) &&
           std::ranges::none_of(overview_.sides[enemy_of(side_)].ways, has_it);
  }
  int might_sent_to(int index) const {
    int might = 0;
    for (int rank = overview_.first_of(side_); rank < overview_.end_of(side_); ++rank) {
      const Aim aim = aims_[rank];
      if ((aim.kind == Aim::Kind::take || aim.kind == Aim::Kind::guard) && aim.target == index)
        might += overview_.figures[rank].might;
    }
    return might;
  }

  /// Who has left cannot come back. So a prize has the first call on the troops if the same win
  /// needs it, or if it is worth more points than their leaving.
  void do_what_comes_first() {
    const Ranks all = free_;
    release_the_sheltered();
    list_tasks();
    for (Task& task : tasks_) {
      const int index = task.aim.target;
      if (task.aim.kind == Aim::Kind::guard) {
        const bool must_stay = task.stake->is_ours && task.stake->needs_garrison &&
                               !overview_.forces->scenario.objectives[index].until;
        if (must_stay && (is_on_the_way(index) || outweighs_leaving(task))) send_one(task, 0);
      } else if (is_on_the_way(index) || outweighs_leaving(task)) {
        fill(task);
      }
    }
    free_ = all;
    release([&](int rank) { return aims_[rank].kind != Aim::Kind::none; });
  }

  /// Whether it is worth more than the mean leaving of as many troops as it needs.
  bool outweighs_leaving(const Task& task) const {
    int points = 0;
    int might = 0;
    for (const int rank : free_) {
      points += overview_.parts[rank].exit_worth;
      might += overview_.figures[rank].might;
    }
    const int units = std::ssize(free_);
    return standing_.ways.empty() && might > 0 && might >= task.need &&
           task.stake->worth * might > points * std::max(task.need, might / units);
  }

  /// For what the win needs, if nobody else is there to go and no enemy is near it.
  void fall_back_on_the_sheltered() {
    list_tasks();
    for (Task& task : tasks_) {
      const bool is_to_be_manned = task.aim.kind == Aim::Kind::take || task.stake->needs_garrison;
      if (is_on_the_way(task.aim.target) && is_to_be_manned && task.need <= 1 &&
          might_sent_to(task.aim.target) == 0)
        send_one(task, Atlas::kNever - 1);
    }
  }

  void list_tasks() {
    tasks_.clear();
    for (int index = 0; index < overview_.objectives; ++index) {
      if (is_off_the_way(index) && !overview_.forces->scenario.points_decide()) continue;
      const Stake& stake = standing_.stakes[index];
      int soonest = Atlas::kNever;
      for (const int rank : free_) {
        if (stake.is_to_guard() || spare_for(rank, index) >= 0)
          soonest = std::min(soonest, overview_.time_to_send(rank, index));
      }
      if (stake.worth == 0 || soonest >= Atlas::kNever) continue;
      const int left = (stake.deadline - overview_.turn + 1) * kTurn;
      const int enemy = overview_.might_within(
          enemy_of(side_), index,
          std::min(left, stake.is_to_guard() ? soonest + 5 * kTurn
                                             : std::min(soonest + kTurn, 3 * kTurn)));
      const bool declined = stake.is_theirs && enemy > 0 && (is_ahead() || intent_ == Intent::hold);
      if (declined || (stake.is_to_guard() && intent_ == Intent::storm && !stake.needs_garrison))
        continue;
      const bool pressing = stake.is_to_guard() == (standing_.posture == Posture::ahead);
      const int worth =
          is_off_the_way(index) ? 1 : stake.worth + (stake.grade == 3 ? kDecisive : 0);
      const int priority = 10000 * worth * (pressing ? 2 : 1) /
                           (soonest + 4 * kTurn + (stake.is_to_guard() ? 0 : 2 * enemy));
      const Aim aim{stake.is_to_guard() ? Aim::Kind::guard : Aim::Kind::take,
                    static_cast<std::uint8_t>(index)};
      const bool holds_out =
          stake.is_to_guard() && (is_ahead() || intent_ == Intent::hold ||
                                  standing_.turns_to_hold > 0 || stake.grade == 3);
      const int need = stake.is_to_guard() ? (holds_out ? enemy : enemy / 3) : 2 * enemy + 1;
      tasks_.push_back({aim, &stake, priority, need - might_sent_to(index), enemy > 0});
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
      return late ? Atlas::kNever : overview_.time_to_send(rank, index);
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

  /// Nearest first would give the horse a prize next door, and leave the far one to the foot. So
  /// two units exchange theirs if the longer march is then clearly shorter.
  void even_out_the_marches() {
    boost::container::static_vector<std::pair<int, const Task*>, kMostFigures> sent;
    for (const Task& task : tasks_) {
      if (task.aim.kind != Aim::Kind::take || task.is_opposed) continue;
      for (int rank = overview_.first_of(side_); rank < overview_.end_of(side_); ++rank) {
        if (aims_[rank].kind == Aim::Kind::take && aims_[rank].target == task.aim.target)
          sent.emplace_back(rank, &task);
      }
    }
    const auto spare = [&](int rank, const Task* task) {
      return spare_for(rank, task->aim.target);
    };
    for (auto& [one, its] : sent) {
      for (auto& [other, theirs] : sent) {
        if (std::min(spare(one, theirs), spare(other, its)) >
            std::min(spare(one, its), spare(other, theirs)) + 1)
          std::swap(its, theirs);
      }
    }
    for (const auto& [rank, task] : sent) aims_[rank] = aim_for(rank, *task);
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
    const bool has_kills_to_make = way_ != nullptr && way_->kills > 0;
    for (const Task& task : tasks_) {
      const bool wanted =
          task.aim.kind == Aim::Kind::take
              ? !has_kills_to_make && spare_for(rank, task.aim.target) >= 0
              : intent_ == Intent::hold || (task.stake->grade == 3 && has_only_to_hold);
      if (wanted && overview_.time_to_send(rank, task.aim.target) < Atlas::kNever)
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
  const Way* way_;
  Intent intent_;
  bool is_deploying_;
  absl::Span<Aim> aims_;
  Ranks free_;
  boost::container::static_vector<Task, kMaxObjectives> tasks_;
};

}  // namespace

void share_out(const Overview& overview, Side side, Intent intent, bool is_deploying,
               absl::Span<Aim> aims) {
  Planning(overview, side, intent, is_deploying, aims).assign();
}

}  // namespace vedette::mission
