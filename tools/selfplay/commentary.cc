#include "tools/selfplay/commentary.h"

#include <absl/strings/str_format.h>

#include "gamestate/battle/look_ahead.h"
#include "libai/advice/explanation.h"

namespace vedette {
namespace {

std::string lines_for(const Battle& battle, Action action, const std::string& reason = "") {
  std::string text;
  const bool forced_end = battle.moment().ordering && battle.moment().orders_left == 0;
  if (!forced_end) {
    const std::string notation = battle.actor() == Actor::dice ? "" : battle.text(action);
    absl::StrAppendFormat(&text, "  %-18s %s\n", notation, battle.sentence(action));
    if (!reason.empty()) absl::StrAppendFormat(&text, "  %-18s   (%s)\n", "", reason);
  }
  for (const std::string& event : battle.consequences(action)) {
    absl::StrAppendFormat(&text, "  %-18s   %s\n", "", event);
  }
  return text;
}

}  // namespace

std::string Commentary::on(const Battle& battle, Action action) {
  std::string text;
  const Moment now = battle.moment();
  if (now.turn != last_.turn) text = absl::StrFormat("\nTurn %d\n%s", now.turn, battle.diagram());
  if (now.segment != last_.segment || now.turn != last_.turn) text += '\n';
  last_ = now;

  const std::unique_ptr<Battle> next = after(battle, {action});
  if (now.ordering) {
    if (orders_.empty()) before_orders_ = battle.clone();
    orders_.push_back(action);
    if (!same_orders(battle, *next)) text += rest();
  } else {
    // One who leaves a shot or an attack unmade should say why.
    const bool declines = is_side(battle.actor()) && battle.actions().size() > 1 &&
                          battle.gesture(action).kind == Gesture::Kind::pass;
    text += lines_for(battle, action, declines ? battle.reasons({action}).front() : "");
  }
  if (next->actor() == Actor::nobody) {
    absl::StrAppendFormat(&text, "\n%s\n%s\n", next->diagram(), next->headline());
  }
  return text;
}

std::string Commentary::rest() {
  if (orders_.empty()) return "";
  const std::vector<Action> orders = std::exchange(orders_, {});
  Battle& battle = *before_orders_;
  const Explanation explanation = explain(battle, orders);
  std::string text = absl::StrFormat(
      "  Plan (%s): %s\n", battle.briefing().armies[side_of(battle.actor())], explanation.plan);
  for (std::size_t i = 0; i < orders.size(); ++i) {
    const bool passes = battle.gesture(orders[i]).kind == Gesture::Kind::pass;
    text += lines_for(battle, orders[i], passes ? "" : explanation.reasons[i]);
    battle.apply(orders[i]);
  }
  return text;
}

}  // namespace vedette
