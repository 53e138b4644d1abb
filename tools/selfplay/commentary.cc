#include "tools/selfplay/commentary.h"

#include <absl/strings/str_format.h>

#include "tools/common/look_ahead.h"

namespace vedette {

std::string Commentary::on(const Battle& battle, Action action) {
  std::string text;
  const Moment now = battle.moment();
  if (now.turn != last_.turn) text = absl::StrFormat("\nTurn %d\n%s", now.turn, battle.diagram());
  if (now.segment != last_.segment || now.turn != last_.turn) text += '\n';
  last_ = now;

  const bool forced_end = now.ordering && now.orders_left == 0;
  if (!forced_end) {
    const std::string notation = battle.actor() == Actor::dice ? "" : battle.text(action);
    absl::StrAppendFormat(&text, "  %-18s %s\n", notation, battle.sentence(action));
  }
  for (const std::string& event : battle.consequences(action)) {
    absl::StrAppendFormat(&text, "  %-18s   %s\n", "", event);
  }

  const std::unique_ptr<Battle> next = after(battle, {action});
  if (next->actor() == Actor::nobody) {
    absl::StrAppendFormat(&text, "\n%s\n%s\n", next->diagram(), next->headline());
  }
  return text;
}

}  // namespace vedette
