#include "libai/openings/fire_plans.h"

#include <absl/strings/str_join.h>

#include "gamestate/battle/look_ahead.h"
#include "libai/openings/prelude.h"

namespace vedette {
namespace {

/// Lists the sets of shots, along the line on which each roll gives its likeliest result.
class Gunner {
 public:
  explicit Gunner(const Battle& position) : position_(position), judge_(judge_for(position)) {}

  std::vector<Candidate> plans() && {
    extend(position_, {}, 0);
    return std::move(plans_);
  }

 private:
  static constexpr std::size_t kMostPlans = 2000;

  void extend(const Battle& battle, const Candidate& so_far, double luck) {
    if (battle.actor() == Actor::dice && !next_to_order(battle) &&
        battle.moment().segment == position_.moment().segment) {
      const Action roll = likeliest_roll(battle);
      return extend(*after(battle, {roll}), so_far, luck + judge_->luck(battle, roll));
    }
    const bool goes_on = battle.actor() == position_.actor() && !battle.moment().ordering;
    file(so_far,
         judge_->value(goes_on ? *after(battle, {battle.actions().front()}) : battle) - luck);
    if (!goes_on) return;
    const ActionList shots = battle.actions();
    for (const auto* shot = shots.data() + 1; shot != shots.data() + shots.size(); ++shot) {
      // In one sequence only.
      if (!so_far.actions.empty() && *shot <= so_far.actions.back()) continue;
      if (plans_.size() >= kMostPlans) return;
      Candidate longer = so_far;
      longer.actions.push_back(*shot);
      longer.orders.push_back(battle.text(*shot));
      longer.gestures.push_back(battle.gesture(*shot));
      extend(*after(battle, {*shot}), longer, luck);
    }
  }

  void file(Candidate plan, double value) {
    std::vector<std::string> guns;
    guns.reserve(plan.gestures.size());
    for (const Gesture& shot : plan.gestures) {
      guns.push_back(name_of(*shot.from) + (guns.empty() ? " fires at " : " at ") +
                     name_of(*shot.to));
    }
    plan.name =
        guns.empty() ? "hold fire, and keep the guns free to move" : absl::StrJoin(guns, ", ");
    if (plan.orders.empty()) plan.orders = {position_.text(position_.actions().front())};
    plan.key = plan.text();
    plan.appraisal = score_for(side_of(position_.actor()), value);
    plans_.push_back(std::move(plan));
  }

  const Battle& position_;
  std::unique_ptr<Judge> judge_;
  std::vector<Candidate> plans_;
};

}  // namespace

std::vector<Candidate> find_fire_plans(const Battle& position, std::size_t wanted) {
  std::vector<Candidate> plans = Gunner(position).plans();
  std::stable_sort(plans.begin() + 1, plans.end(), [](const Candidate& a, const Candidate& b) {
    return a.appraisal > b.appraisal;
  });
  plans.resize(std::min(plans.size(), wanted));
  return plans;
}

}  // namespace vedette
