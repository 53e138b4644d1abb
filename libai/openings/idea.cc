#include "libai/openings/idea.h"

#include <absl/strings/str_join.h>

#include <set>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "libai/advice/errand.h"
#include "libai/openings/layout.h"

namespace vedette {
namespace {

/// Units, by `Wing`.
using Weight = std::array<int, 3>;

bool is_none(const Weight& weight) { return std::ranges::max(weight) == 0; }

std::string where_the_weight_is(const Weight& weight) {
  const auto [left, centre, right] = weight;
  if (centre > 2 * std::max(left, right)) return "in the centre";
  if (left > 2 * right) return centre > left ? "in the centre and on the left" : "on the left";
  if (right > 2 * left) return centre > right ? "in the centre and on the right" : "on the right";
  return 2 * centre > left + right ? "all along the line" : "on both wings";
}

/// Each of a side's units, before and after.
class Manoeuvre {
 public:
  Manoeuvre(const Battle& position, const std::vector<Action>& orders)
      : scenario_(position.scenario()),
        chart_(position.chart()),
        side_(side_of(position.actor())),
        before_(position.scene()),
        now_(after(position, orders)->scene()),
        outlook_(chart_, before_, side_) {
    for (std::size_t i = 0; i < now_.units.size(); ++i) {
      if (chart_.units[i].side == side_ && is_present(before_.units[i]) &&
          is_present(now_.units[i]))
        units_.push_back(i);
    }
  }

  std::string as_orders() const {
    Weight forward{};
    Weight sideways{};
    int withdrawn = 0;
    for (const std::size_t unit : units_) {
      if (from(unit) == to(unit)) continue;
      ++(gain(unit) < 0 ? withdrawn : (gain(unit) > 0 ? forward : sideways)[wing_of(unit)]);
    }
    if (!is_none(forward))
      return "Advance " + where_the_weight_is(forward) + seized() + held_back();
    if (withdrawn > 0) return "Fall back" + seized();
    return is_none(sideways) ? "Stand fast"
                             : "Shift ground " + where_the_weight_is(sideways) + seized();
  }

  std::string as_deployment() const {
    Weight all{};
    Weight horse{};
    for (const std::size_t unit : units_) {
      ++all[wing_of(unit)];
      if (chart_.units[unit].branch == Branch::horse) ++horse[wing_of(unit)];
    }
    return "Draw up " + where_the_weight_is(all) +
           (is_none(horse) ? "" : ", with the horse " + where_the_weight_is(horse));
  }

 private:
  Square from(std::size_t unit) const { return before_.units[unit].at; }
  Square to(std::size_t unit) const { return now_.units[unit].at; }
  int gain(std::size_t unit) const { return outlook_.advance(from(unit), to(unit)); }
  int wing_of(std::size_t unit) const { return static_cast<int>(outlook_.wing_of(to(unit))); }

  /// An objective, or else ground that is better than that which was left.
  std::string prize_of(std::size_t unit) const {
    for (const Objective& objective : scenario_.objectives) {
      if (is_in(objective.area, to(unit)) && !is_in(objective.area, from(unit)))
        return scenario_.name_of(objective);
    }
    return better_ground(scenario_, from(unit), to(unit));
  }

  std::string seized() const {
    std::set<std::string> prizes;
    for (const std::size_t unit : units_) prizes.insert(prize_of(unit));
    prizes.erase("");
    return prizes.empty() ? "" : ", seizing " + absl::StrJoin(prizes, " and ");
  }

  std::string held_back() const {
    std::vector<std::string> arms;
    for (const auto& [branch, name] : {std::pair{Branch::horse, "horse"}, {Branch::foot, "foot"}}) {
      std::vector<std::size_t> arm = units_;
      std::erase_if(arm, [&, wanted = branch](std::size_t unit) {
        return chart_.units[unit].branch != wanted;
      });
      if (!arm.empty() &&
          std::ranges::none_of(arm, [&](std::size_t unit) { return gain(unit) > 0; }))
        arms.emplace_back(name);
    }
    return arms.empty() ? "" : "; the " + absl::StrJoin(arms, " and ") + " held back";
  }

  const Scenario& scenario_;
  const Chart& chart_;
  Side side_;
  Scene before_;
  Scene now_;
  Outlook outlook_;
  std::vector<std::size_t> units_;
};

}  // namespace

std::string idea_of(const Battle& position, const std::vector<Action>& orders) {
  const Manoeuvre manoeuvre(position, orders);
  return position.moment().deploying ? manoeuvre.as_deployment() : manoeuvre.as_orders();
}

}  // namespace vedette
