#include "libai/advice/restriction.h"

#include <absl/algorithm/container.h>
#include <absl/strings/ascii.h>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"
#include "libai/core/blame.h"

namespace vedette {

absl::Status Restriction::Selection::add_cell(const Battle& battle, Square cell) {
  const Side side = side_of(battle.actor());
  const Scene scene = battle.scene();
  const std::optional<int> unit = unit_on(scene, cell);
  const bool has_unit = unit && battle.chart().units[*unit].side == side;
  const bool has_general = absl::c_any_of(scene.generals, [&](const Scene::General& general) {
    return general.side == side && general.at == cell;
  });
  if (!has_unit && !has_general)
    return bad_input("%s has nothing on %s", name_of(side), name_of(cell));
  if (has_unit) units.push_back(*unit);
  cells.push_back(cell);
  return absl::OkStatus();
}

absl::Status Restriction::Selection::read(const Battle& battle,
                                          const std::vector<std::string>& words) {
  const std::unique_ptr<Battle> ahead = battle.clone();
  for (const std::string& word : words) {
    if (const std::optional<Square> cell = parse_square(squeezed(word))) {
      VEDETTE_TRY(add_cell(battle, *cell));
      continue;
    }
    const absl::StatusOr<Action> now = parse_action(battle, word);
    const absl::StatusOr<Action> later =
        same_orders(battle, *ahead) ? parse_action(*ahead, word) : now;
    if (!now.ok() && !later.ok()) return now.status();
    const Battle& then = now.ok() ? battle : *ahead;
    const Action action = now.ok() ? *now : *later;
    orders.emplace_back(then.gesture(action).from, then.text(action));
    if (later.ok() && same_orders(battle, *ahead)) ahead->apply(*later);
  }
  return absl::OkStatus();
}

bool Restriction::Selection::has_unit_on(const Scene& scene, std::optional<Square> cell) const {
  return absl::c_any_of(units, [&](int unit) {
    return is_present(scene.units[unit]) && scene.units[unit].at == cell;
  });
}

bool Restriction::Selection::has(const Battle& battle, const Scene& scene, Action action) const {
  const Gesture gesture = battle.gesture(action);
  if (gesture.kind == Gesture::Kind::ride ? absl::c_linear_search(cells, gesture.from)
                                          : has_unit_on(scene, gesture.from))
    return true;
  return absl::c_any_of(orders, [&](const auto& order) {
    return order.first == gesture.from && order.second == battle.text(action);
  });
}

absl::StatusOr<Restriction> Restriction::of(const Battle& battle,
                                            const std::vector<std::string>& only,
                                            const std::vector<std::string>& avoid) {
  Restriction restriction(battle);
  VEDETTE_TRY(blamed_on("only", restriction.only_.read(battle, only)));
  VEDETTE_TRY(blamed_on("avoid", restriction.avoid_.read(battle, avoid)));
  if (!restriction.allowed({}, battle.actions()).empty()) return restriction;
  return blamed_on(avoid.empty() ? "only" : "avoid",
                   bad_input("that leaves no order that can be given (%s)", battle.headline()));
}

ActionList Restriction::allowed(const std::vector<Action>& given, const ActionList& open) const {
  const std::unique_ptr<Battle> battle = after(*start_, given);
  const Scene scene = battle->scene();
  ActionList left;
  for (const Action action : open) {
    const Gesture gesture = battle->gesture(action);
    const bool may_stop =
        !given.empty() && action == open.front() && gesture.kind == Gesture::Kind::pass;
    const bool wanted = only_.is_empty() || may_stop || only_.has(*battle, scene, action);
    // A swap is an order to both of its units.
    const bool drags =
        gesture.kind == Gesture::Kind::other && avoid_.has_unit_on(scene, gesture.to);
    if (wanted && !drags && !avoid_.has(*battle, scene, action)) left.push_back(action);
  }
  return left;
}

void Restriction::operator()(const std::vector<Action>& given, ActionList& open) const {
  const ActionList left = allowed(given, open);
  open = left.empty() ? ActionList{open.front()} : left;
}

}  // namespace vedette
