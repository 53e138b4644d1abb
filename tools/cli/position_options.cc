#include "tools/cli/position_options.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/battle/battle.h"
#include "gamestate/core/choice.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/cli/console.h"

namespace vedette::cli {

std::vector<std::string> items_in(const std::vector<std::string>& lists, const char* separators) {
  std::vector<std::string> items = absl::StrSplit(
      absl::StrJoin(lists, ";"), absl::ByAnyChar(separators), absl::SkipWhitespace());
  for (std::string& item : items) absl::StripAsciiWhitespace(&item);
  return items;
}

Option PositionOptions::declare(Options options) {
  const Option named = options.scenario(scenario);
  const Option given =
      options.number("--points", points, 0, 72, "Give orders with these activation points");
  options.option("--side", side, "Whose points they are: blue or red").needs(given);
  options.option("--after", after, "First play these decisions and rolls, like \"c2-c3/N; end\"")
      .one_at_a_time();
  return named;
}

absl::StatusOr<Position> PositionOptions::position() const {
  absl::StatusOr<Position> position = open_scenario(scenario);
  VEDETTE_TRY(position.status());
  std::optional<Side> ordering;
  if (side) {
    const absl::StatusOr<Side> named = side_named(*side);
    VEDETTE_TRY(named.status());
    ordering = *named;
  }
  if (points) VEDETTE_TRY(position->begin_orders(*points, ordering));
  VEDETTE_TRY(position->play_all(items_in(after, ";")));
  return position;
}

absl::StatusOr<Position> PositionOptions::decision(std::uint64_t seed) const {
  absl::StatusOr<Position> asked = position();
  VEDETTE_TRY(asked.status());
  Random dice(substream(seed, 0));
  const std::vector<std::string> rolls = asked->roll(dice);
  if (!rolls.empty()) {
    remark("Dice came first, and were rolled: " + absl::StrJoin(rolls, "; ") +
           ". Use --points N or --after to set them.");
  }
  if (is_side(asked->actor())) return asked;
  return bad_input("the battle is over (%s)", asked->battle().headline());
}

}  // namespace vedette::cli
